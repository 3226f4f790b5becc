/* Finds the colours that a pair was probably meant for, but misses. */
#include "base/memory.h"
#include "base/words.h"
#include "palette/recipe.h"
#include "palette/swatches.h"

enum {
    MOST_UNSIFTED = 512
};

/* Such a colour is in the art on purpose, however near it lies to another. */
static bool is_a_goal(const sps_pairs *pairs, sps_color color)
{
    for (int32_t i = 0; i < pairs->from.count; i++)
        if (sps_color_distance(pairs->to[i], color) == 0)
            return true;
    return false;
}

/* The pair that comes nearest to a colour. */
typedef struct pairing {
    sps_color from;
    int32_t distance;
} pairing;

static void pair_with(const sps_recipe *recipe, const sps_pairs *pairs, const sps_rgb_list *colors,
                      pairing *pairings)
{
    if (!pairs->from.count)
        return;
    sps_rgb_matches nearest;
    recipe->kernels->nearest_rgb(&nearest, colors, &pairs->from);
    for (int32_t i = 0; i < colors->count; i++)
        if (nearest.distances[i] < pairings[i].distance)
            pairings[i] =
                (pairing){sps_rgb_list_get(&pairs->from, nearest.places[i]), nearest.distances[i]};
}

/* Pairs up to a batch of swatches from `first` on, and says how many. */
static size_t pair_up(const sps_recipe *recipe, const sps_swatches *swatches, size_t first,
                      pairing pairings[SPS_BATCH])
{
    sps_rgb_list colors;
    colors.count = 0;
    for (size_t i = first; i < swatches->count && colors.count < SPS_BATCH; i++) {
        pairings[colors.count].distance = INT32_MAX;
        sps_rgb_list_add(&colors, swatches->items[i].color);
    }
    pair_with(recipe, &recipe->swaps, &colors, pairings);
    pair_with(recipe, &recipe->mapping, &colors, pairings);
    return (size_t)colors.count;
}

static void judge(const sps_recipe *recipe, sps_swatch swatch, pairing nearest,
                  sps_matches *matches)
{
    if (sps_recipe_tolerates(recipe, swatch.color, nearest.distance)) {
        matches->matched_pixels += swatch.count;
        return;
    }
    if (sps_scope_is_key(&recipe->scope, swatch.color) || is_a_goal(&recipe->swaps, swatch.color) ||
        is_a_goal(&recipe->mapping, swatch.color))
        return;
    if (matches->miss_count < SPS_MAX_MISSES)
        matches->misses[matches->miss_count] = (sps_miss){swatch, nearest.from, nearest.distance};
    matches->miss_count++;
    matches->missed_pixels += swatch.count;
}

static void judge_all(const sps_recipe *recipe, const sps_swatches *nearby, sps_matches *matches)
{
    pairing pairings[SPS_BATCH];
    for (size_t first = 0; first < nearby->count; first += SPS_BATCH)
        for (size_t i = 0, count = pair_up(recipe, nearby, first, pairings); i < count; i++)
            judge(recipe, nearby->items[first + i], pairings[i], matches);
}

static int32_t farthest_miss(const sps_recipe *recipe)
{
    return recipe->settings->tolerance + SPS_NEAR_MISS;
}

/* Empties `seen`, and keeps in `nearby` what a pair matches or nearly does. */
static sps_status sift(const sps_recipe *recipe, sps_swatches *seen, sps_swatches *nearby)
{
    pairing pairings[SPS_BATCH];
    for (size_t first = 0; first < seen->count; first += SPS_BATCH)
        for (size_t i = 0, count = pair_up(recipe, seen, first, pairings); i < count; i++)
            if (pairings[i].distance <= farthest_miss(recipe) &&
                sps_swatches_merge(nearby, seen->items[first + i]) != SPS_OK)
                return SPS_ERROR_MEMORY;
    sps_swatches_forget(seen);
    return SPS_OK;
}

static void open_around(uint64_t channel[256], int32_t value, int32_t reach, uint64_t bit)
{
    for (int32_t i = sps_max(value - reach, 0); i <= sps_min(value + reach, 255); i++)
        channel[i] |= bit;
}

/* Pairs that share a bit let more through than they need. */
static void open_for(sps_sieve *sieve, const sps_rgb_list *colors, int32_t reach)
{
    for (int32_t i = 0; i < colors->count; i++) {
        uint64_t bit = UINT64_C(1) << i % SPS_WORD_BITS;
        open_around(sieve->r, colors->r[i], reach, bit);
        open_around(sieve->g, colors->g[i], reach, bit);
        open_around(sieve->b, colors->b[i], reach, bit);
    }
}

/* A painting has millions of colours, so they are sifted as they come. */
static sps_status count_near(const sps_recipe *recipe, const sps_image *image, sps_swatches *nearby)
{
    sps_swatches seen = {.by = SPS_BY_RGB, .owner = nearby->owner};
    sps_sieve sieve = {0};
    open_for(&sieve, &recipe->swaps.from, farthest_miss(recipe));
    open_for(&sieve, &recipe->mapping.from, farthest_miss(recipe));
    sps_scope with_key = {.selection = recipe->scope.selection};
    sps_status status = SPS_OK;
    for (int32_t y = 0; status == SPS_OK && y < image->height; y++) {
        status = sps_swatches_add_row(&seen, image, y, &with_key, &sieve);
        if (status == SPS_OK && (seen.count >= MOST_UNSIFTED || y == image->height - 1))
            status = sift(recipe, &seen, nearby);
    }
    sps_swatches_clear(&seen);
    return status;
}

sps_status sps_recolor_matches(const sps_context *context, const sps_image *image,
                               const sps_recolor *recolor, const sps_scope *scope,
                               sps_matches *matches)
{
    if (!matches)
        return SPS_ERROR_ARGUMENT;
    *matches = (sps_matches){0};
    sps_context lent = sps_context_or_default(context);
    sps_recipe recipe;
    sps_status status = sps_recipe_prepare(&lent, image, recolor, scope, &recipe);
    if (status != SPS_OK || (!recipe.swaps.from.count && !recipe.mapping.from.count))
        return status;

    sps_swatches nearby = {.by = SPS_BY_RGB, .owner = lent};
    status = count_near(&recipe, image, &nearby);
    if (status == SPS_OK)
        judge_all(&recipe, &nearby, matches);
    sps_swatches_clear(&nearby);
    return status;
}
