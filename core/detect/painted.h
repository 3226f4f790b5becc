/* Shadows that are painted into the art. */
#ifndef SPS_PAINTED_H
#define SPS_PAINTED_H

#include "spriteshadow/sheet.h"

/* Moves the pixels of a painted shadow from `silhouette` to a new mask, `shadow`, which the caller
 * releases. It gets no pixels if there is no such shadow. */
sps_status sps_take_painted(const sps_context *context, const sps_image *image,
                            const sps_painted *known, const sps_mask *silhouette, sps_mask *shadow);

/* Zeroes the marks that do not lie where a shadow would. */
sps_status sps_keep_grounded(const sps_context *context, const sps_mask *silhouette,
                             const sps_mask *marks);

#endif
