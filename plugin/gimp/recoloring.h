/* Recolours layers in place: read, changed in memory, and only then written. */
#ifndef RECOLORING_H
#define RECOLORING_H

#include "files/recipe.h"
#include "gimp/body.h"

typedef struct Recoloring Recoloring;

Recoloring *recoloring_new(const Body *body, const Settings *settings, GPtrArray *warnings,
                           GError **error);
void recoloring_free(Recoloring *recoloring);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recoloring, recoloring_free)

/* Belongs in an undo group. */
void recoloring_write(const Recoloring *recoloring);

/* The one recipe that settings give outside a batch. */
Recipe *recipe_for_layers(const Settings *settings, GError **error);

#endif
