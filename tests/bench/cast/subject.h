/* The silhouette that the shadow benchmarks cast, and our side of each race. */
#ifndef SUBJECT_H
#define SUBJECT_H

#include "spriteshadow.h"
#include "timing.h"

typedef struct subject {
    sps_mask mask;
    sps_settings settings;
    sps_context context;
    sps_shadow shadow;
} subject;

/* A figure with a staff that fills a square and stands on its bottom edge. Its edges are
 * antialiased if the shadow's are smooth. The shadow is already cast. */
subject subject_new(int32_t side, sps_settings settings);
void subject_clear(subject *self);

sps_settings settings_with_edge(sps_edge edge);
contender our_cast(subject *self);

/* Like race, with the figure's size added to the name of the work. */
void race_subject(const char *work, subject *self, contender peer, double target);

/* Stops the program unless `theirs`, which lies where our shadow does, is much the same picture:
 * its outline may be `slack` pixels off on average. */
void check_agreement(const subject *self, const uint8_t *theirs, ptrdiff_t stride, double slack);

#endif
