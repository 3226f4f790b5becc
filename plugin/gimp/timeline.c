#include "gimp/timeline.h"

#include <string.h>

#include "common/messages.h"
#include "gimp/composite.h"

#define TIMING "\\(\\s*(\\d{1,8})\\s*ms\\s*\\)"

/* What GIMP's GIF export gives a frame without a timing. */
enum {
    USUAL_DURATION = 100
};

/* -1 if the name has none. */
static int duration_of(GimpLayer *layer)
{
    g_autofree char *name = gimp_item_get_name(GIMP_ITEM(layer));
    g_auto(GStrv) parts = g_regex_split_simple(TIMING, name, G_REGEX_CASELESS, 0);
    return parts[0] && parts[1] ? (int)g_ascii_strtoll(parts[1], NULL, 10) : -1;
}

char *timeline_bare_name(GimpLayer *layer)
{
    g_autofree char *name = gimp_item_get_name(GIMP_ITEM(layer));
    g_autoptr(GRegex) tags = g_regex_new("\\s*(" TIMING "|\\((combine|replace)\\))( #\\d+$)?",
                                         G_REGEX_CASELESS, 0, NULL);
    return g_regex_replace_literal(tags, name, -1, 0, "", 0, NULL);
}

char *timeline_name(const char *bare_name, int duration)
{
    return g_strdup_printf("%s (%dms) (replace)", bare_name, duration);
}

GPtrArray *timeline_find(GimpImage *image, sps_frames frames, GPtrArray *chosen)
{
    if (frames != SPS_FRAMES_AUTO && frames != SPS_FRAMES_LAYERS)
        return NULL;
    g_autofree GimpLayer **top = gimp_image_get_layers(image);
    if (frames == SPS_FRAMES_AUTO && !(top[0] && top[1]))
        return NULL;
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_autoptr(GPtrArray) visible = g_ptr_array_new();
    guint timed = 0;
    for (GimpLayer **layer = top; *layer; layer++) {
        if (layer_is_shadow(*layer))
            continue;
        timed += duration_of(*layer) >= 0;
        g_ptr_array_insert(all, 0, *layer);
        if (gimp_item_get_visible(GIMP_ITEM(*layer)))
            g_ptr_array_insert(visible, 0, *layer);
    }
    gboolean chosen_is_frame = !chosen || g_ptr_array_find(all, chosen->pdata[0], NULL);
    if (!all->len ||
        (frames == SPS_FRAMES_AUTO && (timed < 2 || 2 * timed < all->len || !chosen_is_frame)))
        return NULL;
    /* Animators keep all frames but one hidden while they draw. */
    return visible->len > 1 ? g_steal_pointer(&visible) : g_steal_pointer(&all);
}

Art *timeline_read(GimpImage *image, GPtrArray *layers, GError **error)
{
    sps_rect canvas = canvas_rect(image);
    sps_grid grid;
    if (!check_status(sps_grid_for_stack(layers->len, canvas.width, canvas.height, &grid), NULL,
                      error))
        return NULL;
    g_autoptr(Art) strip = art_new((gint64)grid.columns * canvas.width,
                                   (gint64)grid.rows * canvas.height, SPS_RGBA8, NULL, error);
    if (!strip)
        return NULL;
    strip->record = (Record){.frames = SPS_FRAMES_LAYERS,
                             .grid = grid,
                             .count = (int)layers->len,
                             .durations = g_new(int, layers->len)};
    sps_image before = {0};
    for (guint i = 0; i < (guint)(grid.columns * grid.rows); i++) {
        sps_image cell = sps_image_crop(&strip->image, sps_grid_cell(&grid, i));
        g_autofree char *name = i < layers->len ? gimp_item_get_name(layers->pdata[i]) : NULL;
        /* Spare cells repeat the last frame, so as not to bring transparency into keyed art. */
        if (i && (!name || strstr(name, "(combine)")))
            sps_image_copy(&cell, 0, 0, &before, SPS_FLIP_NONE);
        before = cell;
        if (!name)
            continue;
        g_autoptr(GPtrArray) alone = g_ptr_array_new();
        g_ptr_array_add(alone, layers->pdata[i]);
        g_autoptr(Art) frame = composite_read(image, alone, NULL, canvas, SPS_RGBA8, error);
        if (!frame)
            return NULL;
        sps_image_blend(&cell, 0, 0, &frame->image);
        int duration = duration_of(layers->pdata[i]);
        strip->record.durations[i] = duration >= 0 ? duration : USUAL_DURATION;
    }
    return g_steal_pointer(&strip);
}
