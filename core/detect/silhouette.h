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

/* The background colour of opaque art, judged by its border. */
bool sps_find_key(const sps_image *image, sps_color *key);

/* Moves the pixels of a painted shadow from `silhouette` to a new mask, `shadow`, which the caller
 * releases. It gets no pixels if there is no such shadow. */
sps_status sps_take_painted(const sps_context *context, const sps_image *image,
                            const sps_painted *known, const sps_mask *silhouette, sps_mask *shadow);

#endif
