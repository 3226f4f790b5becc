#include "base/parallel.h"

#include "base/memory.h"
#include "base/numbers.h"

enum {
    DEFAULT_GRAIN = 1 << 17,
    SLICES_PER_THREAD = 4, /* rows differ in cost, so an even split alone leaves threads idle */
    MAX_THREADS = 256,
    CACHE_LINE = 64,
};

typedef struct sliced_work {
    sps_work work;
    int64_t slices;
    char *scratch;
} sliced_work;

static int64_t count_slices(const sps_context *context, const sps_work *work)
{
    if (!context->parallel_for || context->threads < 2)
        return 1;
    int32_t most = sps_min(work->count, sps_min(context->threads, MAX_THREADS) * SLICES_PER_THREAD);
    int64_t grains =
        work->count * work->item_pixels / (context->grain > 0 ? context->grain : DEFAULT_GRAIN);
    return grains < most ? sps_max((int32_t)grains, 1) : most;
}

static void run_slice(void *job, size_t index)
{
    const sliced_work *sliced = job;
    const sps_work *work = &sliced->work;
    sps_slice slice = {
        .first = (int32_t)(work->count * (int64_t)index / sliced->slices),
        .end = (int32_t)(work->count * ((int64_t)index + 1) / sliced->slices),
        .scratch = sliced->scratch ? sliced->scratch + index * work->scratch_size : NULL,
    };
    work->run(work->job, slice);
}

sps_status sps_run(const sps_context *context, sps_work work)
{
    if (work.count <= 0)
        return SPS_OK;
    work.scratch_size = (work.scratch_size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    sliced_work sliced = {work, count_slices(context, &work), NULL};
    if (work.scratch_size) {
        sliced.scratch = sps_allocate_zeroed(context, (size_t)sliced.slices, work.scratch_size);
        if (!sliced.scratch)
            return SPS_ERROR_MEMORY;
    }
    if (sliced.slices == 1)
        run_slice(&sliced, 0);
    else
        context->parallel_for(context->user, (size_t)sliced.slices, run_slice, &sliced);
    sps_release(context, sliced.scratch);
    return SPS_OK;
}
