/* The shadow of one silhouette. For coloured art, sheets and animations, see sheet.h. */
#ifndef SPRITESHADOW_CAST_H
#define SPRITESHADOW_CAST_H

#include "settings.h"

/* Start from all zeros. Casting into the same shadow again reuses its memory. */
typedef struct sps_shadow {
    sps_mask coverage; /* cut to what is not zero, so it may have no area */
    int32_t x, y;      /* of its top left corner, in the silhouette's coordinates */
    double opacity;    /* 0 to 1: draw the coverage this strongly */

    /* Private. */
    sps_context owner;
    uint8_t *storage;
    size_t capacity;
} sps_shadow;

/* Every non-zero pixel of `silhouette` casts in proportion to its value. An empty silhouette has an
 * empty shadow, and so has a call that fails. The settings from `frames` on are not used. */
SPS_API sps_status sps_cast(const sps_context *context, const sps_mask *silhouette,
                            const sps_settings *settings, sps_shadow *shadow);

/* Frees the memory and leaves all zeros. */
SPS_API void sps_shadow_clear(sps_shadow *shadow);

#endif
