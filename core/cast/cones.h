/* The union of the shadows of level discs, which are ellipses, and of the cones between them. */
#ifndef SPS_CONES_H
#define SPS_CONES_H

#include "cast/bands.h"
#include "cast/discs.h"

typedef struct sps_cone {
    sps_piece_rows rows; /* set when it is drawn */
    uint32_t from;       /* both are places among the discs, and may be the same */
    uint32_t to : 31;
    uint32_t is_spine : 1; /* it casts only a line, one pixel thick */
} sps_cone;

static inline uint8_t sps_cone_strength(const sps_disc *discs, sps_cone cone)
{
    return sps_min_byte(discs[cone.from].strength, discs[cone.to].strength);
}

/* The strongest wins where they overlap. It is quickest if cones of one strength keep together, and
 * each overlaps the one before it. If `crisp`, pixels are on or off, and strengths do not count. */
sps_status sps_draw_cones(const sps_canvas *canvas, const sps_projection *projection,
                          const sps_disc *discs, const sps_list *cones, bool crisp);

#endif
