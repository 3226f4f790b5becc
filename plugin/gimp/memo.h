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
} Memo;

Memo *memo_read(GimpImage *image, GimpLayer *shadow, GError **error);
void memo_free(Memo *memo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Memo, memo_free)

/* Names the sources, if they have no names of ours yet, and returns the text for SHADOW_PARASITE.
 */
char *memo_encode(const Memo *memo);

/* Of RGBA8 pixels. */
guint32 checksum_of(const sps_image *pixels);
gboolean checksum_of_layer(GimpLayer *layer, guint32 *checksum, GError **error);

#endif
