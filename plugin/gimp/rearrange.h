/* Moves the frames within layers and their masks, in their own pixel format. */
#ifndef REARRANGE_H
#define REARRANGE_H

#include "gimp/layers.h"

typedef sps_status MoveFrames(gconstpointer how, const sps_image *source, const sps_image *target,
                              const void *empty);

typedef struct {
    sps_rect from, to;
    MoveFrames *move;
    MoveFrames *move_body; /* for the layers that make up the body */
    gconstpointer how;
    GPtrArray *body;
    const Art
        *known; /* the body's only layer within `from`, if it has been read as it is; or NULL */
    const sps_color *key; /* the body's background, which new room gets too; or NULL */
    gboolean adds_room;   /* so an opaque body without a key needs an alpha channel */
    gboolean keeps_rest;  /* what lies outside `from` stays where it is */
} Rearrangement;

/* With its children, if it is a group. Undoable. */
gboolean layer_rearrange(GimpLayer *layer, const Rearrangement *plan, GError **error);

#endif
