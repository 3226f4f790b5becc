#include "gimp/indices.h"

#include <string.h>

enum {
    INDEX,
    ALPHA,
    PAIR_SIZE
};

static guint8 *pixel_at(const sps_image *image, int x, int y)
{
    return image->pixels + y * image->stride + (ptrdiff_t)x * image->pixel_size;
}

static gboolean shows(const sps_image *raw, int x, int y)
{
    return raw->pixel_size < PAIR_SIZE || pixel_at(raw, x, y)[ALPHA];
}

static int first_index(const sps_image *raw, gboolean showing)
{
    for (int y = 0; y < raw->height; y++)
        for (int x = 0; x < raw->width; x++)
            if (shows(raw, x, y) == showing)
                return pixel_at(raw, x, y)[INDEX];
    return SPS_NO_INDEX;
}

int indices_first_clear(const sps_image *raw)
{
    return first_index(raw, FALSE);
}

Art *indices_split(const sps_image *raw, GError **error)
{
    Art *indices = art_new(raw->width, raw->height, SPS_INDEXED, NULL, error);
    if (!indices)
        return NULL;
    int visible = first_index(raw, TRUE);
    guint8 stand_in = visible == SPS_NO_INDEX ? 0 : (guint8)visible;
    for (int y = 0; y < raw->height; y++)
        for (int x = 0; x < raw->width; x++)
            *pixel_at(&indices->image, x, y) =
                shows(raw, x, y) ? pixel_at(raw, x, y)[INDEX] : stand_in;
    return indices;
}

void indices_join(const sps_image *indices, const sps_image *raw)
{
    for (int y = 0; y < raw->height; y++)
        for (int x = 0; x < raw->width; x++)
            if (shows(raw, x, y))
                pixel_at(raw, x, y)[INDEX] = *pixel_at(indices, x, y);
}

void indices_prefer(const sps_image *raw, const sps_image *indices)
{
    const sps_color *colors = indices->palette->colors;
    for (int y = 0; y < raw->height; y++)
        for (int x = 0; x < raw->width; x++) {
            guint8 own = pixel_at(raw, x, y)[INDEX];
            guint8 *index = pixel_at(indices, x, y);
            if (own < indices->palette->count &&
                memcmp(&colors[own], &colors[*index], sizeof *colors) == 0)
                *index = own;
        }
}

static sps_image pairs_like(const sps_image *image)
{
    ptrdiff_t stride = (ptrdiff_t)image->width * PAIR_SIZE;
    return (sps_image){
        g_malloc_n(image->height, stride), image->width, image->height, stride, PAIR_SIZE, NULL};
}

sps_image indices_of_art(const sps_image *art)
{
    sps_image raw = pairs_like(art);
    for (int y = 0; y < art->height; y++)
        for (int x = 0; x < art->width; x++) {
            guint8 index = *pixel_at(art, x, y);
            pixel_at(&raw, x, y)[INDEX] = index;
            pixel_at(&raw, x, y)[ALPHA] = art->palette->colors[index].a;
        }
    return raw;
}

sps_image indices_of_shape(const sps_image *shape, int index)
{
    sps_image raw = pairs_like(shape);
    for (int y = 0; y < shape->height; y++)
        for (int x = 0; x < shape->width; x++) {
            pixel_at(&raw, x, y)[INDEX] = (guint8)index;
            pixel_at(&raw, x, y)[ALPHA] = ((const sps_color *)pixel_at(shape, x, y))->a;
        }
    return raw;
}
