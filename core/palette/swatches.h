/* Counted colours as a palette. */
#ifndef SPS_SWATCHES_H
#define SPS_SWATCHES_H

#include "spriteshadow/palette.h"

/* Writes the place in `items` of each pixel of `source`, whose colours were counted. */
void sps_swatches_index(const sps_swatches *swatches, const sps_image *source,
                        const sps_image *target);

#endif
