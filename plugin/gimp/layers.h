/* The layer tree. Lists of layers run from the top down, with a group before its children. */
#ifndef LAYERS_H
#define LAYERS_H

#include "gimp/pixels.h"

/* The parasite that marks a shadow layer, and holds its memo. */
#define SHADOW_PARASITE "sprite-shadow"

GPtrArray *layers_of(GimpImage *image);

/* NULL if none matches. */
GimpLayer *layers_first(GPtrArray *layers, gboolean (*matches)(GimpLayer *layer));

gboolean layer_is_shadow(GimpLayer *layer);

/* Whether it, or a group that holds it, is in `layers`. */
gboolean layer_is_among(GimpLayer *layer, GPtrArray *layers);

/* Whether it and the groups that hold it are visible. */
gboolean layer_shows(GimpLayer *layer);

GimpLayer *layer_parent(GimpLayer *layer);

/* Refuses an image with a floating selection, which is half a layer and half a filter. */
gboolean image_check_anchored(GimpImage *image, GError **error);

/* The layers that a procedure was given, a mask standing for its layer, and none twice. */
GPtrArray *layers_chosen(GimpImage *image, GimpDrawable **drawables, GError **error);

/* Refuses a layer whose pixels are locked. */
gboolean layer_check_unlocked(GimpLayer *layer, GError **error);
gboolean fail_locked(GimpLayer *layer, GError **error);

/* A parasite as text, or NULL. */
char *item_get_text(GimpItem *item, const char *name);
gboolean item_has_text(GimpItem *item, const char *name);
void item_set_text(GimpItem *item, const char *name, const char *text);

/* A new layer with alpha, of the image's own type. */
GimpLayer *layer_new_for(GimpImage *image, const char *name, sps_rect rect);
/* The same without an alpha channel. */
GimpLayer *layer_new_opaque(GimpImage *image, const char *name, sps_rect rect);

#endif
