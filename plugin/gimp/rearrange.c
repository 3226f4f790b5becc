#include "gimp/rearrange.h"

#include <string.h>

#include "common/messages.h"

typedef struct {
    guint8 bytes[SPS_MAX_PIXEL_SIZE];
} Pixel;

static Pixel pixel_of(GimpDrawable *drawable, const void *color, PixelForm form)
{
    const Babl *stored = gimp_drawable_get_format(drawable);
    Pixel pixel = {0};
    babl_process(babl_fish(format_as(form, stored), stored), color, pixel.bytes, 1);
    return pixel;
}

/* What new room gets: a key or a backdrop goes on into it, and else it is transparent. */
static Pixel filler_of(GimpLayer *layer, const Rearrangement *plan)
{
    GimpDrawable *drawable = GIMP_DRAWABLE(layer);
    gboolean is_body = layer_is_among(layer, plan->body);
    gboolean needs_alpha = is_body && !plan->key && plan->adds_room;
    gboolean fills = !needs_alpha && drawable_fills(drawable, plan->from);
    if (fills && is_body && plan->key)
        return pixel_of(drawable, plan->key, AS_RGBA8);
    Pixel pixel = {0};
    if (fills && !is_body) {
        g_autoptr(Art) corner =
            pixels_read(drawable, (sps_rect){plan->from.x, plan->from.y, 1, 1}, AS_STORED, NULL);
        if (corner)
            memcpy(pixel.bytes, corner->image.pixels, corner->image.pixel_size);
    } else if (!fills) {
        gimp_layer_add_alpha(layer);
    }
    return pixel;
}

static Art *read_moved(GimpDrawable *drawable, const Rearrangement *plan, MoveFrames *move,
                       Pixel filler, GError **error)
{
    gboolean is_known = plan->known && drawable == plan->body->pdata[0];
    g_autoptr(Art) read = is_known ? NULL : pixels_read(drawable, plan->from, AS_STORED, error);
    const Art *before = is_known ? plan->known : read;
    g_autoptr(Art) after =
        before ? art_new(plan->to.width, plan->to.height, before->image.pixel_size, NULL, error)
               : NULL;
    if (!after ||
        !check_status(move(plan->how, &before->image, &after->image, filler.bytes), NULL, error))
        return NULL;
    return g_steal_pointer(&after);
}

/* Direct colour is all zeros where it is transparent; a group would crop its mask to the layer. */
static gboolean can_start_empty(GimpLayer *layer)
{
    GimpDrawable *drawable = GIMP_DRAWABLE(layer);
    return gimp_drawable_has_alpha(drawable) && !gimp_drawable_is_indexed(drawable) &&
           !layer_parent(layer);
}

/* Shrunk to nothing first, the layer has no old pixels to copy, and empty tiles need no writing. */
static void replace_pixels(GimpLayer *layer, sps_rect rect, const sps_image *pixels)
{
    GimpDrawable *drawable = GIMP_DRAWABLE(layer);
    layer_reshape(layer, (sps_rect){rect.x - 1, rect.y - 1, 1, 1});
    layer_reshape(layer, rect);
    pixels_write_changes(drawable, rect.x, rect.y, pixels, AS_STORED, NULL);
}

static gboolean rearrange_pixels(GimpLayer *layer, const Rearrangement *plan, GError **error)
{
    GimpDrawable *drawable = GIMP_DRAWABLE(layer);
    MoveFrames *move = layer_is_among(layer, plan->body) ? plan->move_body : plan->move;
    g_autoptr(Art) moved = read_moved(drawable, plan, move, filler_of(layer, plan), error);
    if (!moved)
        return FALSE;
    if (!plan->keeps_rest && can_start_empty(layer)) {
        replace_pixels(layer, plan->to, &moved->image);
        return TRUE;
    }
    sps_rect own = drawable_rect(drawable);
    if (plan->keeps_rest && sps_rect_contains(own, plan->to))
        drawable_push_undo(drawable);
    else
        layer_reshape(layer, plan->keeps_rest ? sps_rect_union(own, plan->to) : plan->to);
    pixels_write(drawable, plan->to.x, plan->to.y, &moved->image, AS_STORED);
    return TRUE;
}

gboolean layer_rearrange(GimpLayer *layer, const Rearrangement *plan, GError **error)
{
    /* The mask is read first and written last, since it is resized with its layer. */
    GimpDrawable *mask = GIMP_DRAWABLE(gimp_layer_get_mask(layer));
    g_autoptr(Art) moved_mask =
        mask
            ? read_moved(mask, plan, plan->move, pixel_of(mask, &(guint8){255}, AS_COVERAGE), error)
            : NULL;
    if (mask && !moved_mask)
        return FALSE;
    g_autofree GimpItem **children =
        GIMP_IS_GROUP_LAYER(layer) ? gimp_item_get_children(GIMP_ITEM(layer)) : NULL;
    for (GimpItem **child = children; child && *child; child++)
        if (!layer_rearrange(GIMP_LAYER(*child), plan, error))
            return FALSE;
    if (!children && !rearrange_pixels(layer, plan, error))
        return FALSE;
    if (mask && (children || plan->keeps_rest))
        drawable_push_undo(mask);
    if (mask)
        pixels_write(mask, plan->to.x, plan->to.y, &moved_mask->image, AS_STORED);
    return TRUE;
}
