#include "deliver/blend.h"

#include "base/orient.h"
#include "base/views.h"
#include "spriteshadow/deliver.h"

sps_status sps_image_blend(const sps_image *target, int32_t x, int32_t y, const sps_image *source)
{
    if (sps_image_check(target) != SPS_OK || sps_image_check(source) != SPS_OK ||
        target->pixel_size != SPS_RGBA8 || source->pixel_size != SPS_RGBA8)
        return SPS_ERROR_ARGUMENT;
    sps_walk walk = sps_walk_flipped(source, SPS_FLIP_NONE, x, y,
                                     (sps_rect){0, 0, target->width, target->height});
    for (int32_t row = 0; row < walk.area.height; row++) {
        const sps_color *in = (const sps_color *)(walk.first + row * walk.step_y);
        sps_color *out = (sps_color *)sps_image_at(target, walk.area.x, walk.area.y + row);
        for (int32_t i = 0; i < walk.area.width; i++)
            if (in[i].a)
                out[i] = sps_color_over(in[i], out[i]);
    }
    return SPS_OK;
}
