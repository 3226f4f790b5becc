/* The inner loops of palettes and drawing, built like those of kernels.h. */
#ifndef SPS_PIXELS_H
#define SPS_PIXELS_H

#include "spriteshadow/draw.h"

enum {
    SPS_FORMATS = SPS_FORMAT_RGB444 + 1,
};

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

/* Rows of bytes, and the rows of pixels that they go to. */
typedef struct sps_blit {
    uint8_t *out;
    const uint8_t *in;
    ptrdiff_t out_stride, in_stride;
    int32_t width, height;
} sps_blit;

/* What the bytes stand for. */
typedef struct sps_ink {
    const uint32_t *entries; /* of an sps_paint */
    int32_t clear;           /* a byte that draws nothing, or SPS_NO_INDEX */
    sps_color color;         /* of a shadow at full coverage */
    const sps_palette *palette;
    uint8_t cutoff;
} sps_ink;

typedef void sps_blit_fn(const sps_blit *blit, const sps_ink *ink);

static inline size_t sps_format_size(sps_format format)
{
    return format == SPS_FORMAT_ARGB8888 ? sizeof(uint32_t) : sizeof(uint16_t);
}

/* Bytes 0 and 2 of `pair` · factor / 255, rounded: each has the byte above it as room. */
static inline uint32_t sps_scale_pair(uint32_t pair, uint32_t factor)
{
    uint32_t product = pair * factor + 0x800080;
    return (product + (product >> 8 & 0xff00ff)) >> 8 & 0xff00ff;
}

static inline uint32_t sps_scale_argb(uint32_t argb, uint32_t factor)
{
    return sps_scale_pair(argb & 0xff00ff, factor) | sps_scale_pair(argb >> 8 & 0xff00ff, factor)
                                                         << 8;
}

static inline uint32_t sps_opaque_argb(sps_color color)
{
    return 0xff000000 | (uint32_t)(color.r << 16 | color.g << 8 | color.b);
}

/* The nearest pixel of a format. */
static inline uint32_t sps_narrow(uint32_t argb, sps_format format)
{
    if (format == SPS_FORMAT_ARGB8888)
        return argb;
    if (format == SPS_FORMAT_RGB565) {
        uint32_t ends = sps_scale_argb(argb, 31);
        return (ends >> 5 & 0xf800) | (sps_scale_argb(argb, 63) >> 3 & 0x7e0) | (ends & 0x1f);
    }
    uint32_t levels = sps_scale_argb(argb, 15);
    return (levels >> 8 & 0xf00) | (levels >> 4 & 0xf0) | (levels & 0xf);
}

typedef struct sps_pixel_kernels {
    /* The place of the nearest colour whose lightness is under `ceiling`, or -1. */
    int32_t (*nearest_oklab)(const sps_oklab_list *list, sps_oklab color, float ceiling);
    /* The place of the colour whose largest difference in a channel is least; the list has one. */
    int32_t (*nearest_rgb)(const sps_rgb_list *list, sps_color color);

    /* Entries are 0, or a pixel of the format with its top byte set. */
    sps_blit_fn *copy[SPS_FORMATS];
    /* Entries are premultiplied ARGB. */
    sps_blit_fn *blend[SPS_FORMATS];
    /* The bytes are the coverage of `color`. */
    sps_blit_fn *darken[SPS_FORMATS];
    /* Adds to a silhouette: 255 for each index in the palette but the clear one; or the palette's
     * alphas over the cutoff. */
    sps_blit_fn *cover, *veil;

    /* Both copy bytes. A mirrored row runs leftward from `in`; a transposed one runs down the
     * source, and the next starts one byte to the right. */
    void (*mirror)(const sps_blit *blit);
    void (*transpose)(const sps_blit *blit);
} sps_pixel_kernels;

const sps_pixel_kernels *sps_pixel_kernels_for(const sps_context *context);

extern const sps_pixel_kernels sps_pixel_kernels_baseline;
extern const sps_pixel_kernels sps_pixel_kernels_avx2;

#endif
