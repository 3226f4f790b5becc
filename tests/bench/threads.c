#include "threads.h"

#include "common/context.h"

/* The context's `user` belongs to its allocator. */
static void run_on_two(void *user, size_t count, sps_task_fn *task, void *job)
{
    (void)user;
    sps_context lender = core_context(2);
    lender.parallel_for(lender.user, count, task, job);
}

sps_context with_two_threads(sps_context context)
{
    context.parallel_for = run_on_two;
    context.threads = 2;
    return context;
}
