#include "deliver/picture.h"

#include "deliver/blend.h"
#include "detect/silhouette.h"

static void shade_wide(uint8_t *pixel, sps_color shadow, bool hidden)
{
    static const uint16_t nothing[4];
    uint16_t wide[4] = {(uint16_t)(shadow.r * 257), (uint16_t)(shadow.g * 257),
                        (uint16_t)(shadow.b * 257), (uint16_t)(shadow.a * 257)};
    sps_wide_over(pixel, hidden ? (const void *)nothing : pixel, wide);
}

static void shade_wide_row(const sps_picture_job *job, const sps_image *part, int32_t y,
                           sps_span span)
{
    const uint8_t *coverage = sps_mask_row(&job->coverage, y);
    for (int32_t x = span.left; x < span.right; x++)
        if (job->alphas[coverage[x]])
            shade_wide(sps_image_at(part, x, y), sps_picture_shadow(job, coverage[x]),
                       sps_sheet_is_key(job->result->sheet, sps_image_color(part, x, y)));
}

static void shade_row(const sps_picture_job *job, sps_color *row, const uint8_t *coverage,
                      sps_span span)
{
    bool keeps_key = job->solid && job->result->report.keyed;
    sps_color shadow = job->result->settings.color;
    for (int32_t x = span.left; x < span.right; x++) {
        shadow.a = job->alphas[coverage[x]];
        if (!shadow.a)
            continue;
        if (!row[x].a || (keeps_key && sps_sheet_is_key(job->result->sheet, row[x])))
            row[x] = shadow;
        else if (row[x].a < 255)
            row[x] = sps_color_over(row[x], shadow);
    }
}

static void shade_true_color(const sps_picture_job *job)
{
    sps_image part = sps_picture_shadows(job);
    for (int32_t y = 0; y < part.height; y++) {
        const uint8_t *coverage = sps_mask_row(&job->coverage, y);
        for (sps_span run = sps_row_next_run(coverage, 0, part.width); !sps_span_is_empty(run);
             run = sps_row_next_run(coverage, run.right, part.width))
            if (part.pixel_size == SPS_RGBA16)
                shade_wide_row(job, &part, y, run);
            else
                shade_row(job, (sps_color *)sps_image_at(&part, 0, y), coverage, run);
    }
}

/* An opaque shadow may have the colour of the sprite's outline, so only a mask can tell them apart.
 */
static sps_status mark_solid(const sps_picture_job *job)
{
    sps_picture *picture = job->picture;
    sps_mask *solid = &picture->painted.solid;
    sps_status status =
        sps_mask_new(&picture->owner, picture->image.width, picture->image.height, solid);
    if (status != SPS_OK)
        return status;
    const sps_mask *painted = &job->result->sheet->painted;
    if (painted->pixels && job->result->settings.baked != SPS_BAKED_REPLACE &&
        job->delivery != SPS_DELIVER_SHADOWS) {
        sps_image from = sps_mask_as_image(painted);
        sps_image to = sps_mask_as_image(solid);
        to.height = job->result->layout.height;
        status = sps_result_move(job->result, &from, &to, &(uint8_t){0});
    }
    sps_image part = sps_picture_shadows(job);
    sps_rect rect = job->result->layout.shadow;
    for (int32_t y = 0; y < part.height; y++)
        for (int32_t x = 0; x < part.width; x++)
            if (job->alphas[sps_mask_row(&job->coverage, y)[x]] &&
                !sps_picture_sprite(job, sps_image_color(&part, x, y)).a)
                sps_mask_row(solid, picture->shadows_y + rect.y + y)[rect.x + x] = 255;
    return status;
}

sps_status sps_deliver_true_color(const sps_picture_job *job, const sps_image *source)
{
    sps_color color = sps_picture_background(job);
    uint16_t wide[4] = {(uint16_t)(color.r * 257), (uint16_t)(color.g * 257),
                        (uint16_t)(color.b * 257), (uint16_t)(color.a * 257)};
    sps_status status = sps_picture_start(
        job, source, source->pixel_size == SPS_RGBA16 ? (const void *)wide : &color);
    if (status == SPS_OK && job->alphas[255] == 255)
        status = mark_solid(job);
    if (status != SPS_OK)
        return status;
    const sps_sheet *sheet = job->result->sheet;
    sps_image sprites = sps_picture_sprites(job);
    if (sheet->report.keyed && !job->solid)
        sps_clear_key(&sheet->context, &sprites, sheet->report.key, sheet->key_tolerance);
    shade_true_color(job);
    return SPS_OK;
}
