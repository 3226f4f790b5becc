/* Steps through a sheet's frames, and plays an animation at its own timings. */
#include "dialog/preview.h"

enum {
    USUAL_DURATION = 100,
    SHORTEST_DURATION = 10,
    MICROSECONDS = 1000
};

gboolean player_shows_one_frame(const Preview *preview)
{
    return preview->casting->layout->count > 1 &&
           gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(preview->single));
}

static gint64 duration_of(const Preview *preview, guint frame)
{
    const Reading *reading = preview->casting->reading;
    int duration = 0;
    if (reading->timeline)
        duration = reading->art->record.durations[frame];
    else if (reading->atlas && frame < reading->atlas->durations->len)
        duration = g_array_index(reading->atlas->durations, int, frame);
    return (gint64)(duration ? MAX(duration, SHORTEST_DURATION) : USUAL_DURATION) * MICROSECONDS;
}

/* The next frame of the same animation; a grid's empty cells are no part of it. */
static guint next_frame(const Preview *preview, guint frame)
{
    const sps_layout *layout = preview->casting->layout;
    gboolean skips_empty = preview->casting->report.frames == SPS_FRAMES_GRID;
    guint next = frame;
    do
        next = (next + 1) % layout->count;
    while (next != frame &&
           (layout->placements[next].frame.animation != layout->placements[frame].frame.animation ||
            (skips_empty && !layout->placements[next].filled)));
    return next;
}

void player_go_to(Preview *preview, guint frame)
{
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(preview->number), frame + 1);
}

/* Deadlines add up, so a late tick does not slow the animation. */
static gboolean tick(G_GNUC_UNUSED GtkWidget *area, GdkFrameClock *clock, gpointer data)
{
    Preview *preview = data;
    if (!preview->casting)
        return G_SOURCE_CONTINUE;
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    guint frame = preview->frame;
    if (now - preview->deadline > G_USEC_PER_SEC)
        preview->deadline = now + duration_of(preview, frame);
    while (now >= preview->deadline) {
        frame = next_frame(preview, frame);
        preview->deadline += duration_of(preview, frame);
    }
    if (frame != preview->frame)
        player_go_to(preview, frame);
    return G_SOURCE_CONTINUE;
}

static void on_play(GtkToggleButton *button, Preview *preview)
{
    if (!gtk_toggle_button_get_active(button)) {
        gtk_widget_remove_tick_callback(preview->view->area, preview->ticker);
        return;
    }
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(preview->single), TRUE);
    preview->deadline = 0;
    preview->ticker = gtk_widget_add_tick_callback(preview->view->area, tick, preview, NULL);
}

static void on_single(GtkToggleButton *button, Preview *preview)
{
    if (!gtk_toggle_button_get_active(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(preview->play), FALSE);
    preview->view->fitting = TRUE;
    if (preview->casting)
        preview_aim(preview);
}

static void on_number(GtkSpinButton *number, Preview *preview)
{
    if (!preview->casting)
        return;
    preview->frame =
        MIN((guint)gtk_spin_button_get_value_as_int(number), preview->casting->layout->count) - 1;
    preview_aim(preview);
}

void player_update(Preview *preview)
{
    const sps_layout *layout = preview->casting->layout;
    guint frame = preview->frame = preview->frame < layout->count ? preview->frame : 0;
    while (!layout->placements[frame].filled)
        frame = (frame + 1) % layout->count;
    double last;
    gtk_spin_button_get_range(GTK_SPIN_BUTTON(preview->number), NULL, &last);
    if (last == (double)layout->count)
        return;
    gtk_widget_set_visible(preview->player, layout->count > 1);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(preview->number), 1, (double)layout->count);
    player_go_to(preview, frame);
    /* A sheet that must shrink to fit shows too little of any shadow. */
    gboolean too_large = layout->width > gtk_widget_get_allocated_width(preview->view->area) ||
                         layout->height > gtk_widget_get_allocated_height(preview->view->area);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(preview->single),
                                 too_large || preview->casting->reading->timeline);
}

GtkWidget *player_new(Preview *preview)
{
    preview->player = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    preview->single = gtk_check_button_new_with_mnemonic(_("On_e frame"));
    preview->number = gtk_spin_button_new_with_range(1, 1, 1);
    preview->play = gtk_toggle_button_new();
    gtk_entry_set_width_chars(GTK_ENTRY(preview->number), 3);
    gtk_widget_set_tooltip_text(
        preview->number, _("The frame to show and to drag; a click on the sheet picks one too"));
    gtk_button_set_image(
        GTK_BUTTON(preview->play),
        gtk_image_new_from_icon_name("media-playback-start", GTK_ICON_SIZE_BUTTON));
    gtk_widget_set_tooltip_text(preview->play, _("Play the animation (Space in the preview)"));
    g_signal_connect(preview->single, "toggled", G_CALLBACK(on_single), preview);
    g_signal_connect(preview->number, "value-changed", G_CALLBACK(on_number), preview);
    g_signal_connect(preview->play, "toggled", G_CALLBACK(on_play), preview);
    gtk_container_add(GTK_CONTAINER(preview->player), preview->single);
    gtk_container_add(GTK_CONTAINER(preview->player), preview->number);
    gtk_container_add(GTK_CONTAINER(preview->player), preview->play);
    gtk_widget_show_all(preview->player);
    g_object_set(preview->player, "no-show-all", TRUE, "visible", FALSE, NULL);
    return preview->player;
}
