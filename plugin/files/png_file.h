/* PNG through libpng, with no conversion that would change a pixel. */
#ifndef PNG_FILE_H
#define PNG_FILE_H

#include "files/art.h"

/* Palette files stay indexed; all others become RGBA of their own depth, or 8 bits if under. */
Art *png_decode(GBytes *bytes, GError **error);

/* `like` gives the chunks and the colour type to keep to; `record` may be NULL. */
GBytes *png_encode(const sps_image *image, const Art *like, const Record *record, GError **error);

#endif
