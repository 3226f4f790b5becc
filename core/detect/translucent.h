/* The pixels of a silhouette that are neither empty nor opaque. */
#ifndef SPS_TRANSLUCENT_H
#define SPS_TRANSLUCENT_H

#include "kernels/kernels.h"

enum {
    SPS_OPAQUE_FROM = 224
};

static inline bool sps_any_around(const sps_mask *mask, int32_t x, int32_t y, uint8_t least)
{
    const uint8_t *rows[] = {sps_mask_row(mask, sps_max(y - 1, 0)), sps_mask_row(mask, y),
                             sps_mask_row(mask, sps_min(y + 1, mask->height - 1))};
    int32_t left = sps_max(x - 1, 0);
    int32_t right = sps_min(x + 1, mask->width - 1);
    int32_t most = 0;
    for (int i = 0; i < 3; i++)
        most = sps_max(sps_max(most, rows[i][x]), sps_max(rows[i][left], rows[i][right]));
    return most >= least;
}

/* Whether it touches nothing opaque, as an antialiased outline would. */
static inline bool sps_is_loose(const sps_mask *mask, int32_t x, int32_t y)
{
    return !sps_any_around(mask, x, y, SPS_OPAQUE_FROM);
}

/* Moves `run`, which starts as zeros, on to the next run of them. */
bool sps_next_translucent(const sps_kernels *kernels, const sps_mask *mask, sps_span *run,
                          int32_t *y);

/* Stops soon after it has `enough`. */
int64_t sps_count_opaque(const sps_mask *mask, int64_t enough);

/* Takes light around an opaque body out of the silhouette. */
void sps_cut_glow(const sps_kernels *kernels, const sps_image *image, uint8_t cutoff,
                  const sps_mask *silhouette);

#endif
