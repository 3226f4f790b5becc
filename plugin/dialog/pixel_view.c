#include "dialog/pixel_view.h"

#include <math.h>

#include "files/art.h"

enum {
    MOST_ZOOM = 64,
    MOST_FIT_ZOOM = 24,
    MOST_STEP = 256,
    FIT_MARGIN = 16,
    CHECK_SIZE = 8,
    SCROLL_STEP = 40
};

/* Zooms count in device pixels, which keeps them sharp on any screen. */
static Spot device_size(const PixelView *view)
{
    int factor = gtk_widget_get_scale_factor(view->area);
    return (Spot){gtk_widget_get_allocated_width(view->area) * factor,
                  gtk_widget_get_allocated_height(view->area) * factor};
}

/* Where the content's (0, 0) lies, on a whole device pixel. */
static Spot device_origin(const PixelView *view)
{
    Spot size = device_size(view);
    double scale = (double)view->zoom / view->step;
    return (Spot){round(size.x / 2 - (view->content.x + view->centre.x) * scale),
                  round(size.y / 2 - (view->content.y + view->centre.y) * scale)};
}

double pixel_view_scale(const PixelView *view)
{
    return (double)view->zoom / view->step / gtk_widget_get_scale_factor(view->area);
}

Spot pixel_view_to_widget(const PixelView *view, Spot spot)
{
    Spot origin = device_origin(view);
    int factor = gtk_widget_get_scale_factor(view->area);
    return (Spot){origin.x / factor + spot.x * pixel_view_scale(view),
                  origin.y / factor + spot.y * pixel_view_scale(view)};
}

Spot pixel_view_to_content(const PixelView *view, Spot spot)
{
    Spot origin = pixel_view_to_widget(view, (Spot){0, 0});
    return (Spot){(spot.x - origin.x) / pixel_view_scale(view),
                  (spot.y - origin.y) / pixel_view_scale(view)};
}

static void set_zoom(PixelView *view, int zoom, int step)
{
    if (zoom == view->zoom && step == view->step)
        return;
    view->zoom = zoom;
    view->step = step;
    g_autofree char *text = g_strdup_printf("%d:%d", zoom, step);
    gtk_label_set_text(GTK_LABEL(view->zoom_label), text);
}

static void refit(PixelView *view)
{
    if (view->fitting && view->content.width) {
        Spot size = device_size(view);
        double scale = fmin(fmax(size.x - 2 * FIT_MARGIN, 1) / view->content.width,
                            fmax(size.y - 2 * FIT_MARGIN, 1) / view->content.height);
        set_zoom(view, CLAMP((int)scale, 1, MOST_FIT_ZOOM),
                 scale < 1 ? (int)fmin(ceil(1 / scale), MOST_STEP) : 1);
        view->centre = (Spot){view->content.width / 2.0, view->content.height / 2.0};
    }
    gtk_widget_queue_draw(view->area);
}

void pixel_view_show(PixelView *view, sps_rect content, sps_rect clip)
{
    view->content = content;
    view->clip = clip;
    refit(view);
}

static void fit(PixelView *view)
{
    view->fitting = TRUE;
    refit(view);
}

/* Levels run …, 1:3, 1:2, 1:1, 2:1, 3:1, …, in longer strides far from 1:1. */
static void zoom_by(PixelView *view, int direction)
{
    int level = view->zoom - view->step;
    level += direction * (1 + ABS(level) / 4);
    view->fitting = FALSE;
    set_zoom(view, CLAMP(level + 1, 1, MOST_ZOOM), CLAMP(1 - level, 1, MOST_STEP));
    refit(view);
}

static void zoom_in(PixelView *view)
{
    zoom_by(view, 1);
}

static void zoom_out(PixelView *view)
{
    zoom_by(view, -1);
}

static void pan(PixelView *view, double x, double y)
{
    view->fitting = FALSE;
    view->centre.x = CLAMP(view->centre.x + x / pixel_view_scale(view), 0, view->content.width);
    view->centre.y = CLAMP(view->centre.y + y / pixel_view_scale(view), 0, view->content.height);
    refit(view);
}

void paint_pixels(cairo_t *cairo, const sps_image *pixels, double x, double y, double zoom)
{
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new_from_data(pixels->pixels, GDK_COLORSPACE_RGB, TRUE, 8, pixels->width,
                                 pixels->height, (int)pixels->stride, NULL, NULL);
    double device_scale = 1;
    cairo_surface_get_device_scale(cairo_get_target(cairo), &device_scale, NULL);
    device_scale *= zoom;
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, zoom, zoom);
    gdk_cairo_set_source_pixbuf(cairo, pixbuf, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo),
                             device_scale >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

static void paint_checks(cairo_t *cairo)
{
    cairo_pattern_t *checks = gimp_cairo_checkerboard_create(cairo, CHECK_SIZE, NULL, NULL);
    cairo_set_source(cairo, checks);
    cairo_paint(cairo);
    cairo_pattern_destroy(checks);
}

static void paint_content(const PixelView *view, cairo_t *cairo)
{
    Spot first = pixel_view_to_content(view, (Spot){0, 0});
    Spot size = device_size(view);
    int step = view->step;
    sps_rect seen = {(int)floor(first.x / step) * step, (int)floor(first.y / step) * step,
                     ((int)size.x / view->zoom + 2) * step, ((int)size.y / view->zoom + 2) * step};
    seen = sps_rect_intersect(seen, view->clip);
    g_autoptr(Art) pixels = art_new((seen.width + step - 1) / step, (seen.height + step - 1) / step,
                                    SPS_RGBA8, NULL, NULL);
    if (!pixels || !seen.width)
        return;
    if (view->on_color)
        sps_image_fill(&pixels->image, &view->color);
    view->render(view->data, &(sps_view){pixels->image, seen.x, seen.y, step});
    Spot corner = pixel_view_to_widget(view, (Spot){seen.x, seen.y});
    paint_pixels(cairo, &pixels->image, corner.x, corner.y, pixel_view_scale(view) * step);
}

static gboolean draw(GtkWidget *area, cairo_t *cairo, PixelView *view)
{
    GtkStyleContext *style = gtk_widget_get_style_context(area);
    int width = gtk_widget_get_allocated_width(area);
    int height = gtk_widget_get_allocated_height(area);
    if (view->on_color) {
        cairo_set_source_rgb(cairo, view->color.r / 255.0, view->color.g / 255.0,
                             view->color.b / 255.0);
        cairo_paint(cairo);
    } else {
        paint_checks(cairo);
    }
    paint_content(view, cairo);
    if (view->overlay)
        view->overlay(view->data, cairo);
    if (gtk_widget_has_visible_focus(area))
        gtk_render_focus(style, cairo, 1, 1, width - 2, height - 2);
    return FALSE;
}

static gboolean on_pointer(GtkWidget *area, GdkEvent *event, PixelView *view)
{
    Spot spot;
    gdk_event_get_coords(event, &spot.x, &spot.y);
    if (event->type == GDK_BUTTON_PRESS)
        gtk_widget_grab_focus(area);
    if (event->type != GDK_MOTION_NOTIFY)
        view->panning = event->type == GDK_BUTTON_PRESS;
    else if (view->panning)
        pan(view, view->pointer.x - spot.x, view->pointer.y - spot.y);
    view->pointer = spot;
    return TRUE;
}

/* As on GIMP's canvas: Ctrl zooms about the pointer, and Shift goes sideways. */
static gboolean on_scroll(G_GNUC_UNUSED GtkWidget *area, GdkEventScroll *event, PixelView *view)
{
    int direction =
        event->direction == GDK_SCROLL_UP || event->direction == GDK_SCROLL_LEFT ? -1 : 1;
    gboolean sideways = (event->state & GDK_SHIFT_MASK) || event->direction == GDK_SCROLL_LEFT ||
                        event->direction == GDK_SCROLL_RIGHT;
    if (!(event->state & GDK_CONTROL_MASK)) {
        pan(view, sideways ? direction * SCROLL_STEP : 0, sideways ? 0 : direction * SCROLL_STEP);
        return TRUE;
    }
    Spot under = pixel_view_to_content(view, (Spot){event->x, event->y});
    zoom_by(view, -direction);
    Spot moved = pixel_view_to_widget(view, under);
    pan(view, moved.x - event->x, moved.y - event->y);
    return TRUE;
}

static gboolean on_key(G_GNUC_UNUSED GtkWidget *area, GdkEventKey *event, PixelView *view)
{
    guint32 key = gdk_keyval_to_unicode(event->keyval);
    gboolean is_arrow = event->keyval >= GDK_KEY_Left && event->keyval <= GDK_KEY_Down;
    int direction = event->keyval <= GDK_KEY_Up ? -SCROLL_STEP : SCROLL_STEP;
    gboolean sideways = event->keyval == GDK_KEY_Left || event->keyval == GDK_KEY_Right;
    if (key == '+' || key == '=' || key == '-')
        zoom_by(view, key == '-' ? -1 : 1);
    else if (key == '0')
        fit(view);
    else if (is_arrow)
        pan(view, sideways ? direction : 0, sideways ? 0 : direction);
    else
        return FALSE;
    return TRUE;
}

static void add_tool(PixelView *view, const char *icon, const char *tooltip,
                     void (*action)(PixelView *view))
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon, GTK_ICON_SIZE_BUTTON);
    gtk_button_set_relief(GTK_BUTTON(button), GTK_RELIEF_NONE);
    gtk_widget_set_tooltip_text(button, tooltip);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(action), view);
    gtk_box_pack_start(GTK_BOX(view->tools), button, FALSE, FALSE, 0);
}

PixelView *pixel_view_new(int width, int height)
{
    PixelView *view = g_new(PixelView, 1);
    *view = (PixelView){.area = gtk_drawing_area_new(),
                        .tools = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0),
                        .fitting = TRUE,
                        .zoom = 1,
                        .step = 1,
                        .zoom_label = gtk_label_new("1:1")};
    g_object_set_data_full(G_OBJECT(view->area), "pixel-view", view, g_free);
    g_object_set(view->area, "width-request", width, "height-request", height, "expand", TRUE,
                 "can-focus", TRUE, NULL);
    gtk_widget_add_events(view->area, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                          GDK_POINTER_MOTION_MASK | GDK_SCROLL_MASK);
    g_signal_connect(view->area, "draw", G_CALLBACK(draw), view);
    g_signal_connect_swapped(view->area, "size-allocate", G_CALLBACK(refit), view);
    g_signal_connect_after(view->area, "button-press-event", G_CALLBACK(on_pointer), view);
    g_signal_connect_after(view->area, "button-release-event", G_CALLBACK(on_pointer), view);
    g_signal_connect_after(view->area, "motion-notify-event", G_CALLBACK(on_pointer), view);
    g_signal_connect_after(view->area, "scroll-event", G_CALLBACK(on_scroll), view);
    g_signal_connect_after(view->area, "key-press-event", G_CALLBACK(on_key), view);

    add_tool(view, GIMP_ICON_ZOOM_OUT, _("Zoom out (−)"), zoom_out);
    gtk_label_set_width_chars(GTK_LABEL(view->zoom_label), 4);
    gtk_box_pack_start(GTK_BOX(view->tools), view->zoom_label, FALSE, FALSE, 0);
    add_tool(view, GIMP_ICON_ZOOM_IN, _("Zoom in (+)"), zoom_in);
    add_tool(view, GIMP_ICON_ZOOM_FIT_BEST, _("Fit (0)"), fit);
    return view;
}
