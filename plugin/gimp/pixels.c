#include "gimp/pixels.h"

#include <string.h>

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

const Babl *format_as(PixelForm form, const Babl *stored)
{
    if (form == AS_STORED || form == AS_COVERAGE)
        return form == AS_STORED ? stored : babl_format("Y u8");
    const char *encoding = form == AS_RGBA16 ? "R'G'B'A u16" : "R'G'B'A u8";
    /* A grey space has no use for red, green and blue. */
    return babl_get_model_flags(stored) & BABL_MODEL_FLAG_GRAY
               ? babl_format(encoding)
               : babl_format_with_space(encoding, stored);
}

void layer_reshape(GimpLayer *layer, sps_rect rect)
{
    /* GIMP skips a resize to the same extent. */
    gboolean pinned = gimp_item_get_lock_position(GIMP_ITEM(layer));
    if (pinned)
        gimp_item_set_lock_position(GIMP_ITEM(layer), FALSE);
    sps_rect own = drawable_rect(GIMP_DRAWABLE(layer));
    if (rect_equal(rect, own))
        gimp_layer_resize(layer, rect.width + 1, rect.height, 0, 0);
    gimp_layer_resize(layer, rect.width, rect.height, own.x - rect.x, own.y - rect.y);
    if (pinned)
        gimp_item_set_lock_position(GIMP_ITEM(layer), TRUE);
}

gboolean drawable_has_filters(GimpDrawable *drawable)
{
    g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters(drawable);
    return filters && *filters;
}

/* Reshaping only shares tiles, but it makes GIMP crop a layer's filters to its edges. A merge of
 * the drawable's own pixels is slower, and works on masks too. */
void drawable_push_undo(GimpDrawable *drawable)
{
    if (GIMP_IS_LAYER(drawable) && !drawable_has_filters(drawable)) {
        layer_reshape(GIMP_LAYER(drawable), drawable_rect(drawable));
        return;
    }
    g_autoptr(GeglBuffer) pixels = gimp_drawable_get_buffer(drawable);
    g_autoptr(GeglBuffer) copy = gimp_drawable_get_shadow_buffer(drawable);
    gegl_buffer_copy(pixels, NULL, GEGL_ABYSS_NONE, copy, NULL);
    gegl_buffer_flush(copy);
    gimp_drawable_merge_shadow(drawable, TRUE);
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
    sps_rect rect = {left, top, right - left, bottom - top};
    g_autoptr(Art) art =
        pixels_read(GIMP_DRAWABLE(gimp_image_get_selection(image)), rect, AS_COVERAGE, error);
    if (art)
        *selection = selection_take(art, rect);
    return art != NULL;
}

Selection selection_take(Art *coverage, sps_rect rect)
{
    return (Selection){rect,
                       {g_steal_pointer(&coverage->image.pixels), rect.width, rect.height,
                        coverage->image.stride}};
}

void selection_clear(Selection *selection)
{
    g_free(selection->mask.pixels);
    *selection = (Selection){0};
}
