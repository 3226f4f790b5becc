#include "cast/discs.h"

#include "base/words.h"

enum {
    STRENGTHS = 64, /* discs of equal strength merge cheaply, and this many steps do not show */
    END_LOSSES = 3, /* pixels */
};

static const double nearly_solid = 0.94;
static const float half_row = 0.5F;

typedef struct run_moments {
    uint32_t sum, squares;
} run_moments;

/* The runs of the discs from `first` up to `end`. */
typedef struct disc_row {
    sps_span *runs;
    uint32_t first, end;
} disc_row;

/* A run that lacks only what antialiasing takes from its ends counts as solid. Else the discs of a
 * thin limb would each have a strength of their own, and its shadow would be mottled. */
static bool is_solid(run_moments moments, int32_t length, uint8_t peak)
{
    return (2 * moments.sum >= peak && (int32_t)moments.sum >= (length - END_LOSSES) * peak) ||
           moments.squares >= nearly_solid * peak * moments.sum;
}

/* The run that starts at `left`, and its moments. Most of it is at the peak, and is skipped. */
static sps_span scan_run(const sps_figure *figure, const uint8_t *row, int32_t left,
                         run_moments *moments)
{
    int32_t width = figure->mask.width;
    uint32_t peak = figure->peak;
    run_moments lacking = {0};
    int32_t x = left;
    do {
        for (x = sps_skip_bytes(row, x, width, figure->peak); x < width && row[x] && row[x] != peak;
             x++) {
            lacking.sum += peak - row[x];
            lacking.squares += peak * peak - (uint32_t)(row[x] * row[x]);
        }
    } while (x < width && row[x]);
    uint32_t full = (uint32_t)(x - left) * peak;
    *moments = (run_moments){full - lacking.sum, full * peak - lacking.squares};
    return (sps_span){left, x};
}

/* Gives a solid disc its run's mass: faint ends narrow it, and a faint run makes it faint. */
static void weigh_disc(const uint8_t *row, sps_span run, run_moments moments, sps_disc *disc)
{
    uint8_t peak = disc->strength;
    int32_t length = run.right - run.left;
    if (moments.sum == (uint32_t)length * peak)
        return;
    float density = peak;
    if (!is_solid(moments, length, peak)) {
        density = (float)moments.squares / (float)moments.sum;
        int32_t level = sps_max((int32_t)(density * (float)STRENGTHS / (float)peak + 0.5F), 1);
        disc->strength = (uint8_t)sps_max((level * peak + STRENGTHS / 2) / STRENGTHS, 1);
    }
    float per_mass = 0.5F / density; /* of the radius */
    float lean = sps_fminf(row[run.right - 1], density) - sps_fminf(row[run.left], density);
    disc->x += lean * per_mass;
    disc->radius = (float)moments.sum * per_mass;
}

static bool add_row(const sps_context *context, const sps_projection *projection, int32_t y,
                    sps_list *discs, disc_row *found)
{
    const sps_figure *figure = projection->figure;
    const uint8_t *row = sps_mask_row(&figure->mask, y);
    float top = (float)(projection->ground - y);
    found->first = found->end = (uint32_t)discs->count;
    for (sps_span rest = figure->rows[y]; !sps_span_is_empty(rest);) {
        run_moments moments;
        sps_span run = scan_run(figure, row, rest.left, &moments);
        sps_disc *disc = sps_list_push(context, discs, sizeof *disc);
        if (!disc)
            return false;
        *disc = (sps_disc){(float)(run.left + run.right) / 2, (float)(run.right - run.left) / 2,
                           top - 1, top, .strength = figure->peak};
        weigh_disc(row, run, moments, disc);
        found->runs[found->end++ - found->first] = run;
        rest.left = run.right < rest.right ? sps_row_skip_zeros(row, run.right, figure->mask.width)
                                           : run.right;
    }
    return true;
}

static bool join_discs(const sps_context *context, sps_disc_body *body, sps_joint pair)
{
    sps_disc *low = (sps_disc *)body->discs.items + pair.low;
    sps_disc *high = (sps_disc *)body->discs.items + pair.high;
    if (!low->above && !high->rests && low->strength == high->strength) {
        low->above = pair.high;
        low->top -= half_row;
        high->rests = true;
        high->bottom += half_row;
        return true;
    }
    sps_joint *joint = sps_list_push(context, &body->joints, sizeof *joint);
    if (joint)
        *joint = pair;
    return joint != NULL;
}

/* Joins the discs that touch, if only by a corner. */
static bool join_rows(const sps_context *context, sps_disc_body *body, disc_row below, disc_row row)
{
    for (sps_joint pair = {below.first, row.first}; pair.low < below.end && pair.high < row.end;) {
        sps_span low = below.runs[pair.low - below.first];
        sps_span high = row.runs[pair.high - row.first];
        if (low.left <= high.right && high.left <= low.right && !join_discs(context, body, pair))
            return false;
        pair.low += low.right <= high.right;
        pair.high += high.right <= low.right;
    }
    return true;
}

bool sps_find_discs(const sps_context *context, const sps_projection *projection,
                    sps_disc_body *body)
{
    sps_rect bounds = projection->figure->bounds;
    size_t most_runs = (size_t)bounds.width / 2 + 1;
    sps_span *runs = sps_allocate(context, 2 * most_runs, sizeof *runs);
    bool found = runs != NULL;
    disc_row below = {0};
    for (int32_t y = sps_projection_bottom(projection) - 1; found && y >= bounds.y; y--) {
        disc_row row = {below.runs == runs ? runs + most_runs : runs};
        found = add_row(context, projection, y, &body->discs, &row) &&
                join_rows(context, body, below, row);
        below = row;
    }
    sps_release(context, runs);
    return found;
}
