/* A cast's result as files. */
#include "files/casting.h"

#include "common/messages.h"
#include "files/output.h"

/* The picture of a whole sequence, and the output that it would be. */
typedef struct {
    const Casting *casting;
    const sps_picture *picture;
    const Output *all;
} Strip;

static gboolean frames_changed(const Casting *casting)
{
    sps_pad growth = casting->report.growth;
    return sps_pad_grows(growth) || sps_result_layout(casting->result)->moved ||
           casting->framed->resized;
}

static void tell_of_full_palette(Task *task)
{
    add_note(task->warnings, _("The palette has no room for the shadow, so the output is RGBA. "
                               "“edge” hard or dither needs fewer entries."));
}

static gint64 layout_pixels(const Casting *casting)
{
    const sps_layout *layout = sps_result_layout(casting->result);
    return (gint64)layout->width * layout->height;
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

static Art *cut_cell_like(const Art *source, const sps_picture *picture, sps_rect cell,
                          GError **error)
{
    g_autoptr(Art) art = cut_cell(picture, cell, error);
    if (art && art->image.pixel_size == SPS_RGBA16 && source->image.pixel_size != SPS_RGBA16)
        return art_in_true_color(art, SPS_RGBA8, error);
    return g_steal_pointer(&art);
}

/* Frames that differ in palette or depth were cast in one format; each gets its own back. */
static Art *frame_of_sequence(const Strip *strip, Task *task, guint index, GError **error)
{
    const Casting *casting = strip->casting;
    const sps_placement *placed = &sps_result_layout(casting->result)->placements[index];
    const Art *source = casting->arts->pdata[index];
    g_autoptr(Art) cell = cut_cell_like(source, strip->picture, placed->frame.rect, error);
    if (!cell || source->image.pixel_size != SPS_INDEXED ||
        casting->framed->art->image.pixel_size == SPS_INDEXED)
        return g_steal_pointer(&cell);
    Art *frame = art_onto_palette(cell, &source->palette, error);
    if (frame && casting->plan->job->settings.flip == SPS_FLIP_NONE)
        art_keep_indices(frame, source, placed->origin_x, placed->origin_y);
    if (frame && frame->image.pixel_size != SPS_INDEXED)
        tell_of_full_palette(task);
    return frame;
}

static gboolean write_frame(const Plan *plan, Task *task, guint index, gconstpointer data,
                            GError **error)
{
    const Strip *strip = data;
    const Casting *casting = strip->casting;
    const sps_picture *picture = strip->picture;
    const Output *all = strip->all;
    g_autoptr(Art) frame = frame_of_sequence(strip, task, index, error);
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
    Output output = {source,  all->ending, &frame->image,  casting->arts->pdata[index],
                     &record, atlas,       all->needs_json};
    return output_write(plan, task, &output, error);
}

static gboolean deliver(const Casting *casting, Task *task, sps_delivery delivery, GError **error)
{
    const Framed *framed = casting->framed;
    g_auto(sps_picture) picture = {0};
    if (!check_status(sps_result_deliver(casting->result, delivery,
                                         casting->plan->job->settings.shadow_index, &picture),
                      NULL, error))
        return FALSE;
    if (picture.image.pixel_size != framed->art->image.pixel_size)
        tell_of_full_palette(task);
    Record record = record_of(casting, &picture, delivery);
    Output output = {
        .source = task_source(task, 0),
        .ending = delivery == SPS_DELIVER_SHADOWS ? SHADOW_ENDING : "",
        .image = &picture.image,
        .like = framed->art,
        .record = &record,
        .atlas = framed->atlas,
        .needs_json = framed->had_atlas || record.durations || frames_changed(casting),
    };
    if (is_sequence(casting))
        return task_fan_out(casting->plan, task, casting->arts->len, 0, write_frame,
                            &(Strip){casting, &picture, &output}, error);
    if (delivery == SPS_DELIVER_APPENDED)
        atlas_append_shadows(framed->atlas, picture.shadows_y);
    return output_write(casting->plan, task, &output, error);
}

/* A part of a stack, in the layout of their one shadow. */
static gboolean deliver_part(const Casting *casting, Task *task, guint index, GError **error)
{
    const sps_layout *layout = sps_result_layout(casting->result);
    const Art *part = casting->arts->pdata[index];
    g_autoptr(Art) moved =
        art_new(layout->width, layout->height, part->image.pixel_size, part, error);
    guint8 empty[SPS_RGBA16];
    art_empty_pixel(part, empty);
    if (!moved ||
        !check_status(sps_result_move(casting->result, &part->image, &moved->image, empty), NULL,
                      error) ||
        !check_status(sps_result_erase_painted(casting->result, &moved->image, empty), NULL, error))
        return FALSE;
    Output output = {
        .source = task_source(task, index),
        .ending = "",
        .image = &moved->image,
        .like = part,
        .record = &(Record){.frames = casting->report.frames, .grid = layout->grid},
        .atlas = casting->framed->atlas,
        .needs_json = casting->framed->had_atlas || frames_changed(casting),
    };
    return output_write(casting->plan, task, &output, error);
}

static gboolean has_parts(const Casting *casting)
{
    return casting->arts && casting->plan->job->settings.stack;
}

/* The shadows, and then the sprites or each part. */
static gboolean deliver_separately(G_GNUC_UNUSED const Plan *plan, Task *task, guint index,
                                   gconstpointer casting, GError **error)
{
    if (index && has_parts(casting))
        return deliver_part(casting, task, index - 1, error);
    return deliver(casting, task, index ? SPS_DELIVER_SPRITES : SPS_DELIVER_SHADOWS, error);
}

gboolean casting_deliver(const Casting *casting, GError **error)
{
    atlas_place(casting->framed->atlas, sps_result_layout(casting->result));
    int wish = casting->plan->job->settings.deliver;
    if (wish != DELIVER_SEPARATE)
        return deliver(casting, casting->task,
                       wish == DELIVER_BAKED ? SPS_DELIVER_BAKED : SPS_DELIVER_APPENDED, error);
    return task_fan_out(casting->plan, casting->task,
                        1 + (has_parts(casting) ? casting->arts->len : 1), layout_pixels(casting),
                        deliver_separately, casting, error);
}
