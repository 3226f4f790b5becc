#include "gimp/moved_shadows.h"

#include "common/messages.h"

static int new_ground(const sps_placement *placed)
{
    return placed->ground + placed->origin_y;
}

/* Packed, islands no longer show how high a jump is, so the frames of an animation get as much
 * room on top as puts their ground lines level. An animation's number is one of its frames'. */
static void level_grounds(sps_frame *frames, const sps_layout *layout)
{
    g_autofree int *lowest = g_new0(int, layout->count);
    for (size_t i = 0; i < layout->count; i++)
        if (frames[i].animation != SPS_NO_ANIMATION)
            lowest[frames[i].animation] =
                MAX(lowest[frames[i].animation], new_ground(&layout->placements[i]));
    for (size_t i = 0; i < layout->count; i++) {
        if (frames[i].animation == SPS_NO_ANIMATION)
            continue;
        int room = lowest[frames[i].animation] - new_ground(&layout->placements[i]);
        frames[i].trim_y += room;
        frames[i].height += room;
    }
}

static GArray *frames_of(const Casting *casting)
{
    const sps_layout *layout = casting->layout;
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(sps_frame));
    for (size_t i = 0; i < layout->count; i++)
        g_array_append_val(frames, layout->placements[i].frame);
    if (casting->report.frames == SPS_FRAMES_ISLANDS)
        level_grounds((sps_frame *)frames->data, layout);
    return frames;
}

static void describe_layout(Settings *settings, const Casting *casting)
{
    const sps_layout *layout = casting->layout;
    sps_settings *core = &settings->core;
    settings->atlas = g_intern_static_string("");
    core->baked = core->baked == SPS_BAKED_REPLACE ? SPS_BAKED_IGNORE : core->baked;
    core->ground_y += layout->placements->origin_y;
    core->frames =
        casting->report.frames == SPS_FRAMES_ISLANDS ? SPS_FRAMES_ATLAS : casting->report.frames;
    core->cell_width = layout->grid.cell_width;
    core->cell_height = layout->grid.cell_height;
    core->margin = layout->grid.margin;
    core->spacing = layout->grid.spacing;
}

/* What was selected moves with the frames, so that Update casts no more than this run did. */
static gboolean move_selection(const Selection *selection, const Casting *casting, Selection *moved,
                               GError **error)
{
    if (!selection->mask.pixels)
        return TRUE;
    sps_rect from = casting->reading->area;
    sps_rect to = casting_rect(casting);
    g_autoptr(Art) before = art_new(from.width, from.height, 1, NULL, error);
    g_autoptr(Art) after = before ? art_new(to.width, to.height, 1, NULL, error) : NULL;
    if (!after)
        return FALSE;
    sps_image mask = sps_mask_as_image(&selection->mask);
    sps_image_copy(&before->image, selection->rect.x - from.x, selection->rect.y - from.y, &mask,
                   SPS_FLIP_NONE);
    sps_status status =
        sps_result_move(casting->result, &before->image, &after->image, &(guint8){0});
    *moved = selection_take(after, to);
    return check_status(status, NULL, error);
}

gboolean memo_follow(Memo *memo, const Selection *selection, const Casting *casting, GError **error)
{
    describe_layout(&memo->settings, casting);
    memo->frames = memo->settings.core.frames == SPS_FRAMES_ATLAS ? frames_of(casting) : NULL;
    memo->origin[0] += casting->layout->placements->origin_x;
    memo->origin[1] += casting->layout->placements->origin_y;
    memo->selection = (Selection){0};
    return move_selection(selection, casting, &memo->selection, error);
}

GPtrArray *shadows_to_follow(GimpImage *image, const Casting *casting)
{
    g_autoptr(GPtrArray) layers = layers_of(image);
    GPtrArray *bodies = g_ptr_array_new_with_free_func((GDestroyNotify)body_free);
    for (guint i = 0; casting->layout->moved && i < layers->len; i++) {
        g_autoptr(Body) body = layer_is_shadow(layers->pdata[i])
                                   ? body_of_shadow(image, layers->pdata[i], NULL)
                                   : NULL;
        if (body && !body_shadow_is_painted(body))
            g_ptr_array_add(bodies, g_steal_pointer(&body));
    }
    return bodies;
}

gboolean shadows_follow(GPtrArray *bodies, const Casting *casting, GError **error)
{
    for (guint i = 0; i < bodies->len; i++) {
        const Body *body = bodies->pdata[i];
        g_clear_pointer(&body->memo->frames, g_array_unref);
        if (!memo_follow(body->memo, &body->selection, casting, error) ||
            !checksum_of_layer(body->shadow, &body->memo->checksum, error))
            return FALSE;
        memo_attach(body->memo, body->shadow);
    }
    return TRUE;
}
