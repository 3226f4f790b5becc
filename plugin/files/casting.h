/* One task of the action `cast`. */
#ifndef FILES_CASTING_H
#define FILES_CASTING_H

#include "files/framed.h"

typedef struct {
    const Plan *plan;
    Task *task;
    GPtrArray *arts; /* of a sequence, or the parts of a stack; NULL for one file */
    Framed *framed;
    sps_result *result;
    sps_report report;
} Casting;

static inline gboolean is_sequence(const Casting *casting)
{
    return casting->arts && casting->plan->job->settings.sequence;
}

/* Writes the result as the settings ask. */
gboolean casting_deliver(const Casting *casting, GError **error);

#endif
