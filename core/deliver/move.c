/* Moves the source's pixels to their places in the layout. */
#include "deliver/parts.h"

#include <string.h>

#include "detect/grids.h"

/* A cell or a gutter along one axis of a grid. */
typedef struct band {
    int32_t from, to, length;
} band;

typedef struct grid_axis {
    int32_t length, count, cell;
    int32_t before, after; /* what each cell gains */
} grid_axis;

/* Odd bands are cells; the last one is all that lies past them, such as a credit. */
static band band_of(const sps_grid *grid, grid_axis axis, int32_t i)
{
    int32_t passed = i / 2;
    int32_t start = grid->margin + passed * (axis.cell + grid->spacing);
    int32_t shift = passed * (axis.before + axis.after);
    if (i % 2)
        return (band){start, start + shift + axis.before, axis.cell};
    int32_t from = i ? start - grid->spacing : 0;
    return (band){from, from + shift, (passed == axis.count ? axis.length : start) - from};
}

static void copy_part(const sps_image *target, int32_t x, int32_t y, const sps_image *source,
                      sps_rect part)
{
    sps_image cropped = sps_image_crop(source, part);
    if (cropped.pixels)
        sps_image_copy(target, x, y, &cropped, SPS_FLIP_NONE);
}

static void fill_part(const sps_image *target, sps_rect part, const void *pixel)
{
    sps_image cropped = sps_image_crop(target, part);
    sps_image_fill(&cropped, pixel);
}

/* Lines that were only moved would have gaps where the cells grew. */
static void extend_guides(const sps_grid *grid, grid_axis across, grid_axis down,
                          const sps_image *source, const sps_image *target)
{
    for (int32_t i = 0; i <= across.count; i++) {
        band line = band_of(grid, across, 2 * i);
        if (line.length)
            fill_part(target, (sps_rect){line.to, 0, line.length, target->height},
                      sps_image_at(source, line.from, 0));
    }
    for (int32_t i = 0; i <= down.count; i++) {
        band line = band_of(grid, down, 2 * i);
        if (line.length)
            fill_part(target, (sps_rect){0, line.to, target->width, line.length},
                      sps_image_at(source, 0, line.from));
    }
}

static void move_grid(const sps_result *result, const sps_image *source, const sps_image *target)
{
    const sps_grid *grid = &result->sheet->report.grid;
    sps_pad pad = result->report.growth;
    grid_axis across = {source->width, grid->columns, grid->cell_width, pad.left, pad.right};
    grid_axis down = {source->height, grid->rows, grid->cell_height, pad.top, pad.bottom};
    if (result->sheet->has_guides)
        extend_guides(grid, across, down, source, target);
    for (int32_t j = 0; j <= 2 * down.count; j++) {
        band rows = band_of(grid, down, j);
        /* Text over or under the cells stays in one piece. */
        if (j % 2 == 0 && !result->sheet->has_guides) {
            copy_part(target, 0, rows.to, source,
                      (sps_rect){0, rows.from, source->width, rows.length});
            continue;
        }
        for (int32_t i = 0; i <= 2 * across.count; i++) {
            band columns = band_of(grid, across, i);
            copy_part(target, columns.to, rows.to, source,
                      (sps_rect){columns.from, rows.from, columns.length, rows.length});
        }
    }
}

static void move_packed(const sps_result *result, const sps_image *source, const sps_image *target)
{
    for (size_t i = 0; i < result->layout.count; i++) {
        const sps_frame *frame = &result->sheet->frames[i];
        sps_rect room = result->placements[i].frame.rect;
        sps_rect sprite = sps_result_sprite_rect(result, i);
        sps_image from = sps_image_crop(source, sps_frame_area(frame));
        sps_image to = sps_image_crop(target, room);
        sps_image_copy(&to, sprite.x - room.x, sprite.y - room.y, &from,
                       frame->rotated ? SPS_FLIP_ROTATE_270 : SPS_FLIP_NONE);
    }
}

static void move_whole(const sps_layout *layout, const sps_image *source, const sps_image *target,
                       const void *empty)
{
    sps_rect kept = {layout->shift_x, layout->shift_y, source->width, source->height};
    fill_part(target, (sps_rect){0, 0, target->width, kept.y}, empty);
    fill_part(target, (sps_rect){0, kept.y, kept.x, kept.height}, empty);
    fill_part(target, (sps_rect){sps_rect_right(kept), kept.y, INT32_MAX, kept.height}, empty);
    fill_part(target, (sps_rect){0, sps_rect_bottom(kept), target->width, INT32_MAX}, empty);
    sps_image_copy(target, kept.x, kept.y, source, SPS_FLIP_NONE);
}

static void move_frames(const sps_result *result, const sps_image *source, const sps_image *target,
                        const void *empty)
{
    if (!result->layout.moved) {
        move_whole(&result->layout, source, target, empty);
        return;
    }
    sps_image_fill(target, empty);
    if (sps_grid_count(&result->layout.grid))
        move_grid(result, source, target);
    else
        move_packed(result, source, target);
}

static bool has_layout_size(const sps_result *result, const sps_image *image)
{
    return sps_image_check(image) == SPS_OK && image->width == result->layout.width &&
           image->height == result->layout.height;
}

sps_status sps_result_erase_painted(const sps_result *result, const sps_image *target,
                                    const void *empty)
{
    if (!result || !empty || !has_layout_size(result, target))
        return SPS_ERROR_ARGUMENT;
    if (result->settings.baked != SPS_BAKED_REPLACE || !result->report.painted)
        return SPS_OK;
    const sps_context *context = &result->sheet->context;
    sps_mask painted;
    sps_status status = sps_mask_new(context, target->width, target->height, &painted);
    if (status != SPS_OK)
        return status;
    sps_image from = sps_mask_as_image(&result->sheet->painted);
    sps_image to = sps_mask_as_image(&painted);
    move_frames(result, &from, &to, &(uint8_t){0});
    for (int32_t y = 0; y < target->height; y++)
        for (int32_t x = 0; x < target->width; x++)
            if (sps_mask_row(&painted, y)[x])
                memcpy(sps_image_at(target, x, y), empty, (size_t)target->pixel_size);
    sps_release(context, painted.pixels);
    return SPS_OK;
}

sps_status sps_result_move(const sps_result *result, const sps_image *source,
                           const sps_image *target, const void *empty)
{
    if (!result || !empty || sps_image_check(source) != SPS_OK ||
        !has_layout_size(result, target) || source->pixel_size != target->pixel_size ||
        source->width != result->sheet->image.width ||
        source->height != result->sheet->image.height)
        return SPS_ERROR_ARGUMENT;
    move_frames(result, source, target, empty);
    return SPS_OK;
}
