#include "kernels/pixels.h"

#include <string.h>

#include "base/colors.h"

/* Both searches carry the place in the low byte of the distance. A plain minimum then finds it,
 * which vectorises, and ties go to the first. Floats that are not negative order as their bits. */
static int32_t nearest_oklab(const sps_oklab_list *list, sps_oklab color, float ceiling)
{
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < list->count; i++) {
        float l = list->l[i] - color.l;
        float a = list->a[i] - color.a;
        float b = list->b[i] - color.b;
        float squared = l * l + a * a + b * b;
        int32_t bits;
        memcpy(&bits, &squared, sizeof bits);
        int32_t barred = list->l[i] < ceiling ? 0 : INT32_MAX;
        best = sps_min(best, (bits & ~255) | i | barred);
    }
    return best == INT32_MAX ? -1 : best & 255;
}

static int32_t nearest_rgb(const sps_rgb_list *list, sps_color color)
{
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < list->count; i++) {
        sps_color listed = {list->r[i], list->g[i], list->b[i], 0};
        best = sps_min(best, sps_color_distance(listed, color) << 8 | i);
    }
    return best & 255;
}

const sps_pixel_kernels SPS_PIXEL_KERNELS_NAME = {
    .nearest_oklab = nearest_oklab,
    .nearest_rgb = nearest_rgb,
};
