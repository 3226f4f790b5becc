/* A body's pixels and frames. Once made, it needs GIMP no more, so any thread may cast from it. */
#ifndef READING_H
#define READING_H

#include "files/atlas.h"
#include "gimp/body.h"

typedef struct Reading {
    Settings settings; /* as given */
    sps_rect area;     /* of the image that `art` holds; the canvas, for a timeline */
    Art *art;
    gboolean is_bare;       /* `art` is just the layers, whatever the settings */
    struct Reading *lender; /* owns `art`, if this does not */
    Atlas *atlas;
    int origin[2];       /* as in the body's memo */
    GPtrArray *timeline; /* the frame layers, if the frames are layers */
    sps_sheet *sheet;
    sps_report report;
    sps_status status; /* of reading the sheet */
    sps_destination destination;
    GPtrArray *warnings;

    gboolean indexed;
    sps_palette palette; /* the image's; else, with a backdrop, that one's colours */
    Art *backdrop;       /* the canvas under the body, for blending in the palette */
} Reading;

/* Counted, since castings, drafts and later readings use it. */
Reading *reading_new(const Body *body, const Settings *settings, GError **error);
/* The frames to flip: a selection gives their bounds, and each layer of an animation is flipped
 * as it is. NULL without an error if there is nothing to flip. */
Reading *reading_for_flip(const Body *body, const Settings *settings, GError **error);

/* The same pixels under other settings. The second needs no GIMP, so any thread may call it; it
 * gives NULL without an error if it turns out that only reading_new() can tell. */
gboolean reading_can_lend(const Reading *reading, const Body *body, const Settings *settings);
Reading *reading_again(Reading *lender, const Body *body, const Settings *settings, GError **error);

Reading *reading_ref(Reading *reading);
void reading_unref(Reading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_unref)

gboolean reading_serves(const Reading *reading, const Settings *settings);

#endif
