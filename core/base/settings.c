#include "spriteshadow/settings.h"

sps_settings sps_settings_default(void)
{
    return (sps_settings){
        .reach_x = 0.5,
        .reach_y = -0.5,
        .taper = 1,
        .drop_x = 2,
        .drop_y = 2,
        .hour = 15,
        .latitude = 20,
        .tilt = 0.5,
        .color = {0, 0, 0, 255},
        .opacity = 50,
        .alpha_cutoff = 8,
    };
}

/* False for NaN too. */
static bool within(double value, double low, double high)
{
    return value >= low && value <= high;
}

static bool is_length(int32_t value)
{
    return within(value, 0, SPS_MAX_SIDE);
}

static bool is_offset(int32_t value)
{
    return within(value, -SPS_MAX_SIDE, SPS_MAX_SIDE);
}

static bool shape_is_valid(const sps_settings *s)
{
    return within(s->style, 0, SPS_STYLE_BLOB) && within(s->body, 0, SPS_BODY_ROUND) &&
           within(s->taper, 0, SPS_MAX_TAPER) &&
           within(s->rotate, -SPS_MAX_ROTATE, SPS_MAX_ROTATE) && is_offset(s->drop_x) &&
           is_offset(s->drop_y) && within(s->ground, 0, SPS_GROUND_BASE) &&
           is_offset(s->ground_y) && is_offset(s->lift);
}

static bool light_is_valid(const sps_settings *s)
{
    return within(s->light, 0, SPS_LIGHT_SUN) &&
           within(s->reach_x, -SPS_MAX_REACH, SPS_MAX_REACH) &&
           within(s->reach_y, -SPS_MAX_REACH, SPS_MAX_REACH) && within(s->hour, 0, SPS_MAX_HOUR) &&
           within(s->latitude, -SPS_MAX_LATITUDE, SPS_MAX_LATITUDE) && within(s->tilt, 0, 1);
}

static bool look_is_valid(const sps_settings *s)
{
    return within(s->opacity, 0, 100) && within(s->edge, 0, SPS_EDGE_DITHER) &&
           within(s->blur, 0, SPS_MAX_SIGMA) && within(s->penumbra, 0, SPS_MAX_SIGMA) &&
           within(s->fade, 0, 100);
}

static bool layout_is_valid(const sps_settings *s)
{
    return within(s->frames, 0, SPS_FRAMES_LAYERS) && is_length(s->cell_width) &&
           is_length(s->cell_height) && is_length(s->margin) && is_length(s->spacing) &&
           within(s->overflow, 0, SPS_OVERFLOW_CLIP) && is_length(s->pad.left) &&
           is_length(s->pad.top) && is_length(s->pad.right) && is_length(s->pad.bottom);
}

static bool reading_is_valid(const sps_settings *s)
{
    return within(s->alpha_cutoff, 0, 254) && within(s->key.mode, 0, SPS_KEY_COLOR) &&
           within(s->key_tolerance, 0, 255) && within(s->baked, 0, SPS_BAKED_CAST);
}

sps_status sps_settings_check(const sps_settings *settings)
{
    if (!settings)
        return SPS_ERROR_ARGUMENT;
    if (!shape_is_valid(settings) || !light_is_valid(settings) || !look_is_valid(settings) ||
        !layout_is_valid(settings) || !reading_is_valid(settings))
        return SPS_ERROR_SETTING;
    return settings->blur + settings->penumbra > (double)SPS_MAX_SIGMA ? SPS_ERROR_TOO_SOFT
                                                                       : SPS_OK;
}
