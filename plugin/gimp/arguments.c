#include "gimp/arguments.h"

#include <string.h>

#include "settings/flags.h"
#include "settings/gegl_colors.h"

static void add_choice(GimpProcedure *procedure, const Setting *setting, const char *initial)
{
    GimpChoice *choice = gimp_choice_new();
    for (int i = 0; setting->choices[i].nick; i++)
        gimp_choice_add(choice, setting->choices[i].nick, i, _(setting->choices[i].label), NULL);
    gimp_procedure_add_choice_argument(procedure, setting->name, _(setting->label),
                                       _(setting->help), choice, initial, G_PARAM_READWRITE);
}

static void add_argument(GimpProcedure *procedure, const Setting *setting, Settings *defaults)
{
    const char *label = _(setting->label);
    const char *help = _(setting->help);
    g_auto(GValue) value = G_VALUE_INIT;
    setting_get_value(setting, defaults, &value);
    g_autoptr(OwnedColor) color =
        setting->type == SETTING_COLOR ? color_to_gegl(*setting_color(setting, defaults)) : NULL;
    if (setting->type == SETTING_NUMBER)
        gimp_procedure_add_double_argument(procedure, setting->name, label, help, setting->low,
                                           setting->high, g_value_get_double(&value),
                                           G_PARAM_READWRITE);
    else if (setting->type == SETTING_INTEGER)
        gimp_procedure_add_int_argument(procedure, setting->name, label, help, (int)setting->low,
                                        (int)setting->high, g_value_get_int(&value),
                                        G_PARAM_READWRITE);
    else if (setting->type == SETTING_SWITCH)
        gimp_procedure_add_boolean_argument(procedure, setting->name, label, help,
                                            g_value_get_boolean(&value), G_PARAM_READWRITE);
    else if (setting->type == SETTING_CHOICE)
        add_choice(procedure, setting, g_value_get_string(&value));
    else if (color)
        gimp_procedure_add_color_argument(procedure, setting->name, label, help, TRUE, color,
                                          G_PARAM_READWRITE);
    else
        gimp_procedure_add_string_argument(procedure, setting->name, label, help,
                                           g_value_get_string(&value), G_PARAM_READWRITE);
}

/* GIMP gives an export procedure an argument of that name for its own use. */
static gboolean has_options(Doors doors)
{
    return doors != DOOR_EXPORT;
}

void arguments_add(GimpProcedure *procedure, Doors doors)
{
    if (has_options(doors))
        gimp_procedure_add_string_argument(
            procedure, "options", _("Options"),
            _("The command's flags as one string, such as \"--preset "
              "soft --blur 2\"; applied last and checked strictly"),
            "", G_PARAM_READWRITE);
    Settings defaults = settings_default();
    FOR_EACH_SETTING (setting, doors)
        add_argument(procedure, setting, &defaults);
}

static gboolean read_argument(GimpProcedureConfig *config, const Setting *setting,
                              Settings *settings, GError **error)
{
    g_auto(GValue) value = G_VALUE_INIT;
    g_object_get_property(G_OBJECT(config), setting->name, &value);
    if (setting->type != SETTING_COLOR)
        return setting_set_value(setting, &value, settings, error);
    color_from_gegl(g_value_get_object(&value), setting_color(setting, settings));
    return TRUE;
}

gboolean arguments_read(GimpProcedureConfig *config, Doors doors, Settings *settings,
                        GError **error)
{
    *settings = settings_default();
    FOR_EACH_SETTING (setting, doors)
        if (!read_argument(config, setting, settings, error))
            return FALSE;
    g_autofree char *options = NULL;
    if (has_options(doors))
        g_object_get(config, "options", &options, NULL);
    return !options || !*options || options_apply(options, doors, settings, error);
}

void arguments_write(GimpProcedureConfig *config, Doors doors, const Settings *settings)
{
    Settings wanted = *settings;
    g_object_freeze_notify(G_OBJECT(config));
    if (has_options(doors))
        g_object_set(config, "options", "", NULL);
    FOR_EACH_SETTING (setting, doors) {
        g_auto(GValue) value = G_VALUE_INIT;
        if (setting->type == SETTING_COLOR)
            g_value_take_object(g_value_init(&value, GEGL_TYPE_COLOR),
                                color_to_gegl(*setting_color(setting, &wanted)));
        else
            setting_get_value(setting, &wanted, &value);
        g_object_set_property(G_OBJECT(config), setting->name, &value);
    }
    g_object_thaw_notify(G_OBJECT(config));
}

GimpProcedure *layers_procedure_new(GimpPlugIn *plug_in, const char *name, GimpRunImageFunc run,
                                    const char *menu, const char *label)
{
    GimpProcedure *procedure =
        gimp_image_procedure_new(plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, run, NULL, NULL);
    gimp_procedure_set_image_types(procedure, "*");
    gimp_procedure_set_sensitivity_mask(procedure, GIMP_PROCEDURE_SENSITIVE_DRAWABLE |
                                                       GIMP_PROCEDURE_SENSITIVE_DRAWABLES);
    gimp_procedure_set_menu_label(procedure, label);
    gimp_procedure_add_menu_path(procedure, menu);
    return procedure;
}

GimpValueArray *procedure_failure(GimpProcedure *procedure, GError **error)
{
    gboolean is_usage = g_error_matches(*error, SHADOW_ERROR, SHADOW_ERROR_USAGE);
    return gimp_procedure_new_return_values(
        procedure, is_usage ? GIMP_PDB_CALLING_ERROR : GIMP_PDB_EXECUTION_ERROR,
        g_steal_pointer(error));
}

GimpValueArray *procedure_status(GimpProcedure *procedure, GimpPDBStatusType status)
{
    return gimp_procedure_new_return_values(procedure, status, NULL);
}

void tell_user(GPtrArray *notes)
{
    g_autofree char *text = notes_join(notes, "\n");
    if (notes->len)
        gimp_message(text);
}
