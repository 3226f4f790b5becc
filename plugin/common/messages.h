/* The core's statuses and reports, in the user's language. */
#ifndef MESSAGES_H
#define MESSAGES_H

#include "common/common.h"

/* TRUE for SPS_OK; else sets `error` to the cause and the mend. `report` may be NULL. */
gboolean check_status(sps_status status, const sps_report *report, GError **error);

/* Refuses an image that is past the limits. */
gboolean check_size(gint64 width, gint64 height, GError **error);

/* What was found: "13 × 21 cells of 64 × 64". */
char *describe_frames(const sps_report *report);

/* What becomes of their size, or NULL if nothing does. */
char *describe_growth(const sps_report *report, const sps_layout *layout);

/* What a user must be told: cut shadows, and results that may surprise. */
void add_warnings(GPtrArray *notes, const sps_report *report);

/* What each `auto` decided. */
void add_decisions(GPtrArray *notes, const sps_report *report);

#endif
