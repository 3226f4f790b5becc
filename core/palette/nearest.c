#include "spriteshadow/deliver.h"

#include "base/colors.h"

int32_t sps_palette_nearest(const sps_palette *palette, sps_color color)
{
    int32_t best = 0;
    for (int32_t i = 1; i < palette->count; i++)
        if (sps_color_distance(palette->colors[i], color) <
            sps_color_distance(palette->colors[best], color))
            best = i;
    return best;
}
