/* The steps of counting colours. They check nothing, and allocate through `owner`, which the
 * caller has set. */
#ifndef SPS_SWATCHES_H
#define SPS_SWATCHES_H

#include "spriteshadow/palette.h"

/* Lets a colour through if the entries for its red, green and blue have a bit in common. */
typedef struct sps_sieve {
    uint64_t r[256], g[256], b[256];
} sps_sieve;

/* `sieve` is optional. */
sps_status sps_swatches_add_row(sps_swatches *swatches, const sps_image *image, int32_t y,
                                const sps_scope *scope, const sps_sieve *sieve);

/* Adds a swatch, or its count to the one that has its colour. */
sps_status sps_swatches_merge(sps_swatches *swatches, sps_swatch swatch);

/* Counts the colours of `source`, and writes the place in `items` of each of its pixels. */
sps_status sps_swatches_index(sps_swatches *swatches, const sps_image *source,
                              const sps_image *target);

/* Starts again, but keeps the memory. */
void sps_swatches_forget(sps_swatches *swatches);

#endif
