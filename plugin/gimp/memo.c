#include "gimp/memo.h"

#include <zlib.h>

#include "gimp/memo_text.h"

/* Tattoos alone will not do: duplicating an image renumbers them. */
#define ID_PARASITE "sprite-shadow-id"

static SourceMark mark_source(GimpItem *source)
{
    char *id = item_get_text(source, ID_PARASITE);
    if (!id) {
        id = g_uuid_string_random();
        item_set_text(source, ID_PARASITE, id);
    }
    return (SourceMark){id, gimp_item_get_name(source), gimp_item_get_tattoo(source)};
}

void memo_attach(const Memo *memo, GimpLayer *shadow)
{
    g_autoptr(GArray) marks = source_marks_new();
    for (guint i = 0; i < memo->sources->len; i++) {
        SourceMark mark = mark_source(memo->sources->pdata[i]);
        g_array_append_val(marks, mark);
    }
    StoredMemo stored = {.settings = memo->settings,
                         .sources = marks,
                         .selection = memo->selection.mask,
                         .frames = memo->frames,
                         .checksum = memo->checksum,
                         .above = memo->above,
                         .origin = {memo->origin[0], memo->origin[1]}};
    if (stored.selection.pixels) {
        sps_rect anchor = drawable_rect(memo->sources->pdata[0]);
        stored.selection_x = memo->selection.rect.x - anchor.x;
        stored.selection_y = memo->selection.rect.y - anchor.y;
    }
    g_autofree char *text = stored_memo_encode(&stored);
    item_set_text(GIMP_ITEM(shadow), SHADOW_PARASITE, text);
}

/* Duplicating a layer copies its id. A duplicated group's shadow belongs to the source beside it;
 * else the name decides, before the tattoo, which a duplicated image may have given to another. */
static int likelihood(const SourceMark *mark, GimpLayer *layer, GimpLayer *shadow)
{
    g_autofree char *name = gimp_item_get_name(GIMP_ITEM(layer));
    return 4 * (layer_parent(layer) == layer_parent(shadow)) +
           2 * (g_strcmp0(name, mark->name) == 0) +
           (mark->tattoo == gimp_item_get_tattoo(GIMP_ITEM(layer)));
}

/* Of equals, the nearest above the shadow. */
static GimpLayer *find_source(const SourceMark *mark, GPtrArray *layers, GimpLayer *shadow)
{
    GimpLayer *best = NULL;
    int most = -1;
    gboolean above = TRUE;
    for (guint i = 0; i < layers->len; i++) {
        GimpLayer *layer = layers->pdata[i];
        g_autofree char *id = item_get_text(GIMP_ITEM(layer), ID_PARASITE);
        above &= layer != shadow;
        int score = g_strcmp0(id, mark->id) == 0 ? likelihood(mark, layer, shadow) : -2;
        if (score > most || (score == most && above)) {
            most = score;
            best = layer;
        }
    }
    return best;
}

static GPtrArray *find_sources(const GArray *marks, GimpImage *image, GimpLayer *shadow)
{
    g_autoptr(GPtrArray) layers = layers_of(image);
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (guint i = 0; i < marks->len; i++) {
        GimpLayer *source = find_source(&g_array_index(marks, SourceMark, i), layers, shadow);
        if (!source)
            return NULL;
        g_ptr_array_add(sources, source);
    }
    return g_steal_pointer(&sources);
}

static Selection take_selection(StoredMemo *stored, GimpDrawable *first_source)
{
    sps_rect anchor = drawable_rect(first_source);
    sps_mask mask = stored->selection;
    stored->selection.pixels = NULL;
    return (Selection){
        {anchor.x + stored->selection_x, anchor.y + stored->selection_y, mask.width, mask.height},
        mask};
}

Memo *memo_read(GimpImage *image, GimpLayer *shadow, GError **error)
{
    g_autofree char *text = item_get_text(GIMP_ITEM(shadow), SHADOW_PARASITE);
    g_autoptr(StoredMemo) stored = stored_memo_decode(text ? text : "", error);
    if (!stored)
        return NULL;
    Memo *memo = g_new(Memo, 1);
    *memo = (Memo){.settings = stored->settings,
                   .sources = find_sources(stored->sources, image, shadow),
                   .frames = g_steal_pointer(&stored->frames),
                   .checksum = stored->checksum,
                   .above = stored->above,
                   .origin = {stored->origin[0], stored->origin[1]}};
    if (memo->sources && stored->selection.pixels)
        memo->selection = take_selection(stored, memo->sources->pdata[0]);
    return memo;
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
    g_autoptr(Art) art = pixels_read(drawable, drawable_rect(drawable), AS_RGBA8, error);
    *checksum = art ? checksum_of(&art->image) : 0;
    return art != NULL;
}
