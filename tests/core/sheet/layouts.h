/* Seeded sheets and single sprites of many kinds, with the truth about each. */
#ifndef LAYOUTS_H
#define LAYOUTS_H

#include "art.h"

enum {
    MOST_FIGURES = 64
};

typedef struct layout {
    sps_image image;
    sps_grid grid; /* if it was drawn on one */
    sps_rect figures[MOST_FIGURES];
    int32_t count;
} layout;

typedef struct layout_kind {
    const char *name;
    void (*draw)(layout *out);
} layout_kind;

/* Both end in a kind without a name. */
extern const layout_kind sheet_kinds[];
extern const layout_kind sprite_kinds[];

#endif
