/* Prints the man page, the bash completion or docs/settings.md from the settings table. It runs at
 * build time, in English. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/help.h"
#include "settings/presets.h"

static char *replaced(const char *text, const char *old, const char *new)
{
    GString *result = g_string_new(text);
    g_string_replace(result, old, new, 0);
    return g_string_free(result, FALSE);
}

static void man_heading(GString *out, const char *title)
{
    g_string_append_printf(out, ".SS %s\n", title);
}

static void man_flag(GString *out, const OwnFlag *flag, const char *initial)
{
    g_autofree char *name = replaced(flag->name, "-", "\\-");
    g_string_append(out, ".TP\n");
    if (flag->letter)
        g_string_append_printf(out, "\\fB\\-%c\\fR, ", flag->letter);
    g_string_append_printf(out, "\\fB\\-\\-%s\\fR \\fI%s\\fR\n%s.\n", name,
                           flag->syntax ? flag->syntax : "", flag->help);
    if (initial)
        g_string_append_printf(out, "The default is %s.\n", initial);
}

static void write_man(GString *out)
{
    g_string_append(
        out,
        ".TH SPRITE-SHADOW 1 \"\" \"Sprite Shadow " PROJECT_VERSION "\"\n.ad l\n"
        ".SH NAME\nsprite-shadow \\- give 2D game art its shadows\n"
        ".SH SYNOPSIS\n\\fBsprite-shadow\\fR \\fIACTION\\fR [\\fB\\-\\-\\fISETTING VALUE\\fR]... "
        "\\fB\\-o\\fR \\fIOUT FILE\\fR...\n"
        ".SH DESCRIPTION\nA FILE may also be a folder or a glob. PNG is read directly; other "
        "formats need GIMP 3 with the Sprite Shadow plug-in. No input is ever overwritten.\n");
    for (const Action *action = actions; action->name; action++)
        g_string_append_printf(out, ".TP\n.B %s\n%s.\n", action->name, action->summary);
    g_string_append(out, ".SH FLAGS\n");
    list_flags(out, DOOR_BATCH, &(FlagLister){man_heading, man_flag});
    g_string_append(out, ".SH EXIT STATUS\n0 if all went well, 1 if a file failed, 2 for a mistake "
                         "in the command.\n.SH EXAMPLES\n");
    for (const Example *example = examples; example->purpose; example++) {
        g_autofree char *arguments = replaced(example->arguments, "-", "\\-");
        g_string_append_printf(out, ".TP\n%s:\nsprite\\-shadow %s\n", example->purpose, arguments);
    }
}

static void skip_heading(G_GNUC_UNUSED GString *out, G_GNUC_UNUSED const char *title)
{
}

static void name_flag(GString *out, const OwnFlag *flag, G_GNUC_UNUSED const char *initial)
{
    g_string_append_printf(out, " --%s", flag->name);
}

static void write_completion(GString *out)
{
    g_string_append(out,
                    "# shellcheck shell=bash\n_sprite_shadow() {\n    local "
                    "word=${COMP_WORDS[COMP_CWORD]#=} flag=${COMP_WORDS[COMP_CWORD - 1]} words=\n"
                    "    [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}\n"
                    "    case $flag in\n    --preset) words='");
    for (const BuiltInPreset *preset = built_in_presets; preset->name; preset++)
        g_string_append_printf(out, " %s", preset->name);
    g_string_append(out, "' ;;\n");
    FOR_EACH_SETTING (setting, DOOR_BATCH) {
        g_autofree char *syntax = setting_syntax(setting);
        if (setting->choices)
            g_string_append_printf(out, "    --%s) words='%s' ;;\n", setting->name,
                                   g_strdelimit(syntax, "|", ' '));
    }
    g_string_append(out, "    esac\n    case $COMP_CWORD,${COMP_WORDS[1]},$word in\n    1,*) "
                         "words='--help --version");
    for (const Action *action = actions; action->name; action++)
        g_string_append_printf(out, " %s", action->name);
    for (const Action *action = actions; action->name; action++) {
        g_string_append_printf(out, "' ;;\n    *,%s,-*) words='", action->name);
        list_flags(out, action->door, &(FlagLister){skip_heading, name_flag});
    }
    g_string_append(
        out, "' ;;\n    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n"
             "complete -o default -F _sprite_shadow sprite-shadow\n");
}

static void write_setting_row(GString *out, const Setting *setting)
{
    static const char *const doors[] = {"Shadow",    "Live",   "Palette",  "`cast`",
                                        "`recolor`", "`pack`", "`unpack`", "export"};
    Settings defaults = settings_default();
    g_autofree char *syntax = setting_syntax(setting);
    g_autofree char *values = replaced(syntax, "|", "`, `");
    g_autofree char *initial = setting_format(setting, &defaults);
    g_string_append_printf(out, "| `%s` | `%s` | %s | %s. |", setting->name, values, initial,
                           setting->help);
    const char *separator = " ";
    for (size_t i = 0; i < G_N_ELEMENTS(doors); i++)
        if (setting->doors & 1U << i) {
            g_string_append_printf(out, "%s%s", separator, doors[i]);
            separator = ", ";
        }
    g_string_append(out, " |\n");
}

static void write_markdown(GString *out)
{
    g_string_append(
        out,
        "# Settings\n\n<!-- Made by `tools/dev docs` from plugin/settings/table.c. -->\n\n"
        "A setting has one name everywhere: as a flag (`--reach-x 1`), a procedure's argument, a "
        "preset's key and a property of the live filter. \"Where\" lists the filters (Sprite "
        "Shadow, "
        "Live Sprite Shadow, Sprite Palette) and the batch actions that have it. The "
        "[guide](guide.md) explains the geometry and what each `auto` does.\n");
    for (SettingGroup group = 0; group < GROUP_COUNT; group++) {
        g_string_append_printf(
            out,
            "\n## %s\n\n| Setting | Values | Default | Meaning | Where |\n|---|---|---|---|---|\n",
            setting_groups[group].title);
        FOR_EACH_SETTING (setting, DOOR_ANY)
            if (setting->group == group)
                write_setting_row(out, setting);
    }
    g_string_append(out, "\n## Built-in presets\n\n| Preset | Settings |\n|---|---|\n");
    for (const BuiltInPreset *preset = built_in_presets; preset->name; preset++) {
        g_autofree char *keys = replaced(preset->text, "\n", ", ");
        g_string_append_printf(out, "| `%s` | %s |\n", preset->name, *keys ? keys : "the defaults");
    }
}

int main(int argc, char **argv)
{
    g_autoptr(GString) out = g_string_new(NULL);
    const char *kind = argc == 2 ? argv[1] : "";
    if (strcmp(kind, "man") == 0)
        write_man(out);
    else if (strcmp(kind, "completion") == 0)
        write_completion(out);
    else if (strcmp(kind, "markdown") == 0)
        write_markdown(out);
    return out->len && fputs(out->str, stdout) >= 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
