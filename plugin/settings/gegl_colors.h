/* For the two front ends whose colour settings are GeglColors. */
#ifndef GEGL_COLORS_H
#define GEGL_COLORS_H

#include <gegl.h>
#include <math.h>

#include "common/common.h"

/* GEGL has no g_autoptr for colours; a name of our own cannot clash once it does. */
typedef GeglColor OwnedColor;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OwnedColor, g_object_unref)

/* As doubles, which spares babl a conversion that is slow to set up. */
static inline GeglColor *color_to_gegl(sps_color color)
{
    GeglColor *converted = gegl_color_new(NULL);
    gegl_color_set_pixel(converted, babl_format("R'G'B'A double"),
                         (double[]){color.r / 255.0, color.g / 255.0, color.b / 255.0, 1});
    return converted;
}

/* GIMP passes a colour that was not given as transparent black; `color` then stays as it is. */
static inline void color_from_gegl(GeglColor *given, sps_color *color)
{
    double channels[4] = {0};
    if (given)
        gegl_color_get_pixel(given, babl_format("R'G'B'A double"), channels);
    guint8 bytes[3];
    for (int i = 0; i < 3; i++)
        bytes[i] = (guint8)lround(CLAMP(channels[i], 0, 1) * 255);
    if (channels[3] > 0)
        *color = (sps_color){bytes[0], bytes[1], bytes[2], 255};
}

#endif
