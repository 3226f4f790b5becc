#include "gimp/memo.h"

#include <string.h>
#include <zlib.h>

#include "files/record.h"
#include "settings/presets.h"

/* Tattoos alone will not do: duplicating an image renumbers them. */
#define ID_PARASITE "sprite-shadow-id"
#define SHADOW "Shadow"
#define SETTINGS "Settings"
#define SELECTION "Selection"

enum {
    VERSION = 1,
    FRAME_FIELDS = 9
};

static char *source_group(guint index)
{
    return g_strdup_printf("Source %u", index + 1);
}

static void store_source(GKeyFile *file, guint index, GimpItem *source)
{
    g_autofree char *id = item_get_text(source, ID_PARASITE);
    if (!id) {
        id = g_uuid_string_random();
        item_set_text(source, ID_PARASITE, id);
    }
    g_autofree char *group = source_group(index);
    g_autofree char *name = gimp_item_get_name(source);
    g_key_file_set_string(file, group, "id", id);
    g_key_file_set_uint64(file, group, "tattoo", gimp_item_get_tattoo(source));
    g_key_file_set_string(file, group, "name", name);
}

/* From the first source's corner, so that it moves with the art. */
static void store_selection(GKeyFile *file, const Memo *memo)
{
    sps_rect rect = memo->selection.rect;
    sps_rect anchor = drawable_rect(memo->sources->pdata[0]);
    g_autofree char *mask = mask_encode(&memo->selection.mask);
    g_key_file_set_integer_list(
        file, SELECTION, "rect",
        (int[]){rect.x - anchor.x, rect.y - anchor.y, rect.width, rect.height}, 4);
    g_key_file_set_string(file, SELECTION, "mask", mask);
}

static void store_frames(GKeyFile *file, const GArray *frames)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < frames->len; i++) {
        sps_frame f = g_array_index(frames, sps_frame, i);
        int fields[FRAME_FIELDS] = {f.rect.x, f.rect.y, f.rect.width, f.rect.height, f.trim_x,
                                    f.trim_y, f.width,  f.height,     f.animation};
        g_array_append_vals(numbers, fields, FRAME_FIELDS);
    }
    g_key_file_set_integer_list(file, SHADOW, "frames", (int *)numbers->data, numbers->len);
}

void memo_attach(const Memo *memo, GimpLayer *shadow)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_integer(file, SHADOW, "version", VERSION);
    g_key_file_set_uint64(file, SHADOW, "checksum", memo->checksum);
    g_key_file_set_boolean(file, SHADOW, "above", memo->above);
    if (memo->frames)
        store_frames(file, memo->frames);
    settings_store(&memo->settings, DOOR_LAYER, file, SETTINGS);
    for (guint i = 0; i < memo->sources->len; i++)
        store_source(file, i, memo->sources->pdata[i]);
    if (memo->selection.mask.pixels)
        store_selection(file, memo);
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    item_set_text(GIMP_ITEM(shadow), SHADOW_PARASITE, text);
}

/* Duplicating a layer copies its id. A duplicated group's shadow belongs to the source beside it;
 * else the name decides, before the tattoo, which a duplicated image may have given to another. */
static int likelihood(GKeyFile *file, const char *group, GimpLayer *layer, GimpLayer *shadow)
{
    g_autofree char *wanted = g_key_file_get_string(file, group, "name", NULL);
    g_autofree char *name = gimp_item_get_name(GIMP_ITEM(layer));
    gboolean same_tattoo = g_key_file_get_uint64(file, group, "tattoo", NULL) ==
                           gimp_item_get_tattoo(GIMP_ITEM(layer));
    return 4 * (layer_parent(layer) == layer_parent(shadow)) + 2 * (g_strcmp0(name, wanted) == 0) +
           same_tattoo;
}

/* Of equals, the nearest above the shadow. */
static GimpLayer *find_source(GKeyFile *file, const char *group, GPtrArray *layers,
                              GimpLayer *shadow)
{
    g_autofree char *wanted = g_key_file_get_string(file, group, "id", NULL);
    GimpLayer *best = NULL;
    int most = -1;
    gboolean above = TRUE;
    for (guint i = 0; i < layers->len; i++) {
        GimpLayer *layer = layers->pdata[i];
        g_autofree char *id = item_get_text(GIMP_ITEM(layer), ID_PARASITE);
        above &= layer != shadow;
        int score = id && g_strcmp0(id, wanted) == 0 ? likelihood(file, group, layer, shadow) : -2;
        if (score > most || (score == most && above)) {
            most = score;
            best = layer;
        }
    }
    return best;
}

static GPtrArray *find_sources(GKeyFile *file, GimpImage *image, GimpLayer *shadow)
{
    g_autoptr(GPtrArray) layers = layers_of(image);
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (guint i = 0;; i++) {
        g_autofree char *group = source_group(i);
        if (i && !g_key_file_has_group(file, group))
            return g_steal_pointer(&sources);
        GimpLayer *source = find_source(file, group, layers, shadow);
        if (!source)
            return NULL;
        g_ptr_array_add(sources, source);
    }
}

static void restore_selection(GKeyFile *file, Memo *memo)
{
    gsize count = 0;
    g_autofree int *rect = g_key_file_get_integer_list(file, SELECTION, "rect", &count, NULL);
    g_autofree char *mask = g_key_file_get_string(file, SELECTION, "mask", NULL);
    if (count != 4 || !mask || !memo->sources || !sps_size_fits(rect[2], rect[3]) ||
        ABS((gint64)rect[0]) + ABS((gint64)rect[1]) > SPS_MAX_PIXELS)
        return;
    sps_rect anchor = drawable_rect(memo->sources->pdata[0]);
    memo->selection = (Selection){{rect[0] + anchor.x, rect[1] + anchor.y, rect[2], rect[3]},
                                  {.width = rect[2], .height = rect[3]}};
    mask_decode(mask, &memo->selection.mask);
}

static void restore_frames(GKeyFile *file, Memo *memo)
{
    gsize count = 0;
    g_autofree int *numbers = g_key_file_get_integer_list(file, SHADOW, "frames", &count, NULL);
    memo->frames = count >= FRAME_FIELDS ? g_array_new(FALSE, FALSE, sizeof(sps_frame)) : NULL;
    for (gsize i = 0; i + FRAME_FIELDS <= count; i += FRAME_FIELDS) {
        const int *n = numbers + i;
        sps_frame frame = {{n[0], n[1], n[2], n[3]}, FALSE, n[4], n[5], n[6], n[7], n[8]};
        g_array_append_val(memo->frames, frame);
    }
}

Memo *memo_read(GimpImage *image, GimpLayer *shadow, GError **error)
{
    g_autofree char *text = item_get_text(GIMP_ITEM(shadow), SHADOW_PARASITE);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(Memo) memo = g_new0(Memo, 1);
    memo->settings = settings_default();
    if (!text || !g_key_file_load_from_data(file, text, -1, 0, NULL) ||
        g_key_file_get_integer(file, SHADOW, "version", NULL) != VERSION ||
        !settings_restore(&memo->settings, file, SETTINGS, NULL)) {
        fail(error, _("Its settings are damaged, or from a newer version of Sprite Shadow."));
        return NULL;
    }
    memo->checksum = (guint32)g_key_file_get_uint64(file, SHADOW, "checksum", NULL);
    memo->above = g_key_file_get_boolean(file, SHADOW, "above", NULL);
    memo->sources = find_sources(file, image, shadow);
    restore_selection(file, memo);
    restore_frames(file, memo);
    return g_steal_pointer(&memo);
}

void memo_free(Memo *memo)
{
    g_clear_pointer(&memo->sources, g_ptr_array_unref);
    g_clear_pointer(&memo->frames, g_array_unref);
    selection_clear(&memo->selection);
    g_free(memo);
}

/* Only what shows counts, and not where it lies: XCF may drop colour under alpha 0, and "Layer to
 * Image Size" is no painting. */
guint32 checksum_of(const sps_image *pixels)
{
    uLong checksum = 0;
    for (int y = 0; y < pixels->height; y++) {
        const sps_color *row = (const sps_color *)(pixels->pixels + y * pixels->stride);
        for (int x = 0; x < pixels->width;) {
            int start = x;
            while (x < pixels->width && row[x].a)
                x++;
            checksum =
                x > start ? crc32(checksum, (const Bytef *)(row + start), (x - start) * sizeof *row)
                          : checksum;
            while (x < pixels->width && !row[x].a)
                x++;
        }
    }
    return (guint32)checksum;
}

gboolean checksum_of_layer(GimpLayer *layer, guint32 *checksum, GError **error)
{
    GimpDrawable *drawable = GIMP_DRAWABLE(layer);
    g_autoptr(Art) art =
        pixels_read(drawable, drawable_rect(drawable), color_format_of(drawable, SPS_RGBA8), error);
    *checksum = art ? checksum_of(&art->image) : 0;
    return art != NULL;
}
