#include "base/views.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

enum {
    WORD = sizeof(uint64_t)
};

bool sps_size_fits(int64_t width, int64_t height)
{
    return width >= 0 && height >= 0 && width <= SPS_MAX_SIDE && height <= SPS_MAX_SIDE &&
           width * height <= SPS_MAX_PIXELS;
}

/* Far edges in 64 bits, since callers may pass any rectangle. */
static int32_t overlap(int32_t a, int32_t a_length, int32_t b, int32_t b_length)
{
    int64_t a_end = (int64_t)a + a_length;
    int64_t b_end = (int64_t)b + b_length;
    int64_t length = (a_end < b_end ? a_end : b_end) - sps_max(a, b);
    return length > 0 ? (int32_t)length : 0;
}

sps_rect sps_rect_intersect(sps_rect a, sps_rect b)
{
    sps_rect common = {sps_max(a.x, b.x), sps_max(a.y, b.y), overlap(a.x, a.width, b.x, b.width),
                       overlap(a.y, a.height, b.y, b.height)};
    return sps_rect_is_empty(common) ? (sps_rect){0} : common;
}

sps_rect sps_rect_union(sps_rect a, sps_rect b)
{
    if (sps_rect_is_empty(a))
        return sps_rect_is_empty(b) ? (sps_rect){0} : b;
    if (sps_rect_is_empty(b))
        return a;
    int32_t x = sps_min(a.x, b.x);
    int32_t y = sps_min(a.y, b.y);
    return (sps_rect){x, y, sps_max(sps_rect_right(a), sps_rect_right(b)) - x,
                      sps_max(sps_rect_bottom(a), sps_rect_bottom(b)) - y};
}

sps_image sps_image_crop(const sps_image *image, sps_rect rect)
{
    rect = sps_rect_intersect(rect, (sps_rect){0, 0, image->width, image->height});
    sps_image part = *image;
    part.pixels = sps_rect_is_empty(rect) ? NULL : sps_image_at(image, rect.x, rect.y);
    part.width = rect.width;
    part.height = rect.height;
    return part;
}

sps_mask sps_mask_crop(const sps_mask *mask, sps_rect rect)
{
    sps_image whole = sps_mask_as_image(mask);
    sps_image part = sps_image_crop(&whole, rect);
    return (sps_mask){part.pixels, part.width, part.height, part.stride};
}

sps_status sps_mask_new(const sps_context *context, int32_t width, int32_t height, sps_mask *mask)
{
    uint8_t *pixels = sps_allocate_zeroed(context, (size_t)width * (size_t)height, 1);
    *mask = (sps_mask){pixels, width, height, width};
    return pixels ? SPS_OK : SPS_ERROR_MEMORY;
}

static uint64_t word_at(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, WORD);
    return word;
}

static bool four_words_are_zero(const uint8_t *bytes)
{
    const size_t word = WORD;
    return !(word_at(bytes) | word_at(bytes + word) | word_at(bytes + 2 * word) |
             word_at(bytes + 3 * word));
}

int32_t sps_row_skip_zeros(const uint8_t *row, int32_t x, int32_t end)
{
    while (x + 4 * WORD <= end && four_words_are_zero(row + x))
        x += 4 * WORD;
    while (x + WORD <= end && !word_at(row + x))
        x += WORD;
    while (x < end && !row[x])
        x++;
    return x;
}

sps_span sps_row_span(const uint8_t *row, int32_t width)
{
    int32_t left = sps_row_skip_zeros(row, 0, width);
    if (left == width)
        return (sps_span){0, 0};
    int32_t right = width;
    while (right - 4 * WORD > left && four_words_are_zero(&row[right - 4 * WORD]))
        right -= 4 * WORD;
    while (right - WORD > left && !word_at(row + right - WORD))
        right -= WORD;
    while (!row[right - 1])
        right--;
    return (sps_span){left, right};
}

sps_span sps_row_next_run(const uint8_t *row, int32_t x, int32_t end)
{
    int32_t left = sps_row_skip_zeros(row, x, end);
    const uint8_t *gap = left < end ? memchr(row + left, 0, (size_t)(end - left)) : NULL;
    return (sps_span){left, gap ? (int32_t)(gap - row) : end};
}

static bool row_is_zero(const sps_mask *mask, int32_t y)
{
    return sps_row_skip_zeros(sps_mask_row(mask, y), 0, mask->width) == mask->width;
}

static bool column_is_zero(const sps_mask *mask, int32_t x, int32_t top, int32_t bottom)
{
    for (int32_t y = top; y < bottom; y++)
        if (sps_mask_row(mask, y)[x])
            return false;
    return true;
}

sps_rect sps_mask_bounds(const sps_mask *mask)
{
    int32_t top = 0;
    int32_t bottom = mask->width ? mask->height : 0;
    while (top < bottom && row_is_zero(mask, top))
        top++;
    if (top == bottom)
        return (sps_rect){0};
    while (row_is_zero(mask, bottom - 1))
        bottom--;
    int32_t left = 0;
    int32_t right = mask->width;
    while (column_is_zero(mask, left, top, bottom))
        left++;
    while (column_is_zero(mask, right - 1, top, bottom))
        right--;
    return (sps_rect){left, top, right - left, bottom - top};
}

sps_status sps_image_check(const sps_image *image)
{
    if (!image || image->width < 0 || image->height < 0 || image->pixel_size < 1 ||
        image->pixel_size > SPS_MAX_PIXEL_SIZE)
        return SPS_ERROR_ARGUMENT;
    if (!sps_size_fits(image->width, image->height))
        return SPS_ERROR_SOURCE_TOO_LARGE;
    if (!image->width || !image->height)
        return SPS_OK;
    ptrdiff_t row_size = (ptrdiff_t)image->width * image->pixel_size;
    bool rows_apart = image->stride >= row_size || image->stride <= -row_size;
    return image->pixels && rows_apart ? SPS_OK : SPS_ERROR_ARGUMENT;
}

sps_status sps_image_check_colors(const sps_image *image)
{
    sps_status status = sps_image_check(image);
    if (status != SPS_OK || image->pixel_size == SPS_RGBA8 || image->pixel_size == SPS_RGBA16)
        return status;
    const sps_palette *palette = image->palette;
    bool indexed =
        image->pixel_size == SPS_INDEXED && palette && palette->count >= 1 && palette->count <= 256;
    return indexed ? SPS_OK : SPS_ERROR_ARGUMENT;
}
