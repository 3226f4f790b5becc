#include "detect/silhouette.h"

#include "base/colors.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "kernels/kernels.h"

enum {
    CHUNK = 512
};

typedef struct silhouette_job {
    const sps_kernels *kernels;
    const sps_image *image;
    const sps_mask *mask;
    uint8_t limit;
    sps_color key;
    uint8_t *least; /* for each row */
} silhouette_job;

/* The alphas of an indexed or 16-bit row, without making its colours. */
static void copy_alphas(uint8_t *restrict out, const sps_image *image, int32_t y)
{
    const uint8_t *row = sps_image_at(image, 0, y);
    int32_t width = image->width;
    if (image->pixel_size == SPS_INDEXED) {
        const sps_color *colors = image->palette->colors;
        for (int32_t x = 0; x < width; x++)
            out[x] = colors[row[x]].a;
        return;
    }
    const uint16_t *wide = (const uint16_t *)row;
    for (ptrdiff_t x = 0; x < width; x++)
        out[x] = (uint8_t)((wide[4 * x + 3] + 128U) / 257);
}

/* Gives the least alpha before the cut. */
static uint8_t cut_faint(uint8_t *row, uint8_t cutoff, int32_t width)
{
    uint8_t least = 255;
    for (int32_t x = 0; x < width; x++) {
        least = row[x] < least ? row[x] : least;
        row[x] = row[x] > cutoff ? row[x] : 0;
    }
    return least;
}

static void read_rows(const void *data, sps_slice slice)
{
    const silhouette_job *job = data;
    const sps_image *image = job->image;
    for (int32_t y = slice.first; y < slice.end; y++) {
        uint8_t *out = sps_mask_row(job->mask, y);
        if (image->pixel_size == SPS_RGBA8) {
            const sps_color *row = (const sps_color *)sps_image_at(image, 0, y);
            job->least[y] = job->kernels->alphas(out, row, job->limit, image->width);
        } else {
            copy_alphas(out, image, y);
            job->least[y] = cut_faint(out, job->limit, image->width);
        }
    }
}

static void cut_rows(const void *data, sps_slice slice)
{
    const silhouette_job *job = data;
    for (int32_t y = slice.first; y < slice.end; y++)
        job->kernels->cut_key(sps_mask_row(job->mask, y),
                              sps_image_colors(job->image, y, slice.scratch), job->key, job->limit,
                              job->image->width);
}

static sps_status run_rows(const sps_context *context, sps_slice_fn *run, const silhouette_job *job)
{
    const sps_image *image = job->image;
    return sps_run(context, (sps_work){run, job, image->height, image->width,
                                       (size_t)image->width * sizeof(sps_color)});
}

sps_status sps_read_alphas(const sps_context *context, const sps_image *image, uint8_t cutoff,
                           const sps_mask *mask, uint8_t *least)
{
    silhouette_job job = {sps_kernels_for(context),
                          image,
                          mask,
                          cutoff,
                          {0},
                          sps_allocate(context, (size_t)image->height, 1)};
    sps_status status = job.least ? run_rows(context, read_rows, &job) : SPS_ERROR_MEMORY;
    *least = 255;
    for (int32_t y = 0; status == SPS_OK && y < image->height; y++)
        *least = (uint8_t)sps_min(*least, job.least[y]);
    sps_release(context, job.least);
    return status;
}

sps_status sps_cut_key(const sps_context *context, const sps_image *image, sps_color key,
                       uint8_t tolerance, const sps_mask *mask)
{
    silhouette_job job = {sps_kernels_for(context), image, mask, tolerance, key, NULL};
    return run_rows(context, cut_rows, &job);
}

/* Zeroes the pixels of a one-row image where `kept` is zero. */
static void clear_gaps(const sps_image *row, const uint8_t *kept)
{
    for (int32_t x = 0; x < row->width;) {
        sps_span run = sps_row_next_run(kept, x, row->width);
        memset(sps_image_at(row, x, 0), 0, (size_t)(run.left - x) * (size_t)row->pixel_size);
        x = run.right;
    }
}

void sps_clear_key(const sps_context *context, const sps_image *image, sps_color key,
                   uint8_t tolerance)
{
    const sps_kernels *kernels = sps_kernels_for(context);
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x += CHUNK) {
            sps_image part = sps_image_crop(image, (sps_rect){x, y, CHUNK, 1});
            sps_color scratch[CHUNK];
            uint8_t kept[CHUNK];
            memset(kept, 255, sizeof kept);
            kernels->cut_key(kept, sps_image_colors(&part, 0, scratch), key, tolerance, part.width);
            clear_gaps(&part, kept);
        }
}
