#include "detect/verdict.h"

#include <string.h>

#include "detect/likeness.h"

enum {
    MOST_COMPARED = 48,
    DUST = 6,             /* pixels a side */
    SMALLEST_FIGURE = 10, /* below this, things side by side may well be one sprite's limbs */
    CROWD = 8,            /* so many cells or islands speak for themselves */
};

/* What neighbouring frames have in common. */
typedef struct comparison {
    const sps_evidence *evidence;
    sps_sketch last;
    sps_rect last_area;
    int count;
    double shape, colors; /* summed over the pairs */
    double mass, heaviest;
    bool differ;
} comparison;

static bool same_pixels(const sps_image *image, sps_rect a, sps_rect b)
{
    for (int32_t y = 0; a.width == b.width && a.height == b.height && y < a.height; y++)
        if (memcmp(sps_image_at(image, a.x, a.y + y), sps_image_at(image, b.x, b.y + y),
                   (size_t)a.width * (size_t)image->pixel_size) != 0)
            return false;
    return true;
}

static void compare_next(comparison *state, sps_rect area)
{
    const sps_evidence *evidence = state->evidence;
    sps_mask shape = sps_mask_crop(evidence->silhouette, area);
    sps_sketch sketch = sps_sketch_of(&shape, evidence->image, evidence->silhouette, area);
    if (sketch.mass == 0)
        return;
    if (state->count++) {
        state->shape += sps_shape_likeness(&state->last, &sketch);
        state->colors += sps_color_likeness(&state->last, &sketch);
        state->differ |= !same_pixels(evidence->image, state->last_area, area);
    }
    state->mass += sketch.mass;
    state->heaviest = sps_fmax(state->heaviest, sketch.mass);
    state->last = sketch;
    state->last_area = area;
}

static bool are_alike(const comparison *state, double shape)
{
    int pairs = state->count - 1;
    return pairs > 0 && state->shape >= shape * pairs && state->colors >= 0.7 * pairs;
}

static size_t count_major(const sps_survey *survey)
{
    size_t count = 0;
    for (size_t i = 0; i < survey->count; i++)
        count += sps_part_is_major(survey, &survey->parts[i]);
    return count;
}

static size_t count_filled_cells(const sps_mask *silhouette, const sps_grid *grid)
{
    size_t count = 0;
    for (size_t i = 0; i < sps_grid_count(grid); i++) {
        sps_mask cell = sps_mask_crop(silhouette, sps_grid_cell(grid, i));
        int32_t y = 0;
        while (y < cell.height &&
               sps_row_skip_zeros(sps_mask_row(&cell, y), 0, cell.width) == cell.width)
            y++;
        count += y < cell.height;
    }
    return count;
}

bool sps_is_one_body(const sps_survey *survey)
{
    if (sps_max(survey->typical.box.width, survey->typical.box.height) < DUST)
        return true;
    size_t rivals = 0;
    for (size_t i = 0; i < survey->count; i++)
        rivals += survey->parts[i].mass * 5 >= survey->heaviest * 2;
    return rivals == 1 && (int64_t)survey->heaviest * 5 >= survey->mass * 2;
}

/* Frames that touch: only their repetition shows them. An exact repeat is a fence or a chain. */
static sps_verdict judge_joined(const comparison *cells, const sps_grid *grid)
{
    int32_t shorter = sps_min(grid->cell_width, grid->cell_height);
    if (cells->count < 3 || shorter < SMALLEST_FIGURE || !are_alike(cells, 0.6) ||
        sps_max(grid->cell_width, grid->cell_height) > 3 * shorter)
        return SPS_VERDICT_NO;
    if (cells->differ)
        return are_alike(cells, grid->columns > 1 ? 0.6 : 0.8) ? SPS_VERDICT_YES : SPS_VERDICT_NO;
    return grid->columns > 1 && grid->rows > 1 ? SPS_VERDICT_UNSURE : SPS_VERDICT_NO;
}

sps_verdict sps_judge_grid(const sps_evidence *evidence, const sps_grid_guess *guess)
{
    const sps_grid *grid = &guess->grid;
    if (sps_grid_count(grid) < 2 || sps_grid_count(grid) > SPS_MAX_FRAMES)
        return SPS_VERDICT_NO;
    comparison cells = {.evidence = evidence};
    for (size_t i = 0; i < sps_grid_count(grid) && cells.count < MOST_COMPARED; i++)
        compare_next(&cells, sps_grid_cell(grid, i));
    if (sps_is_one_body(evidence->survey))
        return guess->touching ? judge_joined(&cells, grid) : SPS_VERDICT_NO;

    size_t filled = count_filled_cells(evidence->silhouette, grid);
    size_t figures = count_major(evidence->survey);
    if (guess->touching && 2 * figures <= filled)
        return judge_joined(&cells, grid);
    /* Cells with several figures each are only a coarse cut through an irregular sheet, unless the
     * same ones come again and again, as a pair of boots does. */
    if (2 * figures >= 3 * filled && filled < 3 * (size_t)CROWD)
        return filled >= 4 && are_alike(&cells, 0.6) && figures <= 3 * filled ? SPS_VERDICT_YES
                                                                              : SPS_VERDICT_NO;
    if (filled >= CROWD || are_alike(&cells, 0.55))
        return SPS_VERDICT_YES;
    int32_t shorter = sps_min(grid->cell_width, grid->cell_height);
    bool objects = filled >= 3 && grid->columns > 1 && guess->coherence >= 0.5 &&
                   cells.heaviest < 0.6 * cells.mass && shorter > SMALLEST_FIGURE &&
                   sps_max(grid->cell_width, grid->cell_height) <= 2 * shorter;
    return objects ? SPS_VERDICT_YES : SPS_VERDICT_NO;
}

sps_verdict sps_judge_islands(const sps_evidence *evidence)
{
    const sps_survey *survey = evidence->survey;
    comparison islands = {.evidence = evidence};
    size_t figures = 0;
    bool side_by_side = true;
    for (size_t i = 0; i < survey->count; i++) {
        sps_rect box = survey->parts[i].box;
        if (!sps_part_is_major(survey, &survey->parts[i]) ||
            sps_max(box.width, box.height) < SMALLEST_FIGURE)
            continue;
        figures++;
        side_by_side &= !islands.count || (box.x >= sps_rect_right(islands.last_area) &&
                                           box.y < sps_rect_bottom(islands.last_area) &&
                                           sps_rect_bottom(box) > islands.last_area.y);
        if (islands.count < MOST_COMPARED)
            compare_next(&islands, box);
    }
    if (figures < 2)
        return SPS_VERDICT_NO;
    bool clear = figures >= CROWD || (figures >= 3 && are_alike(&islands, 0.55)) ||
                 (figures >= 4 && side_by_side);
    return clear ? SPS_VERDICT_YES : SPS_VERDICT_UNSURE;
}
