/* Moves the source's pixels to their places in the layout. */
#include "deliver/parts.h"

#include <string.h>

#include "sheet/moves.h"

typedef struct move_job {
    const sps_image *source, *target;
} move_job;

static void fill_part(const sps_image *target, sps_rect part, const void *pixel)
{
    sps_image cropped = sps_image_crop(target, part);
    sps_image_fill(&cropped, pixel);
}

static void fill_around(const sps_image *target, sps_rect kept, const void *pixel)
{
    fill_part(target, (sps_rect){0, 0, target->width, kept.y}, pixel);
    fill_part(target, (sps_rect){0, kept.y, kept.x, kept.height}, pixel);
    fill_part(target, (sps_rect){sps_rect_right(kept), kept.y, INT32_MAX, kept.height}, pixel);
    fill_part(target, (sps_rect){0, sps_rect_bottom(kept), target->width, INT32_MAX}, pixel);
}

static void make_move(const void *data, const sps_move *move)
{
    const move_job *job = data;
    sps_image from = sps_image_crop(job->source, move->from);
    sps_image to = sps_image_crop(job->target, move->room);
    if (move->kind == SPS_MOVE_SPREAD)
        sps_image_fill(&to, from.pixels);
    else
        sps_image_copy(&to, move->x - move->room.x, move->y - move->room.y, &from,
                       move->kind == SPS_MOVE_TURN ? SPS_FLIP_ROTATE_270 : SPS_FLIP_NONE);
}

static void move_frames(const sps_result *result, const sps_image *source, const sps_image *target,
                        const void *empty)
{
    const sps_layout *layout = &result->layout;
    sps_rect kept = {layout->shift_x, layout->shift_y, source->width, source->height};
    fill_around(target, layout->moved ? (sps_rect){0} : kept, empty);
    sps_each_move(result, make_move, &(move_job){source, target});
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
