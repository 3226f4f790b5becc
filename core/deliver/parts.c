#include "deliver/parts.h"

#include <string.h>

#include "detect/grids.h"
#include "kernels/kernels.h"

void sps_draw_coverage(const sps_result *result, const sps_mask *target, int32_t x, int32_t y)
{
    const sps_kernels *kernels = sps_kernels_for(&result->sheet->context);
    for (size_t i = 0; i < result->layout.count; i++) {
        const sps_shadow *shadow = &result->casts[i].shadow;
        sps_rect common = sps_rect_intersect(sps_shadow_rect(shadow),
                                             (sps_rect){x, y, target->width, target->height});
        for (int32_t row = common.y; row < sps_rect_bottom(common); row++)
            kernels->lighten(sps_mask_row(target, row - y) + (common.x - x),
                             sps_mask_row(&shadow->coverage, row - shadow->y) +
                                 (common.x - shadow->x),
                             common.width);
    }
}

sps_status sps_result_draw_shadow(const sps_result *result, sps_color color,
                                  const sps_image *target, int32_t x, int32_t y)
{
    if (!result || sps_image_check(target) != SPS_OK || target->pixel_size != SPS_RGBA8)
        return SPS_ERROR_ARGUMENT;
    const sps_context *context = &result->sheet->context;
    sps_mask coverage;
    sps_status status = sps_mask_new(context, target->width, target->height, &coverage);
    if (status != SPS_OK)
        return status;
    sps_draw_coverage(result, &coverage, x, y);
    for (int32_t row = 0; target->width && row < target->height; row++)
        sps_kernels_for(context)->colorize((sps_color *)sps_image_at(target, 0, row),
                                           sps_mask_row(&coverage, row), color, target->width);
    sps_release(context, coverage.pixels);
    return SPS_OK;
}

static void copy_part(const sps_image *target, int32_t x, int32_t y, const sps_image *source,
                      sps_rect part)
{
    sps_image cropped = sps_image_crop(source, part);
    sps_image_copy(target, x, y, &cropped, SPS_FLIP_NONE);
}

/* What lies past the last cells, such as a credit, stays past them. */
static void move_rest(const sps_result *result, const sps_image *source, const sps_image *target)
{
    const sps_grid *grid = &result->sheet->report.grid;
    sps_rect before = sps_grid_extent(grid);
    sps_rect after = sps_grid_extent(&result->layout.grid);
    int32_t gutter = sps_max(grid->margin, grid->spacing);
    copy_part(target, 0, after.height + gutter, source,
              (sps_rect){0, before.height + gutter, source->width, source->height});
    copy_part(target, after.width + gutter, 0, source,
              (sps_rect){before.width + gutter, 0, source->width, before.height + gutter});
}

static void move_frames(const sps_result *result, const sps_image *source, const sps_image *target)
{
    const sps_layout *layout = &result->layout;
    if (!layout->moved) {
        sps_image_copy(target, layout->shift_x, layout->shift_y, source, SPS_FLIP_NONE);
        return;
    }
    for (size_t i = 0; i < layout->count; i++) {
        const sps_frame *frame = &result->sheet->frames[i];
        sps_rect room = layout->placements[i].frame.rect;
        sps_rect sprite = sps_result_sprite_rect(result, i);
        sps_image from = sps_image_crop(source, sps_frame_area(frame));
        sps_image to = sps_image_crop(target, room);
        sps_image_copy(&to, sprite.x - room.x, sprite.y - room.y, &from,
                       frame->rotated ? SPS_FLIP_ROTATE_270 : SPS_FLIP_NONE);
    }
    if (sps_grid_count(&layout->grid))
        move_rest(result, source, target);
}

static sps_status erase_painted(const sps_result *result, const sps_image *target,
                                const void *empty)
{
    const sps_context *context = &result->sheet->context;
    sps_mask painted;
    sps_status status = sps_mask_new(context, target->width, target->height, &painted);
    if (status != SPS_OK)
        return status;
    sps_image from = sps_mask_as_image(&result->sheet->painted);
    sps_image to = sps_mask_as_image(&painted);
    move_frames(result, &from, &to);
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
        sps_image_check(target) != SPS_OK || source->pixel_size != target->pixel_size ||
        source->width != result->sheet->image.width ||
        source->height != result->sheet->image.height || target->width != result->layout.width ||
        target->height != result->layout.height)
        return SPS_ERROR_ARGUMENT;
    sps_image_fill(target, empty);
    move_frames(result, source, target);
    bool replaces = result->settings.baked == SPS_BAKED_REPLACE && result->report.painted;
    return replaces ? erase_painted(result, target, empty) : SPS_OK;
}
