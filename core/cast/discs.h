/* A figure as discs: each run is one, and a limb or a trunk is a chain of them, each resting on the
 * one below. */
#ifndef SPS_DISCS_H
#define SPS_DISCS_H

#include "base/memory.h"
#include "cast/projection.h"

/* It lies halfway up its row, but a chain reaches the outer edges of its first and last. */
typedef struct sps_disc {
    float x, radius;
    float bottom, top; /* the heights at which a cone leaves it, and at which one reaches it */
    uint32_t above;    /* the next in its chain, or 0 */
    bool rests;        /* on the one before it in its chain */
    uint8_t strength;
} sps_disc;

/* Two discs that touch, but belong to different chains. */
typedef struct sps_joint {
    uint32_t low, high;
} sps_joint;

typedef struct sps_disc_body {
    sps_list discs, joints;
} sps_disc_body;

/* False if memory is short. Either way, the caller releases the lists' items. */
bool sps_find_discs(const sps_context *context, const sps_projection *projection,
                    sps_disc_body *body);

#endif
