#include "files/art.h"

#include <string.h>
#include <zlib.h>

#include "common/memory.h"
#include "common/messages.h"

static void chunk_free(gpointer data)
{
    Chunk *chunk = data;
    g_bytes_unref(chunk->data);
    g_free(chunk);
}

Art *art_new(gint64 width, gint64 height, int pixel_size, const Art *like, GError **error)
{
    if (!check_size(width, height, error))
        return NULL;
    gsize size = (gsize)MAX(width * height, 1) * pixel_size;
    guint8 *pixels = memory_allocate_zeroed(size);
    if (!pixels) {
        check_status(SPS_ERROR_MEMORY, NULL, error);
        return NULL;
    }
    Art *art = g_new0(Art, 1);
    art->image = (sps_image){pixels,     (int)width,   (int)height, (ptrdiff_t)width * pixel_size,
                             pixel_size, &art->palette};
    art->chunks = like ? g_ptr_array_ref(like->chunks) : g_ptr_array_new_with_free_func(chunk_free);
    if (like) {
        art->palette = like->palette;
        art->gray = like->gray;
        art->opaque = like->opaque;
    }
    return art;
}

void art_free(Art *art)
{
    if (!art)
        return;
    g_free(art->record.painted.solid.pixels);
    g_free(art->record.durations);
    g_ptr_array_unref(art->chunks);
    g_free(art->image.pixels);
    g_free(art);
}

void art_add_chunk(Art *art, const char *name, GBytes *data)
{
    Chunk *chunk = g_new0(Chunk, 1);
    g_strlcpy(chunk->name, name, sizeof chunk->name);
    chunk->data = data;
    g_ptr_array_add(art->chunks, chunk);
}

void art_add_profile(Art *art, const guint8 *icc, gsize size)
{
    /* A name, its terminator, and 0 for deflate. */
    static const char head[] = "ICC profile\0";
    uLongf packed_size = compressBound(size);
    guint8 *data = memcpy(g_malloc(sizeof head + packed_size), head, sizeof head);
    compress(data + sizeof head, &packed_size, icc, size);
    art_add_chunk(art, "iCCP", g_bytes_new_take(data, sizeof head + packed_size));
}

Art *art_copy(const Art *art, GError **error)
{
    Art *copy = art_new(art->image.width, art->image.height, art->image.pixel_size, art, error);
    if (copy)
        sps_image_copy(&copy->image, 0, 0, &art->image, SPS_FLIP_NONE);
    return copy;
}

Art *art_flipped(const Art *art, const sps_flipped *flipped, GError **error)
{
    Art *turned = art_new(flipped->width, flipped->height, art->image.pixel_size, art, error);
    guint8 empty[SPS_RGBA16];
    art_empty_pixel(art, empty);
    if (turned)
        sps_flipped_move(flipped, &art->image, &turned->image, empty);
    return turned;
}

Art *art_in_true_color(const Art *art, int pixel_size, GError **error)
{
    Art *colors = art_new(art->image.width, art->image.height, pixel_size, art, error);
    if (colors)
        (pixel_size == SPS_RGBA16 ? sps_image_to_rgba16 : sps_image_to_rgba8)(&art->image,
                                                                              &colors->image);
    return colors;
}

Art *art_onto_palette(const Art *art, const sps_palette *palette, GError **error)
{
    g_autoptr(Art) indexed = art_new(art->image.width, art->image.height, SPS_INDEXED, art, error);
    if (!indexed)
        return NULL;
    indexed->palette = *palette;
    if (sps_image_onto_palette(&art->image, &indexed->image, &indexed->palette) == SPS_OK)
        return g_steal_pointer(&indexed);
    return art_in_true_color(art, SPS_RGBA8, error);
}

void art_keep_indices(const Art *indexed, const Art *source, int x, int y)
{
    if (indexed->image.pixel_size == SPS_INDEXED && source->image.pixel_size == SPS_INDEXED)
        sps_image_keep_indices(&indexed->image, x, y, &source->image);
}

void art_clear_key(Art *art, const sps_settings *settings)
{
    sps_color key;
    if (!sps_image_key(&art->image, settings, &key))
        return;
    sps_image_clear_key(&art->image, key, settings->key_tolerance, &art->palette);
    art->opaque = FALSE;
}

void art_drop_shadows(Art *art)
{
    if (!art->record.sprites_height)
        return;
    art->image.height = art->record.sprites_height;
    if (art->record.painted.solid.pixels)
        art->record.painted.solid.height = art->image.height;
}

const sps_palette *art_shared_palette(GPtrArray *arts)
{
    const Art *first = arts->pdata[0];
    for (guint i = 0; i < arts->len; i++) {
        const Art *art = arts->pdata[i];
        if (art->image.pixel_size != SPS_INDEXED ||
            memcmp(&art->palette, &first->palette, sizeof art->palette) != 0)
            return NULL;
    }
    return &first->palette;
}

void art_empty_pixel(const Art *art, guint8 pixel[SPS_RGBA16])
{
    memset(pixel, 0, SPS_RGBA16);
    sps_settings usual = sps_settings_default();
    if (art->opaque || art->image.pixel_size == SPS_INDEXED ||
        sps_image_key(&art->image, &usual, &(sps_color){0}))
        memcpy(pixel, art->image.pixels, art->image.pixel_size);
    if (art->image.pixel_size != SPS_INDEXED || !art->palette.colors[*pixel].a)
        return;
    for (int i = art->palette.count - 1; i >= 0; i--)
        if (!art->palette.colors[i].a)
            *pixel = (guint8)i;
}

static gboolean put_in_cell(Art *joined, const Art *art, sps_rect cell, GError **error)
{
    gboolean differs = art->image.pixel_size != joined->image.pixel_size;
    g_autoptr(Art) wide = differs ? art_in_true_color(art, joined->image.pixel_size, error) : NULL;
    if (differs && !wide)
        return FALSE;
    const sps_image *image = wide ? &wide->image : &art->image;
    /* Spare room must not bring transparency into keyed art, so the first corner fills it. */
    if (!cell.x && !cell.y)
        sps_image_fill(&joined->image, image->pixels);
    sps_image_copy(&joined->image, cell.x, cell.y, image, SPS_FLIP_NONE);

    const sps_mask *solid = &art->record.painted.solid;
    sps_mask *all = &joined->record.painted.solid;
    int width = joined->image.width;
    if (solid->pixels && !all->pixels)
        *all = (sps_mask){g_malloc0_n(joined->image.height, width), width, joined->image.height,
                          width};
    for (int y = 0; solid->pixels && y < solid->height; y++)
        memcpy(all->pixels + (cell.y + y) * all->stride + cell.x, solid->pixels + y * solid->stride,
               solid->width);
    return TRUE;
}

int art_common_pixel_size(GPtrArray *arts)
{
    if (art_shared_palette(arts))
        return SPS_INDEXED;
    for (guint i = 0; i < arts->len; i++)
        if (((const Art *)arts->pdata[i])->image.pixel_size == SPS_RGBA16)
            return SPS_RGBA16;
    return SPS_RGBA8;
}

Art *art_join(GPtrArray *arts, GError **error)
{
    const Art *first = arts->pdata[0];
    sps_rect cell = {0};
    for (guint i = 0; i < arts->len; i++) {
        const sps_image *image = &((const Art *)arts->pdata[i])->image;
        cell = sps_rect_union(cell, (sps_rect){0, 0, image->width, image->height});
    }
    sps_grid grid;
    if (!check_status(sps_grid_for_stack(arts->len, cell.width, cell.height, &grid), NULL, error))
        return NULL;
    g_autoptr(Art) joined =
        art_new((gint64)grid.columns * cell.width, (gint64)grid.rows * cell.height,
                art_common_pixel_size(arts), first, error);
    if (!joined)
        return NULL;
    joined->record = (Record){.painted = first->record.painted,
                              .frames = SPS_FRAMES_LAYERS,
                              .grid = grid,
                              .count = (int)arts->len};
    joined->record.painted.solid = (sps_mask){0};
    for (guint i = 0; i < arts->len; i++)
        if (!put_in_cell(joined, arts->pdata[i], sps_grid_cell(&grid, i), error))
            return NULL;
    return g_steal_pointer(&joined);
}
