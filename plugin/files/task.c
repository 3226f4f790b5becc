/* A task's reading and writing. */
#include "files/plan.h"

#include "common/text.h"
#include "files/atlas.h"
#include "files/png_file.h"
#include "files/replace.h"

char *output_path(const Plan *plan, const char *stem, const char *ending, const char *extension)
{
    /* The file that OUT names keeps its own spelling, such as ".PNG". */
    g_autofree char *named = plan->names_a_file ? with_ending(plan->job->output, "") : NULL;
    if (g_strcmp0(stem, named) == 0 && !*ending && has_extension(plan->job->output, extension))
        return g_strdup(plan->job->output);
    return g_strconcat(stem, ending, extension, NULL);
}

void task_plan_image(const Plan *plan, Task *task, const char *stem, const char *ending)
{
    g_ptr_array_add(task->outputs, output_path(plan, stem, ending, ".png"));
    if (plan->job->settings.json != JSON_NEVER)
        g_ptr_array_add(task->outputs, output_path(plan, stem, ending, ".json"));
}

char *variant_ending(const Plan *plan, guint variant)
{
    if (!plan->variants[1])
        return g_strdup("");
    g_autofree char *file = g_path_get_basename(plan->variants[variant]);
    g_autofree char *name = with_ending(file, "");
    return g_strconcat("-", name, NULL);
}

gboolean task_write(Task *task, const char *path, GBytes *bytes, GError **error)
{
    if (!replace_file(path, bytes, error))
        return FALSE;
    g_ptr_array_add(task->written, g_strdup(path));
    return TRUE;
}

gboolean needs_loader(const Plan *plan, const char *path)
{
    return plan->job->action->door != DOOR_UNPACK && !has_extension(path, ".png") &&
           g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

Art *task_load(const Plan *plan, const Source *source, GError **error)
{
    const Job *job = plan->job;
    g_autoptr(GBytes) bytes = needs_loader(plan, source->path)
                                  ? job->loader.load(job, source->path, error)
                                  : map_file(source->path, error);
    return bytes ? png_decode(bytes, error) : NULL;
}

GPtrArray *task_load_all(const Plan *plan, const Task *task, GError **error)
{
    g_autoptr(GPtrArray) arts = g_ptr_array_new_with_free_func((GDestroyNotify)art_free);
    for (guint i = 0; i < task->sources->len; i++) {
        Art *art = task_load(plan, task_source(task, i), error);
        if (!art) {
            if (i)
                blame_file(error, task_source(task, i)->path);
            return NULL;
        }
        g_ptr_array_add(arts, art);
    }
    return g_steal_pointer(&arts);
}

char *atlas_beside(const char *path)
{
    static const char *const spellings[] = {".json", ".JSON"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *beside = with_ending(path, spellings[i]);
        if (g_file_test(beside, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&beside);
    }
    return NULL;
}

gboolean is_shadow_file(const char *path)
{
    g_autoptr(GBytes) bytes =
        g_str_has_suffix(path, SHADOW_ENDING ".png") ? map_file(path, NULL) : NULL;
    g_autoptr(Art) art = bytes ? png_decode(bytes, NULL) : NULL;
    return art && art->record.shadows_only;
}
