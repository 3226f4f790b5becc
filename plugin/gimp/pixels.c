#include "gimp/pixels.h"

#include <string.h>

void pixels_init(void)
{
    g_autofree char *no_modules =
        g_build_filename(gimp_temp_directory(), "sprite-shadow-none", NULL);
    g_setenv("GEGL_PATH", no_modules, TRUE);
    gegl_init(NULL, NULL);
}

sps_rect canvas_rect(GimpImage *image)
{
    return (sps_rect){0, 0, gimp_image_get_width(image), gimp_image_get_height(image)};
}

sps_rect drawable_rect(GimpDrawable *drawable)
{
    sps_rect rect = {0, 0, gimp_drawable_get_width(drawable), gimp_drawable_get_height(drawable)};
    gimp_drawable_get_offsets(drawable, &rect.x, &rect.y);
    return rect;
}

gboolean rect_equal(sps_rect a, sps_rect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

gboolean rect_contains(sps_rect outer, sps_rect inner)
{
    return rect_equal(sps_rect_union(outer, inner), outer);
}

const Babl *color_format_of(GimpDrawable *drawable, int pixel_size)
{
    const char *encoding = pixel_size == SPS_RGBA16 ? "R'G'B'A u16" : "R'G'B'A u8";
    /* A grey space has no use for red, green and blue. */
    return gimp_drawable_is_gray(drawable)
               ? babl_format(encoding)
               : babl_format_with_space(encoding, gimp_drawable_get_format(drawable));
}

Art *pixels_read(GimpDrawable *drawable, sps_rect rect, const Babl *format, GError **error)
{
    Art *art =
        art_new(rect.width, rect.height, babl_format_get_bytes_per_pixel(format), NULL, error);
    sps_rect own = drawable_rect(drawable);
    sps_rect common = sps_rect_intersect(own, rect);
    if (!art || !common.width)
        return art;
    sps_image part = sps_image_crop(
        &art->image, (sps_rect){common.x - rect.x, common.y - rect.y, common.width, common.height});
    g_autoptr(GeglBuffer) buffer = gimp_drawable_get_buffer(drawable);
    gegl_buffer_get(buffer,
                    GEGL_RECTANGLE(common.x - own.x, common.y - own.y, common.width, common.height),
                    1, format, part.pixels, (int)part.stride, GEGL_ABYSS_NONE);
    return art;
}

void pixels_write(GimpDrawable *drawable, int x, int y, const sps_image *pixels, const Babl *format)
{
    sps_rect own = drawable_rect(drawable);
    GeglRectangle area = {x - own.x, y - own.y, pixels->width, pixels->height};
    GeglBuffer *buffer = gimp_drawable_get_buffer(drawable);
    gegl_buffer_set(buffer, &area, 0, format, pixels->pixels, (int)pixels->stride);
    g_object_unref(buffer);
    gimp_drawable_update(drawable, area.x, area.y, area.width, area.height);
}

static void resize_to(GimpLayer *layer, sps_rect rect)
{
    sps_rect own = drawable_rect(GIMP_DRAWABLE(layer));
    gimp_layer_resize(layer, rect.width, rect.height, own.x - rect.x, own.y - rect.y);
}

void layer_reshape(GimpLayer *layer, sps_rect rect)
{
    /* GIMP skips a resize to the same extent. */
    gboolean pinned = gimp_item_get_lock_position(GIMP_ITEM(layer));
    if (pinned)
        gimp_item_set_lock_position(GIMP_ITEM(layer), FALSE);
    if (rect_equal(rect, drawable_rect(GIMP_DRAWABLE(layer))))
        resize_to(layer, (sps_rect){rect.x, rect.y, rect.width + 1, rect.height});
    resize_to(layer, rect);
    if (pinned)
        gimp_item_set_lock_position(GIMP_ITEM(layer), TRUE);
}

static const Babl *palette_format(GimpImage *image)
{
    g_autoptr(GimpColorProfile) profile = image ? gimp_image_get_color_profile(image) : NULL;
    const Babl *space = profile
                            ? gimp_color_profile_get_space(
                                  profile, GIMP_COLOR_RENDERING_INTENT_RELATIVE_COLORIMETRIC, NULL)
                            : NULL;
    return babl_format_with_space("R'G'B' u8", space);
}

static gboolean read_palette(GimpPalette *source, const Babl *format, sps_palette *palette)
{
    int count = 0;
    g_autofree guint8 *colors =
        source ? gimp_palette_get_colormap(source, format, &count, NULL) : NULL;
    *palette = (sps_palette){.count = MIN(count, 256)};
    const guint8 *color = colors;
    for (int i = 0; i < palette->count; i++, color += 3)
        palette->colors[i] = (sps_color){color[0], color[1], color[2], 255};
    return count > 0 && count <= 256;
}

gboolean palette_of_image(GimpImage *image, sps_palette *palette)
{
    if (gimp_image_get_base_type(image) != GIMP_INDEXED)
        return FALSE;
    read_palette(gimp_image_get_palette(image), palette_format(image), palette);
    return TRUE;
}

gboolean palette_of_name(const char *name, sps_palette *palette)
{
    return g_utf8_validate(name, -1, NULL) &&
           read_palette(gimp_palette_get_by_name(name), palette_format(NULL), palette);
}

/* Unlike adding an entry, this can be undone. */
void palette_set_on_image(GimpImage *image, const sps_palette *palette)
{
    guint8 colors[256][3];
    for (int i = 0; i < palette->count; i++)
        memcpy(colors[i], &palette->colors[i], sizeof *colors);
    gimp_palette_set_colormap(gimp_image_get_palette(image), palette_format(image), *colors,
                              palette->count * sizeof *colors);
}

Art *indices_split(const Art *raw, GError **error)
{
    Art *indices = art_new(raw->image.width, raw->image.height, SPS_INDEXED, NULL, error);
    for (gsize i = 0; indices && i < (gsize)raw->image.width * raw->image.height; i++)
        indices->image.pixels[i] = raw->image.pixels[i * raw->image.pixel_size];
    return indices;
}

void indices_join(const sps_image *indices, const sps_image *raw)
{
    for (gsize i = 0; i < (gsize)raw->width * raw->height; i++)
        raw->pixels[i * raw->pixel_size] = indices->pixels[i];
}

gboolean selection_read(GimpImage *image, Selection *selection, GError **error)
{
    gboolean exists = FALSE;
    int left;
    int top;
    int right;
    int bottom;
    *selection = (Selection){0};
    if (!gimp_selection_bounds(image, &exists, &left, &top, &right, &bottom) || !exists)
        return TRUE;
    selection->rect = (sps_rect){left, top, right - left, bottom - top};
    g_autoptr(Art) art = pixels_read(GIMP_DRAWABLE(gimp_image_get_selection(image)),
                                     selection->rect, babl_format("Y u8"), error);
    if (art)
        selection->mask = (sps_mask){g_steal_pointer(&art->image.pixels), right - left,
                                     bottom - top, right - left};
    return art != NULL;
}

void selection_clear(Selection *selection)
{
    g_free(selection->mask.pixels);
    *selection = (Selection){0};
}
