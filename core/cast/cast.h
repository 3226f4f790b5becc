/* One figure's shadow, given what its sheet has decided for it. */
#ifndef SPS_CAST_H
#define SPS_CAST_H

#include "base/numbers.h"
#include "cast/figure.h"
#include "spriteshadow/cast.h"

/* The settings with every `auto` of the look decided. */
typedef struct sps_look {
    const sps_settings *settings;
    sps_lighting light;
    sps_body body;
    sps_edge edge;
    bool crisp;     /* the shape is drawn on or off, whatever the edge does with it then */
    double opacity; /* 0 to 1, under this light */
} sps_look;

/* In the coordinates of the figure's mask. */
typedef struct sps_stance {
    int32_t ground;
    int32_t tip;      /* the greatest height above the ground in the animation */
    sps_point origin; /* of the frame, where a dither pattern starts */
} sps_stance;

/* `solid_only` says that the destination keeps no partial alpha. */
sps_look sps_look_of(const sps_settings *settings, bool pixel_art, bool solid_only);

/* How strongly to draw a shadow of this look. */
double sps_look_opacity(const sps_look *look);

/* SPS_ERROR_BLURRED_AWAY leaves a valid, empty shadow. */
sps_status sps_cast_figure(const sps_context *context, const sps_figure *figure,
                           const sps_look *look, sps_stance stance, sps_shadow *shadow);

#endif
