/* The action `pack`. */
#include "files/framed.h"

#include "common/messages.h"
#include "common/text.h"
#include "files/sprite_set.h"

/* The frames of all inputs, in the one image that joins them. */
typedef struct {
    GPtrArray *arts, *names;
    GArray *frames, *durations;
    GArray *owners; /* for each frame, the art that it lies in */
} Gathering;

static void gathering_clear(Gathering *gathering)
{
    g_ptr_array_unref(gathering->arts);
    g_ptr_array_unref(gathering->names);
    g_array_unref(gathering->frames);
    g_array_unref(gathering->durations);
    g_array_unref(gathering->owners);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gathering, gathering_clear)

gboolean pack_plan(const Plan *plan, Task *task, G_GNUC_UNUSED GError **error)
{
    for (guint i = 0; plan->variants[i]; i++) {
        g_autofree char *ending = variant_ending(plan, i);
        g_ptr_array_add(task->outputs,
                        output_path(plan, task_source(task, 0)->stem, ending, ".sps"));
    }
    return TRUE;
}

static void add_frames(Gathering *gathering, const Framed *framed, gboolean one_animation)
{
    guint first = gathering->frames->len;
    for (guint i = 0; i < framed->report.frame_count; i++) {
        sps_frame frame = sps_sheet_frames(framed->sheet)[i];
        if (one_animation)
            frame.animation = 0;
        else if (frame.animation != SPS_NO_ANIMATION)
            frame.animation += (int)first;
        g_array_append_val(gathering->frames, frame);
        g_array_append_val(gathering->durations, g_array_index(framed->atlas->durations, int, i));
        g_array_append_val(gathering->owners, gathering->arts->len);
        g_ptr_array_add(gathering->names, g_strdup(framed->atlas->names->pdata[i]));
    }
}

static gboolean gather(Gathering *gathering, const Plan *plan, Task *task, const Source *source,
                       GError **error)
{
    gboolean sequence = plan->job->settings.sequence;
    g_autoptr(Framed) framed =
        framed_new(plan, task, source, task_load(plan, source, error), error);
    if (!framed)
        return FALSE;
    /* Every pixel is to be kept, whatever it would cast. */
    framed->settings.baked = SPS_BAKED_CAST;
    if (sequence && !framed->atlas)
        framed->settings.frames = SPS_FRAMES_WHOLE;
    if (!framed_read(framed, source, error) || !framed_flip(framed, source, error))
        return FALSE;
    Art *art = art_without_key(framed->art, &framed->settings, error);
    if (!art)
        return FALSE;
    g_autofree char *frames = describe_frames(&framed->report);
    add_note(task->details, _("%s."), frames);
    add_frames(gathering, framed, sequence);
    g_ptr_array_add(gathering->arts, art);
    return TRUE;
}

static gboolean write_variant(const Plan *plan, Task *task, const Art *art,
                              sps_sprites_source source, guint variant, GError **error)
{
    g_autoptr(Art) recolored = recolor_variant(plan, task, art, variant, error);
    g_autoptr(GBytes) bytes =
        recolored ? sprite_set_encode(recolored, source, plan->job->settings.colors, error) : NULL;
    return bytes && task_write(task, task->outputs->pdata[variant], bytes, error);
}

gboolean pack_run(const Plan *plan, Task *task, GError **error)
{
    g_auto(Gathering) gathering = {g_ptr_array_new_with_free_func((GDestroyNotify)art_free),
                                   notes_new(), g_array_new(FALSE, FALSE, sizeof(sps_frame)),
                                   g_array_new(FALSE, FALSE, sizeof(int)),
                                   g_array_new(FALSE, FALSE, sizeof(guint))};
    for (guint i = 0; i < task->sources->len; i++)
        if (!gather(&gathering, plan, task, task_source(task, i), error))
            return i ? blame_file(error, task_source(task, i)->path) : FALSE;
    g_autoptr(Art) joined = art_join(gathering.arts, error);
    if (!joined)
        return FALSE;
    for (guint i = 0; i < gathering.frames->len; i++) {
        sps_rect cell =
            sps_grid_cell(&joined->record.grid, g_array_index(gathering.owners, guint, i));
        g_array_index(gathering.frames, sps_frame, i).rect.x += cell.x;
        g_array_index(gathering.frames, sps_frame, i).rect.y += cell.y;
    }
    sps_sprites_source source = {
        .frames = (const sps_frame *)gathering.frames->data,
        .count = gathering.frames->len,
        .names = (const char *const *)gathering.names->pdata,
        .durations = (const int32_t *)gathering.durations->data,
    };
    for (guint i = 0; plan->variants[i]; i++)
        if (!write_variant(plan, task, joined, source, i, error))
            return FALSE;
    return TRUE;
}
