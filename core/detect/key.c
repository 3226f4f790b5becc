#include "detect/silhouette.h"

#include "base/colors.h"

enum {
    SHORTEST_FIGURE = 8
};

/* How much of the ring `inset` pixels from the border has this colour. */
static double ring_share(const sps_image *image, int32_t inset, sps_color color)
{
    sps_rect ring = sps_rect_grown((sps_rect){0, 0, image->width, image->height}, -inset);
    if (sps_rect_is_empty(ring))
        return 0;
    int32_t matches = 0;
    for (int32_t x = ring.x; x < sps_rect_right(ring); x++)
        matches += sps_color_equal(sps_image_color(image, x, ring.y), color) +
                   sps_color_equal(sps_image_color(image, x, sps_rect_bottom(ring) - 1), color);
    for (int32_t y = ring.y; y < sps_rect_bottom(ring); y++)
        matches += sps_color_equal(sps_image_color(image, ring.x, y), color) +
                   sps_color_equal(sps_image_color(image, sps_rect_right(ring) - 1, y), color);
    return matches / (2.0 * (ring.width + ring.height));
}

/* Magenta, cyan or green at full strength, which artists keep for keys. */
static bool is_loud(sps_color color)
{
    static const sps_color loud[] = {{255, 0, 255, 255}, {0, 255, 255, 255}, {0, 255, 0, 255}};
    for (size_t i = 0; i < sizeof loud / sizeof *loud; i++)
        if (sps_color_distance(color, loud[i]) <= 16)
            return true;
    return false;
}

/* Whether some column has so many pixels in a row that are not of this colour. */
static bool has_figure(const sps_image *image, sps_color color, int32_t height)
{
    for (int32_t y = 0; y < image->height; y += height)
        for (int32_t x = 0; x < image->width; x++) {
            int32_t top = y;
            int32_t bottom = y;
            while (bottom < image->height && bottom - top < height &&
                   !sps_color_equal(sps_image_color(image, x, bottom), color))
                bottom++;
            while (bottom > y && top > 0 && bottom - top < height &&
                   !sps_color_equal(sps_image_color(image, x, top - 1), color))
                top--;
            if (bottom - top == height)
                return true;
        }
    return false;
}

/* A tile's outline or a window's frame is equally thick all round, and then the colour stops. */
static bool is_outline(const sps_image *image, sps_color color)
{
    int32_t inset = 0;
    double share = ring_share(image, 0, color);
    while (share >= 0.5 && 4 * inset < sps_min(image->width, image->height) - 4)
        share = ring_share(image, ++inset, color);
    return inset && share < 0.1;
}

/* The ground colour of a tile fills its border too, but leaves only specks. */
static bool is_key(const sps_image *image, sps_color color, int corners)
{
    if (is_loud(color))
        return has_figure(image, color, 1);
    double border = ring_share(image, 0, color);
    return ((corners >= 2 && border >= 0.5) || (corners == 4 && border >= 0.3)) &&
           has_figure(image, color, sps_clamp(image->height / 3, 1, SHORTEST_FIGURE)) &&
           !is_outline(image, color);
}

bool sps_find_key(const sps_image *image, sps_color *key)
{
    sps_color corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            sps_image_color(image, i & 1 ? image->width - 1 : 0, i & 2 ? image->height - 1 : 0);
    int most = 0;
    for (int i = 0; i < 4; i++) {
        int alike = 0;
        for (int j = 0; j < 4; j++)
            alike += sps_color_equal(corners[i], corners[j]);
        if (alike > most && is_key(image, corners[i], alike)) {
            most = alike;
            *key = corners[i];
        }
    }
    return most != 0;
}
