#include "palette/recipe.h"

/* The highest level of red, green and blue. */
static const sps_color top_levels[] = {
    [SPS_BITS_RGB888] = {255, 255, 255},
    [SPS_BITS_RGB565] = {31, 63, 31},
    [SPS_BITS_RGB444] = {15, 15, 15},
};

static void add_pair(sps_pairs *pairs, sps_color from, sps_color to)
{
    int32_t place = pairs->from.count++;
    pairs->from.r[place] = from.r;
    pairs->from.g[place] = from.g;
    pairs->from.b[place] = from.b;
    pairs->to[place] = to;
}

static sps_status check_indices(const sps_image *image, const sps_recolor *recolor)
{
    if (image->pixel_size != SPS_INDEXED)
        return recolor->index_swap_count || (recolor->to && !recolor->from) ? SPS_ERROR_NOT_INDEXED
                                                                            : SPS_OK;
    for (size_t i = 0; i < recolor->index_swap_count; i++) {
        sps_index_swap swap = recolor->index_swaps[i];
        if (sps_max(swap.from, swap.to) + swap.count > image->palette->count)
            return SPS_ERROR_NO_SUCH_INDEX;
    }
    return SPS_OK;
}

sps_status sps_recipe_prepare(const sps_context *context, const sps_image *image,
                              const sps_recolor *recolor, const sps_scope *scope,
                              sps_recipe *recipe)
{
    sps_status status = sps_scope_check(scope, image);
    if (status == SPS_OK)
        status = sps_recolor_check(recolor);
    if (status == SPS_OK)
        status = check_indices(image, recolor);
    if (status != SPS_OK)
        return status;

    *recipe = (sps_recipe){.settings = recolor, .scope = sps_scope_or_default(scope)};
    for (size_t i = 0; i < recolor->swap_count; i++)
        add_pair(&recipe->swaps, recolor->swaps[i].from, recolor->swaps[i].to);
    for (int32_t i = 0; recolor->from && i < recolor->from->count; i++)
        if (recolor->from->colors[i].a && recolor->to->colors[i].a)
            add_pair(&recipe->mapping, recolor->from->colors[i], recolor->to->colors[i]);
    sps_choices_start(context, &recipe->snap);
    for (int32_t i = 0; recolor->snap && i < recolor->snap->count; i++)
        if (recolor->snap->colors[i].a &&
            !sps_scope_is_key(&recipe->scope, recolor->snap->colors[i]))
            sps_choices_offer(&recipe->snap, recolor->snap, i);
    return SPS_OK;
}

sps_pairing sps_recipe_pairing(const sps_recipe *recipe, const sps_pairs *pairs, sps_color color)
{
    const sps_rgb_list *list = &pairs->from;
    if (!list->count)
        return (sps_pairing){.distance = INT32_MAX};
    int32_t place = recipe->snap.kernels->nearest_rgb(list, color);
    sps_color from = {list->r[place], list->g[place], list->b[place], 255};
    int32_t distance = sps_color_distance(from, color);
    int32_t tolerance = sps_scope_is_key(&recipe->scope, color) ? 0 : recipe->settings->tolerance;
    return (sps_pairing){from, pairs->to[place], distance, distance <= tolerance};
}

sps_tone sps_recipe_replace(const sps_recipe *recipe, const sps_pairs *pairs, sps_tone tone)
{
    sps_pairing pairing = sps_recipe_pairing(recipe, pairs, sps_tone_color(tone, 255));
    return pairing.matches ? sps_tone_of(pairing.to) : tone;
}

static sps_tone tinted(sps_tone tone, sps_color tint, double percent)
{
    sps_tone product = {tone.r * tint.r / 255, tone.g * tint.g / 255, tone.b * tint.b / 255};
    return sps_tone_toward(tone, product, percent / 100);
}

/* A level's bits repeat to fill the byte, as displays widen them. */
static double widened(int32_t level, int32_t top)
{
    int32_t high_bits = level * 256 / (top + 1);
    int32_t byte = high_bits + high_bits / (top + 1);
    return byte;
}

static double on_level(double value, int32_t top)
{
    return widened(sps_round(value * top / 255), top);
}

/* Art must not turn into background: blue steps aside by the fewest levels. */
static sps_tone off_key(const sps_scope *scope, sps_tone tone, int32_t top)
{
    int32_t level = sps_round(tone.b * top / 255);
    int32_t step = scope->key.b < 128 ? 1 : -1;
    for (; level >= 0 && level <= top && sps_scope_is_key(scope, sps_tone_color(tone, 255));
         level += step)
        tone.b = widened(level, top);
    return tone;
}

sps_tone sps_recipe_adjust(const sps_recipe *recipe, sps_tone tone)
{
    const sps_recolor *settings = recipe->settings;
    if (sps_scope_is_key(&recipe->scope, sps_tone_color(tone, 255)))
        return tone;
    if (settings->gray > 0)
        tone = sps_tone_grayed(tone, settings->gray / 100);
    if ((settings->tint.r & settings->tint.g & settings->tint.b) != 255)
        tone = tinted(tone, settings->tint, settings->tint_amount);
    if (recipe->snap.looks.count) {
        int32_t place = sps_choices_nearest(&recipe->snap, sps_tone_color(tone, 255));
        tone = sps_tone_of(recipe->snap.colors[place]);
    }
    sps_color top = top_levels[settings->bits];
    if (settings->bits != SPS_BITS_RGB888)
        tone =
            (sps_tone){on_level(tone.r, top.r), on_level(tone.g, top.g), on_level(tone.b, top.b)};
    return recipe->scope.keyed ? off_key(&recipe->scope, tone, top.b) : tone;
}
