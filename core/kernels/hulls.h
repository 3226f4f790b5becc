/* The inner loop that projects cones. Each casts the convex hull of two ellipses. */
#ifndef SPS_HULL_KERNELS_H
#define SPS_HULL_KERNELS_H

#include "kernels/kernels.h"

enum {
    SPS_MOST_CONES = 4 * SPS_LANES
};

/* A projection, with every place measured from its pivot so that floats stay precise. */
typedef struct sps_cone_light {
    float reach_x, reach_y, tilt, cosine, sine;
    float growth;   /* of the taper's scale, for each pixel of height */
    float thinnest; /* radius */
} sps_cone_light;

/* Level discs, each `height` above column `x`. */
typedef struct sps_cone_ends {
    float x[SPS_MOST_CONES], height[SPS_MOST_CONES], radius[SPS_MOST_CONES];
} sps_cone_ends;

typedef struct sps_cone_batch {
    sps_cone_ends ends[2];
    int32_t is_spine[SPS_MOST_CONES]; /* it casts only a line, one pixel thick */
} sps_cone_batch;

/* Ellipses by their horizontal chords: the one `dy` below a centre has its middle at
 * x + skew · dy. */
typedef struct sps_hull_ends {
    float x[SPS_MOST_CONES], y[SPS_MOST_CONES], skew[SPS_MOST_CONES], half_width[SPS_MOST_CONES];
    float per_height[SPS_MOST_CONES]; /* one over half the height */
} sps_hull_ends;

/* Lines that run `height` down from (x, y). */
typedef struct sps_hull_sides {
    float x[SPS_MOST_CONES], y[SPS_MOST_CONES], height[SPS_MOST_CONES], slope[SPS_MOST_CONES];
} sps_hull_sides;

typedef struct sps_hulls {
    sps_hull_ends ends[2];
    sps_hull_sides sides[2];
    float left[SPS_MOST_CONES], top[SPS_MOST_CONES], right[SPS_MOST_CONES], bottom[SPS_MOST_CONES];
} sps_hulls;

typedef struct sps_hull_kernels {
    /* Both work in whole SPS_LANES, so the batch must be filled that far. The first finds only the
     * hulls' bounds. */
    void (*measure)(sps_hulls *hulls, const sps_cone_batch *cones, const sps_cone_light *light,
                    int32_t count);
    void (*project)(sps_hulls *hulls, const sps_cone_batch *cones, const sps_cone_light *light,
                    int32_t count);
} sps_hull_kernels;

extern const sps_hull_kernels sps_hull_kernels_baseline, sps_hull_kernels_avx2;
const sps_hull_kernels *sps_hull_kernels_for(const sps_context *context);

#endif
