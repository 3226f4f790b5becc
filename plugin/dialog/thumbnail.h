/* Small pictures of the user's own sprite under other settings. */
#ifndef THUMBNAIL_H
#define THUMBNAIL_H

#include "dialog/preview.h"

/* One frame, shrunk if it is large. */
typedef struct {
    Art *art;
    int step;
} Miniature;

Miniature miniature_of(const Casting *casting, guint frame);

GtkWidget *thumbnail_new(const Miniature *miniature, const sps_settings *settings,
                         sps_color ground);

#endif
