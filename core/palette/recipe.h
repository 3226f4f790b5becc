/* What the recolour settings do to one colour. */
#ifndef SPS_RECIPE_H
#define SPS_RECIPE_H

#include "palette/nearest.h"
#include "palette/scope.h"

/* Channels from 0 to 255, with the fractions that 16-bit art needs. */
typedef struct sps_tone {
    double r, g, b;
} sps_tone;

typedef struct sps_pairs {
    sps_rgb_list from;
    sps_color to[256];
} sps_pairs;

/* The settings, made ready to search. */
typedef struct sps_recipe {
    const sps_recolor *settings;
    sps_scope scope;
    sps_pairs swaps, mapping;
    sps_choices snap;
} sps_recipe;

/* The pair that comes nearest to a colour. */
typedef struct sps_pairing {
    sps_color from, to;
    int32_t distance;
    bool matches;
} sps_pairing;

static inline sps_tone sps_tone_of(sps_color color)
{
    return (sps_tone){color.r, color.g, color.b};
}

static inline sps_color sps_tone_color(sps_tone tone, uint8_t alpha)
{
    return (sps_color){(uint8_t)(tone.r + 0.5), (uint8_t)(tone.g + 0.5), (uint8_t)(tone.b + 0.5),
                       alpha};
}

static inline sps_tone sps_tone_toward(sps_tone tone, sps_tone goal, double share)
{
    return (sps_tone){tone.r + (goal.r - tone.r) * share, tone.g + (goal.g - tone.g) * share,
                      tone.b + (goal.b - tone.b) * share};
}

/* Checks all the arguments, and that the settings suit the image. Borrows `recolor`. */
sps_status sps_recipe_prepare(const sps_context *context, const sps_image *image,
                              const sps_recolor *recolor, const sps_scope *scope,
                              sps_recipe *recipe);

sps_pairing sps_recipe_pairing(const sps_recipe *recipe, const sps_pairs *pairs, sps_color color);

/* One step: `swaps` or `mapping`. */
sps_tone sps_recipe_replace(const sps_recipe *recipe, const sps_pairs *pairs, sps_tone tone);

/* The steps from `gray` on. */
sps_tone sps_recipe_adjust(const sps_recipe *recipe, sps_tone tone);

#endif
