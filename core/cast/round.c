/* Turns chains of discs into as few cones as will keep their outline. */
#include "cast/shapes.h"

#include <float.h>
#include <math.h>

#include "cast/cones.h"

/* In pixels: a disc may be left out if that moves the outline by less. Over a half, so that the
 * stairs of a slanted edge come out as one line. */
static const float outline_tolerance = 0.55F;

typedef struct cone_maker {
    const sps_context *context;
    const sps_projection *projection;
    const sps_disc *discs;
    bool crisp;
    sps_list cones;
} cone_maker;

/* The slopes that a straight edge may have, to pass near every point so far. */
typedef struct slope_range {
    float least, most;
} slope_range;

/* Whether an edge may run straight to a point that has moved so far; narrows the range to it. */
static inline bool admits(slope_range *range, float moved, float per_row)
{
    float slope = moved * per_row;
    bool within = (slope >= range->least) & (slope <= range->most);
    range->least = sps_fmaxf(range->least, slope - outline_tolerance * per_row);
    range->most = sps_fminf(range->most, slope + outline_tolerance * per_row);
    return within;
}

/* The highest disc that one cone from `low` can reach without the ones between being missed. */
static uint32_t end_of_cone(const sps_disc *discs, uint32_t low)
{
    slope_range left = {-FLT_MAX, FLT_MAX};
    slope_range right = left;
    uint32_t best = low;
    float rows = 0;
    for (uint32_t high = discs[low].above;
         high && left.least <= left.most && right.least <= right.most; high = discs[high].above) {
        float per_row = 1 / ++rows;
        float moved = discs[high].x - discs[low].x;
        float grown = discs[high].radius - discs[low].radius;
        bool left_fits = admits(&left, moved - grown, per_row);
        bool right_fits = admits(&right, moved + grown, per_row);
        best = left_fits && right_fits ? high : best;
    }
    return best;
}

static inline double radius_at(const sps_projection *projection, const sps_disc *disc, float height)
{
    return projection->taper == 1 ? disc->radius
                                  : disc->radius * sps_projection_scale(projection, height);
}

/* An end that is thickened to a pixel has another shape, so the sides may pinch. */
static inline bool may_pinch(const sps_projection *projection, const sps_disc *from,
                             const sps_disc *to)
{
    double a = radius_at(projection, from, from->bottom);
    double b = radius_at(projection, to, to->top);
    return a != b && 2 * sps_fmin(a, b) * projection->tilt <= 1;
}

static inline bool push_cone(cone_maker *maker, sps_cone cone)
{
    sps_cone *added = sps_list_push(maker->context, &maker->cones, sizeof *added);
    if (added)
        *added = cone;
    return added != NULL;
}

static inline sps_cone cone_between(uint32_t from, uint32_t to)
{
    return (sps_cone){.from = from, .to = to & INT32_MAX};
}

/* A spine cannot slip between the pixels' centres. */
static inline bool add_cone(cone_maker *maker, sps_cone cone)
{
    if (!push_cone(maker, cone))
        return false;
    cone.is_spine = true;
    return !maker->crisp ||
           !may_pinch(maker->projection, &maker->discs[cone.from], &maker->discs[cone.to]) ||
           push_cone(maker, cone);
}

static bool add_chain(cone_maker *maker, uint32_t low)
{
    do {
        uint32_t high = end_of_cone(maker->discs, low);
        if (!add_cone(maker, cone_between(low, high)))
            return false;
        low = high;
    } while (maker->discs[low].above);
    return true;
}

/* Whether the shadow of one holds that of the other, so that a cone between them adds nothing. */
static inline bool are_nested(const sps_projection *projection, const sps_disc *low,
                              const sps_disc *high)
{
    double rise = high->bottom - low->top;
    double room = fabsf(high->radius - low->radius) - fabsf(high->x - low->x) -
                  rise * fabs(projection->reach.x) - outline_tolerance;
    return projection->taper == 1 && room * projection->tilt > rise * fabs(projection->reach.y);
}

static bool add_cones(cone_maker *maker, const sps_disc_body *body)
{
    const sps_disc *discs = maker->discs;
    uint8_t faint = maker->crisp ? maker->projection->figure->faint : 0;
    for (uint32_t i = 0; i < body->discs.count; i++)
        if (!discs[i].rests && discs[i].strength > faint && !add_chain(maker, i))
            return false;
    for (size_t i = 0; i < body->joints.count; i++) {
        sps_joint joint = ((const sps_joint *)body->joints.items)[i];
        sps_cone cone = cone_between(joint.high, joint.low);
        if (sps_cone_strength(discs, cone) > faint &&
            !are_nested(maker->projection, &discs[joint.low], &discs[joint.high]) &&
            !add_cone(maker, cone))
            return false;
    }
    return true;
}

/* A counting sort, which keeps the order of equals. */
static bool sort_by_strength(cone_maker *maker)
{
    size_t count = maker->cones.count;
    sps_cone *cones = maker->cones.items;
    uint32_t next[257] = {0};
    for (size_t i = 0; i < count; i++)
        next[sps_cone_strength(maker->discs, cones[i]) + 1]++;
    if (next[maker->projection->figure->peak + 1] == count)
        return true;
    for (int strength = 1; strength < 256; strength++)
        next[strength] += next[strength - 1];
    sps_cone *sorted = sps_allocate(maker->context, count, sizeof *sorted);
    if (!sorted)
        return false;
    for (size_t i = 0; i < count; i++)
        sorted[next[sps_cone_strength(maker->discs, cones[i])]++] = cones[i];
    sps_release(maker->context, cones);
    maker->cones = (sps_list){sorted, count, count};
    return true;
}

sps_status sps_draw_round(const sps_canvas *canvas, const sps_projection *projection, bool crisp)
{
    const sps_context *context = canvas->context;
    sps_disc_body body = {0};
    bool ready = sps_find_discs(context, projection, &body);
    cone_maker maker = {context, projection, body.discs.items, crisp};
    ready = ready && add_cones(&maker, &body);
    sps_release(context, body.joints.items);
    sps_status status = ready && (crisp || sort_by_strength(&maker))
                            ? sps_draw_cones(canvas, projection, maker.discs, &maker.cones, crisp)
                            : SPS_ERROR_MEMORY;
    sps_release(context, maker.cones.items);
    sps_release(context, body.discs.items);
    return status;
}
