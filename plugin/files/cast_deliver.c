/* A cast's result as files. */
#include "files/casting.h"

#include "common/messages.h"

static gboolean frames_changed(const Casting *casting)
{
    sps_pad growth = casting->report.growth;
    return sps_pad_grows(growth) || sps_result_layout(casting->result)->moved ||
           casting->framed->resized;
}

static void tell_of_full_palette(Task *task)
{
    const char *note = _("The palette has no room for the shadow, so the output is RGBA. “edge” "
                         "hard or dither needs fewer entries.");
    if (!g_ptr_array_find_with_equal_func(task->warnings, note, g_str_equal, NULL))
        add_note(task->warnings, "%s", note);
}

/* Borrows the picture's mask and the art's durations. */
static Record record_of(const Casting *casting, const sps_picture *picture, sps_delivery delivery)
{
    const sps_layout *layout = sps_result_layout(casting->result);
    const Record *before = &casting->framed->art->record;
    Record record = {
        .painted = picture->painted,
        .frames = framed_kind(casting->framed),
        .grid = layout->grid,
        .count = before->count,
        .durations = before->durations,
        .shadows_only = delivery == SPS_DELIVER_SHADOWS,
        .sprites_height = picture->shadows_y ? layout->height : 0,
    };
    record.painted.origin_x = before->painted.origin_x + layout->placements->origin_x;
    record.painted.origin_y = before->painted.origin_y + layout->placements->origin_y;
    if (delivery == SPS_DELIVER_SPRITES && !casting->report.painted)
        record.painted.kind = SPS_PAINTED_UNKNOWN;
    if (record.frames != SPS_FRAMES_LAYERS)
        record.durations = NULL;
    return record;
}

/* A cell of the picture, with its appended shadow below it. */
static Art *cut_cell(const sps_picture *picture, sps_rect cell, GError **error)
{
    Art *art = art_new(cell.width, (gint64)cell.height * (picture->shadows_y ? 2 : 1),
                       picture->image.pixel_size, NULL, error);
    if (!art)
        return NULL;
    sps_image_copy(&art->image, -cell.x, -cell.y, &picture->image, SPS_FLIP_NONE);
    cell.y += picture->shadows_y;
    sps_image shadow = sps_image_crop(&picture->image, cell);
    sps_image_copy(&art->image, 0, cell.height, &shadow, SPS_FLIP_NONE);
    if (picture->image.pixel_size == SPS_INDEXED)
        art->palette = *picture->image.palette;
    return art;
}

/* Frames with palettes of their own were cast in true colour; each gets its palette back. */
static Art *frame_of_sequence(const Casting *casting, const sps_picture *picture, guint index,
                              GError **error)
{
    const sps_placement *placed = &sps_result_layout(casting->result)->placements[index];
    const Art *source = casting->arts->pdata[index];
    g_autoptr(Art) cell = cut_cell(picture, placed->frame.rect, error);
    if (!cell || source->image.pixel_size != SPS_INDEXED ||
        casting->framed->art->image.pixel_size != SPS_RGBA8)
        return g_steal_pointer(&cell);
    Art *frame = art_onto_palette(cell, &source->palette, error);
    if (frame && casting->plan->job->settings.flip == SPS_FLIP_NONE)
        art_keep_indices(frame, source, placed->origin_x, placed->origin_y);
    if (frame && frame->image.pixel_size != SPS_INDEXED)
        tell_of_full_palette(casting->task);
    return frame;
}

/* `all` is the output that the whole sequence would be. */
static gboolean write_frame(const Casting *casting, const sps_picture *picture, const Output *all,
                            guint index, GError **error)
{
    g_autoptr(Art) frame = frame_of_sequence(casting, picture, index, error);
    if (!frame)
        return FALSE;
    sps_placement placed = sps_result_layout(casting->result)->placements[index];
    sps_rect cell = placed.frame.rect;
    Record record = {
        .painted = all->record->painted,
        .frames = SPS_FRAMES_WHOLE,
        .shadows_only = all->record->shadows_only,
        .sprites_height = picture->shadows_y ? cell.height : 0,
    };
    record.painted.solid =
        picture->shadows_y ? (sps_mask){0} : sps_mask_crop(&record.painted.solid, cell);
    const Source *source = task_source(casting->task, index);
    placed.frame.rect.x = placed.frame.rect.y = 0;
    g_autoptr(Atlas) atlas = atlas_new(source->path, &placed.frame, 1, NULL);
    atlas_place(atlas, &(sps_layout){.placements = &placed, .count = 1});
    if (picture->shadows_y)
        atlas_append_shadows(atlas, cell.height);
    Output output = {source->stem, all->ending, &frame->image,  casting->arts->pdata[index],
                     &record,      atlas,       all->needs_json};
    return output_write(casting->plan, casting->task, &output, error);
}

static gboolean deliver(const Casting *casting, sps_delivery delivery, GError **error)
{
    const Framed *framed = casting->framed;
    g_auto(sps_picture) picture = {0};
    if (!check_status(sps_result_deliver(casting->result, delivery,
                                         casting->plan->job->settings.shadow_index, &picture),
                      NULL, error))
        return FALSE;
    if (picture.image.pixel_size != framed->art->image.pixel_size)
        tell_of_full_palette(casting->task);
    Record record = record_of(casting, &picture, delivery);
    Output output = {
        .stem = task_source(casting->task, 0)->stem,
        .ending = delivery == SPS_DELIVER_SHADOWS ? SHADOW_ENDING : "",
        .image = &picture.image,
        .like = framed->art,
        .record = &record,
        .atlas = framed->atlas,
        .needs_json = framed->had_atlas || record.durations || frames_changed(casting),
    };
    for (guint i = 0; is_sequence(casting) && i < casting->arts->len; i++)
        if (!write_frame(casting, &picture, &output, i, error))
            return FALSE;
    if (is_sequence(casting))
        return TRUE;
    if (delivery == SPS_DELIVER_APPENDED)
        atlas_append_shadows(framed->atlas, picture.shadows_y);
    return output_write(casting->plan, casting->task, &output, error);
}

/* Each part of a stack, in the layout of their one shadow. */
static gboolean deliver_parts(const Casting *casting, GError **error)
{
    const sps_layout *layout = sps_result_layout(casting->result);
    for (guint i = 0; i < casting->arts->len; i++) {
        const Art *part = casting->arts->pdata[i];
        g_autoptr(Art) moved =
            art_new(layout->width, layout->height, part->image.pixel_size, part, error);
        guint8 empty[SPS_RGBA16];
        art_empty_pixel(part, empty);
        if (!moved ||
            !check_status(sps_result_move(casting->result, &part->image, &moved->image, empty),
                          NULL, error) ||
            !check_status(sps_result_erase_painted(casting->result, &moved->image, empty), NULL,
                          error))
            return FALSE;
        Record record = {.frames = casting->report.frames, .grid = layout->grid};
        Output output = {task_source(casting->task, i)->stem,
                         "",
                         &moved->image,
                         part,
                         &record,
                         casting->framed->atlas,
                         casting->framed->had_atlas || frames_changed(casting)};
        if (!output_write(casting->plan, casting->task, &output, error))
            return FALSE;
    }
    return TRUE;
}

gboolean casting_deliver(const Casting *casting, GError **error)
{
    atlas_place(casting->framed->atlas, sps_result_layout(casting->result));
    const Settings *settings = &casting->plan->job->settings;
    if (settings->deliver != DELIVER_SEPARATE)
        return deliver(
            casting, settings->deliver == DELIVER_BAKED ? SPS_DELIVER_BAKED : SPS_DELIVER_APPENDED,
            error);
    gboolean has_parts = casting->arts && settings->stack;
    return deliver(casting, SPS_DELIVER_SHADOWS, error) &&
           (has_parts ? deliver_parts(casting, error)
                      : deliver(casting, SPS_DELIVER_SPRITES, error));
}
