/* Before and after, side by side. */
#include "dialog/pixel_view.h"

#include "common/context.h"
#include "dialog/background.h"
#include "dialog/module.h"
#include "dialog/swatches.h"
#include "dialog/trial.h"
#include "gimp/composite.h"
#include "gimp/image_art.h"
#include "gimp/recoloring.h"

enum {
    VIEW_WIDTH = 520,
    VIEW_HEIGHT = 380
};

typedef struct {
    GtkWidget *dialog, *status;
    GimpProcedureConfig *config;
    PixelView *view;
    Art *before, *after;
    sps_mask selection;
    int after_x;
    guint refresh;
    Background background;
    Trial trial;
    gint64 asked_at, tried_for, drawn_for; /* the times of changes */
} Comparison;

static void render(gpointer data, const sps_view *view)
{
    const Comparison *comparison = data;
    sps_view_image(view, &comparison->before->image, 0, 0);
    if (comparison->after)
        sps_view_image(view, &comparison->after->image, comparison->after_x, 0);
}

/* For tests and the benchmark, under G_MESSAGES_DEBUG=sprite-shadow. */
static gboolean log_drawing(Comparison *comparison)
{
    if (comparison->drawn_for)
        g_debug("drawn delay=%d", (int)(g_get_monotonic_time() - comparison->drawn_for));
    comparison->drawn_for = 0;
    return FALSE;
}

static void tell(const Comparison *comparison)
{
    const GError *error = comparison->trial.error;
    dialog_allow_ok(comparison->dialog, !error || comparison->asked_at != comparison->tried_for);
    if (error) {
        status_set(comparison->status, error->message, GIMP_ICON_DIALOG_ERROR);
        return;
    }
    g_autofree char *text = notes_join(comparison->trial.warnings, " ");
    status_set(comparison->status,
               *text ? text
                     : _("Before on the left, after on the right. Click a color to choose its "
                         "replacement."),
               *text ? GIMP_ICON_DIALOG_WARNING : NULL);
}

static void aim(Comparison *comparison)
{
    const sps_image *before = &comparison->before->image;
    const sps_image *after = comparison->after ? &comparison->after->image : before;
    comparison->after_x = before->width + before->width / 8 + 1;
    sps_rect both = {0, 0, comparison->after_x + after->width, MAX(before->height, after->height)};
    pixel_view_show(comparison->view, both, both);
}

static void work(gpointer data)
{
    Trial *trial = &((Comparison *)data)->trial;
    if (trial->recipe)
        trial_run(trial);
}

static gboolean refresh(gpointer data)
{
    Comparison *comparison = data;
    comparison->refresh = 0;
    if (background_is_busy(&comparison->background))
        return G_SOURCE_REMOVE;
    comparison->tried_for = comparison->asked_at;
    Trial *trial = &comparison->trial;
    *trial = (Trial){comparison->before, comparison->selection,
                     .context = core_context(gimp_get_num_processors())};
    if (arguments_read(comparison->config, DOOR_PALETTE, &trial->settings, &trial->error))
        trial->recipe = recipe_for_layers(&trial->settings, &trial->error);
    background_start(&comparison->background);
    return G_SOURCE_REMOVE;
}

static void queue_refresh(Comparison *comparison)
{
    if (!comparison->refresh)
        comparison->refresh = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, comparison, NULL);
}

static void finish(gpointer data)
{
    Comparison *comparison = data;
    g_clear_pointer(&comparison->after, art_free);
    comparison->after = g_steal_pointer(&comparison->trial.after);
    comparison->drawn_for = comparison->after ? comparison->tried_for : 0;
    aim(comparison);
    tell(comparison);
    trial_clear(&comparison->trial);
    if (comparison->asked_at != comparison->tried_for)
        queue_refresh(comparison);
}

static void on_change(Comparison *comparison)
{
    comparison->asked_at = g_get_monotonic_time();
    dialog_allow_ok(comparison->dialog, TRUE);
    queue_refresh(comparison);
}

static GtkWidget *pages_new(Fields *fields, const Comparison *comparison, const Settings *settings)
{
    sps_scope scope = key_scope(&comparison->before->image, &settings->core);
    scope.selection = comparison->selection;
    GtkWidget *replace = fields_column(fields, "swap from to tolerance");
    GtkWidget *swatches = swatches_new(comparison->config, &comparison->before->image, &scope);
    gtk_box_pack_start(GTK_BOX(replace), swatches, TRUE, TRUE, 0);
    gtk_box_reorder_child(GTK_BOX(replace), swatches, 0);
    GtkWidget *notebook = gtk_notebook_new();
    notebook_add(notebook, _("Replace"), replace);
    notebook_add(notebook, _("Adjust"),
                 fields_column(fields, "gray tint tint-amount snap colors bits key"));
    notebook_add(notebook, _("Flip"),
                 fields_column(fields, "flip frames cell-width cell-height margin spacing atlas"));
    return notebook;
}

static Art *read_before(const Body *body, sps_mask *selection, GError **error)
{
    sps_rect rect = composite_bounds(body->image, body->layers);
    sps_rect selected = body->selection.rect;
    if (body->selection.mask.pixels) {
        rect = sps_rect_intersect(rect, selected);
        *selection = sps_mask_crop(
            &body->selection.mask,
            (sps_rect){rect.x - selected.x, rect.y - selected.y, rect.width, rect.height});
    }
    return layers_to_art(body->image, body->layers, rect, SPS_RGBA8, error);
}

gboolean ask_for_palette(GimpProcedure *procedure, GimpProcedureConfig *config, const Body *body)
{
    Settings settings;
    arguments_read(config, DOOR_PALETTE, &settings, NULL);
    arguments_write(config, DOOR_PALETTE, &settings);
    Comparison comparison = {.config = config, .background = {work, finish, &comparison}};
    g_autoptr(GError) error = NULL;
    g_autoptr(Art) before = comparison.before = read_before(body, &comparison.selection, &error);
    if (!before) {
        gimp_message(error->message);
        return FALSE;
    }
    comparison.dialog = gimp_procedure_dialog_new(procedure, config, _("Sprite Palette"));
    comparison.status = status_new();
    comparison.view = pixel_view_new(VIEW_WIDTH, VIEW_HEIGHT);
    comparison.view->render = render;
    comparison.view->data = &comparison;
    GtkWidget *preview = gtk_box_new(GTK_ORIENTATION_VERTICAL, GAP);
    gtk_container_add(GTK_CONTAINER(preview), comparison.view->area);
    gtk_container_add(GTK_CONTAINER(preview), comparison.view->tools);
    GtkWidget *pages =
        pages_new(fields_new(comparison.dialog, config, DOOR_PALETTE), &comparison, &settings);
    g_signal_connect_swapped(config, "notify", G_CALLBACK(on_change), &comparison);
    g_signal_connect_data(comparison.view->area, "draw", G_CALLBACK(log_drawing), &comparison, NULL,
                          G_CONNECT_AFTER | G_CONNECT_SWAPPED);
    aim(&comparison);
    on_change(&comparison);

    gboolean confirmed =
        dialog_finish(comparison.dialog, preview_layout_new(preview, pages, comparison.status));
    g_signal_handlers_disconnect_by_data(config, &comparison);
    g_clear_handle_id(&comparison.refresh, g_source_remove);
    background_stop(&comparison.background);
    trial_clear(&comparison.trial);
    g_clear_pointer(&comparison.after, art_free);
    return confirmed;
}
