#include "cast/shapes.h"

#include <math.h>

#include "cast/cones.h"
#include "kernels/rows.h"

/* The blob's size and strength halve at these heights, in body widths. */
static const double half_size_height = 3;
static const double half_strength_height = 2.5;
/* A little wider than the body, or none of it would show beside the feet. */
static const double overhang = 1.2;

typedef struct bulk {
    double middle, width;
} bulk;

/* Rows count by their mass, so that a spear or a wing tip moves the blob little. */
static bulk measure_bulk(const sps_row_kernels *kernels, const sps_figure *figure)
{
    double mass = 0;
    double middles = 0;
    double widths = 0;
    for (int32_t y = figure->bounds.y; y < sps_rect_bottom(figure->bounds); y++) {
        sps_span span = figure->rows[y];
        int32_t length = span.right - span.left;
        double sum = kernels->sum(sps_mask_row(&figure->mask, y) + span.left, length);
        mass += sum;
        middles += sum * (span.left + span.right) / 2;
        widths += sum * (length + sum / figure->peak) / 2;
    }
    return (bulk){middles / mass, widths / mass};
}

sps_status sps_draw_blob(const sps_canvas *canvas, const sps_projection *projection,
                         double *strength)
{
    const sps_figure *figure = projection->figure;
    bulk body = measure_bulk(sps_row_kernels_for(canvas->context), figure);
    double height = sps_max(projection->ground - figure->feet, 0) / body.width;
    double width = body.width * overhang / (1 + height / half_size_height);
    *strength = figure->peak / 255.0 / (1 + height / half_strength_height);

    /* An ellipse that fills a box of whole pixels is symmetric, and has no knob on any side. */
    double middle = round(2 * body.middle) / 2;
    double radius = sps_fmax(round(middle + width / 2), floor(middle) + 1) - middle;
    int32_t rows = sps_max(sps_round(2 * radius * projection->tilt), 1);
    sps_projection snapped = *projection;
    snapped.tilt = rows / (2 * radius);
    snapped.shift.y = rows > 1 && rows % 2 ? -0.5 : 0;

    sps_disc disc = {(float)middle, (float)radius, .strength = 255};
    return sps_draw_cones(canvas, &snapped, &disc, &(sps_list){&(sps_cone){.from = 0}, 1}, false);
}
