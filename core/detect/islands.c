#include "detect/survey.h"

#include <stdlib.h>

#include "base/numbers.h"

static int by_top(const void *a, const void *b)
{
    int difference = ((const sps_part *)a)->box.y - ((const sps_part *)b)->box.y;
    return difference ? difference : sps_part_by_left(a, b);
}

/* Drops the parts whose mass was set to zero. */
static void compact(sps_survey *survey)
{
    size_t kept = 0;
    for (size_t i = 0; i < survey->count; i++)
        if (survey->parts[i].mass)
            survey->parts[kept++] = survey->parts[i];
    survey->count = kept;
    qsort(survey->parts, kept, sizeof *survey->parts, by_top);
}

static void merge(sps_part *into, sps_part *other)
{
    *into = (sps_part){sps_rect_union(into->box, other->box), into->mass + other->mass};
    other->mass = 0;
}

static bool merge_overlapping(sps_survey *survey)
{
    bool merged = false;
    sps_part *parts = survey->parts;
    for (size_t i = 0; i < survey->count; i++)
        for (size_t j = i + 1;
             parts[i].mass && j < survey->count && parts[j].box.y < sps_rect_bottom(parts[i].box);
             j++)
            if (parts[j].mass && sps_rect_gap(parts[i].box, parts[j].box) < 0) {
                merge(&parts[i], &parts[j]);
                merged = true;
            }
    compact(survey);
    return merged;
}

/* The parts whose tops lie within `reach` rows of part i's. */
static sps_span window_around(const sps_survey *survey, size_t i, int32_t reach)
{
    sps_span window = {(int32_t)i, (int32_t)i};
    int32_t top = survey->parts[i].box.y;
    while (window.left > 0 && survey->parts[window.left - 1].box.y >= top - reach)
        window.left--;
    while ((size_t)window.right < survey->count && survey->parts[window.right].box.y <= top + reach)
        window.right++;
    return window;
}

static int32_t typical_size(const sps_survey *survey)
{
    return sps_max(survey->typical.box.width, survey->typical.box.height);
}

/* A loose bit joins the nearest figure; the smaller it is, the farther off that may be. */
static void attach_bits(sps_survey *survey)
{
    int32_t size = typical_size(survey);
    for (size_t i = 0; i < survey->count; i++) {
        sps_part *bit = &survey->parts[i];
        if (sps_part_is_major(survey, bit))
            continue;
        sps_part *nearest = NULL;
        int32_t least_gap =
            bit->mass * 40 < survey->typical.mass ? size / 3 + 2 : sps_min(size / 8 + 2, 6);
        sps_span window = window_around(survey, i, 3 * size);
        for (int32_t j = window.left; j < window.right; j++) {
            sps_part *figure = &survey->parts[j];
            int32_t gap = sps_rect_gap(figure->box, bit->box);
            if (gap < least_gap && figure->mass >= 4 * bit->mass) {
                least_gap = gap;
                nearest = figure;
            }
        }
        if (nearest)
            merge(nearest, bit);
    }
    compact(survey);
}

/* A row holds the islands that start above the first one's middle. */
static void sort_for_reading(sps_survey *survey)
{
    for (size_t first = 0, end = 0; first < survey->count; first = end) {
        sps_rect leader = survey->parts[first].box;
        while (end < survey->count && survey->parts[end].box.y <= leader.y + leader.height * 2 / 3)
            end++;
        qsort(survey->parts + first, end - first, sizeof *survey->parts, sps_part_by_left);
    }
}

void sps_merge_islands(sps_survey *survey)
{
    attach_bits(survey);
    while (merge_overlapping(survey)) {
    }
    sort_for_reading(survey);
}
