#include "dialog/swatches.h"

#include <stdlib.h>
#include <string.h>

#include "settings/gegl_colors.h"

enum {
    MOST_SWATCHES = 120,
    SWATCH_WIDTH = 22,
    SWATCH_HEIGHT = 12,
    COLUMNS = 8
};

typedef struct {
    GimpProcedureConfig *config;
    sps_color original;
    GtkWidget *button;
} Swatch;

/* What `pair` turns `color` into, if it names it. */
static gboolean pair_replaces(const char *pair, sps_color color, sps_color *replacement)
{
    g_auto(GStrv) sides = g_strsplit(pair, "=", 2);
    sps_color from;
    return sides[0] && sides[1] && color_parse(g_strstrip(sides[0]), &from) &&
           memcmp(&from, &color, sizeof from) == 0 &&
           color_parse(g_strstrip(sides[1]), replacement);
}

static char **current_pairs(const Swatch *swatch)
{
    g_autofree char *swap = NULL;
    g_object_get(swatch->config, "swap", &swap, NULL);
    return g_strsplit(swap ? swap : "", ",", -1);
}

static void on_chosen(GimpColorButton *button, const Swatch *swatch)
{
    g_autoptr(OwnedColor) given = gimp_color_button_get_color(button);
    sps_color chosen = swatch->original;
    color_from_gegl(given, &chosen);
    g_auto(GStrv) pairs = current_pairs(swatch);
    g_autoptr(GPtrArray) kept = notes_new();
    for (char **pair = pairs; *pair; pair++)
        if (!pair_replaces(*pair, swatch->original, &(sps_color){0}))
            add_note(kept, "%s", *pair);
    g_autofree char *from = color_format(swatch->original);
    g_autofree char *to = color_format(chosen);
    if (strcmp(from, to) != 0)
        add_note(kept, "%s=%s", from, to);
    g_autofree char *swap = notes_join(kept, ",");
    g_object_set(swatch->config, "swap", swap, NULL);
}

static void follow_swap(GtkWidget *button)
{
    Swatch *swatch = g_object_get_data(G_OBJECT(button), "swatch");
    sps_color shown = swatch->original;
    g_auto(GStrv) pairs = current_pairs(swatch);
    for (char **pair = pairs; *pair && !pair_replaces(*pair, swatch->original, &shown); pair++) {
    }
    g_autoptr(OwnedColor) color = color_to_gegl(shown);
    g_signal_handlers_block_matched(button, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, swatch);
    gimp_color_button_set_color(GIMP_COLOR_BUTTON(button), color);
    g_signal_handlers_unblock_matched(button, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, swatch);
}

/* The colour as it is, over a button with what it becomes. */
static GtkWidget *swatch_new(GimpProcedureConfig *config, const sps_swatch *found)
{
    g_autoptr(OwnedColor) color = color_to_gegl(found->color);
    g_autofree char *name = color_format(found->color);
    g_autofree char *title = g_strdup_printf(_("Replace %s"), name);
    Swatch *swatch = g_new(Swatch, 1);
    *swatch = (Swatch){
        config, found->color,
        gimp_color_button_new(title, SWATCH_WIDTH, SWATCH_HEIGHT, color, GIMP_COLOR_AREA_FLAT)};
    g_object_set_data_full(G_OBJECT(swatch->button), "swatch", swatch, g_free);
    gimp_color_button_set_update(GIMP_COLOR_BUTTON(swatch->button), TRUE);
    g_signal_connect(swatch->button, "color-changed", G_CALLBACK(on_chosen), swatch);
    g_signal_connect_object(config, "notify::swap", G_CALLBACK(follow_swap), swatch->button,
                            G_CONNECT_SWAPPED);
    follow_swap(swatch->button);

    GtkWidget *original = gimp_color_area_new(color, GIMP_COLOR_AREA_FLAT, 0);
    gtk_widget_set_size_request(original, SWATCH_WIDTH, SWATCH_HEIGHT / 2);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    gtk_container_add(GTK_CONTAINER(box), original);
    gtk_container_add(GTK_CONTAINER(box), swatch->button);
    gtk_widget_set_tooltip_text(box, title);
    return box;
}

static int by_count(const void *a, const void *b)
{
    gint64 difference = ((const sps_swatch *)b)->count - ((const sps_swatch *)a)->count;
    return (difference > 0) - (difference < 0);
}

GtkWidget *swatches_new(GimpProcedureConfig *config, const sps_image *image, const sps_scope *scope)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", GAP, "column-spacing", 2, NULL);
    sps_swatches swatches = {.by = SPS_BY_RGB};
    if (sps_swatches_add(NULL, &swatches, image, scope) == SPS_OK && swatches.count) {
        qsort(swatches.items, swatches.count, sizeof *swatches.items, by_count);
        for (int i = 0; i < (int)MIN(swatches.count, MOST_SWATCHES); i++)
            gtk_grid_attach(GTK_GRID(grid), swatch_new(config, &swatches.items[i]), i % COLUMNS,
                            i / COLUMNS, 1, 1);
    }
    sps_swatches_clear(&swatches);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "min-content-height", 140, "vexpand", TRUE, NULL);
    gtk_container_add(GTK_CONTAINER(scroller), grid);
    return scroller;
}
