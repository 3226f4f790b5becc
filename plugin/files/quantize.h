/* Colour reduction, through libimagequant. */
#ifndef QUANTIZE_H
#define QUANTIZE_H

#include "files/art.h"

/* At most `most` opaque colours that stand for the swatches. */
sps_status quantize_swatches(const sps_swatches *swatches, int most, sps_palette *palette);

/* RGBA8 art as at most `most` entries. Unlike a colour transform, this merges alphas too. */
Art *quantize_art(const Art *art, int most, GError **error);

#endif
