/* The plug-in's side of files/handover.h. */
#include "gimp/procedures.h"

#include "files/handover.h"
#include "gimp/image_art.h"

static char *read_note(const char *folder, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, error);
    return text;
}

static gboolean answer(const char *folder, guint line, const char *uri, sps_frames frames,
                       GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) png = load_as_png(file, frames, &cause);
    g_autofree char *path = handover_path(folder, line, png ? ".png" : ".error");
    if (!png)
        return g_file_set_contents(path, cause->message, -1, error);
    return g_file_set_contents(path, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png),
                               error);
}

static gboolean answer_all(GError **error)
{
    const char *folder = g_getenv(HANDOVER_VARIABLE);
    if (!folder)
        return fail_usage(error, _("Only the sprite-shadow command calls this."));
    Settings settings = settings_default();
    g_autofree char *frames = read_note(folder, HANDOVER_FRAMES, error);
    g_autofree char *list = frames ? read_note(folder, HANDOVER_PATHS, error) : NULL;
    if (!list || !setting_parse(setting_find("frames"), frames, &settings, error))
        return FALSE;
    g_auto(GStrv) uris = g_strsplit(list, "\n", -1);
    for (guint i = 0; uris[i] && *uris[i]; i++)
        if (!answer(folder, i, uris[i], settings.core.frames, error))
            return FALSE;
    return TRUE;
}

static GimpValueArray *run(GimpProcedure *procedure, G_GNUC_UNUSED GimpProcedureConfig *config,
                           G_GNUC_UNUSED gpointer data)
{
    pixels_init();
    GError *error = NULL;
    return answer_all(&error) ? procedure_status(procedure, GIMP_PDB_SUCCESS)
                              : procedure_failure(procedure, &error);
}

GimpProcedure *handover_procedure_new(GimpPlugIn *plug_in, const char *name)
{
    GimpProcedure *procedure =
        gimp_procedure_new(plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, run, NULL, NULL);
    gimp_procedure_set_documentation(procedure, _("Only the sprite-shadow command calls this."),
                                     NULL, name);
    gimp_procedure_add_enum_argument(procedure, "run-mode", _("Run mode"), _("The run mode"),
                                     GIMP_TYPE_RUN_MODE, GIMP_RUN_NONINTERACTIVE,
                                     G_PARAM_READWRITE);
    return procedure;
}
