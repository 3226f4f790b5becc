/* Between true colour and indices, without loss. */
#include "base/blend.h"
#include "base/colors.h"
#include "base/memory.h"
#include "palette/swatches.h"

static sps_status check_pair(const sps_image *source, const sps_image *target, int32_t pixel_size)
{
    sps_status status = sps_image_check_colors(source);
    if (status != SPS_OK)
        return status;
    return sps_image_check(target) == SPS_OK && target->pixel_size == pixel_size &&
                   sps_same_size(source, target)
               ? SPS_OK
               : SPS_ERROR_ARGUMENT;
}

static sps_status index_by(const sps_context *context, sps_distinction by, const sps_image *source,
                           const sps_image *target, sps_palette *palette)
{
    sps_swatches swatches = {.by = by, .most = 256, .owner = sps_context_or_default(context)};
    sps_status status = sps_swatches_index(&swatches, source, target);
    if (status == SPS_OK)
        status = sps_swatches_palette(&swatches, palette);
    sps_swatches_clear(&swatches);
    return status;
}

sps_status sps_image_to_indexed(const sps_context *context, const sps_image *source,
                                const sps_image *target, sps_palette *palette)
{
    sps_status status = palette ? check_pair(source, target, SPS_INDEXED) : SPS_ERROR_ARGUMENT;
    if (status != SPS_OK)
        return status;
    if (source->pixel_size == SPS_INDEXED) {
        *palette = *source->palette;
        return sps_image_copy(target, 0, 0, source, SPS_FLIP_NONE);
    }
    status = index_by(context, SPS_BY_BYTES, source, target, palette);
    return status == SPS_ERROR_TOO_MANY_COLORS
               ? index_by(context, SPS_BY_RGBA, source, target, palette)
               : status;
}

sps_status sps_image_to_rgba8(const sps_image *source, const sps_image *target)
{
    sps_status status = check_pair(source, target, SPS_RGBA8);
    if (status != SPS_OK)
        return status;
    if (source->pixel_size == SPS_RGBA8)
        return sps_image_copy(target, 0, 0, source, SPS_FLIP_NONE);
    const sps_image from = *source;
    for (int32_t y = 0; from.width && y < from.height; y++) {
        sps_color *row = (sps_color *)sps_image_at(target, 0, y);
        for (int32_t x = 0; x < from.width; x++)
            row[x] = sps_image_color(&from, x, y);
    }
    return SPS_OK;
}

sps_status sps_image_to_rgba16(const sps_image *source, const sps_image *target)
{
    sps_status status = check_pair(source, target, SPS_RGBA16);
    if (status != SPS_OK)
        return status;
    if (source->pixel_size == SPS_RGBA16)
        return sps_image_copy(target, 0, 0, source, SPS_FLIP_NONE);
    for (int32_t y = 0; y < source->height; y++)
        for (int32_t x = 0; x < source->width; x++) {
            sps_wide_color wide = sps_widen(sps_image_color(source, x, y));
            memcpy(sps_image_at(target, x, y), &wide, sizeof wide);
        }
    return SPS_OK;
}
