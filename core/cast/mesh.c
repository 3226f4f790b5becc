/* Exact coverage under any projection, the way a font is rasterised. Pixel borders project to
 * straight lines. Each border between unequal pixels adds its signed area to the cells that it
 * crosses, and a running sum along each row gives the coverage. Work follows the outline, not the
 * area. */
#include "cast/shapes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cast/bands.h"

enum {
    STRIP_WIDTH = 8,
    STRIDE_WIDTH = 32, /* plain pixels skipped at once */
    /* Heights are whole multiples of 2^-14 rows, so a row's areas cancel exactly. */
    ROW_BITS = 14,
    ROW = 1 << ROW_BITS,
};

/* The top and left borders of a few pixels in a row, not all of them equal to their neighbours. */
typedef struct mesh_strip {
    sps_piece rows;
    int32_t x, y;
} mesh_strip;

typedef struct mesh_border {
    sps_point from, to;
    int32_t weight;
} mesh_border;

typedef struct mesh_job {
    const sps_projection *projection;
    const sps_shadow *shadow;
    sps_list strips;
    int32_t bottom;
    int8_t *facings; /* of each column: 1 or -1 */
} mesh_job;

static double ground_at(const sps_projection *projection, int32_t x)
{
    return projection->base ? projection->base[x] : projection->ground;
}

static sps_point corner(const sps_projection *projection, int32_t x, int32_t y)
{
    double ground = ground_at(projection, x);
    return sps_project(projection, x, ground, sps_fmax(ground - y, 0));
}

/* A wall that faces away from the light casts a mirrored image, whose area counts negative. */
static void find_facings(const mesh_job *job)
{
    const sps_projection *projection = job->projection;
    for (int32_t x = 0; x < projection->figure->mask.width; x++) {
        double slope = ground_at(projection, x + 1) - ground_at(projection, x);
        job->facings[x] = projection->reach.x * slope - projection->reach.y < 0 ? -1 : 1;
    }
}

/* Signed by its facing. */
static inline int32_t value_at(const mesh_job *job, int32_t x, int32_t y)
{
    const sps_mask *mask = &job->projection->figure->mask;
    if (x < 0 || x >= mask->width || y < 0 || y >= job->bottom)
        return 0;
    return sps_mask_row(mask, y)[x] * job->facings[x];
}

static int find_borders(const mesh_job *job, int32_t left, int32_t y,
                        mesh_border borders[2 * STRIP_WIDTH])
{
    const sps_projection *projection = job->projection;
    int32_t right = sps_min(left + STRIP_WIDTH, projection->figure->mask.width + 1);
    int32_t before = value_at(job, left - 1, y);
    int count = 0;
    for (int32_t x = left; x < right; x++) {
        int32_t value = value_at(job, x, y);
        int32_t above = value_at(job, x, y - 1);
        if (value != before || value != above) {
            sps_point from = corner(projection, x, y);
            if (value != before)
                borders[count++] =
                    (mesh_border){from, corner(projection, x, y + 1), value - before};
            if (value != above)
                borders[count++] = (mesh_border){from, corner(projection, x + 1, y), above - value};
        }
        before = value;
    }
    return count;
}

/* A quick way to rule out most pixels. */
static inline bool is_plain(const mesh_job *job, int32_t x, int32_t y, int32_t count)
{
    const sps_mask *mask = &job->projection->figure->mask;
    if (x < 1 || x + count > mask->width || y < 1 || y >= job->bottom)
        return false;
    const uint8_t *pixels = sps_mask_row(mask, y) + x;
    return !memcmp(pixels, pixels - 1, (size_t)count) &&
           !memcmp(pixels, pixels - mask->stride, (size_t)count) &&
           (!job->projection->base ||
            !memcmp(job->facings + x, job->facings + x - 1, (size_t)count));
}

static bool add_strip(const sps_context *context, mesh_job *job, int32_t x, int32_t y,
                      sps_extent *whole)
{
    mesh_border borders[2 * STRIP_WIDTH];
    int count = find_borders(job, x, y, borders);
    if (!count)
        return true;
    sps_extent extent = sps_extent_none();
    for (int i = 0; i < count; i++) {
        sps_extent_add(&extent, borders[i].from);
        sps_extent_add(&extent, borders[i].to);
    }
    sps_extent_join(whole, extent);
    mesh_strip *strip = sps_list_push(context, &job->strips, sizeof *strip);
    if (strip)
        *strip = (mesh_strip){{sps_floor(extent.top), sps_ceil(extent.bottom)}, x, y};
    return strip != NULL;
}

/* The columns in which row `y` or the one above it holds anything. */
static sps_span columns_with_borders(const mesh_job *job, int32_t y)
{
    const sps_figure *figure = job->projection->figure;
    sps_span columns = {figure->mask.width, -1};
    for (int32_t row = sps_max(y - 1, 0); row <= y && row < job->bottom; row++)
        if (!sps_span_is_empty(figure->rows[row]))
            columns = (sps_span){sps_min(columns.left, figure->rows[row].left),
                                 sps_max(columns.right, figure->rows[row].right)};
    return columns;
}

static sps_status find_strips(const sps_context *context, mesh_job *job, sps_extent *extent)
{
    for (int32_t y = job->projection->figure->bounds.y; y <= job->bottom; y++) {
        sps_span columns = columns_with_borders(job, y);
        for (int32_t x = columns.left; x <= columns.right; x += STRIP_WIDTH) {
            while (is_plain(job, x, y, STRIDE_WIDTH))
                x += STRIDE_WIDTH;
            if (!is_plain(job, x, y, STRIP_WIDTH) && !add_strip(context, job, x, y, extent))
                return SPS_ERROR_MEMORY;
        }
    }
    return SPS_OK;
}

/* Spreads `area` over the cells of one row, as a line from `left` to `right` covers them. Cells
 * wrap, since walls may overlap without limit. */
static void deposit(uint32_t *cells, double left, double right, int32_t area)
{
    int32_t last = sps_ceil(right);
    int32_t so_far = 0;
    for (int32_t x = sps_floor(left); x < last; x++) {
        int32_t covered = sps_round(area * sps_swept_step(x + 1 - left, right - left));
        cells[x] += (uint32_t)(covered - so_far);
        so_far = covered;
    }
    cells[last] += (uint32_t)(area - so_far);
}

static void draw_border(const mesh_job *job, const sps_band *band, mesh_border border)
{
    if (border.from.y > border.to.y)
        border = (mesh_border){border.to, border.from, -border.weight};
    const sps_shadow *shadow = job->shadow;
    int32_t top = sps_round((border.from.y - shadow->y) * (double)ROW) - band->top * ROW;
    int32_t bottom = sps_round((border.to.y - shadow->y) * (double)ROW) - band->top * ROW;
    int32_t end = sps_min(bottom, band->height * ROW);
    if (top == bottom)
        return;
    double slope = (border.to.x - border.from.x) / (bottom - top);
    double start = border.from.x - shadow->x;
    int32_t width = shadow->coverage.width;
    for (int32_t y = sps_max(top, 0); y < end;) {
        int32_t row = y >> ROW_BITS;
        int32_t next = sps_min((row + 1) * ROW, end);
        double a = sps_fclamp(start + slope * (y - top), 0, width);
        double b = sps_fclamp(start + slope * (next - top), 0, width);
        deposit((uint32_t *)band->scratch + (size_t)row * (size_t)(width + 1), sps_fmin(a, b),
                sps_fmax(a, b), border.weight * (next - y));
        y = next;
    }
}

/* Sums and zeroes the cells. Most are zero already, and between them the coverage holds. */
static void resolve_row(uint8_t *out, uint32_t *cells, int32_t width, uint8_t peak)
{
    const uint8_t *bytes = (const uint8_t *)cells;
    const int32_t cell_size = sizeof *cells;
    uint32_t sum = 0;
    uint8_t coverage = 0;
    for (int32_t x = 0; x < width;) {
        if (cells[x]) {
            sum += cells[x];
            cells[x] = 0;
            int64_t rounded = (llabs((int32_t)sum) + ROW / 2) >> ROW_BITS;
            coverage = rounded < peak ? (uint8_t)rounded : peak;
            out[x++] = coverage;
        } else {
            int32_t next = sps_row_skip_zeros(bytes, x * cell_size, width * cell_size) / cell_size;
            memset(out + x, coverage, (size_t)(next - x));
            x = next;
        }
    }
    cells[width] = 0;
}

static void draw_band(const void *data, const sps_band *band)
{
    const mesh_job *job = data;
    const mesh_strip *strips = job->strips.items;
    for (size_t i = 0; i < band->count; i++) {
        mesh_border borders[2 * STRIP_WIDTH];
        const mesh_strip *strip = &strips[band->pieces[i]];
        int count = find_borders(job, strip->x, strip->y, borders);
        for (int j = 0; j < count; j++)
            draw_border(job, band, borders[j]);
    }
    const sps_mask *canvas = &job->shadow->coverage;
    for (int32_t row = 0; row < band->height; row++)
        resolve_row(sps_mask_row(canvas, band->top + row),
                    (uint32_t *)band->scratch + (size_t)row * (size_t)(canvas->width + 1),
                    canvas->width, job->projection->figure->peak);
}

sps_status sps_draw_mesh(const sps_canvas *canvas, const sps_projection *projection)
{
    mesh_job job = {projection,
                    canvas->shadow,
                    {0},
                    sps_projection_bottom(projection),
                    sps_allocate(canvas->context, (size_t)projection->figure->mask.width, 1)};
    if (!job.facings)
        return SPS_ERROR_MEMORY;
    find_facings(&job);
    sps_extent extent = sps_extent_none();
    sps_status status = find_strips(canvas->context, &job, &extent);
    if (status == SPS_OK)
        status = sps_canvas_open(canvas, extent);
    size_t cells = SPS_BAND_HEIGHT * ((size_t)canvas->shadow->coverage.width + 1);
    if (status == SPS_OK)
        status = sps_draw_bands(canvas->context, canvas->shadow,
                                (sps_band_work){draw_band, &job, &job.strips, sizeof(mesh_strip),
                                                cells * sizeof(uint32_t)});
    sps_release(canvas->context, job.strips.items);
    sps_release(canvas->context, job.facings);
    return status;
}
