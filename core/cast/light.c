#include "spriteshadow/settings.h"

#include <math.h>

#include "base/numbers.h"

/* In heights: a real shadow at dawn is endless. */
static const double longest_shadow = 3;
/* The sine of the elevation, about 12°, under which shadows fade. */
static const double twilight = 0.2;

sps_lighting sps_sun(double hour, double latitude, double tilt)
{
    double turn = (hour - 12) * SPS_PI / 12;
    double lean = latitude * SPS_PI / 180;
    /* The direction of the rays. */
    double east = sin(turn);
    double north = sin(lean) * cos(turn);
    double down = cos(lean) * cos(turn);

    double per_height =
        1 / sps_fmax(fabs(down), sqrt(east * east + north * north) / longest_shadow);
    /* The cosine of a right angle is not quite 0, but at 6 and 18 the sun is down. */
    double day = down < 1e-9 ? 0 : sps_fmin(down / twilight, 1);
    return (sps_lighting){east * per_height, -north * per_height * tilt, day * day * (3 - 2 * day)};
}

sps_lighting sps_settings_lighting(const sps_settings *settings)
{
    if (settings->light == SPS_LIGHT_SUN && settings->style == SPS_STYLE_CAST)
        return sps_sun(settings->hour, settings->latitude, settings->tilt);
    return (sps_lighting){settings->reach_x, settings->reach_y, 1};
}
