#include "deliver/bands.h"

#include <string.h>

#include "base/parallel.h"
#include "base/views.h"

enum {
    BAND_PIXELS = 1 << 15,
    MOST_BANDS = 64, /* each looks at every frame of an atlas */
};

typedef struct banding {
    const sps_image *picture;
    int32_t rows;
    sps_picture_band_fn *visit;
    const void *job;
} banding;

static void visit_bands(const void *data, sps_slice slice)
{
    const banding *self = data;
    for (int32_t i = slice.first; i < slice.end; i++) {
        sps_rect area = {0, i * self->rows, self->picture->width, self->rows};
        area.height = sps_min(area.height, self->picture->height - area.y);
        self->visit(self->job,
                    &(sps_picture_band){area, sps_image_crop(self->picture, area), slice.scratch});
    }
}

sps_status sps_each_picture_band(const sps_context *context, const sps_image *picture,
                                 sps_picture_band_fn *visit, const void *job)
{
    if (!picture->width || !picture->height)
        return SPS_OK;
    int32_t rows =
        sps_clamp(BAND_PIXELS / picture->width, picture->height / MOST_BANDS + 1, picture->height);
    int32_t pixels = rows * picture->width;
    return sps_run(context, (sps_work){visit_bands, &(banding){picture, rows, visit, job},
                                       (picture->height + rows - 1) / rows,
                                       (int64_t)pixels * picture->pixel_size / SPS_SCAN_PER_PIXEL,
                                       (size_t)pixels});
}

sps_mask sps_picture_band_mask(const sps_picture_band *band, int32_t width, int32_t height)
{
    memset(band->scratch, 0, (size_t)width * (size_t)height);
    return (sps_mask){band->scratch, width, height, width};
}
