/* A silhouette with its measurements. */
#ifndef SPS_FIGURE_H
#define SPS_FIGURE_H

#include "base/views.h"

typedef struct sps_figure {
    sps_mask mask;
    sps_span *rows;  /* what is not zero in each row */
    sps_rect bounds; /* empty if the silhouette is */
    uint8_t peak;
    uint8_t faint; /* values over this are solid: half the peak, so that a ghost has feet too */
    int32_t feet;  /* the bottom edge of the lowest solid row */
    double middle; /* of the feet */
} sps_figure;

/* Finds what is not zero in each row. */
void sps_measure_rows(const sps_context *context, const sps_mask *mask, sps_span *rows);

/* Borrows `mask`. The caller releases `figure->rows`, also after a failure. */
sps_status sps_figure_measure(const sps_context *context, const sps_mask *mask, sps_figure *figure);

/* The same figure without the room to its left and above it. The caller releases `moved->rows`. */
sps_status sps_figure_to_corner(const sps_context *context, const sps_figure *figure,
                                sps_figure *moved);

/* From the first to the last solid pixel of row `y`. */
sps_span sps_figure_solid_span(const sps_figure *figure, int32_t y);

/* Whether the alpha is on or off, but for stray pixels. */
bool sps_is_pixel_art(const sps_context *context, const sps_mask *silhouette);

#endif
