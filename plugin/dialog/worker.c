/* Casting runs on a worker, one at a time and always with the newest settings. */
#include "dialog/preview.h"

#include <math.h>

#include "common/messages.h"

enum {
    /* While a draft keeps up with the pointer, the real cast waits for this long a pause. */
    PAUSE_MILLISECONDS = 150,
    /* A cast this quick is worth waiting for: it then shows in the same frame as the fields. */
    SAME_FRAME_MICROSECONDS = 6000,
};

typedef struct {
    Reading *reading;
    Settings settings;
    gint64 asked_at;
    GAsyncQueue *done;
} Order;

static void order_free(gpointer data)
{
    Order *order = data;
    reading_unref(order->reading);
    g_async_queue_unref(order->done);
    g_free(order);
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
    g_async_queue_push(order->done, task);
}

static void start_order(Preview *preview);

static void finish(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    Casting *casting = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    Preview *preview = data;
    preview->busy = FALSE;
    if (casting && !preview->draft.result)
        preview->drawn_for = ((const Order *)g_task_get_task_data(G_TASK(result)))->asked_at;
    if (casting && (!preview->stale || !preview->draft.result)) {
        draft_drop(&preview->draft);
        preview->shown = casting->settings.core;
    }
    if (casting)
        adopt(preview, casting);
    tell(preview, error);
    if (preview->stale && !preview->refresh && !preview->pause)
        start_order(preview);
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

static void start_order(Preview *preview)
{
    if (preview->busy)
        return;
    preview->stale = FALSE;
    Settings settings;
    g_autoptr(GError) error = NULL;
    if (!prepare(preview, &settings, &error)) {
        tell(preview, error);
        return;
    }
    Order *order = g_new(Order, 1);
    *order =
        (Order){reading_ref(preview->reading), settings, preview->asked_at, g_async_queue_new()};
    g_autoptr(GTask) task = g_task_new(NULL, preview->closed, finish, preview);
    g_task_set_task_data(task, order, order_free);
    preview->busy = TRUE;
    g_task_run_in_thread(task, work);
    g_async_queue_timeout_pop(order->done, SAME_FRAME_MICROSECONDS);
}

static void after_pause(gpointer data)
{
    Preview *preview = data;
    preview->pause = 0;
    start_order(preview);
}

static gboolean refresh(gpointer data)
{
    Preview *preview = data;
    Settings settings;
    preview->refresh = 0;
    g_clear_handle_id(&preview->pause, g_source_remove);
    if (preview->casting && arguments_read(preview->config, DOOR_LAYER, &settings, NULL) &&
        draft_cast(&preview->draft, preview->casting, &settings, preview->view->step)) {
        preview->shown = settings.core;
        preview->drawn_for = preview->asked_at;
        preview->pause = g_timeout_add_once(PAUSE_MILLISECONDS, after_pause, preview);
        gtk_widget_queue_draw(preview->view->area);
    } else {
        start_order(preview);
    }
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

void worker_start(Preview *preview)
{
    preview->closed = g_cancellable_new();
    g_signal_connect_swapped(preview->config, "notify", G_CALLBACK(on_change), preview);
    on_change(preview);
}

void worker_stop(Preview *preview)
{
    g_cancellable_cancel(preview->closed);
    g_clear_object(&preview->closed);
    g_signal_handlers_disconnect_by_data(preview->config, preview);
    g_clear_handle_id(&preview->refresh, g_source_remove);
    g_clear_handle_id(&preview->pause, g_source_remove);
    draft_clear(&preview->draft);
    g_clear_pointer(&preview->casting, casting_free);
    g_clear_pointer(&preview->reading, reading_unref);
}
