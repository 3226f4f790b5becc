/* The ways to draw a projection. */
#ifndef SPS_SHAPES_H
#define SPS_SHAPES_H

#include "cast/projection.h"

/* A card that neither tapers nor turns keeps rows as rows, which these two make use of. The first
 * gives exact area coverage, the second what a pixel artist would draw. */
sps_status sps_draw_shear(const sps_canvas *canvas, const sps_projection *projection);
sps_status sps_draw_stairs(const sps_canvas *canvas, const sps_projection *projection);

/* Exact area coverage of any card: tapered, turned, or standing on a base. */
sps_status sps_draw_mesh(const sps_canvas *canvas, const sps_projection *projection);

/* A body with volume: each horizontal run is a disc. If `crisp`, pixels are on or off. */
sps_status sps_draw_round(const sps_canvas *canvas, const sps_projection *projection, bool crisp);

/* One ellipse at full strength. */
sps_status sps_draw_blob(const sps_canvas *canvas, const sps_projection *projection,
                         double *strength);

/* The figure's lower convex hull, lowered by `lift`, in the form of sps_projection's `base`.
 * NULL if memory is short; the caller releases it. */
double *sps_find_base(const sps_context *context, const sps_figure *figure, int32_t lift);

#endif
