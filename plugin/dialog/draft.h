/* A large sprite's shadow at the preview's own scale, quick enough to follow the pointer. */
#ifndef DRAFT_H
#define DRAFT_H

#include "gimp/casting.h"

typedef struct {
    Reading *reading; /* that `art` was shrunk from */
    int step;
    Art *art;
    sps_sheet *sheet;
    sps_result *result; /* NULL while there is no draft */
    sps_color color;
} Draft;

/* FALSE, and no draft, where `casting` is quick anyway or cannot be drafted. */
gboolean draft_cast(Draft *draft, const Casting *casting, const Settings *settings, int step);

/* Fills a view of the casting's layout. */
void draft_draw(const Draft *draft, const Casting *casting, const sps_view *view);

/* The first keeps the shrunken art for the next draft. */
void draft_drop(Draft *draft);
void draft_clear(Draft *draft);

/* `settings` for art that is `step` times smaller, and is one sprite without a key. */
sps_settings settings_shrunk(sps_settings settings, int step);

#endif
