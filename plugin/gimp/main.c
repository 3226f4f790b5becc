#include <string.h>

#include "files/handover.h"
#include "gimp/procedures.h"

#define SPRITE_SHADOW_TYPE (sprite_shadow_get_type())
G_DECLARE_FINAL_TYPE(SpriteShadow, sprite_shadow, SPRITE, SHADOW, GimpPlugIn)

struct _SpriteShadow { /* NOLINT(bugprone-reserved-identifier): GObject's convention */
    GimpPlugIn parent;
};

G_DEFINE_TYPE(SpriteShadow, sprite_shadow, GIMP_TYPE_PLUG_IN)

static const struct {
    const char *name;
    GimpProcedure *(*create)(GimpPlugIn *plug_in, const char *name);
} procedures[] = {
    {"plug-in-sprite-shadow", shadow_procedure_new},
    {"plug-in-sprite-shadow-update", update_procedure_new},
    {"plug-in-sprite-shadow-batch", batch_procedure_new},
    {HANDOVER_PROCEDURE, handover_procedure_new},
    {"plug-in-sprite-palette", palette_procedure_new},
    {"file-sprite-set-load", set_load_procedure_new},
    {"file-sprite-set-export", set_export_procedure_new},
};

static GList *query_procedures(G_GNUC_UNUSED GimpPlugIn *plug_in)
{
    GList *names = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(procedures); i++)
        names = g_list_append(names, g_strdup(procedures[i].name));
    return names;
}

static GimpProcedure *create_procedure(GimpPlugIn *plug_in, const char *name)
{
    /* Colour arguments need it, and libgimp starts it only for a run. */
    babl_init();
    for (size_t i = 0; i < G_N_ELEMENTS(procedures); i++)
        if (strcmp(procedures[i].name, name) == 0) {
            GimpProcedure *procedure = procedures[i].create(plug_in, name);
            gimp_procedure_set_attribution(procedure, "The Sprite Shadow authors",
                                           "GPL-3.0-or-later", "2027");
            return procedure;
        }
    return NULL;
}

static void sprite_shadow_class_init(SpriteShadowClass *class)
{
    GIMP_PLUG_IN_CLASS(class)->query_procedures = query_procedures;
    GIMP_PLUG_IN_CLASS(class)->create_procedure = create_procedure;
}

static void sprite_shadow_init(G_GNUC_UNUSED SpriteShadow *plug_in)
{
    pixels_configure();
}

GIMP_MAIN(SPRITE_SHADOW_TYPE)
