#include "detect/translucent.h"

#include "base/colors.h"

/* A glow weighs at least this much beside its body, or is not worth looking for. */
enum {
    BODY_PER_GLOW = 16
};

static bool is_translucent(uint8_t alpha)
{
    return alpha && alpha < SPS_OPAQUE_FROM;
}

bool sps_next_translucent(const sps_kernels *kernels, const sps_mask *mask, sps_span *run,
                          int32_t *y)
{
    for (int32_t x = run->right; *y < mask->height; ++*y, x = 0) {
        const uint8_t *row = sps_mask_row(mask, *y);
        while (x < mask->width && !is_translucent(row[x])) {
            bool skips = x % SPS_BLOCK == 0 && x + SPS_BLOCK <= mask->width &&
                         !kernels->has_faint(row + x, SPS_OPAQUE_FROM - 1);
            x += skips ? SPS_BLOCK : 1;
        }
        *run = (sps_span){x, x};
        while (run->right < mask->width && is_translucent(row[run->right]))
            run->right++;
        if (run->right > x)
            return true;
    }
    return false;
}

int64_t sps_count_opaque(const sps_mask *mask, int64_t enough)
{
    int64_t count = 0;
    for (int32_t y = 0; y < mask->height && count < enough; y++) {
        const uint8_t *row = sps_mask_row(mask, y);
        for (int32_t x = 0; x < mask->width; x++)
            count += row[x] >= SPS_OPAQUE_FROM;
    }
    return count;
}

/* In opaque pixels. */
static int64_t weigh_loose(const sps_kernels *kernels, const sps_mask *mask)
{
    int64_t sum = 0;
    sps_span run = {0};
    for (int32_t y = 0; sps_next_translucent(kernels, mask, &run, &y);)
        for (int32_t x = run.left; x < run.right; x++)
            sum += sps_is_loose(mask, x, y) ? sps_mask_row(mask, y)[x] : 0;
    return sum / 255;
}

static int64_t count_haze(const sps_image *image, uint8_t cutoff)
{
    int64_t count = 0;
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++) {
            uint8_t alpha = sps_image_color(image, x, y).a;
            count += alpha && alpha <= cutoff;
        }
    return count;
}

/* Glass and wings end at an edge, and a ghost outweighs its opaque parts. Only light is lighter
 * than its body, and trails off into a haze that is larger. */
static bool has_glow(const sps_kernels *kernels, const sps_image *image, uint8_t cutoff,
                     const sps_mask *silhouette)
{
    int64_t loose = weigh_loose(kernels, silhouette);
    int64_t body = sps_count_opaque(silhouette, loose * BODY_PER_GLOW);
    return body > loose && body < loose * BODY_PER_GLOW && count_haze(image, cutoff) > body;
}

void sps_cut_glow(const sps_kernels *kernels, const sps_image *image, uint8_t cutoff,
                  const sps_mask *silhouette)
{
    if (!has_glow(kernels, image, cutoff, silhouette))
        return;
    sps_span run = {0};
    for (int32_t y = 0; sps_next_translucent(kernels, silhouette, &run, &y);)
        for (int32_t x = run.left; x < run.right; x++)
            if (sps_is_loose(silhouette, x, y))
                sps_mask_row(silhouette, y)[x] = 0;
}
