/* The frames of an animated PNG, drawn over one another. */
#include "files/png_animation.h"

#include "common/messages.h"
#include "files/png_file.h"

static const guint8 nothing[SPS_RGBA16];

static Art *decode_frame(const PngFrame *frame, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(frame->png->data, frame->png->len);
    return png_decode_still(bytes, error);
}

/* Returns what is shown, and leaves the canvas ready for the next frame. */
static Art *show_frame(Art *canvas, const PngFrame *frame, const Art *patch, GError **error)
{
    gboolean is_indexed = patch->image.pixel_size == SPS_INDEXED;
    g_autoptr(Art) colors = is_indexed ? art_in_true_color(patch, SPS_RGBA8, error) : NULL;
    Art *shown = colors || !is_indexed ? art_copy(canvas, error) : NULL;
    if (!shown)
        return NULL;
    const sps_image *pixels = colors ? &colors->image : &patch->image;
    sps_image place = sps_image_crop(&shown->image, frame->place);
    if (frame->blends)
        sps_image_blend(&place, 0, 0, pixels);
    else
        sps_image_copy(&place, 0, 0, pixels, SPS_FLIP_NONE);
    sps_image left = sps_image_crop(&canvas->image, frame->place);
    if (frame->disposal == DISPOSE_KEEP)
        sps_image_copy(&left, 0, 0, &place, SPS_FLIP_NONE);
    if (frame->disposal == DISPOSE_CLEAR)
        sps_image_fill(&left, nothing);
    return shown;
}

static Art *play(GArray *frames, const Art *still, GPtrArray *patches, GError **error)
{
    g_autoptr(Art) canvas = art_new(still->image.width, still->image.height,
                                    MAX(still->image.pixel_size, SPS_RGBA8), still, error);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)art_free);
    for (guint i = 0; i < frames->len; i++) {
        const PngFrame *frame = &g_array_index(frames, PngFrame, i);
        Art *patch = canvas ? decode_frame(frame, error) : NULL;
        g_ptr_array_add(patches, patch);
        Art *shown = patch ? show_frame(canvas, frame, patch, error) : NULL;
        if (!shown)
            return NULL;
        g_ptr_array_add(cells, shown);
    }
    return art_join(cells, error);
}

/* Each pixel gets the index that its frame gave it, or else that it had in the frame before. */
static Art *in_own_indices(const Art *strip, GArray *frames, GPtrArray *patches, GError **error)
{
    Art *indexed = art_onto_palette(strip, &strip->palette, error);
    if (!indexed)
        return NULL;
    indexed->record = strip->record;
    Art before = {0};
    for (guint i = 0; i < frames->len; i++) {
        sps_rect cell = sps_grid_cell(&strip->record.grid, i);
        sps_rect place = g_array_index(frames, PngFrame, i).place;
        art_keep_indices(indexed, &before, cell.x, cell.y);
        art_keep_indices(indexed, patches->pdata[i], cell.x + place.x, cell.y + place.y);
        before.image = sps_image_crop(&indexed->image, cell);
    }
    return indexed;
}

Art *png_play_frames(GArray *frames, const Art *still, GError **error)
{
    sps_grid grid;
    if (!check_status(
            sps_grid_for_stack(frames->len, still->image.width, still->image.height, &grid), NULL,
            error))
        return NULL;
    g_autoptr(GPtrArray) patches = g_ptr_array_new_with_free_func((GDestroyNotify)art_free);
    Art *strip = play(frames, still, patches, error);
    if (strip && still->image.pixel_size == SPS_INDEXED) {
        g_autoptr(Art) colors = strip;
        strip = in_own_indices(colors, frames, patches, error);
    }
    if (!strip)
        return NULL;
    strip->record.durations = g_new(int, frames->len);
    for (guint i = 0; i < frames->len; i++)
        strip->record.durations[i] = g_array_index(frames, PngFrame, i).duration;
    return strip;
}
