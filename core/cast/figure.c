#include "cast/figure.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/parallel.h"
#include "kernels/rows.h"

enum {
    /* The lowest eighth holds both feet of a stride, so their middle does not hop. */
    FEET_PER_HEIGHT = 8,
    BORDERS_PER_STRAY = 12,
};

typedef struct span_job {
    const sps_mask *mask;
    sps_span *rows;
} span_job;

static void measure_slice(const void *data, sps_slice slice)
{
    const span_job *job = data;
    for (int32_t y = slice.first; y < slice.end; y++)
        job->rows[y] = sps_row_span(sps_mask_row(job->mask, y), job->mask->width);
}

void sps_measure_rows(const sps_context *context, const sps_mask *mask, sps_span *rows)
{
    sps_run(context,
            (sps_work){measure_slice, &(span_job){mask, rows}, mask->height, mask->width / 4, 0});
}

static void find_bounds_and_peak(const sps_row_kernels *kernels, sps_figure *figure)
{
    sps_span columns = {figure->mask.width, 0};
    int32_t top = figure->mask.height;
    int32_t bottom = 0;
    for (int32_t y = 0; y < figure->mask.height; y++) {
        sps_span span = figure->rows[y];
        if (sps_span_is_empty(span))
            continue;
        columns = (sps_span){sps_min(columns.left, span.left), sps_max(columns.right, span.right)};
        top = sps_min(top, y);
        bottom = y + 1;
        if (figure->peak < 255) {
            const uint8_t *row = sps_mask_row(&figure->mask, y) + span.left;
            figure->peak =
                (uint8_t)sps_max(figure->peak, kernels->peak(row, span.right - span.left));
        }
    }
    if (bottom)
        figure->bounds = (sps_rect){columns.left, top, columns.right - columns.left, bottom - top};
    figure->faint = figure->peak / 2;
}

sps_span sps_figure_solid_span(const sps_figure *figure, int32_t y)
{
    const uint8_t *row = sps_mask_row(&figure->mask, y);
    sps_span span = figure->rows[y];
    while (span.left < span.right && row[span.left] <= figure->faint)
        span.left++;
    while (span.left < span.right && row[span.right - 1] <= figure->faint)
        span.right--;
    return span;
}

static void find_feet(sps_figure *figure)
{
    figure->feet = sps_rect_bottom(figure->bounds);
    while (sps_span_is_empty(sps_figure_solid_span(figure, figure->feet - 1)))
        figure->feet--;

    int32_t rows = sps_max(1, (figure->feet - figure->bounds.y) / FEET_PER_HEIGHT);
    sps_span feet = {figure->mask.width, 0};
    for (int32_t y = figure->feet - rows; y < figure->feet; y++) {
        sps_span span = sps_figure_solid_span(figure, y);
        if (!sps_span_is_empty(span))
            feet = (sps_span){sps_min(feet.left, span.left), sps_max(feet.right, span.right)};
    }
    figure->middle = (feet.left + feet.right) / 2.0;
}

sps_status sps_figure_measure(const sps_context *context, const sps_mask *mask, sps_figure *figure)
{
    *figure = (sps_figure){.mask = *mask};
    if (!mask->width || !mask->height)
        return SPS_OK;
    figure->rows = sps_allocate(context, (size_t)mask->height, sizeof *figure->rows);
    if (!figure->rows)
        return SPS_ERROR_MEMORY;
    sps_measure_rows(context, mask, figure->rows);
    find_bounds_and_peak(sps_row_kernels_for(context), figure);
    if (figure->peak)
        find_feet(figure);
    return SPS_OK;
}

sps_status sps_figure_to_corner(const sps_context *context, const sps_figure *figure,
                                sps_figure *moved)
{
    sps_rect box = figure->bounds;
    *moved = *figure;
    /* The room to the right stays: it lets kernels work in whole blocks. */
    moved->mask =
        sps_mask_crop(&figure->mask, (sps_rect){box.x, box.y, figure->mask.width, box.height});
    moved->bounds = sps_rect_moved(box, -box.x, -box.y);
    moved->feet -= box.y;
    moved->middle -= box.x;
    moved->rows = sps_allocate(context, (size_t)box.height, sizeof *moved->rows);
    if (!moved->rows)
        return SPS_ERROR_MEMORY;
    for (int32_t y = 0; y < box.height; y++) {
        sps_span span = figure->rows[box.y + y];
        moved->rows[y] = sps_span_is_empty(span)
                             ? (sps_span){0}
                             : (sps_span){span.left - box.x, span.right - box.x};
    }
    return SPS_OK;
}

/* Strays are counted against the outline, not the area: a large antialiased sprite is nearly all
 * solid too. */
bool sps_is_pixel_art(const sps_context *context, const sps_mask *silhouette)
{
    const sps_row_kernels *kernels = sps_row_kernels_for(context);
    int64_t partial = 0;
    int64_t borders = 0;
    for (int32_t y = 0; silhouette->width && y < silhouette->height; y++) {
        const uint8_t *row = sps_mask_row(silhouette, y);
        sps_tally tally = kernels->tally(row, silhouette->width);
        partial += tally.partial;
        borders += tally.borders + (row[0] != 0) + (row[silhouette->width - 1] != 0);
    }
    return partial * BORDERS_PER_STRAY <= borders;
}
