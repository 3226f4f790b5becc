/* GIMP keeps an indexed pixel as its index and, if the layer has any, its alpha: here, `raw`. The
 * core keeps the index alone, with alpha in the palette. */
#ifndef INDICES_H
#define INDICES_H

#include "files/art.h"

/* The index of the first transparent pixel, or SPS_NO_INDEX. */
int indices_first_clear(const sps_image *raw);

/* The indices alone, and back. Transparent pixels pose as a visible one, so that their hidden
 * colours count for nothing, and they stay as they are. */
Art *indices_split(const sps_image *raw, GError **error);
void indices_join(const sps_image *indices, const sps_image *raw);

/* Gives `indices` those of `raw`, wherever that changes no colour. */
void indices_prefer(const sps_image *raw, const sps_image *indices);

/* Raw pixels with alpha, for g_free(): of indexed art, and of an RGBA8 shape in one index. */
sps_image indices_of_art(const sps_image *art);
sps_image indices_of_shape(const sps_image *shape, int index);

#endif
