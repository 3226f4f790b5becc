/* A cone takes a fifth of the room of its hull, so hulls are found anew for each band. */
#include "cast/cones.h"

#include <string.h>

#include "kernels/chords.h"

/* In pixels: thinner, and a line could slip between the lines that are sampled. */
static const float thinnest_smooth = 0.25F;
static const float thinnest_crisp = 0.5F;

typedef struct cone_job {
    const sps_canvas *canvas;
    const sps_hull_kernels *hulls;
    const sps_chord_kernels *chords;
    const sps_disc *discs;
    sps_cone *cones;
    sps_cone_light light;
    sps_point origin; /* of the hulls */
    float middle;     /* of the feet */
    bool crisp;
} cone_job;

typedef struct cone_batch {
    sps_cone_batch cones;
    uint8_t strengths[SPS_MOST_CONES];
    sps_hulls hulls;
} cone_batch;

static inline void put_in_batch(cone_batch *batch, int32_t i, const cone_job *job, sps_cone cone)
{
    sps_disc from = job->discs[cone.from];
    sps_disc to = job->discs[cone.to];
    sps_cone_ends *ends = batch->cones.ends;
    ends[0].x[i] = from.x - job->middle;
    ends[0].height[i] = from.bottom;
    ends[0].radius[i] = from.radius;
    ends[1].x[i] = to.x - job->middle;
    ends[1].height[i] = to.top;
    ends[1].radius[i] = to.radius;
    batch->cones.is_spine[i] = cone.is_spine != 0;
    batch->strengths[i] = job->crisp ? 255 : sps_cone_strength(job->discs, cone);
}

static int32_t size_of_batch(size_t left)
{
    return left < SPS_MOST_CONES ? (int32_t)left : SPS_MOST_CONES;
}

/* Gives each cone its rows. */
static sps_extent measure_cones(const cone_job *job, size_t count)
{
    sps_extent extent = sps_extent_none();
    cone_batch batch;
    batch.cones = (sps_cone_batch){0};
    const sps_hulls *hulls = &batch.hulls;
    for (size_t first = 0; first < count; first += SPS_MOST_CONES) {
        sps_cone *cones = job->cones + first;
        int32_t size = size_of_batch(count - first);
        for (int32_t i = 0; i < size; i++)
            put_in_batch(&batch, i, job, cones[i]);
        job->hulls->measure(&batch.hulls, &batch.cones, &job->light, size);
        for (int32_t i = 0; i < size; i++) {
            sps_extent own = {job->origin.x + hulls->left[i], job->origin.y + hulls->top[i],
                              job->origin.x + hulls->right[i], job->origin.y + hulls->bottom[i]};
            cones[i].rows = (sps_piece_rows){sps_floor(own.top), sps_ceil(own.bottom)};
            sps_extent_join(&extent, own);
        }
    }
    return extent;
}

static void scan_band(const cone_job *job, const sps_band *band, sps_mask lines)
{
    const sps_shadow *shadow = job->canvas->shadow;
    sps_scan scan;
    job->chords->start(&scan, lines, job->crisp, (float)(shadow->x - job->origin.x),
                       (float)(shadow->y + band->top - job->origin.y));
    cone_batch batch;
    batch.cones = (sps_cone_batch){0};
    for (size_t first = 0; first < band->count; first += SPS_MOST_CONES) {
        int32_t size = size_of_batch(band->count - first);
        for (int32_t i = 0; i < size; i++)
            put_in_batch(&batch, i, job, job->cones[band->pieces[first + (size_t)i]]);
        job->hulls->project(&batch.hulls, &batch.cones, &job->light, size);
        job->chords->add(&scan, &batch.hulls, batch.strengths, size);
    }
    job->chords->close(&scan);
}

static sps_mask rows_of(const cone_job *job, const sps_band *band)
{
    const sps_mask *canvas = &job->canvas->shadow->coverage;
    return sps_mask_crop(canvas, (sps_rect){0, band->top, canvas->width, band->height});
}

static void draw_crisp_band(const void *job, const sps_band *band)
{
    sps_mask rows = rows_of(job, band);
    memset(rows.pixels, 0, (size_t)(rows.height * rows.stride));
    scan_band(job, band, rows);
}

static ptrdiff_t line_stride(const sps_shadow *shadow)
{
    return (shadow->coverage.width + SPS_BLOCK - 1) & -SPS_BLOCK;
}

static void draw_smooth_band(const void *data, const sps_band *band)
{
    const cone_job *job = data;
    sps_mask rows = rows_of(job, band);
    sps_mask lines = {band->scratch, rows.width, rows.height * SPS_LINES_PER_ROW,
                      line_stride(job->canvas->shadow)};
    scan_band(job, band, lines);
    for (int32_t y = 0; y < rows.height; y++) {
        uint8_t *first = sps_mask_row(&lines, y * SPS_LINES_PER_ROW);
        job->chords->average(sps_mask_row(&rows, y), first, lines.stride, rows.width);
        memset(first, 0, (size_t)lines.stride * SPS_LINES_PER_ROW);
    }
}

static sps_cone_light light_of(const sps_projection *projection, bool crisp)
{
    return (sps_cone_light){
        .reach_x = (float)projection->reach.x,
        .reach_y = (float)projection->reach.y,
        .tilt = (float)projection->tilt,
        .cosine = (float)projection->cosine,
        .sine = (float)projection->sine,
        .growth = (float)(sps_projection_scale(projection, 1) - 1),
        .thinnest = crisp ? thinnest_crisp : thinnest_smooth,
    };
}

sps_status sps_draw_cones(const sps_canvas *canvas, const sps_projection *projection,
                          const sps_disc *discs, const sps_list *cones, bool crisp)
{
    cone_job job = {
        .canvas = canvas,
        .hulls = sps_hull_kernels_for(canvas->context),
        .chords = sps_chord_kernels_for(canvas->context),
        .discs = discs,
        .cones = cones->items,
        .light = light_of(projection, crisp),
        .origin = sps_project(projection, projection->pivot.x, projection->ground, 0),
        .middle = (float)projection->pivot.x,
        .crisp = crisp,
    };
    sps_status status = sps_canvas_open(canvas, measure_cones(&job, cones->count));
    if (status != SPS_OK)
        return status;
    sps_band_work work = {draw_crisp_band, &job, cones, sizeof(sps_cone), 0, SPS_SCAN_LINES};
    if (!crisp) {
        work.draw = draw_smooth_band;
        work.scratch_size = SPS_SCAN_LINES * (size_t)line_stride(canvas->shadow);
        work.height /= SPS_LINES_PER_ROW;
    }
    return sps_draw_bands(canvas->context, canvas->shadow, work);
}
