/* Turns a figure into stacks of discs: a limb or a trunk is a chain of runs, each resting on the
 * one below. */
#include "cast/shapes.h"

#include <math.h>

#include "cast/ellipses.h"
#include "kernels/kernels.h"

enum {
    /* Discs of equal strength merge cheaply, and this many steps do not show. */
    STRENGTHS = 64,
    NONE = -1,
};

/* In pixels: a disc may be left out if that moves the outline by less. */
static const double outline_tolerance = 0.6;
static const double scallop_tolerance = 0.1;
static const double thinnest_radius = 0.25;

typedef struct run_disc {
    sps_span run;
    int32_t height; /* of the run's lower edge */
    int32_t above;  /* the next in its chain */
    float x, radius;
    uint8_t strength;
    bool rests; /* on another disc */
} run_disc;

/* The disc has the run's mass: faint ends narrow it, and a faint run makes it faint. */
static run_disc disc_of(const sps_kernels *kernels, const uint8_t *row, sps_span run, uint8_t peak)
{
    sps_moments moments = kernels->moments(row + run.left, run.right - run.left);
    double density = (double)moments.squares / moments.sum;
    double lean = sps_fmin(row[run.right - 1], density) - sps_fmin(row[run.left], density);
    int32_t level = sps_max(sps_round(density * STRENGTHS / peak), 1);
    return (run_disc){
        .run = run,
        .above = NONE,
        .x = (float)((run.left + run.right + lean / density) / 2),
        .radius = (float)(moments.sum / density / 2),
        .strength = (uint8_t)sps_max((level * peak + STRENGTHS / 2) / STRENGTHS, 1),
    };
}

/* Sets each disc of the top row on the first free one that it touches in the row below. */
static void link_rows(run_disc *discs, size_t below, size_t row, size_t end)
{
    for (size_t i = row; i < end; i++) {
        while (below < row && discs[below].run.right < discs[i].run.left)
            below++;
        if (below < row && discs[below].run.left <= discs[i].run.right) {
            discs[below++].above = (int32_t)i;
            discs[i].rests = true;
        }
    }
}

static bool find_discs(const sps_context *context, const sps_projection *projection,
                       sps_list *discs)
{
    const sps_kernels *kernels = sps_kernels_for(context);
    const sps_figure *figure = projection->figure;
    size_t below = 0;
    for (int32_t y = sps_projection_bottom(projection) - 1; y >= figure->bounds.y; y--) {
        const uint8_t *row = sps_mask_row(&figure->mask, y);
        size_t first = discs->count;
        sps_span rest = figure->rows[y];
        while (!sps_span_is_empty(rest)) {
            sps_span run = sps_row_next_run(row, rest.left, rest.right);
            run_disc *disc = sps_list_push(context, discs, sizeof *disc);
            if (!disc)
                return false;
            *disc = disc_of(kernels, row, run, figure->peak);
            disc->height = projection->ground - 1 - y;
            rest.left = run.right;
        }
        link_rows(discs->items, below, first, discs->count);
        below = first;
    }
    return true;
}

static double radius_at(const sps_projection *projection, const run_disc *disc, double height)
{
    return sps_fmax(disc->radius * sps_projection_scale(projection, height), thinnest_radius);
}

/* A run is one pixel tall, and a long light pulls a thin one out into several discs. */
static void add_disc(sps_ellipses *ellipses, const run_disc *disc)
{
    const sps_projection *projection = ellipses->projection;
    double radius = radius_at(projection, disc, disc->height + 0.5);
    double stretch = sps_fmax(fabs(projection->reach.x) / radius,
                              fabs(projection->reach.y) / sps_fmax(radius * projection->tilt, 0.5));
    int32_t count = sps_max(sps_ceil(stretch), 1);
    for (int32_t i = 0; i < count; i++)
        sps_ellipses_add(ellipses, disc->x, disc->height + (i + 0.5) / count, radius,
                         disc->strength);
}

/* Whether the shadows of `low` and `high` leave no visible notch between them. */
static bool ends_meet(const sps_projection *projection, const run_disc *low, const run_disc *high)
{
    double rise = high->height - low->height;
    double across = fabs(projection->reach.x) * rise + fabsf(high->x - low->x) * projection->taper;
    double along = projection->reach.y * rise;
    double tilt = projection->tilt;
    double radius = sps_fmin(radius_at(projection, low, low->height),
                             radius_at(projection, high, high->height));
    return across * across * tilt * tilt + along * along <=
           8 * scallop_tolerance * radius * tilt * tilt;
}

static bool is_between(const run_disc *disc, const run_disc *low, const run_disc *high)
{
    double part = (double)(disc->height - low->height) / (high->height - low->height);
    double off_centre = fabs(disc->x - (low->x + (high->x - low->x) * part));
    double off_radius = fabs(disc->radius - (low->radius + (high->radius - low->radius) * part));
    return off_centre + off_radius <= outline_tolerance && disc->strength == low->strength;
}

/* The disc above `low` that can come next without the ones between being missed. */
static const run_disc *next_needed(const sps_projection *projection, const run_disc *discs,
                                   const run_disc *low)
{
    const run_disc *best = &discs[low->above];
    while (best->above != NONE && ends_meet(projection, low, &discs[best->above])) {
        const run_disc *high = &discs[best->above];
        for (const run_disc *disc = &discs[low->above]; disc != high; disc = &discs[disc->above])
            if (!is_between(disc, low, high) || high->strength != low->strength)
                return best;
        best = high;
    }
    return best;
}

sps_status sps_draw_round(const sps_canvas *canvas, const sps_projection *projection)
{
    sps_list list = {0};
    sps_ellipses ellipses = sps_ellipses_begin(canvas, projection);
    ellipses.out_of_memory = !find_discs(canvas->context, projection, &list);
    const run_disc *discs = list.items;
    for (size_t i = 0; i < list.count && !ellipses.out_of_memory; i++) {
        if (discs[i].rests)
            continue;
        const run_disc *disc = &discs[i];
        for (; disc->above != NONE; disc = next_needed(projection, discs, disc))
            add_disc(&ellipses, disc);
        add_disc(&ellipses, disc);
    }
    sps_release(canvas->context, list.items);
    return sps_ellipses_finish(&ellipses);
}
