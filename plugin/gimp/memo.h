/* What a shadow layer remembers, in a parasite that XCF keeps. docs/formats.md describes it. */
#ifndef MEMO_H
#define MEMO_H

#include "gimp/layers.h"
#include "settings/settings.h"

typedef struct {
    Settings settings;
    GPtrArray *sources;  /* NULL if one of them is gone */
    Selection selection; /* in the image */
    GArray *frames;      /* sps_frame: a repacked atlas, which no file describes; or NULL */
    guint32 checksum;
    gboolean above; /* its sources, which were keyed */
    int origin[2];  /* where each frame began before it grew, which holds a dither in place */
} Memo;

Memo *memo_read(GimpImage *image, GimpLayer *shadow, GError **error);
void memo_free(Memo *memo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Memo, memo_free)

/* Also gives each source an id, if it has none yet. */
void memo_attach(const Memo *memo, GimpLayer *shadow);

/* Of RGBA8 pixels. */
guint32 checksum_of(const sps_image *pixels);
gboolean checksum_of_layer(GimpLayer *layer, guint32 *checksum, GError **error);

#endif
