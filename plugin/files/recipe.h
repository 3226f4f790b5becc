/* The palette settings, with their palettes read and their pairs parsed. */
#ifndef RECIPE_H
#define RECIPE_H

#include "settings/settings.h"

/* Finds a palette that is not a file, such as one of GIMP's. */
typedef gboolean PaletteFinder(const char *name, sps_palette *palette);

typedef struct {
    sps_recolor recolor; /* points into the rest */
    int colors;
    GArray *swaps, *index_swaps;
    sps_palette from, to, snap;
} Recipe;

/* Pixels to recolour in place. */
typedef struct {
    sps_image image;
    sps_scope scope;
} RecipeTarget;

/* Spares the image's colour key, if it has one. */
sps_scope key_scope(const sps_image *image, const sps_settings *settings);

/* The names in `to`; one empty name if there is none. */
char **recipe_variants(const Settings *settings);

/* `to` is one of the variants. `finder` may be NULL. */
Recipe *recipe_new(const Settings *settings, const char *to, PaletteFinder *finder, GError **error);
void recipe_free(Recipe *recipe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recipe, recipe_free)

/* Recolours the targets as one piece of art. If they are indexed, `palette` is the one that they
 * point to, and it changes. Colours that nearly matched go to `warnings`. */
gboolean recipe_apply(const Recipe *recipe, const sps_context *context, const RecipeTarget *targets,
                      guint count, sps_palette *palette, GPtrArray *warnings, GError **error);

#endif
