/* Casting runs on a worker, one at a time and always with the newest settings. */
#include "dialog/preview.h"

#include <math.h>
#include <string.h>

#include "common/messages.h"
#include "gimp/timeline.h"
#include "settings/gegl_colors.h"

enum {
    VIEW_WIDTH = 660,
    VIEW_HEIGHT = 430
};

static const sps_color grass = {122, 168, 88, 255};

typedef struct {
    Reading *reading;
    Settings settings;
    gint64 asked_at;
} Order;

static void order_free(gpointer data)
{
    reading_unref(((Order *)data)->reading);
    g_free(data);
}

sps_rect placement_room(const sps_placement *placed)
{
    const sps_frame *frame = &placed->frame;
    return (sps_rect){frame->rect.x - frame->trim_x, frame->rect.y - frame->trim_y, frame->width,
                      frame->height};
}

Spot placement_feet(const sps_placement *placed)
{
    sps_rect room = placement_room(placed);
    return (Spot){room.x + placed->origin_x + placed->middle,
                  room.y + placed->origin_y + placed->ground};
}

/* A small sprite on a large canvas is what the artist wants to see, not the canvas. */
static sps_rect subject_of(const Casting *casting)
{
    const sps_layout *layout = casting->layout;
    sps_rect area = casting->reading->area;
    if (casting->report.frames != SPS_FRAMES_WHOLE)
        return (sps_rect){0, 0, layout->width, layout->height};
    return sps_rect_union((sps_rect){layout->shift_x, layout->shift_y, area.width, area.height},
                          layout->shadow);
}

void preview_aim(Preview *preview)
{
    const sps_layout *layout = preview->casting->layout;
    const sps_placement *placed = &layout->placements[preview->frame];
    sps_rect subject = subject_of(preview->casting);
    if (player_shows_one_frame(preview) && !placed->frame.rotated)
        pixel_view_show(preview->view, placement_room(placed), placed->frame.rect);
    else
        pixel_view_show(
            preview->view, subject,
            sps_rect_union(subject, sps_rect_union(layout->shadow, (sps_rect){0, 0, layout->width,
                                                                              layout->height})));
}

static void render(gpointer data, const sps_view *view)
{
    const Preview *preview = data;
    const Casting *casting = preview->casting;
    g_autoptr(Art) shadow =
        casting ? art_new(view->image.width, view->image.height, SPS_RGBA8, NULL, NULL) : NULL;
    if (!shadow)
        return;
    sps_rect place = casting_rect(casting);
    const Art *backdrop = preview->on_layers ? preview->backdrop : casting->reading->backdrop;
    if (backdrop)
        sps_view_image(view, &backdrop->image, -place.x, -place.y);
    if (casting_draw(casting, &(sps_view){shadow->image, view->x, view->y, view->step},
                     (guint8)lround(255 * casting_opacity(casting)), NULL))
        sps_image_blend(&view->image, 0, 0, &shadow->image);
    sps_view_sprites(view, casting->result);
}

/* For tests and the benchmark, under G_MESSAGES_DEBUG=sprite-shadow. */
static gboolean log_drawing(GtkWidget *area, G_GNUC_UNUSED cairo_t *cairo, Preview *preview)
{
    if (!preview->casting)
        return FALSE;
    int x;
    int y;
    gdk_window_get_origin(gtk_widget_get_window(area), &x, &y);
    const sps_placement *placed = &preview->casting->layout->placements[preview->frame];
    Spot origin = pixel_view_to_widget(preview->view, (Spot){0, 0});
    Spot feet = pixel_view_to_widget(preview->view, placement_feet(placed));
    gint64 delay = preview->drawn_for ? g_get_monotonic_time() - preview->drawn_for : 0;
    preview->drawn_for = 0;
    g_debug("drawn delay=%d x=%d y=%d zoom=%d step=%d frame=%u feet_x=%d feet_y=%d tip=%d",
            (int)delay, x + (int)origin.x, y + (int)origin.y, preview->view->zoom,
            preview->view->step, preview->frame, x + (int)feet.x, y + (int)feet.y, placed->tip);
    return FALSE;
}

static void tell(const Preview *preview, const GError *error)
{
    gtk_dialog_set_response_sensitive(GTK_DIALOG(preview->dialog), GTK_RESPONSE_OK, !error);
    if (error) {
        status_set(preview->status, error->message, GIMP_ICON_DIALOG_ERROR);
        return;
    }
    g_autoptr(GPtrArray) notes = casting_warnings(preview->casting);
    gboolean warns = notes->len > 0;
    g_ptr_array_insert(notes, 0, casting_describe(preview->casting));
    if (preview->body->shadow && !casting_needs_new_image(preview->casting))
        add_note(notes, _("Its shadow is replaced."));
    add_decisions(notes, &preview->casting->report);
    g_autofree char *text = notes_join(notes, " ");
    status_set(preview->status, text, warns ? GIMP_ICON_DIALOG_WARNING : NULL);
}

/* While frames grow and shrink, the feet of the current one hold still on the screen. */
static void adopt(Preview *preview, Casting *casting)
{
    g_autoptr(Casting) before = preview->casting;
    guint frame = preview->frame;
    gboolean anchored =
        before && before->layout->count == casting->layout->count && !preview->view->fitting;
    Spot anchor = {0};
    if (anchored) {
        const sps_placement *placed = &before->layout->placements[frame];
        anchor =
            pixel_view_to_widget(preview->view, (Spot){placement_feet(placed).x,
                                                       placement_feet(placed).y - placed->ground});
    }
    preview->casting = casting;
    player_update(preview);
    preview_aim(preview);
    if (anchored && frame == preview->frame) {
        const sps_placement *placed = &casting->layout->placements[frame];
        Spot shown = pixel_view_to_content(preview->view, anchor);
        preview->view->centre.x += round(placement_feet(placed).x - shown.x);
        preview->view->centre.y += round(placement_feet(placed).y - placed->ground - shown.y);
    }
}

static void work(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
    const Order *order = data;
    GError *error = NULL;
    Casting *casting = casting_new(order->reading, &order->settings, &error);
    if (casting)
        g_task_return_pointer(task, casting, (GDestroyNotify)casting_free);
    else
        g_task_return_error(task, error);
}

static gboolean refresh(gpointer data);

static void finish(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    Casting *casting = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    Preview *preview = data;
    preview->busy = FALSE;
    if (casting) {
        preview->drawn_for = ((const Order *)g_task_get_task_data(G_TASK(result)))->asked_at;
        adopt(preview, casting);
    }
    tell(preview, error);
    if (preview->stale && !preview->refresh)
        refresh(preview);
}

static gboolean prepare(Preview *preview, Settings *settings, GError **error)
{
    if (!arguments_read(preview->config, DOOR_LAYER, settings, error))
        return FALSE;
    if (!preview->reading || !reading_serves(preview->reading, settings)) {
        g_clear_pointer(&preview->reading, reading_unref);
        preview->reading = reading_new(preview->body, settings, error);
    }
    return preview->reading != NULL;
}

static gboolean refresh(gpointer data)
{
    Preview *preview = data;
    preview->refresh = 0;
    if (preview->busy)
        return G_SOURCE_REMOVE;
    preview->stale = FALSE;
    Settings settings;
    g_autoptr(GError) error = NULL;
    if (!prepare(preview, &settings, &error)) {
        tell(preview, error);
        return G_SOURCE_REMOVE;
    }
    Order *order = g_new(Order, 1);
    *order = (Order){reading_ref(preview->reading), settings, preview->asked_at};
    g_autoptr(GTask) task = g_task_new(NULL, preview->closed, finish, preview);
    g_task_set_task_data(task, order, order_free);
    preview->busy = TRUE;
    g_task_run_in_thread(task, work);
    return G_SOURCE_REMOVE;
}

/* A preset changes many arguments at once; they make one refresh. */
static void on_change(Preview *preview)
{
    preview->stale = TRUE;
    preview->asked_at = g_get_monotonic_time();
    if (!preview->refresh)
        preview->refresh = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, preview, NULL);
}

static void on_backdrop(GtkComboBox *combo, Preview *preview)
{
    const char *choice = gtk_combo_box_get_active_id(combo);
    preview->on_layers = strcmp(choice, "layers") == 0;
    preview->view->on_color = strcmp(choice, "color") == 0;
    gtk_widget_set_sensitive(g_object_get_data(G_OBJECT(combo), "button"), preview->view->on_color);
    if (preview->on_layers && !preview->backdrop)
        preview->backdrop = backdrop_read(preview->body, NULL);
    gtk_widget_queue_draw(preview->view->area);
}

static void on_ground_color(GimpColorButton *button, Preview *preview)
{
    g_autoptr(OwnedColor) color = gimp_color_button_get_color(button);
    color_from_gegl(color, &preview->view->color);
    gtk_widget_queue_draw(preview->view->area);
}

static void add_backdrop_choice(Preview *preview, GtkWidget *bar)
{
    g_autoptr(OwnedColor) color = color_to_gegl(grass);
    GtkWidget *button =
        gimp_color_button_new(_("Ground color"), 24, 16, color, GIMP_COLOR_AREA_FLAT);
    gimp_color_button_set_update(GIMP_COLOR_BUTTON(button), TRUE);
    g_signal_connect(button, "color-changed", G_CALLBACK(on_ground_color), preview);
    GtkComboBoxText *combo = GTK_COMBO_BOX_TEXT(gtk_combo_box_text_new());
    gtk_widget_set_tooltip_text(GTK_WIDGET(combo), _("What the preview shows under the shadow"));
    gtk_combo_box_text_append(combo, "color", _("Ground color"));
    gtk_combo_box_text_append(combo, "checks", _("Checkerboard"));
    g_autoptr(GPtrArray) beneath = body_surroundings(preview->body, TRUE);
    g_autoptr(GPtrArray) timeline = timeline_find(preview->body->image, SPS_FRAMES_AUTO, NULL);
    if (beneath->len)
        gtk_combo_box_text_append(combo, "layers", _("Layers beneath"));
    g_object_set_data(G_OBJECT(combo), "button", button);
    g_signal_connect(combo, "changed", G_CALLBACK(on_backdrop), preview);
    gtk_combo_box_set_active_id(GTK_COMBO_BOX(combo),
                                beneath->len && !timeline ? "layers" : "color");
    gtk_box_pack_end(GTK_BOX(bar), button, FALSE, FALSE, 0);
    gtk_box_pack_end(GTK_BOX(bar), GTK_WIDGET(combo), FALSE, FALSE, 0);
}

static void preview_close(Preview *preview)
{
    g_cancellable_cancel(preview->closed);
    g_signal_handlers_disconnect_by_data(preview->config, preview);
    g_clear_handle_id(&preview->refresh, g_source_remove);
    g_clear_pointer(&preview->casting, casting_free);
    g_clear_pointer(&preview->reading, reading_unref);
    g_clear_pointer(&preview->backdrop, art_free);
}

static void preview_free(gpointer data)
{
    g_object_unref(((Preview *)data)->closed);
    g_free(data);
}

Preview *preview_new(GtkWidget *dialog, GimpProcedureConfig *config, const Body *body)
{
    Preview *preview = g_new(Preview, 1);
    *preview = (Preview){dialog,
                         gtk_box_new(GTK_ORIENTATION_VERTICAL, GAP),
                         status_new(),
                         config,
                         body,
                         pixel_view_new(VIEW_WIDTH, VIEW_HEIGHT),
                         .closed = g_cancellable_new()};
    PixelView *view = preview->view;
    view->render = render;
    view->overlay = overlay_draw;
    view->data = preview;
    view->color = grass;
    handles_connect(preview);

    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    gtk_box_pack_start(GTK_BOX(bar), view->tools, FALSE, FALSE, 0);
    gtk_box_pack_start(GTK_BOX(bar), player_new(preview), FALSE, FALSE, 0);
    add_backdrop_choice(preview, bar);
    gtk_box_pack_start(GTK_BOX(preview->widget), view->area, TRUE, TRUE, 0);
    gtk_box_pack_start(GTK_BOX(preview->widget), bar, FALSE, FALSE, 0);

    g_object_set_data_full(G_OBJECT(dialog), "preview", preview, preview_free);
    g_signal_connect_swapped(dialog, "destroy", G_CALLBACK(preview_close), preview);
    g_signal_connect_swapped(config, "notify", G_CALLBACK(on_change), preview);
    g_signal_connect_after(view->area, "draw", G_CALLBACK(log_drawing), preview);
    on_change(preview);
    return preview;
}
