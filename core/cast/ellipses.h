/* The union of many ellipses that lie on the ground. */
#ifndef SPS_ELLIPSES_H
#define SPS_ELLIPSES_H

#include "base/memory.h"
#include "cast/projection.h"

typedef struct sps_ellipses {
    const sps_canvas *canvas;
    const sps_projection *projection;
    sps_list list;
    sps_extent extent;
    bool out_of_memory;
} sps_ellipses;

sps_ellipses sps_ellipses_begin(const sps_canvas *canvas, const sps_projection *projection);

/* Adds the shadow of a level disc whose centre is `height` above column `x`. Drawing is quickest
 * when each disc overlaps the one before it. */
void sps_ellipses_add(sps_ellipses *ellipses, double x, double height, double radius,
                      uint8_t strength);

/* Draws them, the strongest winning where they overlap, and frees them. */
sps_status sps_ellipses_finish(sps_ellipses *ellipses);

#endif
