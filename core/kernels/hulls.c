#include "kernels/hulls.h"

#include <math.h>

static const float half_pixel = 0.5F;

typedef struct point {
    float x, y;
} point;

/* Before the projection turns it. */
typedef struct ellipse {
    point centre;
    float radius, depth;
} ellipse;

static inline point turned(const sps_cone_light *light, point place)
{
    return (point){light->cosine * place.x - light->sine * place.y,
                   light->sine * place.x + light->cosine * place.y};
}

/* Never under a pixel thick; and one so thin lies in the row of the feet, not astride two. */
static inline ellipse shadow_of(const sps_cone_light *light, const sps_cone_batch *cones, int end,
                                int32_t i)
{
    const sps_cone_ends *discs = &cones->ends[end];
    float height = discs->height[i];
    float scale = 1 + light->growth * height;
    float radius = sps_fmaxf(discs->radius[i] * scale, light->thinnest);
    float depth = sps_fmaxf(radius * light->tilt, half_pixel);
    point centre = {discs->x[i] * scale + light->reach_x * height,
                    light->reach_y * height - sps_fmaxf(1 - depth, 0)};
    return (ellipse){centre, cones->is_spine[i] ? half_pixel : radius,
                     cones->is_spine[i] ? half_pixel : depth};
}

/* Half the width and height, once it is turned. */
static inline point reach_of(const sps_cone_light *light, ellipse shape)
{
    point along = turned(light, (point){shape.radius, 0});
    point across = turned(light, (point){0, shape.depth});
    return (point){sqrtf(along.x * along.x + across.x * across.x),
                   sqrtf(along.y * along.y + across.y * across.y)};
}

static inline void set_bounds(sps_hulls *hulls, int32_t i, const sps_cone_light *light, ellipse a,
                              ellipse b)
{
    point a_centre = turned(light, a.centre);
    point b_centre = turned(light, b.centre);
    point a_reach = reach_of(light, a);
    point b_reach = reach_of(light, b);
    hulls->left[i] = sps_fminf(a_centre.x - a_reach.x, b_centre.x - b_reach.x);
    hulls->top[i] = sps_fminf(a_centre.y - a_reach.y, b_centre.y - b_reach.y);
    hulls->right[i] = sps_fmaxf(a_centre.x + a_reach.x, b_centre.x + b_reach.x);
    hulls->bottom[i] = sps_fmaxf(a_centre.y + a_reach.y, b_centre.y + b_reach.y);
}

static inline void set_end(sps_hull_ends *ends, int32_t i, const sps_cone_light *light,
                           ellipse shape)
{
    point centre = turned(light, shape.centre);
    float per_height = 1 / reach_of(light, shape).y;
    float flatness = shape.radius * shape.radius - shape.depth * shape.depth;
    ends->x[i] = centre.x;
    ends->y[i] = centre.y;
    ends->skew[i] = flatness * light->sine * light->cosine * per_height * per_height;
    ends->half_width[i] = shape.radius * shape.depth * per_height;
    ends->per_height[i] = per_height;
}

/* Where the point `unit` of the unit circle lies on the ellipse. */
static inline point rim_point(const sps_cone_light *light, ellipse shape, point unit)
{
    return turned(light, (point){shape.centre.x + unit.x * shape.radius,
                                 shape.centre.y + unit.y * shape.depth});
}

static inline void set_side(sps_hull_sides *sides, int32_t i, point a, point b)
{
    const float level = 1e-6F;
    float height = fabsf(b.y - a.y);
    bool falls = a.y < b.y;
    sides->x[i] = falls ? a.x : b.x;
    sides->y[i] = falls ? a.y : b.y;
    sides->height[i] = height;
    sides->slope[i] = (falls ? b.x - a.x : a.x - b.x) / sps_fmaxf(height, level);
}

/* The common tangents, found where the ellipses are circles. If one holds the other, both sides
 * fall inside it. */
static inline void set_sides(sps_hulls *hulls, int32_t i, const sps_cone_light *light, ellipse a,
                             ellipse b)
{
    const float shortest = 1e-9F;
    point step = {b.centre.x - a.centre.x,
                  (b.centre.y - a.centre.y) * (a.radius + b.radius) / (a.depth + b.depth)};
    float per_length = 1 / sps_fmaxf(sqrtf(step.x * step.x + step.y * step.y), shortest);
    step = (point){step.x * per_length, step.y * per_length};
    float along = sps_fclampf((a.radius - b.radius) * per_length, -1, 1);
    float across = sqrtf(1 - along * along);
    for (int side = 0; side < 2; side++, across = -across) {
        point unit = {along * step.x - across * step.y, along * step.y + across * step.x};
        set_side(&hulls->sides[side], i, rim_point(light, a, unit), rim_point(light, b, unit));
    }
}

SPS_SPECIALIZED void find_hulls(sps_hulls *restrict hulls, const sps_cone_batch *restrict cones,
                                sps_cone_light light, int32_t count, bool wholly)
{
    for (int32_t i = 0; i < ((count + SPS_LANES - 1) & -SPS_LANES); i++) {
        ellipse a = shadow_of(&light, cones, 0, i);
        ellipse b = shadow_of(&light, cones, 1, i);
        set_bounds(hulls, i, &light, a, b);
        if (wholly) {
            set_end(&hulls->ends[0], i, &light, a);
            set_end(&hulls->ends[1], i, &light, b);
            set_sides(hulls, i, &light, a, b);
        }
    }
}

static void measure(sps_hulls *restrict hulls, const sps_cone_batch *restrict cones,
                    const sps_cone_light *light, int32_t count)
{
    find_hulls(hulls, cones, *light, count, false);
}

static void project(sps_hulls *restrict hulls, const sps_cone_batch *restrict cones,
                    const sps_cone_light *light, int32_t count)
{
    find_hulls(hulls, cones, *light, count, true);
}

const sps_hull_kernels SPS_THIS_BUILD(sps_hull_kernels) = {
    .measure = measure,
    .project = project,
};
