#include "files/task.h"

#include "common/context.h"
#include "common/messages.h"
#include "common/text.h"
#include "files/budget.h"
#include "files/png_file.h"
#include "files/replace.h"

/* Holds a small file whole, and the header of any. */
enum {
    HEAD_SIZE = 1 << 16
};

void task_open_notes(Task *task)
{
    if (task->written)
        return;
    task->written = g_ptr_array_new_with_free_func(g_free);
    task->changes = notes_new();
    task->warnings = notes_new();
    task->details = notes_new();
}

void task_clear_notes(Task *task)
{
    g_clear_pointer(&task->written, g_ptr_array_unref);
    g_clear_pointer(&task->changes, g_ptr_array_unref);
    g_clear_pointer(&task->warnings, g_ptr_array_unref);
    g_clear_pointer(&task->details, g_ptr_array_unref);
}

void task_run(const Plan *plan, Task *task)
{
    task_open_notes(task);
    task->context = core_context(MAX(plan->job->threads / (int)plan->tasks->len, 1));
    if (!plan->job->action->run(plan, task, &task->error))
        blame_file(&task->error, task_source(task, 0)->path);
    budget_give_back(task->reserved);
}

void task_reserve(const Plan *plan, Task *task, gint64 pixels)
{
    /* A task of several files is its job's only one, so none reserves twice. */
    if (plan->tasks->len == 1)
        return;
    task->reserved = MIN(pixels, BUDGET_PIXELS);
    budget_take(task->reserved);
    int share = (int)(plan->job->threads * task->reserved / BUDGET_PIXELS);
    task->context = core_context(MAX(share, task->context.threads));
}

gboolean needs_loader(const Plan *plan, const char *path)
{
    return plan->job->action->door != DOOR_UNPACK && !has_extension(path, ".png") &&
           g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* Files that are joined each get a cell that holds the largest, so any one tells if they cannot. */
static gboolean check_joined_size(const Plan *plan, const Task *task, gint64 pixels, GError **error)
{
    gboolean is_stack = plan->job->action->door == DOOR_CAST && plan->job->settings.stack;
    return is_stack || pixels * task->sources->len <= SPS_MAX_PIXELS ||
           check_status(SPS_ERROR_TOO_MANY_FRAMES, NULL, error);
}

Art *task_load(const Plan *plan, Task *task, const Source *source, GError **error)
{
    const Job *job = plan->job;
    gboolean is_foreign = needs_loader(plan, source->path);
    g_autoptr(GBytes) head = is_foreign ? job->loader.load(job, source->path, error)
                                        : read_file_head(source->path, HEAD_SIZE, error);
    if (!head)
        return NULL;
    gint64 pixels = png_count_pixels(head);
    if (!check_joined_size(plan, task, pixels, error))
        return NULL;
    task_reserve(plan, task, pixels);
    g_autoptr(GBytes) bytes = is_foreign || g_bytes_get_size(head) < HEAD_SIZE
                                  ? g_bytes_ref(head)
                                  : read_file(source->path, error);
    return bytes ? png_decode(bytes, error) : NULL;
}

gboolean blame_source(const Task *task, guint index, GError **error)
{
    return index && blame_file(error, task_source(task, index)->path);
}

static gboolean load_one(const Plan *plan, Task *task, guint index, gconstpointer data,
                         GError **error)
{
    const GPtrArray *arts = data;
    arts->pdata[index] = task_load(plan, task, task_source(task, index), error);
    return arts->pdata[index] || blame_source(task, index, error);
}

GPtrArray *task_load_all(const Plan *plan, Task *task, GError **error)
{
    g_autoptr(GPtrArray) arts = g_ptr_array_new_with_free_func((GDestroyNotify)art_free);
    g_ptr_array_set_size(arts, (int)task->sources->len);
    return task_fan_out(plan, task, arts->len, 0, load_one, arts, error) ? g_steal_pointer(&arts)
                                                                         : NULL;
}

gboolean task_write(Task *task, const Source *source, const char *path, GBytes *bytes,
                    GError **error)
{
    if (!replace_file(path, bytes, error))
        return FALSE;
    add_product(task->written, source, path);
    return TRUE;
}
