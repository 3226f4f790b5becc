/* Whether islands are a sheet's frames or one sprite's parts. Whoever lays out a sheet lines the
 * figures up or packs them tight; a sprite's parts gather around its middle, or are scattered. */
#include "detect/verdict.h"

enum {
    DUST = 6, /* pixels a side */
};

typedef struct arrangement {
    size_t count;
    size_t in_line; /* figures whose feet or tops are level with at least two others' */
    sps_rect all;
    int64_t boxes, widths; /* summed */
    sps_part heaviest, second;
    int64_t mass;
} arrangement;

bool sps_is_one_body(const sps_survey *survey)
{
    size_t figures = 0;
    for (size_t i = 0; i < survey->count; i++)
        figures += sps_part_is_figure(survey, &survey->parts[i]);
    return figures == 1 || sps_max(survey->typical.box.width, survey->typical.box.height) < DUST;
}

/* Large enough to be a frame, also beside the typical figure. */
static bool counts(const sps_survey *survey, const sps_part *part)
{
    int32_t size = sps_max(part->box.width, part->box.height);
    int32_t typical = sps_max(survey->typical.box.width, survey->typical.box.height);
    return sps_part_is_figure(survey, part) && size >= SPS_SMALLEST_FIGURE && 9 * size >= typical;
}

/* Within a pixel, for a walk's bob. `levels` starts one entry early. */
static bool is_level(const int32_t *levels, int32_t y)
{
    return levels[y] + levels[y + 1] + levels[y + 2] >= 3;
}

static sps_status count_in_line(const sps_evidence *evidence, size_t *in_line)
{
    const sps_survey *survey = evidence->survey;
    size_t rows = (size_t)survey->down.length + 3;
    int32_t *tops = sps_allocate_zeroed(evidence->context, 2 * rows, sizeof *tops);
    if (!tops)
        return SPS_ERROR_MEMORY;
    int32_t *feet = tops + rows;
    const sps_part *parts = survey->parts;
    for (size_t i = 0; i < survey->count; i++)
        if (counts(survey, &parts[i])) {
            tops[parts[i].box.y + 1]++;
            feet[sps_rect_bottom(parts[i].box) + 1]++;
        }
    for (size_t i = 0; i < survey->count; i++)
        *in_line += counts(survey, &parts[i]) && (is_level(tops, parts[i].box.y) ||
                                                  is_level(feet, sps_rect_bottom(parts[i].box)));
    sps_release(evidence->context, tops);
    return SPS_OK;
}

static void add_figure(arrangement *figures, const sps_part *part)
{
    figures->count++;
    figures->all = sps_rect_union(figures->all, part->box);
    figures->boxes += sps_rect_area(part->box);
    figures->widths += part->box.width;
    figures->mass += part->mass;
    if (part->mass > figures->heaviest.mass) {
        figures->second = figures->heaviest;
        figures->heaviest = *part;
    } else if (part->mass > figures->second.mass) {
        figures->second = *part;
    }
}

static double coverage_of(const arrangement *figures)
{
    return (double)figures->boxes / (double)sps_rect_area(figures->all);
}

static bool is_lined_up(const arrangement *figures)
{
    return figures->in_line >= 3 && 2 * figures->in_line >= figures->count;
}

static bool is_sheet(const arrangement *figures, const sps_comparison *likeness)
{
    double coverage = coverage_of(figures);
    if (2 * (int64_t)figures->heaviest.mass > figures->mass)
        return (figures->count >= 4 && is_lined_up(figures) && coverage >= 0.35) ||
               (figures->count >= SPS_CROWD && coverage >= 0.55);
    bool alike = sps_are_alike(likeness, 0.55);
    bool in_a_row = figures->widths <= figures->all.width && coverage >= 0.25;
    if (figures->count < 5)
        return figures->count >= 3 && (alike || in_a_row || is_lined_up(figures));
    return alike || is_lined_up(figures) || coverage >= 0.2;
}

/* What a body throws or sheds is much lighter than itself. */
static bool has_one_bulk(const arrangement *figures)
{
    return 5 * (int64_t)figures->second.mass < 2 * (int64_t)figures->heaviest.mass &&
           5 * (int64_t)figures->heaviest.mass >= 2 * figures->mass;
}

/* A head floats just over its trunk, and the lesser limbs on both sides. */
static bool has_head_and_trunk(const arrangement *figures, const sps_comparison *likeness)
{
    sps_rect trunk = figures->heaviest.box;
    sps_rect head = figures->second.box;
    int32_t middle = figures->all.x + figures->all.width / 2;
    bool central = sps_max(trunk.x, head.x) <= middle &&
                   middle < sps_min(sps_rect_right(trunk), sps_rect_right(head));
    return figures->count < SPS_CROWD && central && !sps_are_alike(likeness, 0.55) &&
           14 * (int64_t)figures->heaviest.mass >= 5 * figures->mass &&
           3 * sps_rect_gap(trunk, head) <= sps_min(trunk.height, head.height) + 3;
}

/* Birds and leaves are of one colour, out of line, and small in the room that they take. */
static bool is_swarm(const arrangement *figures, const sps_comparison *likeness)
{
    bool orderly = figures->in_line == figures->count && figures->count > 3;
    return figures->count < 3 * (size_t)SPS_CROWD && coverage_of(figures) < 0.5 && !orderly &&
           sps_are_of_one_color(likeness);
}

static sps_verdict judge(const arrangement *figures, const sps_comparison *likeness)
{
    if (figures->in_line < figures->count && has_head_and_trunk(figures, likeness))
        return SPS_VERDICT_NO;
    if (is_swarm(figures, likeness))
        return coverage_of(figures) < 0.3 && !is_lined_up(figures) ? SPS_VERDICT_NO
                                                                   : SPS_VERDICT_UNSURE;
    if (is_sheet(figures, likeness))
        return SPS_VERDICT_YES;
    return has_one_bulk(figures) ? SPS_VERDICT_NO : SPS_VERDICT_UNSURE;
}

sps_status sps_judge_islands(const sps_evidence *evidence, sps_verdict *verdict)
{
    const sps_survey *survey = evidence->survey;
    sps_comparison likeness = {.evidence = evidence};
    arrangement figures = {0};
    bool comparing = true;
    for (size_t i = 0; i < survey->count; i++)
        if (counts(survey, &survey->parts[i])) {
            add_figure(&figures, &survey->parts[i]);
            comparing = comparing && sps_compare_next(&likeness, survey->parts[i].box);
        }
    *verdict = SPS_VERDICT_NO;
    if (figures.count >= 2 && sps_are_ornament(&likeness))
        return SPS_OK;
    sps_status status = count_in_line(evidence, &figures.in_line);
    if (figures.count >= 2)
        *verdict = judge(&figures, &likeness);
    bool equals = !figures.count || !has_one_bulk(&figures);
    if (*verdict == SPS_VERDICT_NO &&
        (sps_has_shelf(survey) || (equals && sps_has_even_columns(survey))))
        *verdict = SPS_VERDICT_UNSURE;
    return status;
}
