#include "palette/nearest.h"

#include <float.h>
#include <math.h>

#include "base/colors.h"
#include "spriteshadow/deliver.h"

void sps_choices_start(const sps_context *context, sps_choices *choices)
{
    choices->kernels = sps_pixel_kernels_for(context);
    choices->looks.count = 0;
    for (int i = 0; i < 256; i++) {
        double value = i / 255.0;
        choices->linear[i] =
            (float)(value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
}

/* The matrices are those of Björn Ottosson's definition. */
sps_oklab sps_choices_look(const sps_choices *choices, sps_color color)
{
    float r = choices->linear[color.r];
    float g = choices->linear[color.g];
    float b = choices->linear[color.b];
    float l = cbrtf(0.4122214708F * r + 0.5363325363F * g + 0.0514459929F * b);
    float m = cbrtf(0.2119034982F * r + 0.6806995451F * g + 0.1073969566F * b);
    float s = cbrtf(0.0883024619F * r + 0.2817188376F * g + 0.6299787005F * b);
    return (sps_oklab){0.2104542553F * l + 0.7936177850F * m - 0.0040720468F * s,
                       1.9779984951F * l - 2.4285922050F * m + 0.4505937099F * s,
                       0.0259040371F * l + 0.7827717662F * m - 0.8086757660F * s};
}

void sps_choices_offer(sps_choices *choices, const sps_palette *palette, int32_t index)
{
    int32_t place = choices->looks.count++;
    sps_oklab look = sps_choices_look(choices, palette->colors[index]);
    choices->looks.l[place] = look.l;
    choices->looks.a[place] = look.a;
    choices->looks.b[place] = look.b;
    choices->colors[place] = palette->colors[index];
    choices->indices[place] = (uint8_t)index;
}

int32_t sps_choices_nearest(const sps_choices *choices, sps_color color)
{
    return choices->kernels->nearest_oklab(&choices->looks, sps_choices_look(choices, color),
                                           FLT_MAX);
}

/* Alpha comes first: no likeness of colour makes up for a hole in the art. */
int32_t sps_palette_nearest(const sps_palette *palette, sps_color color)
{
    if (!sps_palette_is_valid(palette))
        return SPS_NO_INDEX;
    int32_t least_gap = 255;
    for (int32_t i = 0; i < palette->count; i++)
        least_gap = sps_min(least_gap, abs(palette->colors[i].a - color.a));
    sps_choices choices;
    sps_choices_start(&(sps_context){0}, &choices);
    for (int32_t i = 0; i < palette->count; i++)
        if (abs(palette->colors[i].a - color.a) == least_gap)
            sps_choices_offer(&choices, palette, i);
    return choices.indices[sps_choices_nearest(&choices, color)];
}
