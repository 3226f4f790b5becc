/* The action `recolor`. */
#include "files/framed.h"

gboolean recolor_plan(const Plan *plan, Task *task, G_GNUC_UNUSED GError **error)
{
    for (guint i = 0; plan->variants[i]; i++) {
        g_autofree char *ending = variant_ending(plan, i);
        task_plan_image(plan, task, task_source(task, 0)->stem, ending);
    }
    return TRUE;
}

Art *recolor_variant(const Plan *plan, Task *task, const Art *art, guint variant, GError **error)
{
    g_autoptr(Art) copy = art_copy(art, error);
    if (!copy)
        return NULL;
    RecipeTarget target = {copy->image, key_scope(&art->image, &plan->job->settings.core)};
    /* Every variant misses the same colours. */
    g_autoptr(GPtrArray) repeated = notes_new();
    gboolean done = recipe_apply(plan->recipes->pdata[variant], &plan->context, &target, 1,
                                 &copy->palette, variant ? repeated : task->warnings, error);
    return done ? g_steal_pointer(&copy) : NULL;
}

gboolean recolor_run(const Plan *plan, Task *task, GError **error)
{
    const Source *source = task_source(task, 0);
    g_autoptr(Framed) framed =
        framed_new(plan, task, source, task_load(plan, source, error), error);
    if (!framed || !framed_flip(framed, source, error))
        return FALSE;
    /* Colours do not depend on the frames, so those are only looked for if they are to be listed.
     */
    const Record *before = &framed->art->record;
    if ((plan->job->settings.json == JSON_ALWAYS || before->durations) &&
        !framed_read(framed, source, error))
        return FALSE;
    /* The shadow's colour may change with the rest. */
    Record record = *before;
    if (record.painted.kind == SPS_PAINTED_COLOR)
        record.painted = (sps_painted){0};
    for (guint i = 0; plan->variants[i]; i++) {
        g_autofree char *ending = variant_ending(plan, i);
        g_autoptr(Art) art = recolor_variant(plan, task, framed->art, i, error);
        if (!art)
            return FALSE;
        Output output = {source->stem,
                         ending,
                         &art->image,
                         art,
                         &record,
                         framed->atlas,
                         framed->had_atlas || framed->resized || record.durations};
        if (!output_write(plan, task, &output, error))
            return FALSE;
    }
    return TRUE;
}
