#include "samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    GUARD_PIXELS = 8,
    GUARD = 0xa5,
};

static size_t row_size(const sps_image *image)
{
    return (size_t)image->width * image->pixel_size;
}

/* A guard lies before each row and after the last. */
static uint8_t *block_of(const sps_image *image)
{
    return sample_at(image, -GUARD_PIXELS, image->stride < 0 ? image->height - 1 : 0);
}

uint8_t *sample_at(const sps_image *image, int32_t x, int32_t y)
{
    return image->pixels + y * image->stride + (ptrdiff_t)x * image->pixel_size;
}

sps_image sample_new(int32_t width, int32_t height, int32_t pixel_size)
{
    ptrdiff_t guard = GUARD_PIXELS * pixel_size;
    ptrdiff_t stride = width * pixel_size + guard;
    size_t size = stride * height + guard;
    uint8_t *block = memset(malloc(size), GUARD, size);
    sps_image image = {block + guard, width, height, stride, pixel_size};
    if (random_int(0, 1)) {
        image.pixels += (height - 1) * stride;
        image.stride = -stride;
    }
    for (int32_t y = 0; y < height; y++)
        for (size_t i = 0; i < row_size(&image); i++)
            sample_at(&image, 0, y)[i] = random_int(0, 255);
    return image;
}

sps_image sample_copy(const sps_image *image)
{
    sps_image copy = sample_new(image->width, image->height, image->pixel_size);
    copy.palette = image->palette;
    for (int32_t y = 0; y < image->height; y++)
        memcpy(sample_at(&copy, 0, y), sample_at(image, 0, y), row_size(image));
    return copy;
}

sps_image sample_art(int32_t width, int32_t height, int32_t pixel_size, const sps_palette *palette)
{
    sps_image image = sample_new(width, height, pixel_size);
    image.palette = palette;
    uint8_t index = 0;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) {
            if (random_int(0, index ? 1 : 9) == 0)
                index = random_int(0, 5) ? random_int(0, palette->count - 1) : 0;
            const void *pixel =
                pixel_size == SPS_INDEXED ? (void *)&index : (void *)&palette->colors[index];
            memcpy(sample_at(&image, x, y), pixel, pixel_size);
        }
    return image;
}

void sample_free(const sps_image *image)
{
    uint8_t *block = block_of(image);
    bool intact = true;
    for (int32_t y = 0; y <= image->height; y++)
        for (int32_t i = 0; i < GUARD_PIXELS * image->pixel_size; i++)
            intact &= block[y * llabs(image->stride) + i] == GUARD;
    CHECK(intact);
    free(block);
}

sps_color sample_color(const sps_image *image, int32_t x, int32_t y)
{
    const uint8_t *pixel = sample_at(image, x, y);
    return image->pixel_size == SPS_INDEXED ? image->palette->colors[*pixel]
                                            : *(const sps_color *)pixel;
}

bool samples_equal(const sps_image *a, const sps_image *b)
{
    bool equal = a->width == b->width && a->height == b->height && a->pixel_size == b->pixel_size;
    for (int32_t y = 0; equal && y < a->height; y++)
        equal = memcmp(sample_at(a, 0, y), sample_at(b, 0, y), row_size(a)) == 0;
    return equal;
}

sps_image sample_row(sps_color *colors, size_t count)
{
    return (sps_image){(uint8_t *)colors, count, 1, count * sizeof *colors, SPS_RGBA8};
}

sps_color random_color(void)
{
    int32_t hex = random_int(0, 0xffffff);
    return RGB(hex);
}

sps_palette random_palette(int32_t count)
{
    sps_palette palette = {.count = count};
    for (int32_t i = 0; i < count; i++)
        palette.colors[i] = random_color();
    return palette;
}

bool colors_equal(sps_color a, sps_color b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

void flip_point(sps_flip flip, int32_t width, int32_t height, int32_t *x, int32_t *y)
{
    int32_t left = *x, top = *y, right = width - 1 - *x, bottom = height - 1 - *y;
    const int32_t places[][2] = {
        [SPS_FLIP_NONE] = {left, top},           [SPS_FLIP_HORIZONTAL] = {right, top},
        [SPS_FLIP_VERTICAL] = {left, bottom},    [SPS_FLIP_ROTATE_90] = {bottom, left},
        [SPS_FLIP_ROTATE_180] = {right, bottom}, [SPS_FLIP_ROTATE_270] = {top, right},
        [SPS_FLIP_TRANSPOSE] = {top, left},      [SPS_FLIP_TRANSVERSE] = {bottom, right},
    };
    *x = places[flip][0];
    *y = places[flip][1];
}

bool flip_swaps_sides(sps_flip flip)
{
    return flip == SPS_FLIP_ROTATE_90 || flip >= SPS_FLIP_ROTATE_270;
}

static double linear(uint8_t byte)
{
    return byte <= 10 ? byte / 255.0 / 12.92 : pow((byte / 255.0 + 0.055) / 1.055, 2.4);
}

static void oklab(sps_color color, double lab[3])
{
    double r = linear(color.r), g = linear(color.g), b = linear(color.b);
    double l = cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
    double m = cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
    double s = cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
    lab[0] = 0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s;
    lab[1] = 1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s;
    lab[2] = 0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s;
}

double oklab_lightness(sps_color color)
{
    double lab[3];
    oklab(color, lab);
    return lab[0];
}

double oklab_distance(sps_color a, sps_color b)
{
    double first[3], second[3];
    oklab(a, first);
    oklab(b, second);
    return hypot(hypot(first[0] - second[0], first[1] - second[1]), first[2] - second[2]);
}
