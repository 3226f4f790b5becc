/* Filling each ellipse would cost the cube of the figure's size. Instead every scan line keeps one
 * open span, which swallows the chords that touch it and is painted only when one does not. */
#include "cast/ellipses.h"

#include <float.h>
#include <math.h>

#include "cast/bands.h"
#include "kernels/kernels.h"

enum {
    LINES_PER_ROW = 4, /* what average_lines takes */
    BAND_LINES = SPS_BAND_HEIGHT * LINES_PER_ROW,
};

typedef struct ellipse {
    sps_piece rows;
    sps_chords chords; /* from the pivot, so that floats stay precise */
    uint8_t strength;
} ellipse;

typedef struct band_painter {
    const sps_kernels *kernels;
    uint8_t *lines;
    int32_t width;
    float pivot_x;    /* on the canvas */
    uint8_t strength; /* of all open spans */
    float left[BAND_LINES], right[BAND_LINES];
} band_painter;

sps_ellipses sps_ellipses_begin(const sps_canvas *canvas, const sps_projection *projection)
{
    return (sps_ellipses){.canvas = canvas, .projection = projection, .extent = sps_extent_none()};
}

void sps_ellipses_add(sps_ellipses *ellipses, double x, double height, double radius,
                      uint8_t strength)
{
    ellipse *added = sps_list_push(ellipses->canvas->context, &ellipses->list, sizeof *added);
    if (!added) {
        ellipses->out_of_memory = true;
        return;
    }
    /* Never under a pixel thick; and one so thin lies in the row of the feet, not astride two. */
    const sps_projection *projection = ellipses->projection;
    double depth = sps_fmax(radius * projection->tilt, 0.5);
    sps_point centre =
        sps_project(projection, x, projection->ground - sps_fmax(1 - depth, 0), height);

    double c = projection->cosine;
    double s = projection->sine;
    double half_width = sqrt(radius * radius * c * c + depth * depth * s * s);
    double half_height = sqrt(radius * radius * s * s + depth * depth * c * c);
    double skew = (radius * radius - depth * depth) * s * c / (half_height * half_height);
    *added = (ellipse){
        {sps_floor(centre.y - half_height), sps_ceil(centre.y + half_height)},
        {(float)(centre.x - projection->pivot.x), (float)(centre.y - projection->pivot.y),
         (float)skew, (float)(radius * depth / half_height), (float)half_height},
        strength,
    };
    sps_extent_add(&ellipses->extent, (sps_point){centre.x - half_width, centre.y - half_height});
    sps_extent_add(&ellipses->extent, (sps_point){centre.x + half_width, centre.y + half_height});
}

static void paint_part(uint8_t *pixel, double part, uint8_t strength)
{
    *pixel = (uint8_t)sps_max(*pixel, (int32_t)(part * strength + 0.5));
}

static void paint_span(const band_painter *painter, int32_t line, double left, double right)
{
    left = sps_fmax(left + painter->pivot_x, 0);
    right = sps_fmin(right + painter->pivot_x, painter->width);
    if (left >= right)
        return;
    uint8_t *pixels = painter->lines + (size_t)line * (size_t)painter->width;
    int32_t first = (int32_t)left;
    int32_t last = sps_ceil(right) - 1;
    paint_part(pixels + first, sps_fmin(right, first + 1) - left, painter->strength);
    if (last > first) {
        paint_part(pixels + last, right - last, painter->strength);
        painter->kernels->raise(pixels + first + 1, painter->strength, last - first - 1);
    }
}

static void close_spans(band_painter *painter)
{
    for (int32_t line = 0; line < BAND_LINES; line++) {
        if (painter->left[line] < painter->right[line])
            paint_span(painter, line, painter->left[line], painter->right[line]);
        painter->left[line] = FLT_MAX;
        painter->right[line] = -FLT_MAX;
    }
}

/* `top` is the height of the band's first line, from the pivot. */
static void paint_ellipse(band_painter *painter, const ellipse *shape, double top)
{
    const sps_chords *chords = &shape->chords;
    int32_t first = sps_max(sps_ceil((chords->y - chords->half_height - top) * LINES_PER_ROW), 0);
    int32_t end =
        sps_min(sps_ceil((chords->y + chords->half_height - top) * LINES_PER_ROW), BAND_LINES);
    if (shape->strength != painter->strength) {
        close_spans(painter);
        painter->strength = shape->strength;
    }
    if (first >= end)
        return;
    float left[BAND_LINES];
    float right[BAND_LINES];
    sps_line_spans open = {painter->left + first, painter->right + first};
    if (!painter->kernels->merge_chords(open, (sps_line_spans){left, right}, chords,
                                        (float)(top + (double)first / LINES_PER_ROW),
                                        1.0F / LINES_PER_ROW, end - first))
        return;
    for (int32_t i = 0; i < end - first; i++)
        if (left[i] < right[i])
            paint_span(painter, first + i, left[i], right[i]);
}

static void draw_band(const void *job, const sps_band *band)
{
    const sps_ellipses *ellipses = job;
    const ellipse *shapes = ellipses->list.items;
    const sps_shadow *shadow = ellipses->canvas->shadow;
    sps_point pivot = ellipses->projection->pivot;
    band_painter painter = {
        .kernels = sps_kernels_for(ellipses->canvas->context),
        .lines = band->scratch,
        .width = shadow->coverage.width,
        .pivot_x = (float)(pivot.x - shadow->x),
    };
    double top = shadow->y + band->top + 0.5 / LINES_PER_ROW - pivot.y;
    for (size_t i = 0; i < band->count; i++)
        paint_ellipse(&painter, &shapes[band->pieces[i]], top);
    close_spans(&painter);
    for (int32_t row = 0; row < band->height; row++)
        painter.kernels->average_lines(
            sps_mask_row(&shadow->coverage, band->top + row),
            painter.lines + (size_t)row * LINES_PER_ROW * (size_t)painter.width, painter.width);
}

sps_status sps_ellipses_finish(sps_ellipses *ellipses)
{
    const sps_canvas *canvas = ellipses->canvas;
    sps_status status =
        ellipses->out_of_memory ? SPS_ERROR_MEMORY : sps_canvas_open(canvas, ellipses->extent);
    if (status == SPS_OK)
        status =
            sps_draw_bands(canvas->context, canvas->shadow,
                           (sps_band_work){draw_band, ellipses, &ellipses->list, sizeof(ellipse),
                                           BAND_LINES * (size_t)canvas->shadow->coverage.width});
    sps_release(canvas->context, ellipses->list.items);
    return status;
}
