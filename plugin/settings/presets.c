#include "settings/presets.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "common/text.h"
#include "settings/lines.h"
#include "settings/wishes.h"

#define GROUP "Sprite Shadow"
#define EXTENSION ".preset"

const BuiltInPreset built_in_presets[] = {
    {"classic", N_("Classic"), ""},
    {"rotated", N_("Rotated"), "reach-x=0\nreach-y=-0.5\nrotate=45"},
    {"long-left", N_("Long, left"), "reach-x=-1\nreach-y=-0.95"},
    {"long-right", N_("Long, right"), "reach-x=1\nreach-y=-0.95"},
    {"noon", N_("Noon"), "hour=12"},
    {"evening", N_("Evening"), "hour=16.5"},
    {"isometric", N_("Isometric"), "ground=base"},
    {"soft", N_("Soft"), "blur=0.4\npenumbra=2\nfade=50\nopacity=60"},
    {"blob", N_("Blob"), "style=blob\ntilt=0.35\nopacity=40"},
    {"drop", N_("Drop"), "style=drop"},
    {"flyer", N_("Flyer"), "style=blob\ntilt=0.35\nlift=12\nopacity=45"},
    {"wesnoth", N_("Wesnoth"), "color=#160034\nopacity=60"},
    {"lpc", N_("LPC"), "color=#322125\nopacity=60"},
    {0},
};

static const BuiltInPreset *find_built_in(const char *name)
{
    for (const BuiltInPreset *preset = built_in_presets; preset->name; preset++)
        if (g_ascii_strcasecmp(preset->name, name) == 0)
            return preset;
    return NULL;
}

static char *saved_folder(void)
{
    return g_build_filename(g_get_user_config_dir(), "sprite-shadow", "presets", NULL);
}

static char *saved_path(const char *name)
{
    g_autofree char *folder = saved_folder();
    g_autofree char *escaped = g_uri_escape_string(name, " ", TRUE);
    return g_strconcat(folder, G_DIR_SEPARATOR_S, escaped, EXTENSION, NULL);
}

static char *unquoted(char *text)
{
    size_t length = strlen(g_strstrip(text));
    if (length >= 2 && strchr("\"'", *text) && text[length - 1] == *text)
        return g_strndup(text + 1, length - 2);
    return g_strdup(text);
}

typedef struct {
    Wishes *wishes;
    const char *folder;
} Reading;

static gboolean add_key(const Reading *reading, const char *key, char *raw, GError **error)
{
    g_autofree char *name = g_strdelimit(g_ascii_strdown(key, -1), "_ ", '-');
    g_autofree char *value = unquoted(raw);
    const Setting *setting = setting_find(name);
    g_autofree char *beside = NULL;
    if (reading->folder && setting && setting->type >= SETTING_FILE && *value &&
        !g_path_is_absolute(value))
        beside = g_build_filename(reading->folder, value, NULL);
    return wishes_add(reading->wishes, name,
                      beside && g_file_test(beside, G_FILE_TEST_EXISTS) ? beside : value, error);
}

static void cut_comment(char *line)
{
    for (char *c = line; *c; c++) {
        if (starts_comment(c) && (c == line || g_ascii_isspace(c[-1]))) {
            *c = '\0';
            return;
        }
    }
}

/* Each line is a key file of its own, so that any heading will do, or none, and `to` can repeat. */
static gboolean read_line(char *line, gpointer reading, GError **error)
{
    cut_comment(line);
    if (!*line)
        return TRUE;
    g_autofree char *headed = g_strconcat("[" GROUP "]\n", line, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_key_file_load_from_data(file, headed, -1, G_KEY_FILE_NONE, error))
        return FALSE;
    g_auto(GStrv) keys = g_key_file_get_keys(file, GROUP, NULL, NULL);
    /* Raw, since a backslash in a path is no escape. */
    g_autofree char *raw = *keys ? g_key_file_get_value(file, GROUP, *keys, NULL) : NULL;
    return !raw || add_key(reading, *keys, raw, error);
}

/* Relative paths start at `folder`, if it is given. */
static gboolean apply_text(const char *text, const char *folder, Doors doors, Settings *settings,
                           GError **error)
{
    g_autofree char *lines = g_strdup(text);
    g_autoptr(Wishes) wishes = wishes_new(DOOR_ANY);
    if (!read_lines(lines, read_line, &(Reading){wishes, folder}, error))
        return FALSE;
    const BuiltInPreset *base = wishes->preset ? find_built_in(wishes->preset) : NULL;
    if (wishes->preset && !base)
        return fail_usage(error, _("A preset can only start from a built-in one, not from “%s”."),
                          wishes->preset);
    if (base && !apply_text(base->text, NULL, doors, settings, error))
        return FALSE;
    wishes->doors = doors;
    wishes_apply(wishes, settings);
    return TRUE;
}

static gboolean fail_unknown_preset(const char *name, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const BuiltInPreset *preset = built_in_presets; preset->name; preset++)
        g_strv_builder_add(builder, preset->name);
    g_auto(GStrv) saved = saved_preset_names();
    g_strv_builder_addv(builder, (const char **)saved);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autofree char *hint = suggest(name, (const char *const *)names);
    return fail_usage(error, _("There is no preset or file named “%s”.%s"), name, hint);
}

gboolean preset_apply(const char *name, Doors doors, Settings *settings, GError **error)
{
    const BuiltInPreset *built_in = find_built_in(name);
    if (built_in)
        return apply_text(built_in->text, NULL, doors, settings, error);
    g_autofree char *saved = saved_path(name);
    const char *path = g_file_test(saved, G_FILE_TEST_IS_REGULAR) ? saved : name;
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return fail_unknown_preset(name, error);
    g_autofree char *text = read_text_file(path, error);
    g_autofree char *folder = g_path_get_dirname(path);
    return (text && apply_text(text, folder, doors, settings, error)) || blame_file(error, path);
}

gboolean preset_choose(const char *name, Doors doors, Settings *settings, GError **error)
{
    Settings defaults = settings_default();
    FOR_EACH_SETTING (setting, doors)
        if (preset_holds(setting))
            setting_copy(setting, &defaults, settings);
    return preset_apply(name, doors, settings, error);
}

void settings_store(const Settings *settings, Doors doors, GKeyFile *file, const char *group)
{
    FOR_EACH_SETTING (setting, doors) {
        g_autofree char *text = setting_format(setting, settings);
        g_key_file_set_string(file, group, setting->name, text);
    }
}

gboolean settings_restore(Settings *settings, GKeyFile *file, const char *group, GError **error)
{
    FOR_EACH_SETTING (setting, DOOR_ANY) {
        g_autofree char *text = g_key_file_get_string(file, group, setting->name, NULL);
        if (text && !setting_parse(setting, text, settings, error))
            return FALSE;
    }
    return TRUE;
}

static int by_collation(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(*(char *const *)a, *(char *const *)b);
}

char **saved_preset_names(void)
{
    GPtrArray *names = notes_new();
    g_autofree char *folder = saved_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *file = dir ? g_dir_read_name(dir) : NULL; file; file = g_dir_read_name(dir)) {
        g_autofree char *escaped = with_ending(file, "");
        g_autofree char *name = g_uri_unescape_string(escaped, NULL);
        if (g_str_has_suffix(file, EXTENSION) && name && g_utf8_validate(name, -1, NULL))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    g_ptr_array_sort(names, by_collation);
    return (char **)g_ptr_array_free(names, FALSE);
}

gboolean preset_holds(const Setting *setting)
{
    return setting->group <= GROUP_GROUND;
}

gboolean preset_save(const char *name, const Settings *settings, GError **error)
{
    if (find_built_in(name))
        return fail_usage(error, _("“%s” is a built-in preset. Choose another name."), name);
    g_autoptr(GKeyFile) file = g_key_file_new();
    settings_store(settings, DOOR_LAYER, file, GROUP);
    FOR_EACH_SETTING (setting, DOOR_LAYER)
        if (!preset_holds(setting))
            g_key_file_remove_key(file, GROUP, setting->name, NULL);
    g_autofree char *folder = saved_folder();
    g_autofree char *path = saved_path(name);
    g_mkdir_with_parents(folder, 0777);
    return g_key_file_save_to_file(file, path, error);
}

gboolean preset_delete(const char *name, GError **error)
{
    g_autofree char *path = saved_path(name);
    return g_remove(path) == 0 || fail(error, "%s", g_strerror(errno)) || blame_file(error, path);
}
