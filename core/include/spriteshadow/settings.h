/* What a shadow looks like, and how art is read. docs/settings.md explains each field. */
#ifndef SPRITESHADOW_SETTINGS_H
#define SPRITESHADOW_SETTINGS_H

#include "image.h"

typedef enum sps_style {
    SPS_STYLE_CAST,
    SPS_STYLE_DROP,
    SPS_STYLE_BLOB
} sps_style;
typedef enum sps_light {
    SPS_LIGHT_MANUAL,
    SPS_LIGHT_SUN
} sps_light;
typedef enum sps_body {
    SPS_BODY_AUTO,
    SPS_BODY_FLAT,
    SPS_BODY_ROUND
} sps_body;
typedef enum sps_edge {
    SPS_EDGE_AUTO,
    SPS_EDGE_SMOOTH,
    SPS_EDGE_HARD,
    SPS_EDGE_DITHER
} sps_edge;
typedef enum sps_overflow {
    SPS_OVERFLOW_AUTO,
    SPS_OVERFLOW_GROW,
    SPS_OVERFLOW_CLIP
} sps_overflow;
typedef enum sps_baked {
    SPS_BAKED_IGNORE,
    SPS_BAKED_REPLACE,
    SPS_BAKED_CAST
} sps_baked;
typedef enum sps_key_mode {
    SPS_KEY_AUTO,
    SPS_KEY_NONE,
    SPS_KEY_COLOR
} sps_key_mode;

typedef enum sps_ground {
    SPS_GROUND_AUTO,
    SPS_GROUND_FEET,
    SPS_GROUND_SHARED,
    SPS_GROUND_FIXED,
    SPS_GROUND_BASE,
} sps_ground;

typedef enum sps_frames {
    SPS_FRAMES_AUTO,
    SPS_FRAMES_WHOLE,
    SPS_FRAMES_GRID,
    SPS_FRAMES_ATLAS,
    SPS_FRAMES_ISLANDS,
    SPS_FRAMES_LAYERS,
} sps_frames;

typedef struct sps_key {
    sps_key_mode mode;
    sps_color color;
} sps_key;

typedef struct sps_pad {
    bool given;
    int32_t left, top, right, bottom;
} sps_pad;

/* Lengths in pixels go up to SPS_MAX_SIDE. */
enum {
    SPS_MAX_REACH = 8,
    SPS_MAX_TAPER = 4,
    SPS_MAX_ROTATE = 360,
    SPS_MAX_HOUR = 24,
    SPS_MAX_LATITUDE = 90,
    SPS_MAX_SIGMA = 100, /* blur and penumbra together */
};

typedef struct sps_settings {
    sps_style style;
    double reach_x, reach_y; /* where a point one pixel high casts its shadow */
    double taper;            /* width at the tip over width at the feet */
    double rotate;           /* degrees clockwise about the middle of the feet */
    int32_t drop_x, drop_y;

    sps_light light;
    double hour, latitude;
    double tilt; /* 0 to 1: how much the camera shortens the ground */
    sps_body body;

    sps_color color; /* its alpha is not used */
    double opacity;  /* percent */
    sps_edge edge;
    double blur, penumbra; /* Gaussian sigma everywhere, and added at the tip */
    double fade;           /* percent lost at the tip */

    sps_ground ground;
    int32_t ground_y, lift;

    sps_frames frames;
    int32_t cell_width, cell_height, margin, spacing;
    sps_overflow overflow;
    sps_pad pad;

    int32_t alpha_cutoff;
    sps_key key;
    int32_t key_tolerance;
    sps_baked baked;
} sps_settings;

static inline bool sps_pad_grows(sps_pad pad)
{
    return pad.left || pad.top || pad.right || pad.bottom;
}

static inline bool sps_has_cell_size(const sps_settings *settings)
{
    return settings->cell_width || settings->cell_height;
}

SPS_API sps_settings sps_settings_default(void);

/* SPS_ERROR_SETTING for a field out of range or not a number, SPS_ERROR_TOO_SOFT past
 * SPS_MAX_SIGMA. Every call that takes settings checks them. */
SPS_API sps_status sps_settings_check(const sps_settings *settings);

typedef struct sps_lighting {
    double reach_x, reach_y;
    double strength; /* 1 in daylight, 0 at night; it scales the opacity */
} sps_lighting;

/* The sun at the equinox, with north up the screen. Continuous in every argument while any light
 * is left, so a game can drive it from its clock. */
SPS_API sps_lighting sps_sun(double hour, double latitude, double tilt);

/* The light that `settings` ask for: the sun's, or their own reach at full strength. */
SPS_API sps_lighting sps_settings_lighting(const sps_settings *settings);

#endif
