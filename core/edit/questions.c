/* What an editor asks of an image before it stores it. */
#include "spriteshadow/edit.h"

#include "base/colors.h"
#include "kernels/art.h"

static sps_span shown_in_row(const sps_image *image, int32_t y)
{
    sps_span span = {0, image->width};
    if (image->pixel_size == SPS_RGBA8)
        span = sps_art_kernels_for(&(sps_context){0})
                   ->skip_clear((const sps_color *)sps_image_at(image, 0, y), image->width);
    while (span.left < span.right && !sps_image_color(image, span.left, y).a)
        span.left++;
    while (span.left < span.right && !sps_image_color(image, span.right - 1, y).a)
        span.right--;
    return span;
}

sps_rect sps_image_bounds(const sps_image *image)
{
    sps_rect bounds = {0};
    if (sps_image_check_colors(image) != SPS_OK || !image->width)
        return bounds;
    for (int32_t y = 0; y < image->height; y++) {
        sps_span span = shown_in_row(image, y);
        bounds = sps_rect_union(bounds, (sps_rect){span.left, y, span.right - span.left, 1});
    }
    return bounds;
}

static bool is_true_color(const sps_image *image)
{
    return sps_image_check_colors(image) == SPS_OK && image->pixel_size != SPS_INDEXED;
}

bool sps_image_is_gray(const sps_image *image)
{
    if (!is_true_color(image))
        return false;
    size_t sample = (size_t)image->pixel_size / 4;
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++) {
            const uint8_t *pixel = sps_image_at(image, x, y);
            if (memcmp(pixel, pixel + sample, 2 * sample) != 0)
                return false;
        }
    return true;
}

/* Alpha is the last quarter of a pixel. */
SPS_SPECIALIZED bool is_opaque_row(const sps_image *image, int32_t y, size_t size)
{
    const uint8_t *row = sps_image_at(image, 0, y);
    uint8_t all = 255;
    for (size_t x = 0; x < (size_t)image->width; x++)
        all &= row[x * size + size * 3 / 4] & row[x * size + size - 1];
    return all == 255;
}

bool sps_image_is_opaque(const sps_image *image)
{
    if (!is_true_color(image))
        return false;
    bool opaque = true;
    for (int32_t y = 0; opaque && image->width && y < image->height; y++)
        opaque = image->pixel_size == SPS_RGBA8 ? is_opaque_row(image, y, SPS_RGBA8)
                                                : is_opaque_row(image, y, SPS_RGBA16);
    return opaque;
}

bool sps_image_has_index(const sps_image *image, uint8_t index)
{
    if (sps_image_check(image) != SPS_OK || image->pixel_size != SPS_INDEXED)
        return false;
    for (int32_t y = 0; image->width && y < image->height; y++)
        if (memchr(sps_image_at(image, 0, y), index, (size_t)image->width))
            return true;
    return false;
}
