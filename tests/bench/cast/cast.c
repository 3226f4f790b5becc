/* The classic shadow beside pixman's affine transform, and beside a plain copy. */
#include <glib.h>
#include <pixman.h>
#include <string.h>

#include "subject.h"

typedef struct affine {
    pixman_image_t *source, *target;
} affine;

typedef struct copy {
    const uint8_t *from;
    uint8_t *to;
    size_t size;
} copy;

static void run_affine(void *data)
{
    const affine *job = data;
    pixman_image_composite32(PIXMAN_OP_SRC, job->source, NULL, job->target, 0, 0, 0, 0, 0, 0,
                             pixman_image_get_width(job->target),
                             pixman_image_get_height(job->target));
}

/* pixman has its own fetchers for affine A8 without repeat. It is told the shadow's bounds, which
 * our side has to find. */
static void race_pixman(int32_t side, bool hard)
{
    subject ours = subject_new(side, settings_with_edge(hard ? SPS_EDGE_HARD : SPS_EDGE_SMOOTH));
    const sps_shadow *shadow = &ours.shadow;
    affine job = {
        pixman_image_create_bits(PIXMAN_a8, side, side, (void *)ours.mask.pixels, side),
        pixman_image_create_bits(PIXMAN_a8, shadow->coverage.width, shadow->coverage.height, NULL,
                                 0),
    };
    pixman_f_transform_t inverse = {
        {{1, 1, shadow->x + shadow->y - side}, {0, 2, 2 * shadow->y - side}, {0, 0, 1}}};
    pixman_transform_t transform;
    pixman_transform_from_pixman_f_transform(&transform, &inverse);
    pixman_image_set_transform(job.source, &transform);
    pixman_image_set_filter(job.source, hard ? PIXMAN_FILTER_NEAREST : PIXMAN_FILTER_BILINEAR, NULL,
                            0);
    race_subject(hard ? "Hard shadow" : "Smooth shadow", &ours,
                 (contender){hard ? "pixman, nearest" : "pixman, bilinear", run_affine, &job},
                 hard ? 2 : 4);
    check_agreement(&ours, (const uint8_t *)pixman_image_get_data(job.target),
                    pixman_image_get_stride(job.target), 0.5);
    pixman_image_unref(job.source);
    pixman_image_unref(job.target);
    subject_clear(&ours);
}

static void run_copy(void *data)
{
    const copy *job = data;
    memcpy(job->to, job->from, job->size);
}

/* The copy reads and writes as many bytes in all as the cast does. */
static void race_copy(int32_t side)
{
    subject ours = subject_new(side, settings_with_edge(SPS_EDGE_SMOOTH));
    const sps_mask *shadow = &ours.shadow.coverage;
    size_t size = (size_t)(side * side + shadow->width * shadow->height) / 2;
    g_autofree uint8_t *to = g_malloc(size);
    race_subject("Smooth shadow", &ours,
                 (contender){"memcpy", run_copy, &(copy){ours.mask.pixels, to, size}},
                 side > 64 ? 0.125 : 0);
    subject_clear(&ours);
}

int main(void)
{
    static const int32_t sides[] = {64, 1024, 4096};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        race_pixman(sides[i], false);
        race_pixman(sides[i], true);
        race_copy(sides[i]);
    }
    return 0;
}
