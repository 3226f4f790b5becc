/* The part of gimp/pixels.h that moves tiles between GIMP and memory. */
#include "gimp/pixels.h"

#include <string.h>

#include "gimp/relay.h"

enum {
    PAGE = 4096
};

int band_count(const sps_image *image)
{
    int height = (int)gimp_tile_height();
    return (image->height + height - 1) / height;
}

sps_rect band_rect(const sps_image *image, int band)
{
    int height = (int)gimp_tile_height();
    return (sps_rect){0, band * height, image->width, MIN(height, image->height - band * height)};
}

/* Transfers follow the drawable's own rows of tiles, so that no tile moves twice. */
static int rows_in_tile(int top, int most)
{
    int height = (int)gimp_tile_height();
    return MIN(height - top % height, most);
}

/* The system clears each page when it is first written, which takes a third as long as reading. */
static void touch_band(gpointer image, int band)
{
    sps_image rows = sps_image_crop(image, band_rect(image, band));
    for (int y = 0; y < rows.height; y++)
        for (int x = 0; x < rows.width * rows.pixel_size; x += PAGE)
            rows.pixels[y * rows.stride + x] = 0;
}

/* babl would look each pixel up by itself, which takes three times as long as fetching it. */
static void read_through_palette(GeglBuffer *buffer, const GeglRectangle *area, const Babl *format,
                                 const sps_image *rows)
{
    const Babl *own = gegl_buffer_get_format(buffer);
    gsize size = babl_format_get_bytes_per_pixel(own);
    guint8 entries[256 * SPS_PAIRED];
    memset(entries, 255, sizeof entries);
    for (int i = 0; i < 256; i++)
        entries[i * size] = (guint8)i;
    sps_palette palette = {.count = 256};
    babl_process(babl_fish(own, format), entries, palette.colors, 256);

    g_autofree guint8 *raw = g_malloc_n((gsize)rows->width * rows->height, size);
    gegl_buffer_get(buffer, area, 1, own, raw, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
    sps_image paired = {raw,       rows->width, rows->height, (ptrdiff_t)(rows->width * size),
                        (int)size, &palette};
    sps_paired_to_rgba8(&paired, rows);
}

static void read_rows(GeglBuffer *buffer, int x, int y, const Babl *format, const sps_image *rows)
{
    GeglRectangle area = {x, y, rows->width, rows->height};
    if (babl_format_is_palette(gegl_buffer_get_format(buffer)) && rows->pixel_size == SPS_RGBA8)
        read_through_palette(buffer, &area, format, rows);
    else
        gegl_buffer_get(buffer, &area, 1, format, rows->pixels, (int)rows->stride, GEGL_ABYSS_NONE);
}

static sps_rect rect_of(GimpDrawable *drawable, GeglBuffer *buffer)
{
    sps_rect rect = {0, 0, gegl_buffer_get_width(buffer), gegl_buffer_get_height(buffer)};
    gimp_drawable_get_offsets(drawable, &rect.x, &rect.y);
    return rect;
}

static gboolean shows_at(GeglBuffer *buffer, int x, int y)
{
    sps_color color;
    read_rows(buffer, x, y, format_as(AS_RGBA8, gegl_buffer_get_format(buffer)),
              &(sps_image){(guint8 *)&color, 1, 1, sizeof color, SPS_RGBA8});
    return color.a != 0;
}

gboolean drawable_fills(GimpDrawable *drawable, sps_rect rect)
{
    sps_rect own = drawable_rect(drawable);
    if (!sps_rect_contains(own, rect))
        return FALSE;
    g_autoptr(GeglBuffer) buffer = gimp_drawable_get_buffer(drawable);
    int x = rect.x - own.x;
    int y = rect.y - own.y;
    gboolean fills = shows_at(buffer, x + rect.width / 2, y + rect.height / 2);
    for (int corner = 0; corner < 4 && fills; corner++)
        fills =
            shows_at(buffer, x + corner % 2 * (rect.width - 1), y + corner / 2 * (rect.height - 1));
    return fills;
}

Art *pixels_read(GimpDrawable *drawable, sps_rect rect, PixelForm form, GError **error)
{
    g_autoptr(GeglBuffer) buffer = gimp_drawable_get_buffer(drawable);
    if (!buffer) {
        fail(error, _("The layer is gone."));
        return NULL;
    }
    const Babl *format = format_as(form, gegl_buffer_get_format(buffer));
    Art *art =
        art_new(rect.width, rect.height, babl_format_get_bytes_per_pixel(format), NULL, error);
    sps_rect own = rect_of(drawable, buffer);
    sps_rect common = sps_rect_intersect(own, rect);
    if (!art || !common.width)
        return art;
    sps_image part = sps_image_crop(
        &art->image, (sps_rect){common.x - rect.x, common.y - rect.y, common.width, common.height});
    g_autoptr(Relay) touching = relay_start(touch_band, &part, band_count(&part));
    int tile_height = (int)gimp_tile_height();
    for (int y = 0, height; y < part.height; y += height) {
        int top = common.y - own.y + y;
        height = rows_in_tile(top, part.height - y);
        relay_await(touching, (y + height - 1) / tile_height);
        sps_image rows = sps_image_crop(&part, (sps_rect){0, y, part.width, height});
        read_rows(buffer, common.x - own.x, top, format, &rows);
    }
    return art;
}

/* GEGL would first fetch a tile of which only a part is written. */
static sps_rect widened_to_tiles(sps_rect part, sps_rect rows, int x)
{
    int width = (int)gimp_tile_width();
    int left = (x + part.x) / width * width - x;
    int right = (x + part.x + part.width + width - 1) / width * width - x;
    return sps_rect_intersect(rows, (sps_rect){left, rows.y, right - left, rows.height});
}

gboolean pixels_write_bands(GimpDrawable *drawable, int x, int y, const sps_image *pixels,
                            PixelForm form, BandPart *part_of, gpointer data)
{
    GeglRectangle area = {0, 0, pixels->width, pixels->height};
    gimp_drawable_get_offsets(drawable, &area.x, &area.y);
    area.x = x - area.x;
    area.y = y - area.y;
    GeglBuffer *buffer = gimp_drawable_get_buffer(drawable);
    const Babl *stored = gegl_buffer_get_format(buffer);
    const Babl *format = format_as(form, stored);
    int tile_height = (int)gimp_tile_height();
    for (sps_rect rows = {.width = area.width}; rows.y < area.height; rows.y += rows.height) {
        rows.height = rows_in_tile(area.y + rows.y, area.height - rows.y);
        sps_rect part = part_of ? (sps_rect){0} : rows;
        for (int band = rows.y / tile_height; part_of && band * tile_height < rows.y + rows.height;
             band++)
            part = sps_rect_union(part, part_of(data, band));
        if (!part.width)
            continue;
        part = widened_to_tiles(part, rows, area.x);
        gegl_buffer_set(buffer,
                        GEGL_RECTANGLE(area.x + part.x, area.y + part.y, part.width, part.height),
                        0, format, sps_image_crop(pixels, part).pixels, (int)pixels->stride);
    }
    g_object_unref(buffer);
    gimp_drawable_update(drawable, area.x, area.y, area.width, area.height);
    return format == stored;
}

void pixels_write(GimpDrawable *drawable, int x, int y, const sps_image *pixels, PixelForm form)
{
    pixels_write_bands(drawable, x, y, pixels, form, NULL, NULL);
}

typedef struct {
    const sps_image *pixels, *held;
} Change;

static gboolean changes_within(const Change *change, sps_rect rect)
{
    sps_image pixels = sps_image_crop(change->pixels, rect);
    sps_image held = change->held ? sps_image_crop(change->held, rect) : (sps_image){0};
    gsize size = (gsize)pixels.width * pixels.pixel_size;
    for (int y = 0; y < pixels.height; y++) {
        const guint8 *row = pixels.pixels + y * pixels.stride;
        if (held.pixels ? memcmp(row, held.pixels + y * held.stride, size) != 0
                        : *row || memcmp(row, row + 1, size - 1) != 0)
            return TRUE;
    }
    return FALSE;
}

static sps_rect changed_part(gpointer data, int band)
{
    const Change *change = data;
    sps_rect changed = {0};
    sps_rect tile = band_rect(change->pixels, band);
    for (tile.width = (int)gimp_tile_width(); tile.x < change->pixels->width; tile.x += tile.width)
        if (changes_within(change, tile))
            changed = sps_rect_union(changed, tile);
    return changed;
}

void pixels_write_changes(GimpDrawable *drawable, int x, int y, const sps_image *pixels,
                          PixelForm form, const sps_image *held)
{
    pixels_write_bands(drawable, x, y, pixels, form, changed_part, &(Change){pixels, held});
}
