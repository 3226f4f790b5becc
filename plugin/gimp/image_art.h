/* A whole image as the art that a file of it would hold. */
#ifndef IMAGE_ART_H
#define IMAGE_ART_H

#include "gimp/layers.h"

/* Layers as they look; in an indexed image, as indices. */
Art *layers_to_art(GimpImage *image, GPtrArray *layers, sps_rect rect, int pixel_size,
                   GError **error);

/* A strip of its frames if `frames` takes it for an animation, else what shows, without shadow
 * layers. Indexed images stay indexed, and deep ones get 16 bits. */
Art *image_to_art(GimpImage *image, sps_frames frames, GError **error);

/* Any file that GIMP opens, as the bytes of a PNG. */
GBytes *load_as_png(GFile *file, sps_frames frames, GError **error);

#endif
