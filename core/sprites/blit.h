/* Places, clips and flips bytes on their way to a blit kernel. */
#ifndef SPS_BLIT_H
#define SPS_BLIT_H

#include "kernels/pixels.h"

/* What is drawn on. */
typedef struct sps_target {
    const sps_pixel_kernels *kernels;
    sps_image image;
    sps_rect clip; /* within the image */
} sps_target;

/* A part's stored pixels, and where they lie in the actor once flipped. */
typedef struct sps_piece {
    sps_image indices;
    sps_rect rect;
} sps_piece;

sps_status sps_target_of(const sps_surface *surface, sps_target *target);
sps_status sps_piece_of(const sps_part *part, sps_piece *piece);

/* The top left corner of the flipped `bytes` lands on (x, y). */
void sps_blit_flipped(const sps_target *target, int64_t x, int64_t y, const sps_image *bytes,
                      sps_flip flip, sps_blit_fn *kernel, const sps_ink *ink);

#endif
