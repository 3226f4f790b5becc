#include "dialog/preview.h"

#include <string.h>

#include "dialog/thumbnail.h"
#include "settings/presets.h"

enum {
    COLUMNS = 5,
    TALLEST_GALLERY = 350
};

typedef struct {
    Preview *preview;
    GtkWidget *button, *label, *popover, *gallery, *name, *save, *remove;
    GPtrArray *names, *labels, *settings; /* of each preset */
    int current;                          /* the one that the fields match, or -1 */
} Picker;

static void picker_free(gpointer data)
{
    Picker *picker = data;
    g_ptr_array_unref(picker->names);
    g_ptr_array_unref(picker->labels);
    g_ptr_array_unref(picker->settings);
    g_free(picker);
}

static void add_preset(Picker *picker, const char *name, const char *label)
{
    Settings settings = settings_default();
    if (!preset_apply(name, DOOR_LAYER, &settings, NULL))
        return;
    g_ptr_array_add(picker->names, g_strdup(name));
    g_ptr_array_add(picker->labels, g_strdup(label));
    g_ptr_array_add(picker->settings, g_memdup2(&settings, sizeof settings));
}

static gboolean looks_the_same(const Settings *a, const Settings *b)
{
    FOR_EACH_SETTING (setting, DOOR_LAYER) {
        if (!preset_holds(setting))
            continue;
        g_autofree char *first = setting_format(setting, a);
        g_autofree char *second = setting_format(setting, b);
        if (strcmp(first, second) != 0)
            return FALSE;
    }
    return TRUE;
}

/* Saved presets come last, and win over a built-in one that is the same. */
static void name_current(Picker *picker)
{
    Settings settings;
    arguments_read(picker->preview->config, DOOR_LAYER, &settings, NULL);
    int i = (int)picker->names->len - 1;
    while (i >= 0 && !looks_the_same(picker->settings->pdata[i], &settings))
        i--;
    picker->current = i;
    const char *label = i >= 0 ? picker->labels->pdata[i] : _("Custom");
    if (strcmp(gtk_label_get_text(GTK_LABEL(picker->label)), label) != 0)
        gtk_label_set_text(GTK_LABEL(picker->label), label);
}

static void load_presets(Picker *picker)
{
    g_ptr_array_set_size(picker->names, 0);
    g_ptr_array_set_size(picker->labels, 0);
    g_ptr_array_set_size(picker->settings, 0);
    for (const BuiltInPreset *preset = built_in_presets; preset->name; preset++)
        add_preset(picker, preset->name, _(preset->label));
    g_auto(GStrv) saved = saved_preset_names();
    for (char **name = saved; *name; name++)
        add_preset(picker, *name, *name);
    name_current(picker);
}

static void destroy_child(GtkWidget *child, G_GNUC_UNUSED gpointer data)
{
    gtk_widget_destroy(child);
}

static void fill_gallery(Picker *picker)
{
    const Preview *preview = picker->preview;
    Miniature miniature =
        preview->casting ? miniature_of(preview->casting, preview->frame) : (Miniature){0};
    gtk_container_foreach(GTK_CONTAINER(picker->gallery), destroy_child, NULL);
    for (guint i = 0; i < picker->names->len; i++) {
        GtkWidget *tile = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
        gtk_container_add(GTK_CONTAINER(tile),
                          thumbnail_new(&miniature,
                                        &((const Settings *)picker->settings->pdata[i])->core,
                                        preview->view->color));
        gtk_container_add(GTK_CONTAINER(tile),
                          g_object_new(GTK_TYPE_LABEL, "label", picker->labels->pdata[i],
                                       "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 10,
                                       NULL));
        gtk_container_add(GTK_CONTAINER(picker->gallery), tile);
    }
    gtk_widget_show_all(picker->gallery);
    g_clear_pointer(&miniature.art, art_free);
}

static void on_open(GtkToggleButton *button, Picker *picker)
{
    if (!gtk_toggle_button_get_active(button))
        return;
    fill_gallery(picker);
    gtk_widget_grab_focus(GTK_WIDGET(
        gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(picker->gallery), MAX(picker->current, 0))));
}

static gboolean is_saved(const char *name)
{
    g_auto(GStrv) saved = saved_preset_names();
    return g_strv_contains((const char *const *)saved, name);
}

static void on_chosen(G_GNUC_UNUSED GtkFlowBox *gallery, GtkFlowBoxChild *tile, Picker *picker)
{
    const char *name = picker->names->pdata[gtk_flow_box_child_get_index(tile)];
    Settings settings;

    arguments_read(picker->preview->config, DOOR_LAYER, &settings, NULL);
    preset_choose(name, DOOR_LAYER, &settings, NULL);
    gtk_entry_set_text(GTK_ENTRY(picker->name), is_saved(name) ? name : "");
    arguments_write(picker->preview->config, DOOR_LAYER, &settings);
    gtk_widget_hide(picker->popover);
}

static char *typed_name(const Picker *picker)
{
    return g_strstrip(g_strdup(gtk_entry_get_text(GTK_ENTRY(picker->name))));
}

static void on_name(Picker *picker)
{
    g_autofree char *name = typed_name(picker);
    gtk_button_set_label(GTK_BUTTON(picker->save), is_saved(name) ? _("Re_place") : _("Sa_ve"));
    gtk_widget_set_sensitive(picker->save, *name != '\0');
    gtk_widget_set_sensitive(picker->remove, is_saved(name));
}

static void on_save_or_delete(GtkWidget *widget, Picker *picker)
{
    g_autofree char *name = typed_name(picker);
    g_autoptr(GError) error = NULL;
    Settings settings;
    if (widget == picker->remove)
        preset_delete(name, &error);
    else if (*name && arguments_read(picker->preview->config, DOOR_LAYER, &settings, &error))
        preset_save(name, &settings, &error);
    if (error)
        status_set(picker->preview->status, error->message, GIMP_ICON_DIALOG_ERROR);
    load_presets(picker);
    fill_gallery(picker);
    on_name(picker);
}

static GtkWidget *name_bar_new(Picker *picker)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    GtkWidget *label = gtk_label_new_with_mnemonic(_("_Name"));
    picker->name = g_object_new(GTK_TYPE_ENTRY, "max-length", 60, "placeholder-text",
                                _("A name for the current look"), "hexpand", TRUE, NULL);
    picker->save = gtk_button_new_with_mnemonic("");
    picker->remove = gtk_button_new_with_mnemonic(_("_Delete"));
    gtk_label_set_mnemonic_widget(GTK_LABEL(label), picker->name);
    g_signal_connect_swapped(picker->name, "changed", G_CALLBACK(on_name), picker);
    g_signal_connect(picker->name, "activate", G_CALLBACK(on_save_or_delete), picker);
    g_signal_connect(picker->save, "clicked", G_CALLBACK(on_save_or_delete), picker);
    g_signal_connect(picker->remove, "clicked", G_CALLBACK(on_save_or_delete), picker);
    GtkWidget *parts[] = {label, picker->name, picker->save, picker->remove};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_container_add(GTK_CONTAINER(bar), parts[i]);
    on_name(picker);
    return bar;
}

static GtkWidget *popover_content_new(Picker *picker)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  GAP, "border-width", GAP, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "min-content-height", TALLEST_GALLERY, NULL);
    picker->gallery = g_object_new(
        GTK_TYPE_FLOW_BOX, "min-children-per-line", COLUMNS, "max-children-per-line", COLUMNS,
        "homogeneous", TRUE, "selection-mode", GTK_SELECTION_NONE, "valign", GTK_ALIGN_START, NULL);
    g_signal_connect(picker->gallery, "child-activated", G_CALLBACK(on_chosen), picker);
    gtk_container_add(GTK_CONTAINER(scroller), picker->gallery);
    gtk_container_add(GTK_CONTAINER(box), scroller);
    gtk_container_add(GTK_CONTAINER(box), name_bar_new(picker));
    gtk_widget_show_all(box);
    return box;
}

static void on_destroy(Picker *picker)
{
    g_signal_handlers_disconnect_by_data(picker->preview->config, picker);
}

GtkWidget *preset_picker_new(Preview *preview)
{
    Picker *picker = g_new(Picker, 1);
    *picker = (Picker){
        preview,
        gtk_menu_button_new(),
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
        .names = notes_new(),
        .labels = notes_new(),
        .settings = g_ptr_array_new_with_free_func(g_free)};
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    gtk_box_pack_start(GTK_BOX(face), picker->label, TRUE, TRUE, 0);
    gtk_box_pack_start(GTK_BOX(face),
                       gtk_image_new_from_icon_name("pan-down-symbolic", GTK_ICON_SIZE_BUTTON),
                       FALSE, FALSE, 0);
    gtk_container_remove(GTK_CONTAINER(picker->button), gtk_bin_get_child(GTK_BIN(picker->button)));
    gtk_container_add(GTK_CONTAINER(picker->button), face);
    gtk_widget_set_tooltip_text(
        picker->button, _("Choose a look, or save this one for the dialog and the command"));

    picker->popover = gtk_popover_new(picker->button);
    gtk_container_add(GTK_CONTAINER(picker->popover), popover_content_new(picker));
    gtk_menu_button_set_popover(GTK_MENU_BUTTON(picker->button), picker->popover);
    load_presets(picker);
    g_object_set_data_full(G_OBJECT(preview->dialog), "preset-picker", picker, picker_free);
    g_signal_connect_after(picker->button, "toggled", G_CALLBACK(on_open), picker);
    g_signal_connect_swapped(preview->config, "notify", G_CALLBACK(name_current), picker);
    g_signal_connect_swapped(preview->dialog, "destroy", G_CALLBACK(on_destroy), picker);
    return picker->button;
}
