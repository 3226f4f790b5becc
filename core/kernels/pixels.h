/* The inner loops of palettes and drawing, built like those of kernels.h. */
#ifndef SPS_PIXELS_H
#define SPS_PIXELS_H

#include "spriteshadow/image.h"

typedef struct sps_oklab {
    float l, a, b;
} sps_oklab;

/* Colours to search, a channel an array. */
typedef struct sps_oklab_list {
    float l[256], a[256], b[256];
    int32_t count;
} sps_oklab_list;

typedef struct sps_rgb_list {
    uint8_t r[256], g[256], b[256];
    int32_t count;
} sps_rgb_list;

typedef struct sps_pixel_kernels {
    /* The place of the nearest colour whose lightness is under `ceiling`, or -1. */
    int32_t (*nearest_oklab)(const sps_oklab_list *list, sps_oklab color, float ceiling);
    /* The place of the colour whose largest difference in a channel is least; the list has one. */
    int32_t (*nearest_rgb)(const sps_rgb_list *list, sps_color color);
} sps_pixel_kernels;

const sps_pixel_kernels *sps_pixel_kernels_for(const sps_context *context);

extern const sps_pixel_kernels sps_pixel_kernels_baseline;
extern const sps_pixel_kernels sps_pixel_kernels_avx2;

#endif
