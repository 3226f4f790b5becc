#include "gimp/new_image.h"

#include "common/messages.h"
#include "gimp/composite.h"
#include "gimp/moved_shadows.h"
#include "gimp/rearrange.h"
#include "gimp/shadow_layer.h"
#include "gimp/timeline.h"

/* Without a file name, so that saving it cannot overwrite the original. */
static GimpImage *start_copy(GimpImage *image)
{
    GimpImage *copy = gimp_image_duplicate(image);
    gimp_image_undo_disable(copy);
    gimp_selection_none(copy);
    for (guint guide = gimp_image_find_next_guide(copy, 0); guide;
         guide = gimp_image_find_next_guide(copy, 0))
        gimp_image_delete_guide(copy, guide);
    return copy;
}

static sps_status move_frames(gconstpointer result, const sps_image *source,
                              const sps_image *target, const void *empty)
{
    return sps_result_move(result, source, target, empty);
}

static sps_status move_and_clean(gconstpointer result, const sps_image *source,
                                 const sps_image *target, const void *empty)
{
    sps_status status = sps_result_move(result, source, target, empty);
    return status == SPS_OK ? sps_result_erase_painted(result, target, empty) : status;
}

/* Finds the body's twins in the copy, unlocks everything, and drops the shadow being replaced. */
static GPtrArray *adopt_layers(const Body *body, GimpImage *copy)
{
    g_autoptr(GPtrArray) originals = layers_of(body->image);
    g_autoptr(GPtrArray) copies = layers_of(copy);
    GPtrArray *twins = g_ptr_array_new();
    for (guint i = 0; i < originals->len; i++) {
        gimp_item_set_lock_content(copies->pdata[i], FALSE);
        gimp_item_set_lock_position(copies->pdata[i], FALSE);
        if (g_ptr_array_find(body->layers, originals->pdata[i], NULL))
            g_ptr_array_add(twins, copies->pdata[i]);
        if (originals->pdata[i] == body->shadow)
            gimp_image_remove_layer(copy, copies->pdata[i]);
    }
    return twins;
}

/* Whether what cast the shadow was one layer's own bytes. */
static gboolean was_read_as_it_is(const Body *body)
{
    GimpDrawable *layer = body->layers->pdata[0];
    const Babl *stored = gimp_drawable_get_format(layer);
    return body->layers->len == 1 && !body->selection.mask.pixels &&
           layer_is_plain(GIMP_LAYER(layer)) && stored == format_as(AS_RGBA8, stored);
}

static gboolean move_layers(const Body *twin, const Casting *casting, GError **error)
{
    Rearrangement plan = {
        .from = casting->reading->area,
        .to = casting_rect(casting),
        .move = move_frames,
        .move_body = move_and_clean,
        .how = casting->result,
        .body = twin->layers,
        .known = was_read_as_it_is(twin) ? casting->reading->art : NULL,
        .key = casting->report.keyed ? &casting->report.key : NULL,
        .adds_room = TRUE,
    };
    g_autofree GimpLayer **top = gimp_image_get_layers(twin->image);
    /* With only a painted shadow to take out, everything else stays where it is. */
    gboolean all = casting->layout->moved;
    GimpLayer **layers = all ? top : (GimpLayer **)twin->layers->pdata;
    guint count = all ? gimp_core_object_array_get_length((GObject **)top) : twin->layers->len;
    for (guint i = 0; i < count; i++) {
        gimp_progress_update((double)i / count);
        if (!layer_rearrange(layers[i], &plan, error))
            return FALSE;
    }
    return TRUE;
}

static GimpLayer *fill_copy(const Body *twin, const Casting *casting, GError **error)
{
    g_autoptr(GPtrArray) others = shadows_to_follow(twin->image, casting);
    g_auto(ShadowLayer) shadow = {0};
    if (!shadow_layer_prepare(&shadow, twin, casting, error) ||
        !move_layers(twin, casting, error) || !shadows_follow(others, casting, error))
        return NULL;
    gboolean followed = memo_follow(&shadow.memo, &twin->selection, casting, error);
    g_autoptr(GArray) frames = shadow.memo.frames;
    g_auto(Selection) selection = shadow.memo.selection;
    GimpLayer *layer = followed ? shadow_layer_build(&shadow, error) : NULL;
    if (!layer)
        return NULL;
    shadow_layer_insert(&shadow, layer);
    sps_rect place = casting_rect(casting);
    gimp_image_resize(twin->image, place.width, place.height, -place.x, -place.y);
    return layer;
}

static GPtrArray *finish_copy(GimpImage *copy, GPtrArray *layers, gboolean done)
{
    if (done) {
        gimp_image_undo_enable(copy);
        return layers;
    }
    gimp_image_delete(copy);
    g_ptr_array_unref(layers);
    return NULL;
}

GPtrArray *new_image_of_sheet(const Body *body, const Casting *casting, GError **error)
{
    GimpImage *copy = start_copy(body->image);
    g_autoptr(GPtrArray) twins = adopt_layers(body, copy);
    GimpLayer *layer = fill_copy(
        &(Body){.image = copy, .layers = twins, .selection = body->selection}, casting, error);
    GPtrArray *layers = g_ptr_array_new();
    g_ptr_array_add(layers, layer);
    return finish_copy(copy, layers, layer != NULL);
}

static GimpLayer *add_frame(GimpImage *image, const Casting *casting, const sps_picture *picture,
                            guint index)
{
    const Reading *reading = casting->reading;
    sps_image cell = sps_image_crop(&picture->image, casting->layout->placements[index].frame.rect);
    g_autofree char *bare_name = timeline_bare_name(reading->timeline->pdata[index]);
    g_autofree char *name = timeline_name(bare_name, reading->art->record.durations[index]);
    GimpLayer *layer = layer_new_for(image, name, canvas_rect(image));
    gimp_image_insert_layer(image, layer, NULL, 0);
    pixels_write(GIMP_DRAWABLE(layer), 0, 0, &cell, AS_RGBA8);
    return layer;
}

GPtrArray *new_image_of_timeline(const Body *body, const Casting *casting, GError **error)
{
    const sps_layout *layout = casting->layout;
    g_auto(sps_picture) picture = {0};
    if (!check_status(
            sps_result_deliver(casting->result, SPS_DELIVER_BAKED, SPS_NO_INDEX, &picture), NULL,
            error))
        return NULL;
    GimpImage *copy = start_copy(body->image);
    gimp_image_resize(copy, layout->grid.cell_width, layout->grid.cell_height, 0, 0);
    g_autofree GimpLayer **old = gimp_image_get_layers(copy);
    for (GimpLayer **layer = old; *layer; layer++)
        gimp_image_remove_layer(copy, *layer);
    if (casting->reading->indexed)
        palette_set_on_image(copy, &casting->palette);
    GPtrArray *layers = g_ptr_array_new();
    for (guint i = 0; i < layout->count; i++) {
        gimp_progress_update((double)i / (double)layout->count);
        g_ptr_array_add(layers, add_frame(copy, casting, &picture, i));
    }
    return finish_copy(copy, layers, TRUE);
}
