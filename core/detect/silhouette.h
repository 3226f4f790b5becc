/* Which pixels of the art are its body. */
#ifndef SPS_SILHOUETTE_H
#define SPS_SILHOUETTE_H

#include "spriteshadow/sheet.h"

/* Fills `mask`, which has the image's size, with the alphas over `cutoff`. Gives the least alpha.
 */
sps_status sps_read_alphas(const sps_context *context, const sps_image *image, uint8_t cutoff,
                           const sps_mask *mask, uint8_t *least);

/* Zeroes `mask` where the image has the key colour. */
sps_status sps_cut_key(const sps_context *context, const sps_image *image, sps_color key,
                       uint8_t tolerance, const sps_mask *mask);

/* Zeroes the pixels of a true-colour image that have the key colour. */
void sps_clear_key(const sps_context *context, const sps_image *image, sps_color key,
                   uint8_t tolerance);

/* The background colour of opaque art, judged by its border. */
bool sps_find_key(const sps_image *image, sps_color *key);

#endif
