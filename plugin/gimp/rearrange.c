#include "gimp/rearrange.h"

#include <string.h>

#include "common/messages.h"

static Art *read_moved(GimpDrawable *drawable, const Rearrangement *plan, MoveFrames *move,
                       gboolean is_ground, GError **error)
{
    const Babl *format = gimp_drawable_get_format(drawable);
    g_autoptr(Art) before = pixels_read(drawable, plan->from, format, error);
    g_autoptr(Art) after =
        before ? art_new(plan->to.width, plan->to.height, before->image.pixel_size, NULL, error)
               : NULL;
    if (!after)
        return NULL;
    guint8 empty[SPS_MAX_PIXEL_SIZE] = {0};
    if (GIMP_IS_LAYER_MASK(drawable))
        babl_process(babl_fish(babl_format("Y u8"), format), &(guint8){255}, empty, 1);
    else if (is_ground)
        memcpy(empty, before->image.pixels, before->image.pixel_size);
    return check_status(move(plan->how, &before->image, &after->image, empty), NULL, error)
               ? g_steal_pointer(&after)
               : NULL;
}

static gboolean rearrange_pixels(GimpLayer *layer, const Rearrangement *plan, GError **error)
{
    GimpDrawable *drawable = GIMP_DRAWABLE(layer);
    sps_rect own = drawable_rect(drawable);
    gboolean is_body = layer_is_among(layer, plan->body);
    /* A backdrop or a key goes on into the new room; anything else needs transparency there. */
    gboolean is_ground = rect_contains(own, plan->from) &&
                         (is_body ? plan->keyed : !gimp_drawable_has_alpha(drawable));
    if (!is_ground && !gimp_drawable_has_alpha(drawable) &&
        !(plan->keeps_rest && rect_contains(own, plan->from)))
        gimp_layer_add_alpha(layer);
    g_autoptr(Art) moved =
        read_moved(drawable, plan, is_body ? plan->move_body : plan->move, is_ground, error);
    if (!moved)
        return FALSE;
    layer_reshape(layer, plan->keeps_rest ? sps_rect_union(own, plan->to) : plan->to);
    pixels_write(drawable, plan->to.x, plan->to.y, &moved->image,
                 gimp_drawable_get_format(drawable));
    return TRUE;
}

gboolean layer_rearrange(GimpLayer *layer, const Rearrangement *plan, GError **error)
{
    /* The mask is read first and written last, since it is resized with its layer. */
    GimpDrawable *mask = GIMP_DRAWABLE(gimp_layer_get_mask(layer));
    g_autoptr(Art) moved_mask = mask ? read_moved(mask, plan, plan->move, FALSE, error) : NULL;
    if (mask && !moved_mask)
        return FALSE;
    g_autofree GimpItem **children =
        GIMP_IS_GROUP_LAYER(layer) ? gimp_item_get_children(GIMP_ITEM(layer)) : NULL;
    for (GimpItem **child = children; child && *child; child++)
        if (!layer_rearrange(GIMP_LAYER(*child), plan, error))
            return FALSE;
    if (!children && !rearrange_pixels(layer, plan, error))
        return FALSE;
    if (mask)
        pixels_write(mask, plan->to.x, plan->to.y, &moved_mask->image,
                     gimp_drawable_get_format(mask));
    return TRUE;
}
