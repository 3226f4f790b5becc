#include "common/context.h"

#include <glib.h>
#include <stdlib.h>

#include "common/memory.h"

typedef struct {
    sps_task_fn *task;
    void *job;
    int count;
    int next;
} Loop;

static void take_tasks(gpointer data, G_GNUC_UNUSED gpointer unused)
{
    Loop *loop = data;
    for (int i = g_atomic_int_add(&loop->next, 1); i < loop->count;
         i = g_atomic_int_add(&loop->next, 1))
        loop->task(loop->job, (size_t)i);
}

/* GLib keeps idle threads between pools, so a pool for each loop is cheap. */
static void parallel_for(void *user, size_t count, sps_task_fn *task, void *job)
{
    Loop loop = {task, job, (int)count, 0};
    int helpers = MIN(GPOINTER_TO_INT(user), loop.count) - 1;
    if (helpers < 1) {
        take_tasks(&loop, NULL);
        return;
    }
    GThreadPool *pool = g_thread_pool_new(take_tasks, NULL, helpers, FALSE, NULL);
    for (int i = 0; i < helpers; i++)
        g_thread_pool_push(pool, &loop, NULL);
    take_tasks(&loop, NULL);
    g_thread_pool_free(pool, TRUE, TRUE);
}

static void *allocate(G_GNUC_UNUSED void *user, size_t size)
{
    return memory_allocate(size);
}

static void release(G_GNUC_UNUSED void *user, void *block)
{
    free(block);
}

sps_context core_context(int threads)
{
    return (sps_context){.parallel_for = parallel_for,
                         .threads = threads,
                         .allocate = allocate,
                         .release = release,
                         .user = GINT_TO_POINTER(threads)};
}
