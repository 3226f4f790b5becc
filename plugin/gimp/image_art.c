#include "gimp/image_art.h"

#include "files/png_file.h"
#include "gimp/composite.h"
#include "gimp/timeline.h"

static GPtrArray *visible_layers(GimpImage *image)
{
    g_autofree GimpLayer **top = gimp_image_get_layers(image);
    GPtrArray *layers = g_ptr_array_new();
    for (GimpLayer **layer = top; *layer; layer++)
        if (gimp_item_get_visible(GIMP_ITEM(*layer)) && !layer_is_shadow(*layer))
            g_ptr_array_add(layers, *layer);
    return layers;
}

/* Going by colour merges equal entries, so where one layer is all there is, its indices win. */
static gboolean restore_indices(Art *indexed, GimpDrawable *layer, sps_rect rect, GError **error)
{
    g_autoptr(Art) raw = pixels_read(layer, rect, gimp_drawable_get_format(layer), error);
    for (gsize i = 0; raw && i < (gsize)rect.width * rect.height; i++)
        if (indexed->palette.colors[indexed->image.pixels[i]].a == 255)
            indexed->image.pixels[i] = raw->image.pixels[i * raw->image.pixel_size];
    return raw != NULL;
}

/* Takes `colors`, which may be NULL. */
static Art *in_palette_of(GimpImage *image, Art *colors, GError **error)
{
    sps_palette palette;
    if (!colors || !palette_of_image(image, &palette))
        return colors;
    Art *art = art_onto_palette(colors, &palette, error);
    if (art) {
        art->record = colors->record;
        colors->record = (Record){0};
    }
    art_free(colors);
    return art;
}

Art *layers_to_art(GimpImage *image, GPtrArray *layers, sps_rect rect, int pixel_size,
                   GError **error)
{
    g_autoptr(Art) art =
        in_palette_of(image, composite_read(image, layers, NULL, rect, pixel_size, error), error);
    gboolean single = art && art->image.pixel_size == SPS_INDEXED && layers->len == 1 &&
                      layer_is_plain(layers->pdata[0]);
    return !single || restore_indices(art, layers->pdata[0], rect, error) ? g_steal_pointer(&art)
                                                                          : NULL;
}

Art *image_to_art(GimpImage *image, sps_frames frames, GError **error)
{
    g_autoptr(GPtrArray) timeline = timeline_find(image, frames, NULL);
    g_autoptr(GPtrArray) layers = visible_layers(image);
    gboolean deep = gimp_image_get_precision(image) >= GIMP_PRECISION_U16_LINEAR;
    Art *art = timeline ? in_palette_of(image, timeline_read(image, timeline, error), error)
                        : layers_to_art(image, layers, canvas_rect(image),
                                        deep ? SPS_RGBA16 : SPS_RGBA8, error);
    if (!art)
        return NULL;
    art->gray = gimp_image_get_base_type(image) == GIMP_GRAY;
    /* The pixels were read with the profile's curve, unless that is linear. */
    g_autoptr(GimpColorProfile) profile = gimp_image_get_color_profile(image);
    if (profile && !art->gray && !gimp_color_profile_is_linear(profile)) {
        gsize size = 0;
        const guint8 *icc = gimp_color_profile_get_icc_profile(profile, &size);
        art_add_profile(art, icc, size);
    }
    return art;
}

GBytes *load_as_png(GFile *file, sps_frames frames, GError **error)
{
    gimp_plug_in_set_pdb_error_handler(gimp_get_plug_in(), GIMP_PDB_ERROR_HANDLER_PLUGIN);
    GimpImage *image = gimp_file_load(GIMP_RUN_NONINTERACTIVE, file);
    if (!image) {
        fail(error, _("GIMP cannot open it: %s"), gimp_pdb_get_last_error(gimp_get_pdb()));
        return NULL;
    }
    g_autoptr(Art) art = image_to_art(image, frames, error);
    gimp_image_delete(image);
    return art ? png_encode(&art->image, art, &art->record, error) : NULL;
}
