#include "gimp/body.h"

#include "common/messages.h"
#include "gimp/key_backdrop.h"

/* In the image's order, whatever order they were in. */
static GPtrArray *in_stack_order(GimpImage *image, GPtrArray *layers)
{
    g_autoptr(GPtrArray) all = layers_of(image);
    GPtrArray *sorted = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++)
        if (g_ptr_array_find(layers, all->pdata[i], NULL))
            g_ptr_array_add(sorted, all->pdata[i]);
    return sorted;
}

static Selection steal_selection(Selection *selection)
{
    Selection stolen = *selection;
    *selection = (Selection){0};
    return stolen;
}

Body *body_of_shadow(GimpImage *image, GimpLayer *shadow, GError **error)
{
    g_autoptr(Memo) memo = memo_read(image, shadow, error);
    if (memo && memo->sources) {
        Body *body = g_new(Body, 1);
        *body = (Body){image, in_stack_order(image, memo->sources),
                       steal_selection(&memo->selection), shadow, NULL};
        body->memo = g_steal_pointer(&memo);
        return body;
    }
    if (memo)
        fail(error, _("The layer that cast it is gone."));
    g_autofree char *name = gimp_item_get_name(GIMP_ITEM(shadow));
    g_prefix_error(error, _("“%s”: "), name);
    return NULL;
}

/* Two sprites that are selected in turn on one layer each keep a shadow of their own. */
static gboolean is_shadow_of(const Memo *memo, const Body *body)
{
    if (!memo->sources || memo->sources->len != body->layers->len)
        return FALSE;
    for (guint i = 0; i < body->layers->len; i++)
        if (!g_ptr_array_find(memo->sources, body->layers->pdata[i], NULL))
            return FALSE;
    return !memo->selection.mask.pixels || !body->selection.mask.pixels ||
           sps_rect_intersect(memo->selection.rect, body->selection.rect).width;
}

static void find_shadow(Body *body)
{
    g_autoptr(GPtrArray) all = layers_of(body->image);
    for (guint i = 0; i < all->len && !body->shadow; i++) {
        g_autoptr(Memo) memo =
            layer_is_shadow(all->pdata[i]) ? memo_read(body->image, all->pdata[i], NULL) : NULL;
        if (memo && is_shadow_of(memo, body)) {
            body->shadow = all->pdata[i];
            body->memo = g_steal_pointer(&memo);
        }
    }
}

/* Takes out the layers that an earlier run made, and returns the shadow that they stand for. */
static GimpLayer *drop_own_layers(GimpImage *image, GPtrArray *chosen)
{
    guint count = chosen->len;
    GimpLayer *shadow = NULL;
    for (int i = (int)count - 1; i >= 0; i--)
        if (layer_is_shadow(chosen->pdata[i]))
            shadow = g_ptr_array_remove_index(chosen, i);
        else if (layer_is_key_backdrop(chosen->pdata[i]))
            g_ptr_array_remove_index(chosen, i);
    if (shadow || chosen->len == count)
        return shadow;
    g_autoptr(GPtrArray) all = layers_of(image);
    return layers_first(all, layer_is_shadow);
}

Body *body_of_drawables(GimpImage *image, GimpDrawable **drawables, GError **error)
{
    g_autoptr(GPtrArray) chosen = layers_chosen(image, drawables, error);
    g_auto(Selection) selection = {0};
    if (!chosen || !selection_read(image, &selection, error))
        return NULL;
    GimpLayer *shadow = drop_own_layers(image, chosen);

    if (chosen->len) {
        Body *body = g_new(Body, 1);
        *body = (Body){image, g_steal_pointer(&chosen), steal_selection(&selection), NULL, NULL};
        find_shadow(body);
        return body;
    }
    if (!shadow) {
        check_status(SPS_ERROR_EMPTY, NULL, error);
        return NULL;
    }
    Body *body = body_of_shadow(image, shadow, error);
    if (body && selection.mask.pixels) {
        selection_clear(&body->selection);
        body->selection = steal_selection(&selection);
    }
    return body;
}

void body_free(Body *body)
{
    g_ptr_array_unref(body->layers);
    selection_clear(&body->selection);
    g_clear_pointer(&body->memo, memo_free);
    g_free(body);
}

GimpLayer *body_lowest(const Body *body)
{
    return body->layers->pdata[body->layers->len - 1];
}

gboolean body_shadow_is_painted(const Body *body)
{
    guint32 checksum;
    return body->shadow &&
           (!checksum_of_layer(body->shadow, &checksum, NULL) || checksum != body->memo->checksum);
}
