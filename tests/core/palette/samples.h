/* Random art in guarded memory, for the tests of palettes and sprite sets. */
#ifndef SAMPLES_H
#define SAMPLES_H

#include "check.h"
#include "spriteshadow.h"

#define RGB(hex) ((sps_color){(hex) >> 16, (hex) >> 8 & 255, (hex) & 255, 255})
#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Random pixels with guard bytes between the rows, which run up or down at random. */
sps_image sample_new(int32_t width, int32_t height, int32_t pixel_size);
sps_image sample_copy(const sps_image *image);

/* Runs of the palette's colours, as indices or as RGBA8. */
sps_image sample_art(int32_t width, int32_t height, int32_t pixel_size, const sps_palette *palette);

/* Checks the guards first. */
void sample_free(const sps_image *image);

uint8_t *sample_at(const sps_image *image, int32_t x, int32_t y);

/* Of an indexed or RGBA8 image. */
sps_color sample_color(const sps_image *image, int32_t x, int32_t y);
bool samples_equal(const sps_image *a, const sps_image *b);

/* An RGBA8 view of one row of colours. */
sps_image sample_row(sps_color *colors, size_t count);

sps_color random_color(void);
sps_palette random_palette(int32_t count);
bool colors_equal(sps_color a, sps_color b);

/* Moves (x, y) to where it lands when a width × height picture is flipped. */
void flip_point(sps_flip flip, int32_t width, int32_t height, int32_t *x, int32_t *y);
bool flip_swaps_sides(sps_flip flip);

/* Oklab in doubles, from its definition. */
double oklab_lightness(sps_color color);
double oklab_distance(sps_color a, sps_color b);

#endif
