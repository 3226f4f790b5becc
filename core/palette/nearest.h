/* Finds the palette entry that looks most like a colour, in Oklab. */
#ifndef SPS_NEAREST_H
#define SPS_NEAREST_H

#include "kernels/pixels.h"

/* The entries on offer. Searches give a place among them. */
typedef struct sps_choices {
    const sps_pixel_kernels *kernels;
    float linear[256]; /* of each sRGB byte */
    sps_oklab_list looks;
    sps_color colors[256];
    uint8_t indices[256]; /* in the palette */
} sps_choices;

void sps_choices_start(const sps_context *context, sps_choices *choices);
void sps_choices_offer(sps_choices *choices, const sps_palette *palette, int32_t index);

sps_oklab sps_choices_look(const sps_choices *choices, sps_color color);

/* -1 if nothing is on offer. Alpha plays no part. */
int32_t sps_choices_nearest(const sps_choices *choices, sps_color color);

static inline bool sps_palette_is_valid(const sps_palette *palette)
{
    return palette && palette->count >= 1 && palette->count <= 256;
}

#endif
