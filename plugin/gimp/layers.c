#include "gimp/layers.h"

#include <string.h>

static void add_with_children(GPtrArray *all, GimpItem **items)
{
    for (GimpItem **item = items; *item; item++) {
        g_ptr_array_add(all, *item);
        if (GIMP_IS_GROUP_LAYER(*item)) {
            g_autofree GimpItem **children = gimp_item_get_children(*item);
            add_with_children(all, children);
        }
    }
}

GPtrArray *layers_of(GimpImage *image)
{
    GPtrArray *all = g_ptr_array_new();
    g_autofree GimpLayer **top = gimp_image_get_layers(image);
    add_with_children(all, (GimpItem **)top);
    return all;
}

GimpLayer *layers_first(GPtrArray *layers, gboolean (*matches)(GimpLayer *layer))
{
    for (guint i = 0; i < layers->len; i++)
        if (matches(layers->pdata[i]))
            return layers->pdata[i];
    return NULL;
}

gboolean layer_is_shadow(GimpLayer *layer)
{
    return item_has_text(GIMP_ITEM(layer), SHADOW_PARASITE);
}

GimpLayer *layer_parent(GimpLayer *layer)
{
    return GIMP_LAYER(gimp_item_get_parent(GIMP_ITEM(layer)));
}

gboolean layer_is_among(GimpLayer *layer, GPtrArray *layers)
{
    while (layer && !g_ptr_array_find(layers, layer, NULL))
        layer = layer_parent(layer);
    return layer != NULL;
}

gboolean layer_shows(GimpLayer *layer)
{
    while (layer && gimp_item_get_visible(GIMP_ITEM(layer)))
        layer = layer_parent(layer);
    return layer == NULL;
}

gboolean image_check_anchored(GimpImage *image, GError **error)
{
    return !gimp_image_get_floating_sel(image) ||
           fail_usage(error, _("Anchor the floating selection first, or make it a layer."));
}

GPtrArray *layers_chosen(GimpImage *image, GimpDrawable **drawables, GError **error)
{
    g_autoptr(GPtrArray) given = g_ptr_array_new();
    for (; drawables && *drawables; drawables++) {
        gpointer item = GIMP_IS_LAYER_MASK(*drawables)
                            ? (gpointer)gimp_layer_from_mask(GIMP_LAYER_MASK(*drawables))
                            : *drawables;
        if (!GIMP_IS_LAYER(item)) {
            fail_usage(error, _("A channel is selected. Select a layer instead."));
            return NULL;
        }
        g_ptr_array_add(given, item);
    }
    if (!image_check_anchored(image, error))
        return NULL;
    g_autoptr(GPtrArray) all = layers_of(image);
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++)
        if (g_ptr_array_find(given, all->pdata[i], NULL) && !layer_is_among(all->pdata[i], chosen))
            g_ptr_array_add(chosen, all->pdata[i]);
    if (chosen->len)
        return g_steal_pointer(&chosen);
    fail_usage(error, _("No layer of this image is selected."));
    return NULL;
}

gboolean fail_locked(GimpLayer *layer, GError **error)
{
    g_autofree char *name = gimp_item_get_name(GIMP_ITEM(layer));
    return fail(error, _("The layer “%s” is locked."), name);
}

gboolean layer_check_unlocked(GimpLayer *layer, GError **error)
{
    for (GimpLayer *holder = layer; holder; holder = layer_parent(holder))
        if (gimp_item_get_lock_content(GIMP_ITEM(holder)) ||
            (holder != layer && gimp_item_get_lock_position(GIMP_ITEM(holder))))
            return fail_locked(holder, error);
    return TRUE;
}

gboolean item_has_text(GimpItem *item, const char *name)
{
    g_auto(GStrv) names = gimp_item_get_parasite_list(item);
    return names && g_strv_contains((const char *const *)names, name);
}

char *item_get_text(GimpItem *item, const char *name)
{
    /* Asking for a parasite that is not there counts as a failed call, which GIMP would log. */
    GimpParasite *parasite = item_has_text(item, name) ? gimp_item_get_parasite(item, name) : NULL;
    if (!parasite)
        return NULL;
    guint32 size = 0;
    const char *data = gimp_parasite_get_data(parasite, &size);
    char *text = g_strndup(data ? data : "", size);
    gimp_parasite_free(parasite);
    return text;
}

void item_set_text(GimpItem *item, const char *name, const char *text)
{
    GimpParasite *parasite = gimp_parasite_new(
        name, GIMP_PARASITE_PERSISTENT | GIMP_PARASITE_UNDOABLE, strlen(text) + 1, text);
    gimp_item_attach_parasite(item, parasite);
    gimp_parasite_free(parasite);
}

static GimpLayer *layer_new(GimpImage *image, const char *name, sps_rect rect, gboolean has_alpha)
{
    static const GimpImageType types[][2] = {
        [GIMP_RGB] = {GIMP_RGB_IMAGE, GIMP_RGBA_IMAGE},
        [GIMP_GRAY] = {GIMP_GRAY_IMAGE, GIMP_GRAYA_IMAGE},
        [GIMP_INDEXED] = {GIMP_INDEXED_IMAGE, GIMP_INDEXEDA_IMAGE},
    };
    GimpLayer *layer = gimp_layer_new(image, name, rect.width, rect.height,
                                      types[gimp_image_get_base_type(image)][has_alpha], 100,
                                      GIMP_LAYER_MODE_NORMAL);
    gimp_layer_set_offsets(layer, rect.x, rect.y);
    return layer;
}

GimpLayer *layer_new_for(GimpImage *image, const char *name, sps_rect rect)
{
    return layer_new(image, name, rect, TRUE);
}

GimpLayer *layer_new_opaque(GimpImage *image, const char *name, sps_rect rect)
{
    return layer_new(image, name, rect, FALSE);
}
