#include "gimp/image_art.h"

#include <string.h>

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

/* GIMP's palettes have no alpha, but art from a file still has its transparent index. */
static void find_clear_entry(GimpLayer *layer, const Art *colors, sps_palette *palette)
{
    GimpDrawable *drawable = GIMP_DRAWABLE(layer);
    g_autoptr(Art) raw = layer_is_plain(layer)
                             ? pixels_read(drawable, drawable_rect(drawable), AS_STORED, NULL)
                             : NULL;
    int index = raw ? sps_paired_first_clear(&raw->image) : SPS_NO_INDEX;
    sps_swatches used = {.by = SPS_BY_RGB};
    gboolean is_spare = index != SPS_NO_INDEX && index < palette->count &&
                        sps_swatches_add(NULL, &used, &colors->image, NULL) == SPS_OK;
    for (size_t i = 0; is_spare && i < used.count; i++)
        is_spare = memcmp(&used.items[i].color, &palette->colors[index], sizeof(sps_color)) != 0;
    sps_swatches_clear(&used);
    if (is_spare)
        palette->colors[index].a = 0;
}

/* Takes `colors`, which may be NULL. */
static Art *in_palette_of(GimpImage *image, GPtrArray *layers, Art *colors, GError **error)
{
    sps_palette palette;
    if (!colors || !palette_of_image(image, &palette))
        return colors;
    if (layers->len)
        find_clear_entry(layers->pdata[0], colors, &palette);
    Art *art = art_onto_palette(colors, &palette, error);
    if (art) {
        art->record = colors->record;
        colors->record = (Record){0};
    }
    art_free(colors);
    return art;
}

/* Going by colour merges equal entries, so where one layer is all there is, its indices win. */
static gboolean restore_indices(const sps_image *art, GimpLayer *layer, sps_rect rect,
                                GError **error)
{
    if (art->pixel_size != SPS_INDEXED || !layer_is_plain(layer))
        return TRUE;
    GimpDrawable *drawable = GIMP_DRAWABLE(layer);
    g_autoptr(Art) raw = pixels_read(drawable, rect, AS_STORED, error);
    if (raw)
        sps_image_keep_indices(art, 0, 0, &raw->image);
    return raw != NULL;
}

Art *layers_to_art(GimpImage *image, GPtrArray *layers, sps_rect rect, int pixel_size,
                   GError **error)
{
    g_autoptr(Art) art = in_palette_of(
        image, layers, composite_read(image, layers, NULL, rect, pixel_size, error), error);
    if (art && layers->len == 1 && !restore_indices(&art->image, layers->pdata[0], rect, error))
        return NULL;
    return g_steal_pointer(&art);
}

static Art *timeline_to_art(GimpImage *image, GPtrArray *layers, GError **error)
{
    g_autoptr(Art) art = in_palette_of(image, layers, timeline_read(image, layers, error), error);
    for (guint i = 0; art && i < layers->len; i++) {
        sps_image cell = sps_image_crop(&art->image, sps_grid_cell(&art->record.grid, i));
        if (!restore_indices(&cell, layers->pdata[i], canvas_rect(image), error))
            return NULL;
    }
    return g_steal_pointer(&art);
}

Art *image_to_art(GimpImage *image, sps_frames frames, GError **error)
{
    g_autoptr(GPtrArray) timeline = timeline_find(image, frames, NULL);
    g_autoptr(GPtrArray) layers = visible_layers(image);
    gboolean deep = gimp_image_get_precision(image) >= GIMP_PRECISION_U16_LINEAR;
    Art *art = timeline ? timeline_to_art(image, timeline, error)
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
    GimpLayer *floating = gimp_image_get_floating_sel(image);
    if (floating)
        gimp_floating_sel_anchor(floating);
    g_autoptr(Art) art = image_to_art(image, frames, error);
    gimp_image_delete(image);
    return art ? png_encode(&art->image, art, &art->record, error) : NULL;
}
