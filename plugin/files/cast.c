/* The action `cast`. */
#include "files/framed.h"

#include "common/messages.h"
#include "common/text.h"

#define SHADOW_ENDING "-shadow"

typedef struct {
    const Plan *plan;
    Task *task;
    GPtrArray *arts; /* of a sequence, or the parts of a stack */
    Framed *framed;
    sps_result *result;
    sps_report report;
} Casting;

static void casting_clear(Casting *casting)
{
    sps_result_free(casting->result);
    g_clear_pointer(&casting->framed, framed_free);
    g_clear_pointer(&casting->arts, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Casting, casting_clear)

gboolean cast_plan(const Plan *plan, Task *task, G_GNUC_UNUSED GError **error)
{
    const Settings *settings = &plan->job->settings;
    gboolean separate = settings->deliver == DELIVER_SEPARATE;
    for (guint i = 0; i < task->sources->len; i++) {
        gboolean is_further_part = settings->stack && i;
        if (separate || !is_further_part)
            task_plan_image(plan, task, task_source(task, i)->stem, "");
        if (separate && !is_further_part)
            task_plan_image(plan, task, task_source(task, i)->stem, SHADOW_ENDING);
    }
    return TRUE;
}

static gboolean check_sizes(const Casting *casting, GError **error)
{
    const sps_image *first = &((const Art *)casting->arts->pdata[0])->image;
    for (guint i = 1; i < casting->arts->len; i++) {
        const sps_image *image = &((const Art *)casting->arts->pdata[i])->image;
        g_autofree char *name = g_filename_display_name(task_source(casting->task, i)->path);
        if (image->width != first->width || image->height != first->height)
            return fail(error,
                        _("It is %d × %d, but “%s” is %d × %d. The files of a sequence or a stack "
                          "need one size."),
                        first->width, first->height, name, image->width, image->height);
    }
    return TRUE;
}

/* Also leaves the parts without their keys, as they will be delivered. */
static Art *stack_parts(const Casting *casting, GError **error)
{
    const Art *first = casting->arts->pdata[0];
    const sps_palette *shared = art_shared_palette(casting->arts);
    g_autoptr(Art) body = art_new(first->image.width, first->image.height, SPS_RGBA8, first, error);
    for (guint i = 0; body && i < casting->arts->len; i++) {
        Art *part =
            art_without_key(casting->arts->pdata[i], &casting->plan->job->settings.core, error);
        if (!part)
            return NULL;
        art_free(casting->arts->pdata[i]);
        casting->arts->pdata[i] = part;
        g_autoptr(Art) colors = art_to_rgba8(part, error);
        if (!colors)
            return NULL;
        sps_image_blend(&body->image, 0, 0, &colors->image);
    }
    first = casting->arts->pdata[0];
    return body && shared ? art_onto_palette(body, &first->palette, error) : g_steal_pointer(&body);
}

static Art *load_body(Casting *casting, GError **error)
{
    const Settings *settings = &casting->plan->job->settings;
    if (casting->task->sources->len == 1)
        return task_load(casting->plan, task_source(casting->task, 0), error);
    casting->arts = task_load_all(casting->plan, casting->task, error);
    if (!casting->arts || !check_sizes(casting, error))
        return NULL;
    if (settings->stack && settings->deliver == DELIVER_SEPARATE &&
        settings->flip != SPS_FLIP_NONE) {
        fail(error, _("The separate parts of a stack cannot be flipped here. Flip them with "
                      "“recolor” first."));
        return NULL;
    }
    return settings->stack ? stack_parts(casting, error) : art_join(casting->arts, error);
}

static gboolean is_sequence(const Casting *casting)
{
    return casting->arts && casting->plan->job->settings.sequence;
}

static gboolean cast_shadows(Casting *casting, GError **error)
{
    const Source *source = task_source(casting->task, 0);
    Framed *framed = casting->framed =
        framed_new(casting->plan, casting->task, source, load_body(casting, error), error);
    if (!framed)
        return FALSE;
    if (is_sequence(casting)) {
        g_clear_pointer(&framed->atlas, atlas_free);
        framed->settings.frames = SPS_FRAMES_LAYERS;
    }
    if (casting->plan->job->settings.shadow_index != SPS_NO_INDEX) {
        if (framed->art->image.pixel_size != SPS_INDEXED)
            return fail(error, _("“shadow-index” needs indexed art, and this is true color."));
        if (framed->settings.edge != SPS_EDGE_DITHER)
            framed->settings.edge = SPS_EDGE_HARD;
    }
    if (!framed_read(framed, source, error) || !framed_flip(framed, source, error))
        return FALSE;
    sps_status status =
        sps_sheet_cast(framed->sheet, &framed->settings, NULL, &casting->result, &casting->report);
    return check_status(status, &casting->report, error);
}

static void tell_result(const Casting *casting)
{
    const sps_report *report = &casting->report;
    g_autofree char *frames = describe_frames(report);
    g_autofree char *growth = describe_growth(report, sps_result_layout(casting->result));
    if (growth)
        add_note(casting->task->changes, _("%s; %s."), frames, growth);
    else
        add_note(casting->task->details, _("%s."), frames);
    add_warnings(casting->task->warnings, report);
    add_decisions(casting->task->details, report);
    if (report->frames == SPS_FRAMES_WHOLE && !casting->arts)
        casting->task->single = sps_sheet_frames(casting->framed->sheet)->rect;
}

static gboolean frames_changed(const Casting *casting)
{
    sps_pad growth = casting->report.growth;
    return growth.left || growth.top || growth.right || growth.bottom ||
           sps_result_layout(casting->result)->moved || casting->framed->resized;
}

/* Borrows the picture's mask and the art's durations. */
static Record record_of(const Casting *casting, const sps_picture *picture, sps_delivery delivery)
{
    const sps_layout *layout = sps_result_layout(casting->result);
    const Record *before = &casting->framed->art->record;
    Record record = {picture->painted, casting->report.frames, layout->grid, before->count,
                     before->durations};
    record.painted.origin_x = before->painted.origin_x + layout->placements->origin_x;
    record.painted.origin_y = before->painted.origin_y + layout->placements->origin_y;
    if (delivery == SPS_DELIVER_SPRITES && !casting->report.painted)
        record.painted = (sps_painted){0};
    if (record.frames != SPS_FRAMES_LAYERS)
        record.durations = NULL;
    return record;
}

/* One frame of a sequence, with its appended shadow below it. */
static gboolean write_frame(const Casting *casting, const sps_picture *picture, Output output,
                            guint index, GError **error)
{
    const sps_layout *all = sps_result_layout(casting->result);
    sps_placement placed = all->placements[index];
    sps_rect cell = placed.frame.rect;
    g_autoptr(Art) frame = art_new(cell.width, (gint64)cell.height * (picture->shadows_y ? 2 : 1),
                                   picture->image.pixel_size, NULL, error);
    if (!frame)
        return FALSE;
    sps_image_copy(&frame->image, -cell.x, -cell.y, &picture->image, SPS_FLIP_NONE);
    sps_image shadow = sps_image_crop(
        &picture->image, (sps_rect){cell.x, cell.y + picture->shadows_y, cell.width, cell.height});
    sps_image_copy(&frame->image, 0, cell.height, &shadow, SPS_FLIP_NONE);
    frame->image.palette = picture->image.palette;

    Record record = {output.record->painted, SPS_FRAMES_WHOLE, {0}, 0, NULL};
    record.painted.solid =
        picture->shadows_y ? (sps_mask){0} : sps_mask_crop(&record.painted.solid, cell);
    const Source *source = task_source(casting->task, index);
    placed.frame.rect.x = placed.frame.rect.y = 0;
    g_autoptr(Atlas) atlas = atlas_new(source->path, &placed.frame, 1, NULL);
    atlas_place(atlas, &(sps_layout){.placements = &placed, .count = 1});
    if (picture->shadows_y)
        atlas_append_shadows(atlas, cell.height);
    output = (Output){source->stem, output.ending, &frame->image,    casting->arts->pdata[index],
                      &record,      atlas,         output.needs_json};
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
        add_note(casting->task->warnings, _("The palette has no room for the shadow, so the output "
                                            "is RGBA. “edge” hard or dither needs fewer entries."));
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
        if (!write_frame(casting, &picture, output, i, error))
            return FALSE;
    if (is_sequence(casting))
        return TRUE;
    if (delivery == SPS_DELIVER_APPENDED) {
        atlas_append_shadows(framed->atlas, picture.shadows_y);
        record.frames = record.frames == SPS_FRAMES_GRID ? record.frames : SPS_FRAMES_ATLAS;
    }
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

gboolean cast_run(const Plan *plan, Task *task, GError **error)
{
    g_auto(Casting) casting = {.plan = plan, .task = task};
    if (!cast_shadows(&casting, error))
        return FALSE;
    tell_result(&casting);
    atlas_place(casting.framed->atlas, sps_result_layout(casting.result));
    const Settings *settings = &plan->job->settings;
    if (settings->deliver != DELIVER_SEPARATE)
        return deliver(
            &casting, settings->deliver == DELIVER_BAKED ? SPS_DELIVER_BAKED : SPS_DELIVER_APPENDED,
            error);
    gboolean has_parts = casting.arts && settings->stack;
    return deliver(&casting, SPS_DELIVER_SHADOWS, error) &&
           (has_parts ? deliver_parts(&casting, error)
                      : deliver(&casting, SPS_DELIVER_SPRITES, error));
}
