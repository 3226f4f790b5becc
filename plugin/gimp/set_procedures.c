/* file-sprite-set-load and file-sprite-set-export: a frame is a layer. */
#include "gimp/procedures.h"

#include "common/messages.h"
#include "common/text.h"
#include "files/atlas.h"
#include "files/sprite_set.h"
#include "gimp/image_art.h"
#include "gimp/timeline.h"

/* On each loaded layer: its own size is the frame's, whatever the canvas. The text is the number of
 * its animation. */
#define FRAME_PARASITE "sprite-set-frame"

static gboolean has_partial_alpha(const sps_palette *palette)
{
    for (int i = 0; i < palette->count; i++)
        if (palette->colors[i].a % 255)
            return TRUE;
    return FALSE;
}

static gboolean write_frame(GimpDrawable *drawable, const Art *frame, GError **error)
{
    if (gimp_drawable_is_indexed(drawable) && frame->image.pixel_size == SPS_INDEXED) {
        g_autoptr(Art) pairs =
            art_new(frame->image.width, frame->image.height, SPS_PAIRED, NULL, error);
        if (!pairs)
            return FALSE;
        sps_paired_from_indexed(&frame->image, &pairs->image);
        pixels_write(drawable, 0, 0, &pairs->image, AS_STORED);
        return TRUE;
    }
    g_autoptr(Art) colors = art_in_true_color(frame, SPS_RGBA8, error);
    if (colors)
        pixels_write(drawable, 0, 0, &colors->image, AS_RGBA8);
    return colors != NULL;
}

/* What a frame without a name goes by. */
static char *number_name(size_t index)
{
    return g_strdup_printf("%u", (guint)index);
}

static gboolean add_frame(GimpImage *image, const sps_sprites *set, size_t index, GError **error)
{
    sps_sprite sprite;
    sps_sprites_get(set, index, &sprite);
    g_autoptr(Art) frame = sprite_set_frame(set, index, error);
    if (!frame)
        return FALSE;
    g_autofree char *bare_name =
        *sprite.name ? g_utf8_make_valid(sprite.name, -1) : number_name(index);
    g_autofree char *animation = g_strdup_printf("%d", sprite.animation);
    g_autofree char *name = timeline_name(bare_name, sprite.duration);
    GimpLayer *layer =
        layer_new_for(image, name, (sps_rect){0, 0, frame->image.width, frame->image.height});
    item_set_text(GIMP_ITEM(layer), FRAME_PARASITE, animation);
    gimp_image_insert_layer(image, layer, NULL, 0);
    return write_frame(GIMP_DRAWABLE(layer), frame, error);
}

static GimpImage *load_set(GFile *file, GError **error)
{
    sps_sprites set;
    g_autoptr(GBytes) bytes = sprite_set_open(g_file_peek_path(file), &set, error);
    if (!bytes)
        return NULL;
    /* GIMP's palettes have no alpha. */
    gboolean indexed = !has_partial_alpha(&set.palette);
    GimpImage *image = gimp_image_new(1, 1, indexed ? GIMP_INDEXED : GIMP_RGB);
    if (indexed)
        palette_set_on_image(image, &set.palette);
    for (size_t i = 0; i < set.count; i++)
        if (!add_frame(image, &set, i, error)) {
            gimp_image_delete(image);
            return NULL;
        }
    gimp_image_resize_to_layers(image);
    return image;
}

static GimpValueArray *load(GimpProcedure *procedure, G_GNUC_UNUSED GimpRunMode run_mode,
                            GFile *file, G_GNUC_UNUSED GimpMetadata *metadata,
                            G_GNUC_UNUSED GimpMetadataLoadFlags *flags,
                            G_GNUC_UNUSED GimpProcedureConfig *config, G_GNUC_UNUSED gpointer data)
{
    pixels_init();
    GError *error = NULL;
    GimpImage *image = load_set(file, &error);
    if (!image)
        return procedure_failure(procedure, &error);
    GimpValueArray *values = procedure_status(procedure, GIMP_PDB_SUCCESS);
    GIMP_VALUES_SET_IMAGE(values, 1, image);
    return values;
}

static sps_frame frame_of(GimpLayer *layer, sps_rect cell, guint count)
{
    g_autofree char *mark = item_get_text(GIMP_ITEM(layer), FRAME_PARASITE);
    sps_rect own = drawable_rect(GIMP_DRAWABLE(layer));
    if (mark && !own.x && !own.y)
        cell = sps_rect_intersect(cell, (sps_rect){cell.x, cell.y, own.width, own.height});
    gint64 animation = 0;
    if (mark && !g_ascii_string_to_signed(mark, 10, 0, count - 1, &animation, NULL))
        animation = SPS_NO_ANIMATION;
    return (sps_frame){
        .rect = cell, .width = cell.width, .height = cell.height, .animation = (int)animation};
}

static GBytes *encode_timeline(const Art *strip, GPtrArray *layers, int colors, GError **error)
{
    g_autofree sps_frame *frames = g_new(sps_frame, layers->len);
    g_autoptr(GPtrArray) names = notes_new();
    for (guint i = 0; i < layers->len; i++) {
        frames[i] = frame_of(layers->pdata[i], sps_grid_cell(&strip->record.grid, i), layers->len);
        g_autofree char *name = timeline_bare_name(layers->pdata[i]);
        g_autofree char *number = number_name(i);
        add_note(names, "%s", g_str_equal(name, number) ? "" : name);
    }
    sps_sprites_source source = {.frames = frames,
                                 .count = layers->len,
                                 .names = (const char *const *)names->pdata,
                                 .durations = strip->record.durations};
    return sprite_set_encode(strip, source, colors, error);
}

static GBytes *encode_sheet(const Art *art, Settings settings, GError **error)
{
    g_autoptr(sps_sheet) sheet = NULL;
    sps_report report;
    settings.core.baked = SPS_BAKED_CAST;
    if (!check_status(sps_sheet_read(NULL, &(sps_source){.image = art->image}, &settings.core,
                                     &sheet, &report),
                      &report, error))
        return NULL;
    sps_sprites_source source = {.frames = sps_sheet_frames(sheet),
                                 .count = report.frame_count,
                                 .keyed = report.keyed,
                                 .key = report.key};
    return sprite_set_encode(art, source, settings.colors, error);
}

static gboolean export_set(GimpImage *image, GFile *file, GimpProcedureConfig *config,
                           GError **error)
{
    Settings settings;
    if (!arguments_read(config, DOOR_EXPORT, &settings, error))
        return FALSE;
    g_autoptr(GPtrArray) all = layers_of(image);
    if (settings.core.frames == SPS_FRAMES_AUTO && all->len &&
        item_has_text(all->pdata[all->len - 1], FRAME_PARASITE))
        settings.core.frames = SPS_FRAMES_LAYERS;
    g_autoptr(GPtrArray) timeline = timeline_find(image, settings.core.frames, NULL);
    g_autoptr(Art) art = image_to_art(image, settings.core.frames, error);
    if (!art)
        return FALSE;
    g_autoptr(GBytes) bytes = timeline ? encode_timeline(art, timeline, settings.colors, error)
                                       : encode_sheet(art, settings, error);
    return bytes && g_file_set_contents(g_file_peek_path(file), g_bytes_get_data(bytes, NULL),
                                        (gssize)g_bytes_get_size(bytes), error);
}

static GimpValueArray *export(GimpProcedure *procedure, GimpRunMode run_mode, GimpImage *image,
                              GFile *file, G_GNUC_UNUSED GimpExportOptions *options,
                              G_GNUC_UNUSED GimpMetadata *metadata, GimpProcedureConfig *config,
                              G_GNUC_UNUSED gpointer data)
{
    start_run(run_mode);
    GError *error = NULL;
    if (!image_check_anchored(image, &error))
        return procedure_failure(procedure, &error);
    if (run_mode == GIMP_RUN_INTERACTIVE && !export_dialog_run(procedure, config, image))
        return procedure_status(procedure, GIMP_PDB_CANCEL);
    return export_set(image, file, config, &error) ? procedure_status(procedure, GIMP_PDB_SUCCESS)
                                                   : procedure_failure(procedure, &error);
}

static GimpProcedure *describe(GimpProcedure *procedure, const char *blurb)
{
    gimp_procedure_set_menu_label(procedure, _("Sprite set"));
    gimp_procedure_set_documentation(procedure, blurb, NULL, gimp_procedure_get_name(procedure));
    gimp_file_procedure_set_format_name(GIMP_FILE_PROCEDURE(procedure), _("Sprite set"));
    gimp_file_procedure_set_extensions(GIMP_FILE_PROCEDURE(procedure), "sps");
    return procedure;
}

GimpProcedure *set_load_procedure_new(GimpPlugIn *plug_in, const char *name)
{
    return describe(
        gimp_load_procedure_new(plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, load, NULL, NULL),
        _("Open a sprite set, with a layer for each frame"));
}

GimpProcedure *set_export_procedure_new(GimpPlugIn *plug_in, const char *name)
{
    GimpProcedure *procedure = gimp_export_procedure_new(plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN,
                                                         FALSE, export, NULL, NULL);
    gimp_procedure_set_image_types(procedure, "*");
    arguments_add(procedure, DOOR_EXPORT);
    return describe(procedure, _("Export a sheet or an animation as a sprite set"));
}
