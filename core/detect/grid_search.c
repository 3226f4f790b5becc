/* Finds a grid in the silhouette's two profiles. A pitch is possible if its cuts fall between the
 * figures, and likely if the figures lie alike in their cells. Twice the true pitch is just as
 * likely, so the finest of the likely ones wins. */
#include "detect/grids.h"

#include <math.h>
#include <string.h>

#include "detect/verdict.h"

enum {
    SMALLEST_CELL = 6,
    WIDEST_GUTTER = 16,
    WIDEST_LOOSE_CELL = 512, /* of grids that do not fill the image; bounds the search */
    GUTTERS = (WIDEST_GUTTER + 1) * (WIDEST_GUTTER + 1),
};

/* Cuts through pixels, as a share of what cuts at random places would cost. */
static const double grazing_cut = 0.03;
static const double deepest_cut = 0.35;
/* The coherence that a pitch needs: at all, if it cuts or leaves a rest, and beside the best. */
static const double least_coherence = 0.25;
static const double firm_coherence = 0.75;
static const double rival_coherence = 0.8;

typedef struct axis_search {
    const sps_profile *profile;
    bool may_cut;
    sps_span filled;
    double mean_cross;
    double *folded; /* scratch */
    double best_coherence;
    sps_list fits;
} axis_search;

typedef struct axis_fit {
    int32_t margin, spacing, cell, count;
    int32_t filled_cells;
    double coherence, cut;
    bool exact; /* the cells reach the far margin */
} axis_fit;

/* The share of random cuts' cost; infinite if anything lies in a gutter. */
static double measure_cuts(const axis_search *search, const axis_fit *fit)
{
    double cost = 0;
    int32_t cuts = 0;
    for (int32_t i = 1; i < fit->count; i++) {
        int32_t cut = fit->margin + i * (fit->cell + fit->spacing);
        for (int32_t line = cut - fit->spacing; line < cut; line++)
            if (search->profile->fill[line])
                return INFINITY;
        cost += search->profile->cross[cut];
        cuts += cut > search->filled.left && cut < search->filled.right;
    }
    return cost > 0 ? cost / (cuts * search->mean_cross) : 0;
}

/* What the filled cells of a fit have in common. */
typedef struct cell_sums {
    double offsets; /* squared, of each centre of mass from its cell's middle, in cells */
    int32_t neighbours;
} cell_sums;

/* Adds the cell's profile, at unit length, to the folded one. False if it is empty. */
static bool fold_cell(const axis_search *search, const int32_t *fill, int32_t cell, cell_sums *sums)
{
    int64_t squares = 0;
    int64_t mass = 0;
    int64_t moment = 0;
    for (int32_t x = 0; x < cell; x++) {
        squares += (int64_t)fill[x] * fill[x];
        mass += fill[x];
        moment += (int64_t)fill[x] * x;
    }
    if (!mass)
        return false;
    double unit = 1 / sqrt((double)squares);
    for (int32_t x = 0; x < cell; x++)
        search->folded[x] += fill[x] * unit;
    double offset = ((double)moment / (double)mass + 0.5) / cell - 0.5;
    sums->offsets += offset * offset;
    return true;
}

/* The mean cosine between the profiles of the filled cells; for figures too thin to overlap, how
 * well they keep to the middle. It is 0 if few are neighbours: the true cells are then larger. */
static void measure_coherence(const axis_search *search, axis_fit *fit)
{
    memset(search->folded, 0, (size_t)fit->cell * sizeof *search->folded);
    cell_sums sums = {0};
    bool last_filled = false;
    for (int32_t i = 0; i < fit->count; i++) {
        const int32_t *fill = &search->profile->fill[fit->margin + i * (fit->cell + fit->spacing)];
        bool filled = fold_cell(search, fill, fit->cell, &sums);
        sums.neighbours += last_filled && filled;
        fit->filled_cells += filled;
        last_filled = filled;
    }
    if (!sums.neighbours || 2 * sums.neighbours < fit->filled_cells - 1)
        return;
    double total = 0;
    for (int32_t x = 0; x < fit->cell; x++)
        total += search->folded[x] * search->folded[x];
    double cells = fit->filled_cells;
    fit->coherence = (total - cells) / (cells * (cells - 1));
    if (fit->cut == 0 && fit->exact && fit->filled_cells > 2)
        fit->coherence = sps_fmax(fit->coherence, 0.7 - 1.5 * sqrt(sums.offsets / cells));
}

static bool try_fit(const sps_context *context, axis_search *search, axis_fit fit)
{
    int32_t end = fit.margin + fit.count * (fit.cell + fit.spacing) - fit.spacing;
    if (fit.cell < SMALLEST_CELL || fit.margin > search->filled.left || end < search->filled.right)
        return true;
    fit.cut = measure_cuts(search, &fit);
    if (fit.cut > (search->may_cut && fit.exact && !fit.margin ? deepest_cut : 0))
        return true;
    measure_coherence(search, &fit);
    bool doubtful = !fit.exact || fit.cut > grazing_cut;
    if (fit.coherence < (doubtful ? firm_coherence : least_coherence))
        return true;
    search->best_coherence = sps_fmax(search->best_coherence, fit.coherence);
    axis_fit *kept = sps_list_push(context, &search->fits, sizeof *kept);
    if (kept)
        *kept = fit;
    return kept != NULL;
}

static bool try_gutter(const sps_context *context, axis_search *search, int32_t margin,
                       int32_t spacing)
{
    int32_t room = search->profile->length - 2 * margin + spacing;
    bool ok = true;
    for (int32_t small = 1; ok && small * small <= room; small++) {
        int32_t large = room / small;
        if (room % small)
            continue;
        if (small > 1)
            ok = try_fit(context, search,
                         (axis_fit){margin, spacing, large - spacing, small, .exact = true});
        if (ok && large != small)
            ok = try_fit(context, search,
                         (axis_fit){margin, spacing, small - spacing, large, .exact = true});
    }
    return ok;
}

/* A margin of half the spacing looks the same as larger cells without either. */
static bool is_gutter(int32_t margin, int32_t spacing)
{
    return !margin || 2 * margin != spacing;
}

static bool search_axis(const sps_context *context, axis_search *search, int32_t widest_gutter)
{
    const sps_profile *profile = search->profile;
    search->filled = (sps_span){profile->length, 0};
    int64_t crossings = 0;
    for (int32_t i = 0; i < profile->length; i++) {
        if (profile->fill[i])
            search->filled = (sps_span){sps_min(search->filled.left, i), i + 1};
        crossings += profile->cross[i];
    }
    search->mean_cross = (double)crossings / sps_max(search->filled.right - search->filled.left, 1);

    bool ok = true;
    for (int32_t margin = 0; margin <= sps_min(widest_gutter, search->filled.left); margin++)
        for (int32_t spacing = 0; ok && spacing <= widest_gutter; spacing++)
            ok = !is_gutter(margin, spacing) || try_gutter(context, search, margin, spacing);
    for (int32_t cell = SMALLEST_CELL;
         ok && widest_gutter && cell <= sps_min(WIDEST_LOOSE_CELL, profile->length / 2); cell++)
        if (profile->length % cell)
            ok = try_fit(context, search,
                         (axis_fit){0, 0, cell, profile->length / cell, .exact = false});
    return ok;
}

/* Coherence, with a nod to what artists usually choose. */
static double merit_of(const axis_fit *fit)
{
    return fit->coherence + (fit->exact ? 0.03 : 0) + (fit->cell % 8 == 0 ? 0.004 : 0) - fit->cut;
}

/* The finest likely fit for each gutter; one cell where there is none. */
static void choose_fits(const axis_search *search, int32_t length, axis_fit chosen[GUTTERS])
{
    for (int32_t i = 0; i < GUTTERS; i++) {
        int32_t margin = i / (WIDEST_GUTTER + 1);
        bool room = margin <= search->filled.left && length - margin >= search->filled.right;
        chosen[i] =
            (axis_fit){margin, i % (WIDEST_GUTTER + 1), length - 2 * margin, 1, room, 1, 0, true};
    }
    const axis_fit *fits = search->fits.items;
    for (size_t i = 0; i < search->fits.count; i++) {
        axis_fit *best = &chosen[fits[i].margin * (WIDEST_GUTTER + 1) + fits[i].spacing];
        bool finer = fits[i].filled_cells > best->filled_cells;
        bool better =
            fits[i].filled_cells == best->filled_cells && merit_of(&fits[i]) > merit_of(best);
        if (fits[i].coherence >= rival_coherence * search->best_coherence && (finer || better))
            *best = fits[i];
    }
}

static double merit_of_pair(const axis_fit *across, const axis_fit *down)
{
    double gutter = -0.0002 * (across->margin + across->spacing);
    if (across->margin == across->spacing)
        gutter += across->margin ? 0.003 : 0.025;
    return merit_of(across) + merit_of(down) + gutter + (across->cell == down->cell ? 0.005 : 0);
}

static sps_grid_guess choose_grid(const axis_fit across[GUTTERS], const axis_fit down[GUTTERS])
{
    sps_grid_guess guess = {0};
    int32_t most_cells = 1;
    double best_merit = INFINITY;
    for (int32_t i = 0; i < GUTTERS; i++) {
        int32_t cells = across[i].filled_cells * down[i].filled_cells;
        double merit = merit_of_pair(&across[i], &down[i]);
        if (cells < most_cells || (cells == most_cells && merit <= best_merit))
            continue;
        most_cells = cells;
        best_merit = merit;
        guess = (sps_grid_guess){{across[i].count, down[i].count, across[i].cell, down[i].cell,
                                  across[i].margin, across[i].spacing},
                                 sps_fmin(across[i].coherence, down[i].coherence),
                                 across[i].coherence,
                                 across[i].cut > 0 || down[i].cut > 0};
    }
    return guess;
}

/* Whether no column has two filled cells in any band of `step` rows. */
static bool rows_interleave(const sps_grid *grid, const bool *filled, int32_t step)
{
    for (int32_t band = 0; band < grid->rows; band += step)
        for (int32_t column = 0; column < grid->columns; column++) {
            int32_t count = 0;
            for (int32_t row = band; row < band + step; row++)
                count += filled[row * grid->columns + column];
            if (count > 1)
                return false;
        }
    return true;
}

/* The frames of a high jump lie at several levels, which a profile takes for rows. */
static bool join_rows(const sps_context *context, const sps_survey *survey, sps_grid_guess *guess)
{
    sps_grid *grid = &guess->grid;
    if (grid->rows < 2 || grid->columns < 2 || guess->touching ||
        sps_grid_count(grid) > SPS_MAX_FRAMES)
        return true;
    bool *filled = sps_allocate_zeroed(context, sps_grid_count(grid), sizeof *filled);
    if (!filled)
        return false;
    for (size_t i = 0; i < survey->count; i++)
        filled[sps_grid_cell_under(grid, survey->parts[i].box)] = true;
    int32_t step = grid->rows;
    while (step > 1 && (grid->rows % step || !rows_interleave(grid, filled, step)))
        step--;
    grid->rows /= step;
    grid->cell_height = step * (grid->cell_height + grid->spacing) - grid->spacing;
    guess->coherence = step > 1 ? guess->across_coherence : guess->coherence;
    sps_release(context, filled);
    return true;
}

sps_status sps_search_grid(const sps_context *context, const sps_survey *survey, int32_t height,
                           bool may_cut, sps_grid_guess *guess)
{
    size_t longest = (size_t)sps_max(survey->across.length, survey->down.length);
    double *folded = sps_allocate(context, longest, sizeof *folded);
    axis_fit *chosen = sps_allocate(context, 2 * (size_t)GUTTERS, sizeof *chosen);
    axis_search across = {.profile = &survey->across, .may_cut = may_cut, .folded = folded};
    axis_search down = {.profile = &survey->down, .may_cut = may_cut, .folded = folded};
    /* Frames that all touch have no gutters. */
    int32_t widest_gutter = sps_is_one_body(survey) ? 0 : WIDEST_GUTTER;
    bool ok = folded && chosen && search_axis(context, &across, widest_gutter) &&
              search_axis(context, &down, widest_gutter);
    *guess = (sps_grid_guess){0};
    if (ok && across.fits.count + down.fits.count) {
        choose_fits(&across, survey->across.length, chosen);
        choose_fits(&down, height, chosen + GUTTERS);
        *guess = choose_grid(chosen, chosen + GUTTERS);
        ok = join_rows(context, survey, guess);
    }
    sps_release(context, across.fits.items);
    sps_release(context, down.fits.items);
    sps_release(context, chosen);
    sps_release(context, folded);
    return ok ? SPS_OK : SPS_ERROR_MEMORY;
}
