/* The `sprite-shadow` command. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "command/console_loader.h"
#include "command/help.h"
#include "command/terminal.h"
#include "files/interruption.h"
#include "settings/flags.h"

enum {
    EXIT_USAGE = 2,
    MOST_JOBS = 256
};

typedef struct {
    char *output, *gimp_console;
    int jobs;
    gboolean dry_run, verbose, quiet, help, version;
} Request;

static void request_clear(Request *request)
{
    g_free(request->output);
    g_free(request->gimp_console);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static void add_own_flags(GOptionContext *context, Request *request,
                          const char *names[OWN_FLAG_COUNT + 1])
{
    const struct {
        GOptionArg type;
        gpointer target;
    } targets[OWN_FLAG_COUNT] = {
        [FLAG_OUTPUT] = {G_OPTION_ARG_FILENAME, &request->output},
        [FLAG_JOBS] = {G_OPTION_ARG_INT, &request->jobs},
        [FLAG_DRY_RUN] = {G_OPTION_ARG_NONE, &request->dry_run},
        [FLAG_VERBOSE] = {G_OPTION_ARG_NONE, &request->verbose},
        [FLAG_QUIET] = {G_OPTION_ARG_NONE, &request->quiet},
        [FLAG_GIMP_CONSOLE] = {G_OPTION_ARG_FILENAME, &request->gimp_console},
        [FLAG_HELP] = {G_OPTION_ARG_NONE, &request->help},
        [FLAG_VERSION] = {G_OPTION_ARG_NONE, &request->version},
    };
    GOptionEntry entries[OWN_FLAG_COUNT + 1] = {0};
    for (int i = 0; i < OWN_FLAG_COUNT; i++) {
        entries[i] = (GOptionEntry){own_flags[i].name,
                                    own_flags[i].letter,
                                    0,
                                    targets[i].type,
                                    targets[i].target,
                                    NULL,
                                    NULL};
        names[i] = own_flags[i].name;
    }
    g_option_context_add_main_entries(context, entries, NULL);
}

/* The number of a "-j4", as make takes it. GLib would blame the argument after it. */
static char *find_joined_jobs(char **arguments)
{
    for (; *arguments; arguments++)
        if (g_str_has_prefix(*arguments, "-j") && g_ascii_isdigit((*arguments)[2]))
            return g_utf8_make_valid(*arguments + 2, -1);
    return NULL;
}

static gboolean parse(char ***arguments, Wishes *wishes, Request *request, GError **error)
{
    const char *names[OWN_FLAG_COUNT + 1] = {0};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    add_own_flags(context, request, names);
    flags_add(context, wishes);
    g_autofree char *joined = find_joined_jobs(*arguments);
    if (!flags_parse(context, wishes->doors, names, arguments, error)) {
        if (joined && (*error)->domain == G_OPTION_ERROR) {
            g_clear_error(error);
            fail_usage(error, _("Write “-j %s”, with a space."), joined);
        }
        return FALSE;
    }
    if (request->jobs < 1 || request->jobs > MOST_JOBS)
        return fail_usage(error, _("“%s” must be a whole number from %d to %d."), "jobs", 1,
                          MOST_JOBS);
    return TRUE;
}

static int refuse(const GError *error, const Action *action)
{
    g_autofree char *help = g_strjoin(" ", "sprite-shadow", action ? action->name : "--help",
                                      action ? "--help" : NULL, NULL);
    say_error("%s", error->message);
    if (error->domain == G_OPTION_ERROR || g_error_matches(error, SHADOW_ERROR, SHADOW_ERROR_USAGE))
        say_error(_("Run “%s” for the actions and settings."), help);
    return EXIT_USAGE;
}

static int run(Job *job, const Request *request)
{
    g_auto(Terminal) terminal = terminal_new(request->quiet, request->verbose);
    g_auto(ConsoleLoader) console = {.program = request->gimp_console};
    job->output = request->output;
    job->threads = request->jobs;
    job->dry_run = request->dry_run;
    job->loader = console_loader(&console);
    job->report = terminal_report;
    job->report_data = &terminal;
    interruptions_catch();
    g_autoptr(GError) error = NULL;
    if (job_run(job, &error))
        return EXIT_SUCCESS;
    if (!terminal.total)
        return refuse(error, job->action);
    if (terminal.total > 1)
        say_error("%s", error->message);
    return EXIT_FAILURE;
}

int main(G_GNUC_UNUSED int argc, G_GNUC_UNUSED char **argv)
{
    setlocale(LC_ALL, "");
    bind_catalogs();
#ifdef G_OS_WIN32
    g_auto(GStrv) all = g_win32_get_command_line();
#else
    g_auto(GStrv) all = g_strdupv(argv);
#endif
    g_autoptr(GError) error = NULL;
    gboolean has_action = all[1] && *all[1] != '-';
    Job job = {.action = has_action ? action_find(all[1], &error) : NULL,
               .settings = settings_default()};
    if (error)
        return refuse(error, NULL);

    g_auto(GStrv) arguments = g_strdupv(all + has_action);
    g_auto(Request) request = {.jobs = (int)MIN(g_get_num_processors(), MOST_JOBS)};
    g_autoptr(Wishes) wishes = wishes_new(job.action ? job.action->door : DOOR_BATCH);
    if (!parse(&arguments, wishes, &request, &error) || !flags_apply(wishes, &job.settings, &error))
        return refuse(error, job.action);
    if (request.version || request.help) {
        g_autofree char *text = request.version ? g_strdup("sprite-shadow " PROJECT_VERSION "\n")
                                                : help_text(job.action);
        say("%s", text);
        return EXIT_SUCCESS;
    }
    if (!job.action) {
        fail_usage(&error, _("The first word must be an action: cast, recolor, pack or unpack."));
        return refuse(error, NULL);
    }
    job.inputs = (const char *const *)arguments;
    return run(&job, &request);
}
