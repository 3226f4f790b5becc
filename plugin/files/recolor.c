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

static sps_color color_at(const sps_image *image, int x, int y)
{
    sps_color color;
    sps_image pixel = sps_image_crop(image, (sps_rect){x, y, 1, 1});
    sps_image_to_rgba8(&pixel, &(sps_image){(guint8 *)&color, 1, 1, SPS_RGBA8, SPS_RGBA8, NULL});
    return color;
}

/* A recorded shadow changes colour with the rest. */
static void follow_shadow(sps_painted *painted, const sps_image *before, const sps_image *after)
{
    for (int y = 0; painted->kind == SPS_PAINTED_COLOR && y < before->height; y++)
        for (int x = 0; x < before->width; x++) {
            sps_color color = color_at(before, x, y);
            if (color.a && color.a <= painted->color.a && color.r == painted->color.r &&
                color.g == painted->color.g && color.b == painted->color.b) {
                color = color_at(after, x, y);
                painted->color = (sps_color){color.r, color.g, color.b, painted->color.a};
                return;
            }
        }
}

gboolean recolor_run(const Plan *plan, Task *task, GError **error)
{
    const Source *source = task_source(task, 0);
    g_autoptr(Framed) framed =
        framed_new(plan, task, source, task_load(plan, source, error), error);
    if (!framed || !framed_flip(framed, source, error))
        return FALSE;
    /* Colours do not depend on the frames, so look for those only to list them. */
    const Record *before = &framed->art->record;
    if ((plan->job->settings.json == JSON_ALWAYS || before->durations) &&
        !framed_read(framed, source, error))
        return FALSE;
    for (guint i = 0; plan->variants[i]; i++) {
        g_autofree char *ending = variant_ending(plan, i);
        g_autoptr(Art) art = recolor_variant(plan, task, framed->art, i, error);
        if (!art)
            return FALSE;
        Record record = *before;
        follow_shadow(&record.painted, &framed->art->image, &art->image);
        Output output = {source->stem,
                         ending,
                         &art->image,
                         art,
                         &record,
                         framed->atlas,
                         framed->had_atlas || framed->resized || before->durations};
        if (!output_write(plan, task, &output, error))
            return FALSE;
    }
    return TRUE;
}
