/* plug-in-sprite-shadow-batch */
#include "gimp/procedures.h"

#include "files/job.h"
#include "gimp/image_art.h"

enum {
    MOST_NOTES = 20
};

typedef struct {
    GPtrArray *notes, *failures;
    guint written;
} Outcome;

static GBytes *load(const Job *job, const char *path, GError **error)
{
    pixels_init();
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return load_as_png(file, job->settings.core.frames, error);
}

static void add_all(GPtrArray *notes, const Task *task, const GPtrArray *more)
{
    g_autofree char *name =
        g_filename_display_name(((const Source *)task->sources->pdata[0])->path);
    for (guint i = 0; i < more->len; i++)
        add_note(notes, "%s: %s", name, (const char *)more->pdata[i]);
}

static void report(const Job *job, const Task *task, guint done, guint total)
{
    Outcome *outcome = job->report_data;
    if (task->error)
        add_note(outcome->failures, "%s", task->error->message);
    add_all(outcome->notes, task, task->changes);
    add_all(outcome->notes, task, task->warnings);
    outcome->written += task->written->len;
    gimp_progress_update((double)done / total);
}

/* A dialog must fit the screen; a console takes everything. */
static void shorten(GPtrArray *notes, GimpRunMode run_mode)
{
    guint count = notes->len;
    if (run_mode == GIMP_RUN_NONINTERACTIVE || count <= MOST_NOTES)
        return;
    g_ptr_array_set_size(notes, MOST_NOTES);
    add_note(notes, _("And %u more."), count - MOST_NOTES);
}

static gboolean run_job(GimpProcedureConfig *config, GimpRunMode run_mode, GError **error)
{
    g_autofree char *action = NULL;
    g_autofree char *input = NULL;
    g_autofree char *output = NULL;
    g_object_get(config, "action", &action, "input", &input, "output", &output, NULL);
    g_autoptr(GPtrArray) notes = notes_new();
    g_autoptr(GPtrArray) failures = notes_new();
    Outcome outcome = {notes, failures, 0};
    Job job = {
        .action = action_find(action ? action : "", error),
        .inputs = (const char *[]){input, NULL},
        .output = output,
        .threads = gimp_get_num_processors(),
        .loader = {.load = load},
        .find_palette = palette_of_name,
        .report = report,
        .report_data = &outcome,
    };
    if (!job.action || !arguments_read(config, job.action->door, &job.settings, error))
        return FALSE;
    gimp_progress_init(_(job.action->label));
    gboolean done = job_run(&job, error);
    shorten(notes, run_mode);
    if (run_mode != GIMP_RUN_NONINTERACTIVE && outcome.written)
        g_ptr_array_insert(notes, 0,
                           g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u file was written.",
                                                       "%u files were written.", outcome.written),
                                           outcome.written));
    tell_user(notes);
    shorten(failures, run_mode);
    g_autofree char *causes = notes_join(failures, "\n");
    if (failures->len)
        g_prefix_error(error, "%s\n", causes);
    return done;
}

static GimpValueArray *run(GimpProcedure *procedure, GimpProcedureConfig *config,
                           G_GNUC_UNUSED gpointer data)
{
    GimpRunMode run_mode;
    g_object_get(config, "run-mode", &run_mode, NULL);
    if (run_mode == GIMP_RUN_INTERACTIVE) {
        dialogs_init();
        if (!batch_dialog_run(procedure, config))
            return procedure_status(procedure, GIMP_PDB_CANCEL);
    }
    GError *error = NULL;
    return run_job(config, run_mode, &error) ? procedure_status(procedure, GIMP_PDB_SUCCESS)
                                             : procedure_failure(procedure, &error);
}

GimpProcedure *batch_procedure_new(GimpPlugIn *plug_in, const char *name)
{
    GimpProcedure *procedure =
        gimp_procedure_new(plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, run, NULL, NULL);
    gimp_procedure_set_sensitivity_mask(procedure, GIMP_PROCEDURE_SENSITIVE_ALWAYS);
    gimp_procedure_set_menu_label(procedure, _("Sprite Shadow _Batch..."));
    gimp_procedure_add_menu_path(procedure, "<Image>/File/[Export]");
    gimp_procedure_set_documentation(
        procedure, _("Give whole folders of sprites their shadows, or recolor or pack them"),
        _("Writes the same files as the sprite-shadow command. No input is overwritten; a bad file "
          "is named, and the rest are done."),
        name);
    gimp_procedure_add_enum_argument(procedure, "run-mode", _("Run mode"), _("The run mode"),
                                     GIMP_TYPE_RUN_MODE, GIMP_RUN_NONINTERACTIVE,
                                     G_PARAM_READWRITE);
    /* A string and no choice: GIMP would run the default in place of a misspelt choice. */
    gimp_procedure_add_string_argument(procedure, "action", _("_Action"),
                                       _("cast, recolor, pack or unpack"), actions->name,
                                       G_PARAM_READWRITE);
    gimp_procedure_add_string_argument(procedure, "input", _("_Input"),
                                       _("A file, a folder or a glob"), "", G_PARAM_READWRITE);
    gimp_procedure_add_string_argument(
        procedure, "output", _("Outp_ut"),
        _("The folder to write to, or the file if there is one result"), "", G_PARAM_READWRITE);
    arguments_add(procedure, DOOR_BATCH);
    return procedure;
}
