/* Recolours RGBA pixels. Art repeats its colours, so the recipe runs only for a pixel that is
 * neither like the one before it nor in the cache. */
#include "base/memory.h"
#include "base/parallel.h"
#include "palette/recipe.h"

enum {
    CACHE_BITS = 12
};

/* A pixel of either depth, as its bytes. A zeroed cache is right: transparent black stays. */
typedef struct change {
    uint64_t before, after;
} change;

typedef struct recolor_job {
    sps_recipe recipe;
    const sps_image *image;
} recolor_job;

static sps_tone recolored(const sps_recipe *recipe, sps_tone tone)
{
    tone = sps_recipe_replace(recipe, &recipe->swaps, tone);
    return sps_recipe_adjust(recipe, sps_recipe_replace(recipe, &recipe->mapping, tone));
}

/* `share` is how much of the change to make, out of 255. */
static sps_tone partly_recolored(const sps_recipe *recipe, sps_tone tone, uint8_t share)
{
    sps_tone goal = recolored(recipe, tone);
    return share == 255 ? goal : sps_tone_toward(tone, goal, share / 255.0);
}

static uint64_t recolor_pixel(const recolor_job *job, uint64_t pixel, uint8_t share)
{
    if (job->image->pixel_size == SPS_RGBA8) {
        sps_color color;
        memcpy(&color, &pixel, sizeof color);
        if (color.a)
            color =
                sps_tone_color(partly_recolored(&job->recipe, sps_tone_of(color), share), color.a);
        memcpy(&pixel, &color, sizeof color);
        return pixel;
    }
    uint16_t wide[4];
    memcpy(wide, &pixel, sizeof wide);
    if (!wide[3])
        return pixel;
    sps_tone tone = {wide[0] / 257.0, wide[1] / 257.0, wide[2] / 257.0};
    tone = partly_recolored(&job->recipe, tone, share);
    wide[0] = (uint16_t)sps_round(tone.r * 257);
    wide[1] = (uint16_t)sps_round(tone.g * 257);
    wide[2] = (uint16_t)sps_round(tone.b * 257);
    memcpy(&pixel, wide, sizeof wide);
    return pixel;
}

static inline void recolor_span(const recolor_job *job, change *cache, uint8_t *pixels,
                                int32_t count, size_t size)
{
    change last = {0};
    for (int32_t x = 0; x < count; x++, pixels += size) {
        uint64_t pixel = 0;
        memcpy(&pixel, pixels, size);
        if (pixel != last.before) {
            change *cached = &cache[sps_hash(pixel, CACHE_BITS)];
            if (cached->before != pixel)
                *cached = (change){pixel, recolor_pixel(job, pixel, 255)};
            last = *cached;
        }
        memcpy(pixels, &last.after, size);
    }
}

/* Recolours the pixels of a row that are equally selected. */
static void recolor_run(const recolor_job *job, change *cache, uint8_t *pixels, int32_t count,
                        uint8_t share)
{
    size_t size = (size_t)job->image->pixel_size;
    if (share == 255 && size == SPS_RGBA8) {
        recolor_span(job, cache, pixels, count, SPS_RGBA8);
    } else if (share == 255) {
        recolor_span(job, cache, pixels, count, SPS_RGBA16);
    } else if (share) {
        for (int32_t x = 0; x < count; x++, pixels += size) {
            uint64_t pixel = 0;
            memcpy(&pixel, pixels, size);
            pixel = recolor_pixel(job, pixel, share);
            memcpy(pixels, &pixel, size);
        }
    }
}

static void recolor_rows(const void *data, sps_slice slice)
{
    const recolor_job *job = data;
    int32_t width = job->image->width;
    for (int32_t y = slice.first; y < slice.end; y++) {
        const uint8_t *shares = sps_scope_row(&job->recipe.scope, y);
        for (int32_t x = 0, end = shares ? 0 : width; x < width; x = end) {
            while (end < width && shares[end] == shares[x])
                end++;
            recolor_run(job, slice.scratch, sps_image_at(job->image, x, y), end - x,
                        shares ? shares[x] : 255);
        }
    }
}

sps_status sps_recolor_image(const sps_context *context, const sps_image *image,
                             const sps_recolor *recolor, const sps_scope *scope)
{
    sps_context lent = sps_context_or_default(context);
    recolor_job job = {.image = image};
    sps_status status = sps_recipe_prepare(&lent, image, recolor, scope, &job.recipe);
    if (status != SPS_OK)
        return status;
    if (image->pixel_size == SPS_INDEXED)
        return SPS_ERROR_ARGUMENT;
    return sps_run(&lent, (sps_work){recolor_rows, &job, image->height, image->width,
                                     sizeof(change) << CACHE_BITS});
}
