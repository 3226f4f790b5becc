#include "files/stack.h"

static gboolean add_part(const Art *body, Art *part, const sps_settings *settings, GError **error)
{
    art_clear_key(part, settings);
    if (part->image.pixel_size == body->image.pixel_size)
        return sps_image_blend(&body->image, 0, 0, &part->image) == SPS_OK;
    g_autoptr(Art) colors = art_in_true_color(part, body->image.pixel_size, error);
    if (colors)
        sps_image_blend(&body->image, 0, 0, &colors->image);
    return colors != NULL;
}

Art *stack_parts(GPtrArray *arts, const sps_settings *settings, GError **error)
{
    const Art *first = arts->pdata[0];
    gboolean share_palette = art_shared_palette(arts) != NULL;
    g_autoptr(Art) body = art_new(first->image.width, first->image.height,
                                  MAX(art_common_pixel_size(arts), SPS_RGBA8), first, error);
    for (guint i = 0; body && i < arts->len; i++)
        if (!add_part(body, arts->pdata[i], settings, error))
            return NULL;
    if (!body || !share_palette)
        return g_steal_pointer(&body);
    Art *indexed = art_onto_palette(body, &first->palette, error);
    for (guint i = 0; indexed && i < arts->len; i++)
        art_keep_indices(indexed, arts->pdata[i], 0, 0);
    return indexed;
}
