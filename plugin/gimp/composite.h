/* Layers as they look on the canvas: with their masks, opacity and filters. */
#ifndef COMPOSITE_H
#define COMPOSITE_H

#include "gimp/layers.h"

#define LIVE_OPERATION "spriteshadow:cast"

/* What `layers` cover, with room for filters that draw outside them. */
sps_rect composite_bounds(GimpImage *image, GPtrArray *layers);

/* `layers` alone, as SPS_RGBA8 or SPS_RGBA16. Shadow layers and live shadows are left out. The
 * groups around `anchor`, which may be NULL, add no opacity or mask of their own: they will apply
 * to a layer put beside it anyway. */
Art *composite_read(GimpImage *image, GPtrArray *layers, GimpLayer *anchor, sps_rect rect,
                    int pixel_size, GError **error);

/* Whether its buffer is all there is to how it looks. */
gboolean layer_is_plain(GimpLayer *layer);

#endif
