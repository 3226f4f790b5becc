/* Results that the source's own image cannot take. The original stays untouched. */
#ifndef NEW_IMAGE_H
#define NEW_IMAGE_H

#include "gimp/casting.h"

/* Both return the new image's shadow layers. The first copies every layer into the new layout; the
 * second makes a layer for each frame, with its shadow baked in. */
GPtrArray *new_image_of_sheet(const Body *body, const Casting *casting, GError **error);
GPtrArray *new_image_of_timeline(const Body *body, const Casting *casting, GError **error);

#endif
