#include "spriteshadow/edit.h"

#include <math.h>

#include "cast/cast.h"
#include "cast/finish.h"

/* The feet may be anywhere in the box, so each side takes its own worst case. */
static sps_extent reach_of(double width, double height, const sps_settings *settings)
{
    if (settings->style == SPS_STYLE_DROP)
        return (sps_extent){settings->drop_x, settings->drop_y, width + settings->drop_x,
                            height + settings->drop_y};
    sps_look look = sps_look_of(settings, false, false);
    bool is_blob = settings->style == SPS_STYLE_BLOB;
    sps_point reach =
        is_blob ? (sps_point){0, 0} : (sps_point){look.light.reach_x, look.light.reach_y};
    double ground =
        (settings->ground == SPS_GROUND_FIXED ? settings->ground_y : height) + settings->lift;
    double tip = sps_fmax(ground, height);
    double wider = width * (is_blob ? 0.5 : sps_fmax(settings->taper - 1, 0));
    double depth =
        is_blob || look.body == SPS_BODY_ROUND ? (width + wider) * settings->tilt / 2 : 0;
    return (sps_extent){sps_fmin(reach.x * tip, 0) - wider,
                        sps_fmin(tip + reach.y * tip, sps_fmin(ground - height, 0)) - depth,
                        width + sps_fmax(reach.x * tip, 0) + wider,
                        tip + sps_fmax(reach.y * tip, 0) + depth};
}

sps_rect sps_shadow_room(int32_t width, int32_t height, const sps_settings *settings)
{
    sps_rect box = {0, 0, width, height};
    if (!sps_size_fits(width, height) || sps_settings_check(settings) != SPS_OK)
        return box;
    sps_extent extent = reach_of(width, height, settings);
    /* Rounding and the bridges of a hard edge add a few pixels. */
    double margin = sps_blur_reach(settings->blur + settings->penumbra) + SPS_MAX_REACH;
    /* A turn moves a point by at most the chord at its distance from the feet. */
    double radius = hypot(sps_fmax(extent.right, width) - sps_fmin(extent.left, 0),
                          sps_fmax(extent.bottom, height) - sps_fmin(extent.top, 0));
    margin += radius * sps_fmin(2 * fabs(sin(settings->rotate * SPS_PI / 360)), 1);
    int32_t x = sps_floor(extent.left - margin);
    int32_t y = sps_floor(extent.top - margin);
    return sps_rect_union(box, (sps_rect){x, y, sps_ceil(extent.right + margin) - x,
                                          sps_ceil(extent.bottom + margin) - y});
}
