/* What the true-colour and the indexed way to make a picture share. */
#ifndef SPS_PICTURE_H
#define SPS_PICTURE_H

#include "base/colors.h"
#include "deliver/parts.h"

typedef struct sps_picture_job {
    const sps_result *result;
    sps_delivery delivery;
    int32_t shadow_index;
    bool solid;          /* the shadow is opaque, so a key can stay a key */
    sps_mask coverage;   /* over the layout's `shadow` */
    uint8_t alphas[256]; /* for each coverage */
    sps_picture *picture;
} sps_picture_job;

static inline sps_color sps_picture_background(const sps_picture_job *job)
{
    const sps_report *report = &job->result->report;
    return job->solid && report->keyed ? report->key : (sps_color){0};
}

/* What lies over the shadow at a pixel of this colour. */
static inline sps_color sps_picture_sprite(const sps_picture_job *job, sps_color color)
{
    return sps_sheet_is_key(job->result->sheet, color) ? (sps_color){0} : color;
}

static inline sps_color sps_picture_shadow(const sps_picture_job *job, uint8_t coverage)
{
    sps_color color = job->result->settings.color;
    color.a = job->alphas[coverage];
    return color;
}

static inline sps_image sps_picture_sprites(const sps_picture_job *job)
{
    const sps_layout *layout = &job->result->layout;
    return sps_image_crop(&job->picture->image, (sps_rect){0, 0, layout->width, layout->height});
}

static inline sps_image sps_picture_shadows(const sps_picture_job *job)
{
    sps_rect rect =
        job->delivery == SPS_DELIVER_SPRITES ? (sps_rect){0} : job->result->layout.shadow;
    return sps_image_crop(&job->picture->image, sps_rect_moved(rect, 0, job->picture->shadows_y));
}

/* Allocates the picture, and puts the sprites in if it shows them. */
sps_status sps_picture_start(const sps_picture_job *job, const sps_image *source,
                             const void *empty);

sps_status sps_deliver_true_color(const sps_picture_job *job, const sps_image *source);

/* Clears `fits` if the palette has no room. */
sps_status sps_deliver_indexed(const sps_picture_job *job, bool *fits);

#endif
