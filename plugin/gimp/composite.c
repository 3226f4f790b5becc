#include "gimp/composite.h"

#include <string.h>

#include "common/messages.h"

enum {
    FILTER_REACH = 256
};

gboolean layer_is_plain(GimpLayer *layer)
{
    return !GIMP_IS_GROUP_LAYER(layer) && !gimp_layer_get_mask(layer) &&
           gimp_layer_get_opacity(layer) >= 100 && !drawable_has_filters(GIMP_DRAWABLE(layer));
}

static gboolean is_live_shadow(GimpDrawableFilter *filter)
{
    g_autofree char *operation = gimp_drawable_filter_get_operation_name(filter);
    return g_strcmp0(operation, LIVE_OPERATION) == 0;
}

static gboolean may_draw_outside(GimpLayer *layer)
{
    g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters(GIMP_DRAWABLE(layer));
    for (GimpDrawableFilter **filter = filters; filter && *filter; filter++)
        if (gimp_drawable_filter_get_visible(*filter) && !is_live_shadow(*filter))
            return TRUE;
    return FALSE;
}

static sps_rect bounds_of(GimpImage *image, GimpLayer *layer)
{
    sps_rect rect =
        GIMP_IS_GROUP_LAYER(layer) ? (sps_rect){0} : drawable_rect(GIMP_DRAWABLE(layer));
    g_autofree GimpItem **children =
        GIMP_IS_GROUP_LAYER(layer) ? gimp_item_get_children(GIMP_ITEM(layer)) : NULL;
    for (GimpItem **child = children; child && *child; child++)
        if (gimp_item_get_visible(*child) && !layer_is_shadow(GIMP_LAYER(*child)))
            rect = sps_rect_union(rect, bounds_of(image, GIMP_LAYER(*child)));
    if (!may_draw_outside(layer))
        return rect;
    sps_rect around = {rect.x - FILTER_REACH, rect.y - FILTER_REACH, rect.width + 2 * FILTER_REACH,
                       rect.height + 2 * FILTER_REACH};
    return sps_rect_union(rect, sps_rect_intersect(around, canvas_rect(image)));
}

sps_rect composite_bounds(GimpImage *image, GPtrArray *layers)
{
    sps_rect bounds = {0};
    for (guint i = 0; i < layers->len; i++)
        bounds = sps_rect_union(bounds, bounds_of(image, layers->pdata[i]));
    return bounds;
}

static gboolean blends_plainly(GimpLayer *layer)
{
    GimpLayerCompositeMode composite = gimp_layer_get_composite_mode(layer);
    return gimp_layer_get_mode(layer) == GIMP_LAYER_MODE_NORMAL &&
           (composite == GIMP_LAYER_COMPOSITE_AUTO || composite == GIMP_LAYER_COMPOSITE_UNION);
}

static gboolean are_plain_siblings(GPtrArray *layers, GimpLayer *anchor)
{
    for (guint i = 0; i < layers->len; i++) {
        GimpLayer *layer = layers->pdata[i];
        if (!layer_is_plain(layer) || (layers->len > 1 && !blends_plainly(layer)) ||
            (layer != anchor && layer_parent(layer) != (anchor ? layer_parent(anchor) : NULL)))
            return FALSE;
    }
    return TRUE;
}

static Art *read_plain(GPtrArray *layers, sps_rect rect, int pixel_size, GError **error)
{
    GimpDrawable *lowest = layers->pdata[layers->len - 1];
    g_autoptr(Art) art = pixels_read(lowest, rect, (PixelForm)pixel_size, error);
    for (int i = (int)layers->len - 2; art && i >= 0; i--) {
        sps_rect part = sps_rect_intersect(drawable_rect(layers->pdata[i]), rect);
        g_autoptr(Art) above = pixels_read(layers->pdata[i], part, (PixelForm)pixel_size, error);
        if (!above)
            return NULL;
        sps_image_blend(&art->image, part.x - rect.x, part.y - rect.y, &above->image);
    }
    return g_steal_pointer(&art);
}

static gboolean holds(GimpLayer *group, GimpLayer *layer)
{
    while (layer && (layer = layer_parent(layer)) != group) {
    }
    return layer != NULL;
}

static void show(GimpLayer *layer, gboolean visible)
{
    gimp_item_set_lock_visibility(GIMP_ITEM(layer), FALSE);
    gimp_item_set_visible(GIMP_ITEM(layer), visible);
}

/* Prepares `copy`, the twin of `layer` in a duplicate of the image. */
static void isolate(GimpLayer *layer, GimpLayer *copy, GPtrArray *layers, GimpLayer *anchor)
{
    gboolean needed = g_ptr_array_find(layers, layer, NULL);
    for (guint i = 0; GIMP_IS_GROUP_LAYER(layer) && i < layers->len; i++)
        needed |= holds(layer, layers->pdata[i]);
    if (needed || !layer_is_among(layer, layers) || layer_is_shadow(layer))
        show(copy, needed);
    gboolean holds_anchor = GIMP_IS_GROUP_LAYER(layer) && holds(layer, anchor);
    if (holds_anchor)
        gimp_layer_set_opacity(copy, 100);
    if (gimp_layer_get_mask(copy)) {
        /* A mask that is shown for editing stands in for its layer, as an opaque rectangle. */
        gimp_layer_set_show_mask(copy, FALSE);
        if (holds_anchor)
            gimp_layer_set_apply_mask(copy, FALSE);
    }
    g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters(GIMP_DRAWABLE(copy));
    for (GimpDrawableFilter **filter = filters; filter && *filter; filter++)
        if (is_live_shadow(*filter))
            gimp_drawable_filter_set_visible(*filter, FALSE);
}

/* Reading a group's own buffer kills the plug-in if a child's filter has grown it, so GIMP
 * flattens a duplicate instead. That shares its tiles with the original. */
static Art *read_flattened(GimpImage *image, GPtrArray *layers, GimpLayer *anchor, sps_rect rect,
                           int pixel_size, GError **error)
{
    GimpImage *copy = gimp_image_duplicate(image);
    gimp_image_undo_disable(copy);
    g_autoptr(GPtrArray) originals = layers_of(image);
    g_autoptr(GPtrArray) copies = layers_of(copy);
    for (guint i = 0; i < MIN(originals->len, copies->len); i++)
        isolate(originals->pdata[i], copies->pdata[i], layers, anchor);
    g_autofree GimpChannel **channels = gimp_image_get_channels(copy);
    for (GimpChannel **channel = channels; *channel; channel++)
        gimp_image_remove_channel(copy, *channel);
    gimp_image_resize(copy, rect.width, rect.height, -rect.x, -rect.y);

    GimpLayer *flat = gimp_layer_new_from_visible(copy, copy, "");
    gimp_image_insert_layer(copy, flat, NULL, 0);
    Art *art = pixels_read(GIMP_DRAWABLE(flat), (sps_rect){0, 0, rect.width, rect.height},
                           (PixelForm)pixel_size, error);
    gimp_image_delete(copy);
    return art;
}

Art *composite_read(GimpImage *image, GPtrArray *layers, GimpLayer *anchor, sps_rect rect,
                    int pixel_size, GError **error)
{
    if (!check_size(rect.width, rect.height, error))
        return NULL;
    if (!layers->len || !rect.width)
        return art_new(rect.width, rect.height, pixel_size, NULL, error);
    if ((pixel_size == SPS_RGBA8 || layers->len == 1) && are_plain_siblings(layers, anchor))
        return read_plain(layers, rect, pixel_size, error);
    return read_flattened(image, layers, anchor, rect, pixel_size, error);
}
