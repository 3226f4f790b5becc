/* The steps of one task on several threads. */
#include "files/task.h"

#include "common/context.h"
#include "files/budget.h"

typedef struct {
    const Plan *plan;
    Step *step;
    gconstpointer data;
    Task *parts;
    int failed; /* a step that did, or one past the last; atomic */
} Fan;

static void run_step(void *job, size_t index)
{
    Fan *fan = job;
    Task *part = &fan->parts[index];
    if ((int)index > g_atomic_int_get(&fan->failed))
        return;
    task_open_notes(part);
    if (!fan->step(fan->plan, part, (guint)index, fan->data, &part->error))
        g_atomic_int_set(&fan->failed, (int)index);
}

static void take_notes(Task *task, Task *part)
{
    for (guint i = 0; i < part->warnings->len; i++) {
        const char *warning = part->warnings->pdata[i];
        if (!g_ptr_array_find_with_equal_func(task->warnings, warning, g_str_equal, NULL))
            add_note(task->warnings, "%s", warning);
    }
    g_ptr_array_extend_and_steal(task->written, g_steal_pointer(&part->written));
    g_ptr_array_extend_and_steal(task->changes, g_steal_pointer(&part->changes));
    g_ptr_array_extend_and_steal(task->details, g_steal_pointer(&part->details));
    task_clear_notes(part);
}

gboolean task_fan_out(const Plan *plan, Task *task, guint count, gint64 pixels, Step *step,
                      gconstpointer data, GError **error)
{
    if (count == 1)
        return step(plan, task, 0, data, error);
    gint64 room = MIN(BUDGET_PIXELS / MAX(pixels, 1), count);
    sps_context context = core_context((int)CLAMP(room, 1, task->context.threads));
    g_autofree Task *parts = g_new(Task, count);
    for (guint i = 0; i < count; i++)
        parts[i] = (Task){.sources = task->sources,
                          .outputs = task->outputs,
                          .context = core_context(task->context.threads / context.threads)};
    Fan fan = {plan, step, data, parts, (int)count};
    context.parallel_for(context.user, count, run_step, &fan);
    gboolean done = TRUE;
    for (Task *part = parts; part < parts + count; part++) {
        if (part->written)
            take_notes(task, part);
        if (part->error && done)
            g_propagate_error(error, g_error_copy(part->error));
        done = done && !part->error;
        g_clear_error(&part->error);
    }
    return done;
}
