/* The union of the shadows of level discs, which are ellipses, and of the cones between them. */
#ifndef SPS_ELLIPSES_H
#define SPS_ELLIPSES_H

#include "base/memory.h"
#include "cast/projection.h"

/* Its centre is `height` above column `x`. */
typedef struct sps_disc {
    double x, height, radius;
} sps_disc;

typedef struct sps_ellipses {
    const sps_canvas *canvas;
    const sps_projection *projection;
    sps_list list;
    sps_extent extent;
    bool crisp; /* pixels are on or off, and a chain of cones stays in one piece */
    bool out_of_memory;
} sps_ellipses;

sps_ellipses sps_ellipses_begin(const sps_canvas *canvas, const sps_projection *projection,
                                bool crisp);

/* Adds the shadow of the cone between two discs, which may be the same. Drawing is quickest when
 * each cone overlaps the one before it. */
void sps_ellipses_add(sps_ellipses *ellipses, sps_disc from, sps_disc to, uint8_t strength);

/* Draws them, the strongest winning where they overlap, and frees them. */
sps_status sps_ellipses_finish(sps_ellipses *ellipses);

#endif
