#include "deliver/parts.h"

#include "kernels/kernels.h"

static void draw_frames(const sps_result *result, size_t first, size_t end, const sps_mask *target,
                        sps_rect window)
{
    const sps_kernels *kernels = sps_kernels_for(&result->sheet->context);
    for (size_t i = first; i < end && i < result->layout.count; i++) {
        const sps_shadow *shadow = &result->casts[i].shadow;
        sps_rect common = sps_rect_intersect(sps_shadow_rect(shadow), window);
        for (int32_t row = common.y; row < sps_rect_bottom(common); row++)
            kernels->lighten(sps_mask_row(target, row - window.y) + (common.x - window.x),
                             sps_mask_row(&shadow->coverage, row - shadow->y) +
                                 (common.x - shadow->x),
                             common.width);
    }
}

static sps_span cells_under(int32_t start, int32_t length, int32_t pitch, int32_t count)
{
    return (sps_span){start / pitch, sps_min((start + length - 1) / pitch + 1, count)};
}

void sps_draw_coverage(const sps_result *result, const sps_mask *target, int32_t x, int32_t y)
{
    const sps_grid *grid = &result->layout.grid;
    sps_rect window = {x, y, target->width, target->height};
    sps_rect shown = sps_rect_intersect(window, result->layout.shadow);
    if (sps_rect_is_empty(shown))
        return;
    if (!grid->columns) {
        draw_frames(result, 0, result->layout.count, target, window);
        return;
    }
    /* Shadows keep to their cells, so drawing a grid frame by frame stays linear. */
    sps_span columns = cells_under(shown.x - grid->margin, shown.width,
                                   grid->cell_width + grid->spacing, grid->columns);
    sps_span rows = cells_under(shown.y - grid->margin, shown.height,
                                grid->cell_height + grid->spacing, grid->rows);
    for (int32_t row = rows.left; row < rows.right; row++) {
        size_t start = (size_t)row * (size_t)grid->columns;
        draw_frames(result, start + (size_t)columns.left, start + (size_t)columns.right, target,
                    window);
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
