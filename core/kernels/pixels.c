#include "kernels/pixels.h"

#include <string.h>

#include "base/colors.h"
#include "kernels/kernels.h"

/* One loop serves every operation and format: each caller gets a copy with its constants. */
#define SPECIALIZED static inline __attribute__((always_inline))

enum {
    GROUP = 8,  /* pixels that are skipped, or drawn, together */
    BYTES = 16, /* that are moved together */
    SQUARE = BYTES * BYTES,
};

typedef union group {
    uint32_t wide[GROUP];
    uint16_t narrow[GROUP];
} group;

/* Both searches carry the place in the low byte of the distance. A plain minimum then finds it,
 * which vectorises, and ties go to the first. Floats that are not negative order as their bits. */
static int32_t nearest_oklab(const sps_oklab_list *list, sps_oklab color, float ceiling)
{
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < list->count; i++) {
        float l = list->l[i] - color.l;
        float a = list->a[i] - color.a;
        float b = list->b[i] - color.b;
        float squared = l * l + a * a + b * b;
        int32_t bits;
        memcpy(&bits, &squared, sizeof bits);
        int32_t barred = list->l[i] < ceiling ? 0 : INT32_MAX;
        best = sps_min(best, (bits & ~255) | i | barred);
    }
    return best == INT32_MAX ? -1 : best & 255;
}

static int32_t nearest_rgb(const sps_rgb_list *list, sps_color color)
{
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < list->count; i++) {
        sps_color listed = {list->r[i], list->g[i], list->b[i], 0};
        best = sps_min(best, sps_color_distance(listed, color) << 8 | i);
    }
    return best & 255;
}

typedef enum operation {
    COPY,
    BLEND,
    DARKEN,
} operation;

/* Bits repeat to fill each byte. */
static inline uint32_t widen(uint32_t pixel, sps_format format)
{
    if (format == SPS_FORMAT_ARGB8888)
        return pixel;
    if (format == SPS_FORMAT_RGB444)
        return ((pixel & 0xf00) << 8 | (pixel & 0xf0) << 4 | (pixel & 0xf)) * 17;
    uint32_t ends = (pixel & 0xf800) << 8 | (pixel & 0x1f) << 3;
    uint32_t green = (pixel & 0x7e0) << 5;
    return ends | (ends >> 5 & 0x70007) | green | (green >> 6 & 0x300);
}

/* `source` is a paint's entry, or a shadow's coverage. */
SPECIALIZED uint32_t drawn(uint32_t under, uint32_t source, sps_ink ink, operation op,
                           sps_format format)
{
    if (op == COPY)
        return source ? source : under;
    uint32_t top = op == DARKEN ? sps_scale_argb(sps_opaque_argb(ink.color),
                                                 sps_scale_pair(source, ink.color.a))
                                : source;
    uint32_t over = top + sps_scale_argb(widen(under, format), 255 - (top >> 24));
    return format != SPS_FORMAT_RGB444 || top ? sps_narrow(over, format) : under;
}

/* Draws up to a group. The bytes have a loop of their own, because a loop's vectors are only as
 * long as its narrowest type can fill. */
SPECIALIZED void draw_pixels(group *restrict out, const void *under, const uint8_t *restrict in,
                             int32_t count, sps_ink ink, operation op, sps_format format)
{
    uint32_t sources[GROUP];
    for (int32_t x = 0; x < count; x++)
        sources[x] = op == DARKEN ? in[x] : ink.entries[in[x]];
    SPS_KEEP_LOOP
    for (int32_t x = 0; x < count; x++)
        if (format == SPS_FORMAT_ARGB8888)
            out->wide[x] = drawn(((const uint32_t *)under)[x], sources[x], ink, op, format);
        else
            out->narrow[x] =
                (uint16_t)drawn(((const uint16_t *)under)[x], sources[x], ink, op, format);
}

static inline bool shows(const uint8_t in[GROUP], sps_ink ink)
{
    uint64_t bytes;
    memcpy(&bytes, in, sizeof bytes);
    return ((bytes ^ (uint64_t)ink.clear * 0x0101010101010101) | (ink.clear == SPS_NO_INDEX)) != 0;
}

/* Sprite rows are short, so a scalar tail would be most of the time. The last group overlaps the
 * one before it instead, and is worked out first so that no pixel blends twice. */
SPECIALIZED void draw_row(uint8_t *out, const uint8_t *in, int32_t width, sps_ink ink, operation op,
                          sps_format format)
{
    size_t size = sps_format_size(format);
    size_t last = (size_t)width - GROUP;
    group tail, pixels;
    bool has_tail = shows(in + last, ink);
    if (has_tail)
        draw_pixels(&tail, out + last * size, in + last, GROUP, ink, op, format);
#pragma GCC unroll 2
    for (size_t x = 0; x < last; x += GROUP)
        if (shows(in + x, ink)) {
            draw_pixels(&pixels, out + x * size, in + x, GROUP, ink, op, format);
            memcpy(out + x * size, &pixels, GROUP * size);
        }
    if (has_tail)
        memcpy(out + last * size, &tail, GROUP * size);
}

SPECIALIZED void draw_rows(sps_blit blit, sps_ink ink, operation op, sps_format format)
{
    if (blit.width >= GROUP) {
        for (int32_t y = 0; y < blit.height; y++)
            draw_row(blit.out + y * blit.out_stride, blit.in + y * blit.in_stride, blit.width, ink,
                     op, format);
        return;
    }
    for (int32_t y = 0; y < blit.height; y++) {
        uint8_t *out = blit.out + y * blit.out_stride;
        group pixels;
        draw_pixels(&pixels, out, blit.in + y * blit.in_stride, blit.width, ink, op, format);
        memcpy(out, &pixels, (size_t)blit.width * sps_format_size(format));
    }
}

static void copy_32(const sps_blit *blit, const sps_ink *ink)
{
    draw_rows(*blit, *ink, COPY, SPS_FORMAT_ARGB8888);
}

static void copy_16(const sps_blit *blit, const sps_ink *ink)
{
    draw_rows(*blit, *ink, COPY, SPS_FORMAT_RGB565);
}

static void blend_argb8888(const sps_blit *blit, const sps_ink *ink)
{
    draw_rows(*blit, *ink, BLEND, SPS_FORMAT_ARGB8888);
}

static void blend_rgb565(const sps_blit *blit, const sps_ink *ink)
{
    draw_rows(*blit, *ink, BLEND, SPS_FORMAT_RGB565);
}

static void blend_rgb444(const sps_blit *blit, const sps_ink *ink)
{
    draw_rows(*blit, *ink, BLEND, SPS_FORMAT_RGB444);
}

static void darken_argb8888(const sps_blit *blit, const sps_ink *ink)
{
    draw_rows(*blit, *ink, DARKEN, SPS_FORMAT_ARGB8888);
}

static void darken_rgb565(const sps_blit *blit, const sps_ink *ink)
{
    draw_rows(*blit, *ink, DARKEN, SPS_FORMAT_RGB565);
}

static void darken_rgb444(const sps_blit *blit, const sps_ink *ink)
{
    draw_rows(*blit, *ink, DARKEN, SPS_FORMAT_RGB444);
}

static inline void cover_part(uint8_t *restrict out, const uint8_t *restrict in, uint8_t clear,
                              uint8_t last, int32_t count)
{
    for (int32_t x = 0; x < count; x++)
        out[x] |= ((in[x] != clear) & (in[x] <= last)) ? 255 : 0;
}

static void cover(const sps_blit *blit, const sps_ink *ink)
{
    const sps_blit at = *blit;
    uint8_t clear = (uint8_t)ink->clear;
    uint8_t last = (uint8_t)(ink->palette->count - 1);
    for (int32_t y = 0; y < at.height; y++) {
        uint8_t *out = at.out + y * at.out_stride;
        const uint8_t *in = at.in + y * at.in_stride;
        if (at.width < BYTES)
            cover_part(out, in, clear, last, at.width);
        for (int32_t next = 0; at.width >= BYTES && next < at.width; next += BYTES) {
            int32_t x = sps_min(next, at.width - BYTES);
            cover_part(out + x, in + x, clear, last, BYTES);
        }
    }
}

static void veil(const sps_blit *blit, const sps_ink *ink)
{
    const sps_blit at = *blit;
    const sps_color *colors = ink->palette->colors;
    uint8_t cutoff = ink->cutoff;
    for (int32_t y = 0; y < at.height; y++) {
        uint8_t *restrict out = at.out + y * at.out_stride;
        const uint8_t *restrict in = at.in + y * at.in_stride;
        for (int32_t x = 0; x < at.width; x++) {
            uint8_t alpha = colors[in[x]].a > cutoff ? colors[in[x]].a : 0;
            out[x] = (uint8_t)(alpha + sps_scale_byte(out[x], 255U - alpha));
        }
    }
}

static inline void mirror_part(uint8_t *restrict out, const uint8_t *restrict in, int32_t count)
{
    SPS_KEEP_LOOP
    for (int32_t x = 0; x < count; x++)
        out[x] = in[-x];
}

static void mirror(const sps_blit *blit)
{
    const sps_blit at = *blit;
    for (int32_t y = 0; y < at.height; y++) {
        uint8_t *out = at.out + y * at.out_stride;
        const uint8_t *in = at.in + y * at.in_stride;
        if (at.width < BYTES)
            mirror_part(out, in, at.width);
        for (int32_t next = 0; at.width >= BYTES && next < at.width; next += BYTES) {
            int32_t x = sps_min(next, at.width - BYTES);
            mirror_part(out + x, in - x, BYTES);
        }
    }
}

/* A perfect shuffle turns each byte's place left by one bit, so four swap its row and column.
 * It goes a row at a time because AVX2 interleaves longer vectors slowly. */
static inline void shuffle(uint8_t *restrict out, const uint8_t *restrict in)
{
#pragma GCC unroll 8
    for (size_t first = 0; first < SQUARE / 2; first += BYTES) {
        SPS_KEEP_LOOP
        for (size_t i = first; i < first + BYTES; i++) {
            out[2 * i] = in[i];
            out[2 * i + 1] = in[i + SQUARE / 2];
        }
    }
}

static inline void transpose_square(uint8_t *out, ptrdiff_t out_stride, const uint8_t *in,
                                    ptrdiff_t in_stride)
{
    uint8_t even[SQUARE], odd[SQUARE];
    for (ptrdiff_t y = 0; y < BYTES; y++)
        memcpy(even + y * BYTES, in + y * in_stride, BYTES);
    shuffle(odd, even);
    shuffle(even, odd);
    shuffle(odd, even);
    shuffle(even, odd);
    for (ptrdiff_t y = 0; y < BYTES; y++)
        memcpy(out + y * out_stride, even + y * BYTES, BYTES);
}

static void transpose(const sps_blit *blit)
{
    const sps_blit at = *blit;
    if (at.width < BYTES || at.height < BYTES) {
        for (int32_t y = 0; y < at.height; y++)
            for (int32_t x = 0; x < at.width; x++)
                at.out[y * at.out_stride + x] = at.in[x * at.in_stride + y];
        return;
    }
    for (int32_t left = 0; left < at.width; left += BYTES)
        for (int32_t top = 0; top < at.height; top += BYTES) {
            int32_t x = sps_min(left, at.width - BYTES);
            int32_t y = sps_min(top, at.height - BYTES);
            transpose_square(at.out + y * at.out_stride + x, at.out_stride,
                             at.in + x * at.in_stride + y, at.in_stride);
        }
}

const sps_pixel_kernels SPS_PIXEL_KERNELS_NAME = {
    .nearest_oklab = nearest_oklab,
    .nearest_rgb = nearest_rgb,
    .copy = {copy_32, copy_16, copy_16},
    .blend = {blend_argb8888, blend_rgb565, blend_rgb444},
    .darken = {darken_argb8888, darken_rgb565, darken_rgb444},
    .cover = cover,
    .veil = veil,
    .mirror = mirror,
    .transpose = transpose,
};
