/* A reading, cast. The preview and the layer both come from here, and neither needs GIMP. */
#ifndef CASTING_H
#define CASTING_H

#include "gimp/reading.h"

typedef struct {
    Reading *reading;
    Settings settings;
    sps_result *result;
    const sps_layout *layout;
    sps_report report;
    sps_color color;     /* in an indexed image, an entry's */
    sps_palette palette; /* that image's, with the entry */
    int index;
} Casting;

Casting *casting_new(Reading *reading, const Settings *settings, GError **error);
void casting_free(Casting *casting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Casting, casting_free)

/* Whether the source must change to take the shadow, which then goes into a new image. */
gboolean casting_needs_new_image(const Casting *casting);

/* Where the layout's corner lies in the image, before its canvas grows. */
sps_rect casting_rect(const Casting *casting);

/* The layer's opacity, from 0 to 1, and its pixels. */
double casting_opacity(const Casting *casting);
gboolean casting_draw(const Casting *casting, const sps_view *view, guint8 alpha, GError **error);

/* What was found and what OK will do, in a sentence. */
char *casting_describe(const Casting *casting);
GPtrArray *casting_warnings(const Casting *casting);

#endif
