/* Where each point of a figure casts its shadow, and the canvas that it is drawn on. */
#ifndef SPS_PROJECTION_H
#define SPS_PROJECTION_H

#include "base/numbers.h"
#include "cast/figure.h"
#include "spriteshadow/cast.h"

typedef struct sps_projection {
    const sps_figure *figure;
    int32_t ground;
    const double *base; /* if not NULL, the ground at each column's left edge and after the last */
    double tip;         /* the height at which taper, fade and penumbra are full */
    sps_point reach;
    double taper;
    double tilt;
    sps_point pivot; /* the middle of the feet */
    double cosine, sine;
    sps_point shift; /* added last; whole pixels for a card */
} sps_projection;

/* Rises from 0 at the feet to 1 at the tip: at (x, y) it is origin + x · per_x + y · per_y. */
typedef struct sps_ramp {
    double origin, per_x, per_y;
} sps_ramp;

typedef struct sps_extent {
    double left, top, right, bottom;
} sps_extent;

/* A shape's destination. Each shape measures itself, opens the canvas, and fills all of it. */
typedef struct sps_canvas {
    const sps_context *context;
    sps_shadow *shadow;
    int32_t margin; /* room around the shape for a blur */
} sps_canvas;

static inline sps_extent sps_extent_none(void)
{
    return (sps_extent){INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
}

static inline void sps_extent_add(sps_extent *extent, sps_point point)
{
    *extent = (sps_extent){sps_fmin(extent->left, point.x), sps_fmin(extent->top, point.y),
                           sps_fmax(extent->right, point.x), sps_fmax(extent->bottom, point.y)};
}

static inline void sps_extent_join(sps_extent *extent, sps_extent other)
{
    sps_extent_add(extent, (sps_point){other.left, other.top});
    sps_extent_add(extent, (sps_point){other.right, other.bottom});
}

static inline sps_point sps_projection_turn(const sps_projection *projection, sps_point vector)
{
    return (sps_point){projection->cosine * vector.x - projection->sine * vector.y,
                       projection->sine * vector.x + projection->cosine * vector.y};
}

/* The rows above the ground line: only they cast. */
static inline int32_t sps_projection_bottom(const sps_projection *projection)
{
    int32_t bottom = sps_rect_bottom(projection->figure->bounds);
    return projection->base ? bottom : sps_min(bottom, projection->ground);
}

/* How much the taper has scaled widths at this height. */
static inline double sps_projection_scale(const sps_projection *projection, double height)
{
    return 1 + (projection->taper - 1) * height / projection->tip;
}

/* How much of the pixel that ends at `x` lies right of an edge that slides from 0 to `slide`. */
static inline double sps_swept_step(double x, double slide)
{
    if (slide < 1e-4)
        return sps_fclamp(x, 0, 1);
    double first = sps_fclamp(x, 0, 1);
    double last = sps_fclamp(x - slide, 0, 1);
    return ((first * first - last * last) / 2 + sps_fclamp(x - 1, 0, slide)) / slide;
}

/* The shadow of the point `height` above (x, ground). */
static inline sps_point sps_project(const sps_projection *projection, double x, double ground,
                                    double height)
{
    sps_point pivot = projection->pivot;
    sps_point offset = sps_projection_turn(
        projection, (sps_point){(x - pivot.x) * sps_projection_scale(projection, height) +
                                    projection->reach.x * height,
                                ground - pivot.y + projection->reach.y * height});
    return (sps_point){pivot.x + offset.x + projection->shift.x,
                       pivot.y + offset.y + projection->shift.y};
}

/* The extent of a projection that neither tapers nor turns. */
sps_extent sps_projection_sheared_extent(const sps_projection *projection);

/* The ramp of a card, whose heights keep to rows; and of a body, whose shadow runs along the light.
 */
sps_ramp sps_ramp_of_card(const sps_projection *projection);
sps_ramp sps_ramp_of_body(const sps_projection *projection);

/* Sizes the shadow to hold `extent`. Its pixels are left for the shape to write. */
sps_status sps_canvas_open(const sps_canvas *canvas, sps_extent extent);

#endif
