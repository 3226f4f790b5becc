#include "base/views.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"

enum {
    SCOUTED_ROWS = 64 /* apart */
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

bool sps_rect_contains(sps_rect outer, sps_rect inner)
{
    return sps_rect_is_empty(inner) ||
           sps_rect_area(sps_rect_intersect(outer, inner)) == sps_rect_area(inner);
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

bool sps_same_pixels(const sps_image *a, const sps_image *b)
{
    bool same = sps_same_size(a, b);
    for (int32_t y = 0; same && y < a->height; y++)
        same = memcmp(sps_image_at(a, 0, y), sps_image_at(b, 0, y),
                      (size_t)a->width * (size_t)a->pixel_size) == 0;
    return same;
}

sps_status sps_mask_new(const sps_context *context, int32_t width, int32_t height, sps_mask *mask)
{
    uint8_t *pixels = sps_allocate_zeroed(context, (size_t)width * (size_t)height, 1);
    *mask = (sps_mask){pixels, width, height, width};
    return pixels ? SPS_OK : SPS_ERROR_MEMORY;
}

int64_t sps_mask_count(const sps_mask *mask)
{
    int64_t count = 0;
    for (int32_t y = 0; y < mask->height; y++) {
        uint16_t in_row = 0;
        for (int32_t x = 0; x < mask->width; x++)
            in_row = (uint16_t)(in_row + (sps_mask_row(mask, y)[x] != 0));
        count += in_row;
    }
    return count;
}

void sps_mask_fill(const sps_mask *mask, sps_rect rect, uint8_t value)
{
    sps_mask part = sps_mask_crop(mask, rect);
    for (int32_t y = 0; y < part.height; y++)
        sps_mask_fill_run(&part, (sps_span){0, part.width}, y, value);
}

/* Just past the last non-zero byte from `first` up to `x`, or `first`. */
static inline int32_t skip_zeros_back(const uint8_t *row, int32_t first, int32_t x)
{
    while (x - SPS_STRIDE >= first && sps_stride_is_all(row + x - SPS_STRIDE, 0))
        x -= SPS_STRIDE;
    for (; x - SPS_WORD >= first; x -= SPS_WORD)
        if (sps_word_at(row + x - SPS_WORD))
            return x - sps_trailing_zero_bytes(sps_word_at(row + x - SPS_WORD));
    while (x > first && !row[x - 1])
        x--;
    return x;
}

int32_t sps_row_skip_zeros(const uint8_t *row, int32_t x, int32_t end)
{
    return sps_skip_bytes(row, x, end, 0);
}

sps_span sps_row_span(const uint8_t *row, int32_t width)
{
    int32_t left = sps_skip_bytes(row, 0, width, 0);
    return left < width ? (sps_span){left, skip_zeros_back(row, 0, width)} : (sps_span){0, 0};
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

/* Searches only outside the columns so far, rounded to whole words. */
static inline sps_span widened_by_row(const sps_mask *mask, int32_t y, sps_span columns)
{
    const uint8_t *row = sps_mask_row(mask, y);
    int32_t width = mask->width;
    int32_t end = sps_min((columns.left + SPS_WORD - 1) & -SPS_WORD, width);
    int32_t first = sps_max(width - ((width - columns.right + SPS_WORD - 1) & -SPS_WORD), 0);
    return (sps_span){sps_min(columns.left, sps_skip_bytes(row, 0, end, 0)),
                      sps_max(columns.right, skip_zeros_back(row, first, width))};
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
    /* A few rows first, so that little is left to search in the others. */
    sps_span columns = {mask->width, 0};
    for (int32_t y = top + SCOUTED_ROWS; y < bottom; y += SCOUTED_ROWS)
        columns = widened_by_row(mask, y, columns);
    for (int32_t y = top; y < bottom && columns.right - columns.left < mask->width; y++)
        columns = widened_by_row(mask, y, columns);
    return (sps_rect){columns.left, top, columns.right - columns.left, bottom - top};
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

sps_status sps_mask_check(const sps_mask *mask)
{
    if (!mask)
        return SPS_ERROR_ARGUMENT;
    sps_image view = sps_mask_as_image(mask);
    return sps_image_check(&view);
}

sps_status sps_image_check_colors(const sps_image *image)
{
    sps_status status = sps_image_check(image);
    if (status != SPS_OK || image->pixel_size == SPS_RGBA8 || image->pixel_size == SPS_RGBA16)
        return status;
    bool indexed = image->pixel_size == SPS_INDEXED && sps_palette_is_valid(image->palette);
    return indexed ? SPS_OK : SPS_ERROR_ARGUMENT;
}
