#include "files/plan.h"

#include <string.h>

#include "common/text.h"

const Action actions[] = {
    {"cast", N_("Cast shadows"), N_("Give sprites, sheets and atlases their shadows"), DOOR_CAST,
     ".png", cast_plan, cast_run},
    {"recolor", N_("Recolor"), N_("Swap, tint, reduce or flip"), DOOR_RECOLOR, ".png", recolor_plan,
     recolor_run},
    {"pack", N_("Pack sprite sets"), N_("Make .sps sprite sets for a game"), DOOR_PACK, ".sps",
     pack_plan, pack_run},
    {"unpack", N_("Unpack sprite sets"), N_("Write the frames of sprite sets as PNG files"),
     DOOR_UNPACK, NULL, unpack_plan, unpack_run},
    {0},
};

/* Tasks run on a pool, but those that need the loader on the job's own thread. */
typedef struct {
    const Plan *plan;
    GMutex lock;
    GCond ended;
    GHashTable *running;
} Runner;

const Action *action_find(const char *name, GError **error)
{
    const char *names[G_N_ELEMENTS(actions)] = {0};
    for (size_t i = 0; actions[i].name; i++) {
        if (strcmp(actions[i].name, name) == 0)
            return &actions[i];
        names[i] = actions[i].name;
    }
    g_autofree char *hint = suggest(name, names);
    fail_usage(error, _("The action must be cast, recolor, pack or unpack, not “%s”.%s"), name,
               hint);
    return NULL;
}

static void run_task(gpointer data, gpointer user)
{
    Task *task = data;
    Runner *runner = user;
    if (!runner->plan->job->action->run(runner->plan, task, &task->error))
        blame_file(&task->error, task_source(task, 0)->path);
    g_mutex_lock(&runner->lock);
    g_hash_table_remove(runner->running, task);
    g_cond_signal(&runner->ended);
    g_mutex_unlock(&runner->lock);
}

static void wait_for(Runner *runner, Task *task)
{
    g_mutex_lock(&runner->lock);
    while (g_hash_table_contains(runner->running, task))
        g_cond_wait(&runner->ended, &runner->lock);
    g_mutex_unlock(&runner->lock);
}

/* Adds the task's files that need the loader to `paths`, and says whether there were any. */
static gboolean collect_foreign(const Plan *plan, const Task *task, GPtrArray *paths)
{
    guint before = paths->len;
    for (guint i = 0; i < task->sources->len; i++)
        if (needs_loader(plan, task_source(task, i)->path))
            g_ptr_array_add(paths, g_strdup(task_source(task, i)->path));
    return paths->len > before;
}

/* Returns the tasks that are left for this thread. */
static GHashTable *start_tasks(Runner *runner, GThreadPool *pool)
{
    const Plan *plan = runner->plan;
    GHashTable *own = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) foreign = notes_new();
    g_mutex_lock(&runner->lock);
    for (guint i = 0; !plan->job->dry_run && i < plan->tasks->len; i++) {
        Task *task = plan->tasks->pdata[i];
        if (task->error)
            continue;
        if (collect_foreign(plan, task, foreign) || plan->tasks->len == 1) {
            g_hash_table_add(own, task);
        } else {
            g_hash_table_add(runner->running, task);
            g_thread_pool_push(pool, task, NULL);
        }
    }
    g_mutex_unlock(&runner->lock);
    if (foreign->len && plan->job->loader.prepare)
        plan->job->loader.prepare(plan->job, (const char *const *)foreign->pdata);
    return own;
}

static gboolean continues_numbering(const Task *before, const Task *task)
{
    if (!task->single.width || before->single.width != task->single.width ||
        before->single.height != task->single.height)
        return FALSE;
    g_autofree char *a = without_number(task_source(before, 0)->path);
    g_autofree char *b = without_number(task_source(task, 0)->path);
    return strcmp(a, b) == 0;
}

static guint finish_tasks(Runner *runner, GHashTable *own)
{
    const Job *job = runner->plan->job;
    GPtrArray *tasks = runner->plan->tasks;
    gboolean hinted = FALSE;
    guint failed = 0;
    for (guint i = 0; i < tasks->len; i++) {
        Task *task = tasks->pdata[i];
        if (g_hash_table_contains(own, task))
            run_task(task, runner);
        wait_for(runner, task);
        if (i && !hinted && continues_numbering(tasks->pdata[i - 1], task)) {
            add_note(task->warnings, _("Numbered files of one size may be an animation; “sequence” "
                                       "gives them one ground line and one size."));
            hinted = TRUE;
        }
        failed += task->error != NULL;
        job->report(job, task, i + 1, tasks->len);
    }
    return failed;
}

gboolean job_run(const Job *job, GError **error)
{
    g_autoptr(Plan) plan = plan_new(job, error);
    if (!plan)
        return FALSE;
    g_autoptr(GHashTable) running = g_hash_table_new(NULL, NULL);
    Runner runner = {.plan = plan, .running = running};
    g_mutex_init(&runner.lock);
    g_cond_init(&runner.ended);
    GThreadPool *pool = g_thread_pool_new(run_task, &runner, job->threads, FALSE, NULL);
    g_autoptr(GHashTable) own = start_tasks(&runner, pool);
    guint failed = finish_tasks(&runner, own);
    g_thread_pool_free(pool, FALSE, TRUE);
    g_cond_clear(&runner.ended);
    g_mutex_clear(&runner.lock);
    return !failed || fail(error, _("%u of %u failed."), failed, plan->tasks->len);
}
