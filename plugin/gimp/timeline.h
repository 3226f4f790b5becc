/* An image whose layers are the frames of an animation, bottom first, as GIMP opens a GIF. */
#ifndef TIMELINE_H
#define TIMELINE_H

#include "gimp/layers.h"

/* The frame layers in playing order, or NULL if this setting of `frames` takes the image for
 * something else. `chosen` may be NULL. */
GPtrArray *timeline_find(GimpImage *image, sps_frames frames, GPtrArray *chosen);

/* Each frame as it plays, in a cell of the canvas's size; the record has the durations. */
Art *timeline_read(GimpImage *image, GPtrArray *layers, GError **error);

/* A layer's name without its timing and disposal. */
char *timeline_bare_name(GimpLayer *layer);

/* The name of a layer that replaces the frame before it. */
char *timeline_name(const char *bare_name, int duration);

#endif
