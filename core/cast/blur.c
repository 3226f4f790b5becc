/* A Gaussian blur whose sigma may differ from pixel to pixel, at a cost that does not depend on it:
 * one pass down the columns, and one along the rows. */
#include "cast/finish.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/parallel.h"

enum {
    /* Columns blurred together: their running sums should stay in cache. */
    STRIP_WIDTH = 256,
};

/* Along a slanted ramp, sigma rises in levels, each this many times the last. */
static const double level_ratio = 1.03;

typedef struct blur_job {
    const sps_row_kernels *kernels;
    const sps_tent_kernels *tents;
    const sps_shadow *shadow;
    sps_ramp ramp;
    bool by_row; /* a Gaussian for each row, not for each level */
    int32_t count;
    sps_gaussian *gaussians;
    double *starts; /* where on the ramp each level starts */
    int32_t way;    /* 1 if levels rise to the right, else -1 */
    double columns_per_ramp;
    int32_t reach;
    int32_t strip_width;
    int32_t ring_rows; /* a power of two that spans the widest tent */
    sps_span *rows;    /* what is not zero in each row, before the pass down */
} blur_job;

static int32_t level_at(const blur_job *job, double place)
{
    int32_t level = 0;
    for (int32_t left = job->count; left > 1; left -= left / 2)
        level += job->starts[level + left / 2] <= place ? left / 2 : 0;
    return level;
}

/* Walks along a row from one Gaussian to the next. */
typedef struct row_walk {
    int32_t level;
    double origin; /* the ramp at column 0, in columns */
} row_walk;

static inline row_walk walk_from(const blur_job *job, int32_t x, int32_t y)
{
    if (job->count == 1 || job->by_row)
        return (row_walk){job->count == 1 ? 0 : y, 0};
    /* One level early, so that the borders alone say where a level ends, wherever a strip starts.
     */
    double start = sps_ramp_at(job->ramp, job->shadow, 0, y);
    int32_t level = level_at(job, start + x * job->ramp.per_x) - job->way;
    return (row_walk){sps_clamp(level, 0, job->count - 1), start * job->columns_per_ramp};
}

/* The Gaussian at column `x`. Cuts `end` back to where the next one takes over. */
static inline const sps_gaussian *walk_to(const blur_job *job, row_walk *walk, int32_t x,
                                          int32_t *end)
{
    for (; !job->by_row; walk->level += job->way) {
        int32_t border = walk->level + (job->way > 0);
        if (border == 0 || border == job->count)
            break;
        double column = job->starts[border] * job->columns_per_ramp - walk->origin;
        if (column > x) {
            *end = sps_ceil(sps_fmin(column, *end));
            break;
        }
    }
    return &job->gaussians[walk->level];
}

/* The rows in which the strip holds anything. */
static sps_span filled_rows(const blur_job *job, sps_span columns)
{
    sps_span filled = {job->shadow->coverage.height, 0};
    for (int32_t y = 0; y < job->shadow->coverage.height; y++)
        if (job->rows[y].left < columns.right && job->rows[y].right > columns.left)
            filled = (sps_span){sps_min(filled.left, y), y + 1};
    return filled;
}

static uint32_t *ring_row(const blur_job *job, uint32_t *ring, int32_t y)
{
    return ring + (size_t)((uint32_t)y & (uint32_t)(job->ring_rows - 1)) * (size_t)job->strip_width;
}

/* After the ring come the single sums, and then a row of results. */
static uint32_t *after_ring(const blur_job *job, uint32_t *ring, int32_t row)
{
    return ring + (size_t)(job->ring_rows + row) * (size_t)job->strip_width;
}

static void mix_strip_row(const blur_job *job, uint32_t *ring, sps_span columns, int32_t y)
{
    uint32_t *mixed = after_ring(job, ring, 1);
    sps_tent_sums sums;
    sums.middle = ring_row(job, ring, y);
    row_walk walk = walk_from(job, columns.left, y);
    for (int32_t x = columns.left; x < columns.right;) {
        int32_t end = columns.right;
        const sps_gaussian *gaussian = walk_to(job, &walk, x, &end);
        for (int i = 0; i < gaussian->count; i++) {
            sums.before[i] = ring_row(job, ring, y - gaussian->reach[i]);
            sums.after[i] = ring_row(job, ring, y + gaussian->reach[i]);
        }
        job->tents->mix_tents(mixed, &sums, gaussian, x - columns.left, end - columns.left);
        x = end;
    }
    job->kernels->narrow(sps_mask_row(&job->shadow->coverage, y) + columns.left, mixed,
                         columns.right - columns.left);
}

/* The sums run ahead of the row being written, which is what lets this work in place. */
static void blur_strip(const blur_job *job, uint32_t *ring, sps_span columns)
{
    static const uint8_t nothing[STRIP_WIDTH];
    const sps_mask *mask = &job->shadow->coverage;
    sps_span filled = filled_rows(job, columns);
    if (sps_span_is_empty(filled))
        return;
    uint32_t *once = after_ring(job, ring, 0);
    memset(ring, 0, ((size_t)job->ring_rows + 1) * (size_t)job->strip_width * sizeof *ring);
    for (int32_t read = filled.left; read < filled.right + 2 * job->reach - 1; read++) {
        const uint8_t *row =
            read < filled.right ? sps_mask_row(mask, read) + columns.left : nothing;
        job->tents->integrate(ring_row(job, ring, read + 1), ring_row(job, ring, read), once, row,
                              columns.right - columns.left);
        int32_t y = read + 1 - job->reach;
        if (y >= 0 && y < mask->height)
            mix_strip_row(job, ring, columns, y);
    }
}

static void blur_strips(const void *data, sps_slice slice)
{
    const blur_job *job = data;
    for (int32_t strip = slice.first; strip < slice.end; strip++) {
        int32_t left = strip * STRIP_WIDTH;
        blur_strip(job, slice.scratch,
                   (sps_span){left, sps_min(left + STRIP_WIDTH, job->shadow->coverage.width)});
    }
}

/* Fills sums[left - 2 · reach] to sums[right + 2 · reach]; the row is zero outside `filled`. */
static void integrate_row(uint32_t *sums, const uint8_t *row, sps_span filled, int32_t reach)
{
    memset(&sums[filled.left - 2 * reach], 0, (2 * (size_t)reach + 1) * sizeof *sums);
    uint32_t once = 0;
    uint32_t twice = 0;
    for (int32_t x = filled.left; x < filled.right; x++) {
        once += row[x];
        sums[x + 1] = twice += once;
    }
    for (int32_t x = filled.right; x < filled.right + 2 * reach; x++)
        sums[x + 1] = twice += once;
}

static void blur_row(const blur_job *job, uint32_t *mixed, uint32_t *sums, int32_t y)
{
    const sps_mask *mask = &job->shadow->coverage;
    uint8_t *row = sps_mask_row(mask, y);
    sps_span filled = sps_row_span(row, mask->width);
    if (sps_span_is_empty(filled))
        return;
    integrate_row(sums, row, filled, job->reach);
    int32_t right = sps_min(filled.right + job->reach, mask->width);
    int32_t left = sps_max(filled.left - job->reach, 0);
    sps_tent_sums at;
    at.middle = sums;
    row_walk walk = walk_from(job, left, y);
    for (int32_t x = left; x < right;) {
        int32_t end = right;
        const sps_gaussian *gaussian = walk_to(job, &walk, x, &end);
        for (int i = 0; i < gaussian->count; i++) {
            at.before[i] = sums - gaussian->reach[i];
            at.after[i] = sums + gaussian->reach[i];
        }
        job->tents->mix_tents(mixed, &at, gaussian, x, end);
        x = end;
    }
    job->kernels->narrow(row + left, mixed + left, right - left);
}

static void blur_rows(const void *data, sps_slice slice)
{
    const blur_job *job = data;
    uint32_t *mixed = slice.scratch;
    uint32_t *sums = mixed + job->shadow->coverage.width + SPS_LANES + 2 * (size_t)job->reach;
    for (int32_t y = slice.first; y < slice.end; y++)
        blur_row(job, mixed, sums, y);
}

static void fill_rows(const blur_job *job, double blur, double penumbra)
{
    double last_place = -1;
    for (int32_t y = 0; y < job->count; y++) {
        double place = sps_fclamp(sps_ramp_at(job->ramp, job->shadow, 0, y), 0, 1);
        job->gaussians[y] =
            place == last_place ? job->gaussians[y - 1] : sps_gaussian_of(blur + penumbra * place);
        last_place = place;
    }
}

static int32_t count_levels(double blur, double penumbra)
{
    double range = (blur + penumbra) / sps_fmax(blur, SPS_LEAST_SIGMA);
    return sps_max(sps_ceil(log(sps_fmax(range, 1)) / log(level_ratio)), 0) + 1;
}

/* From the tip down, so that the tip has its exact sigma. */
static void fill_levels(const blur_job *job, double blur, double penumbra)
{
    double sigma = blur + penumbra;
    for (int32_t level = job->count - 1; level >= 0; level--) {
        job->gaussians[level] = sps_gaussian_of(sps_fmax(sigma, blur));
        job->starts[level] = (sigma * 2 / (1 + level_ratio) - blur) / penumbra;
        sigma /= level_ratio;
    }
}

static sps_status blur_down(const sps_context *context, const blur_job *job)
{
    const sps_mask *mask = &job->shadow->coverage;
    sps_measure_rows(context, mask, job->rows);
    size_t ring_size =
        (((size_t)job->ring_rows + 2) * (size_t)job->strip_width + SPS_LANES) * sizeof(uint32_t);
    return sps_run(context,
                   (sps_work){blur_strips, job, (mask->width + STRIP_WIDTH - 1) / STRIP_WIDTH,
                              (int64_t)mask->height * STRIP_WIDTH * 4, ring_size});
}

static sps_status blur_across(const sps_context *context, const blur_job *job)
{
    const sps_mask *mask = &job->shadow->coverage;
    size_t row_size =
        (2 * ((size_t)mask->width + SPS_LANES) + 4 * (size_t)job->reach + 1) * sizeof(uint32_t);
    return sps_run(context,
                   (sps_work){blur_rows, job, mask->height, (int64_t)mask->width * 4, row_size});
}

/* Two passes are exact if sigma holds still along the second, so that one runs across the ramp. */
static sps_status run_passes(const sps_context *context, const blur_job *job)
{
    bool down_first = job->count == 1 || fabs(job->ramp.per_y) >= fabs(job->ramp.per_x);
    sps_status status = (down_first ? blur_down : blur_across)(context, job);
    return status == SPS_OK ? (down_first ? blur_across : blur_down)(context, job) : status;
}

sps_status sps_blur(const sps_context *context, const sps_shadow *shadow, sps_ramp ramp,
                    double blur, double penumbra)
{
    const sps_mask *mask = &shadow->coverage;
    blur_job job = {
        .kernels = sps_row_kernels_for(context),
        .tents = sps_tent_kernels_for(context),
        .shadow = shadow,
        .ramp = ramp,
        .by_row = penumbra == 0 || fabs(ramp.per_x) < 1e-12,
        .count = 1,
        .way = ramp.per_x > 0 ? 1 : -1,
        .reach = sps_blur_reach(blur + penumbra),
        .ring_rows = 1,
        .strip_width = sps_min(STRIP_WIDTH, mask->width),
    };
    if (!job.by_row)
        job.columns_per_ramp = 1 / ramp.per_x;
    if (penumbra > 0)
        job.count = job.by_row ? mask->height : count_levels(blur, penumbra);
    while (job.ring_rows <= 2 * job.reach)
        job.ring_rows *= 2;

    job.gaussians = sps_allocate(context, (size_t)job.count, sizeof *job.gaussians);
    job.starts = sps_allocate(context, (size_t)job.count, sizeof *job.starts);
    job.rows = sps_allocate(context, (size_t)mask->height, sizeof *job.rows);
    sps_status status = SPS_ERROR_MEMORY;
    if (job.gaussians && job.starts && job.rows) {
        (job.by_row ? fill_rows : fill_levels)(&job, blur, penumbra);
        status = run_passes(context, &job);
    }
    sps_release(context, job.rows);
    sps_release(context, job.starts);
    sps_release(context, job.gaussians);
    return status;
}
