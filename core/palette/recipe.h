/* What the recolour settings do to one colour. */
#ifndef SPS_RECIPE_H
#define SPS_RECIPE_H

#include "palette/nearest.h"
#include "palette/scope.h"
#include "palette/tone.h"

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
