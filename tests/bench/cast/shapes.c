/* What each look costs beside the plain shadow, and what a second thread gains. */
#include <glib.h>

#include "subject.h"

typedef struct shared_tasks {
    sps_task_fn *task;
    void *job;
    gint count, next, helping;
} shared_tasks;

static void take_tasks(shared_tasks *tasks)
{
    for (gint i; (i = g_atomic_int_add(&tasks->next, 1)) < tasks->count;)
        tasks->task(tasks->job, (size_t)i);
}

static void help(gpointer data, gpointer unused)
{
    (void)unused;
    shared_tasks *tasks = data;
    take_tasks(tasks);
    g_atomic_int_set(&tasks->helping, FALSE);
}

static void run_with_helper(void *pool, size_t count, sps_task_fn *task, void *job)
{
    shared_tasks tasks = {task, job, (gint)count, 0, TRUE};
    g_thread_pool_push(pool, &tasks, NULL);
    take_tasks(&tasks);
    while (g_atomic_int_get(&tasks.helping))
        g_thread_yield();
}

static void race_threads(const char *work, sps_settings settings)
{
    GThreadPool *pool = g_thread_pool_new(help, NULL, 1, TRUE, NULL);
    subject two = subject_new(4096, settings);
    subject one = subject_new(4096, settings);
    two.context = (sps_context){.parallel_for = run_with_helper, .threads = 2, .user = pool};
    race_subject(work, &two, (contender){"one thread", our_cast(&one).run, &one}, 1.7);
    check_agreement(&two, one.shadow.coverage.pixels, one.shadow.coverage.stride, 0);
    subject_clear(&two);
    subject_clear(&one);
    g_thread_pool_free(pool, FALSE, TRUE);
}

static void race_plain(const char *work, sps_settings settings, subject *plain, double target)
{
    subject ours = subject_new(plain->mask.width, settings);
    race_subject(work, &ours, (contender){"the smooth shadow", our_cast(plain).run, plain}, target);
    subject_clear(&ours);
}

int main(void)
{
    static const int32_t sides[] = {64, 1024, 4096};
    sps_settings smooth = settings_with_edge(SPS_EDGE_SMOOTH);
    sps_settings round = smooth;
    sps_settings base = smooth;
    sps_settings turned = smooth;
    sps_settings blurred = smooth;
    round.body = SPS_BODY_ROUND;
    base.ground = SPS_GROUND_BASE;
    turned.rotate = 30;
    blurred.blur = 8;
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        subject plain = subject_new(sides[i], smooth);
        race_plain("Round body", round, &plain, 0.5);
        race_plain("Ground along the base", base, &plain, 0);
        race_plain("Rotated shadow", turned, &plain, 0);
        race_plain("Dithered shadow", settings_with_edge(SPS_EDGE_DITHER), &plain, 0);
        subject_clear(&plain);
    }
    race_threads("Smooth shadow on two threads", smooth);
    race_threads("Blur 8 on two threads", blurred);
    return 0;
}
