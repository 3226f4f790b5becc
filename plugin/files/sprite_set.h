/* .sps files. */
#ifndef SPRITE_SET_H
#define SPRITE_SET_H

#include "files/art.h"

/* The frames are `source`'s, in `art`. If they have over 256 colours, `most` other than 0 allows
 * reducing them. */
GBytes *sprite_set_encode(const Art *art, sps_sprites_source source, int most, GError **error);

/* The set borrows the bytes that are returned. */
GBytes *sprite_set_open(const char *path, sps_sprites *set, GError **error);

/* One frame, untrimmed. */
Art *sprite_set_frame(const sps_sprites *set, size_t index, GError **error);

#endif
