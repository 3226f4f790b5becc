/* Reads, casts and delivers in one call. */
#ifndef JOB_H
#define JOB_H

#include "art.h"

typedef struct job {
    sps_source source;
    sps_settings settings;
    sps_destination destination;
    sps_delivery delivery;
    int32_t shadow_index;
    const sps_context *context;

    sps_sheet *sheet;
    sps_result *result;
    const sps_layout *layout;
    sps_report report;
    sps_picture picture;
} job;

/* What the default settings paint. */
static const sps_color shade = {0, 0, 0, 128};

/* With default settings. It borrows the image. */
job job_for(const sps_image *image);

/* Both drop the results of an earlier run. */
sps_status job_cast(job *work);
sps_status job_run(job *work);

void job_clear(job *work);

/* Frees the source's image too. */
void job_end(job *work);

/* Frame i of the picture, upright and untrimmed, at (x, y) from its source frame's corner. */
sps_color job_color(const job *work, size_t i, int32_t x, int32_t y);

/* Whether two frames show the same around their source frames' corners. */
bool job_frames_equal(const job *a, size_t i, const job *b, size_t j);

/* Walkers of 16 by 24 with their feet on the cells' bottom edges, but for every `skip`th cell. */
sps_image walker_sheet(sps_grid grid, int32_t skip);

void use_grid(sps_settings *settings, sps_grid grid);

#endif
