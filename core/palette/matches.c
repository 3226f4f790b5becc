/* Finds the colours that a pair was probably meant for, but misses. */
#include "base/memory.h"
#include "palette/recipe.h"

/* Such a colour is in the art on purpose, however near it lies to another. */
static bool is_a_goal(const sps_pairs *pairs, sps_color color)
{
    for (int32_t i = 0; i < pairs->from.count; i++)
        if (sps_color_distance(pairs->to[i], color) == 0)
            return true;
    return false;
}

static void judge(const sps_recipe *recipe, sps_swatch swatch, sps_matches *matches)
{
    sps_pairing swap = sps_recipe_pairing(recipe, &recipe->swaps, swatch.color);
    sps_pairing mapping = sps_recipe_pairing(recipe, &recipe->mapping, swatch.color);
    if (swap.matches || mapping.matches) {
        matches->matched_pixels += swatch.count;
        return;
    }
    sps_pairing nearest = swap.distance <= mapping.distance ? swap : mapping;
    if (nearest.distance > recipe->settings->tolerance + SPS_NEAR_MISS ||
        sps_scope_is_key(&recipe->scope, swatch.color) || is_a_goal(&recipe->swaps, swatch.color) ||
        is_a_goal(&recipe->mapping, swatch.color))
        return;
    if (matches->miss_count < SPS_MAX_MISSES)
        matches->misses[matches->miss_count] = (sps_miss){swatch, nearest.from, nearest.distance};
    matches->miss_count++;
    matches->missed_pixels += swatch.count;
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

    sps_swatches swatches = {.by = SPS_BY_RGB};
    sps_scope with_key = {.selection = recipe.scope.selection};
    status = sps_swatches_add(&lent, &swatches, image, &with_key);
    for (size_t i = 0; status == SPS_OK && i < swatches.count; i++)
        judge(&recipe, swatches.items[i], matches);
    sps_swatches_clear(&swatches);
    return status;
}
