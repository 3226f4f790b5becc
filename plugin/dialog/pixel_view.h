/* Shows pixel art at whole-number zooms, with fit and pan. Only what is in view is ever rendered.
 */
#ifndef PIXEL_VIEW_H
#define PIXEL_VIEW_H

#include "dialog/fields.h"

typedef struct {
    double x, y;
} Spot;

typedef struct {
    GtkWidget *area;
    GtkWidget *tools; /* the zoom buttons, for the owner to place */

    /* Draws the content over what the view holds. */
    void (*render)(gpointer data, const sps_view *view);
    /* Optional: draws over that, in the widget's coordinates. */
    void (*overlay)(gpointer data, cairo_t *cairo);
    gpointer data;
    gboolean on_color; /* instead of the checkerboard */
    sps_color color;

    sps_rect content; /* what fits; the view moves with its corner */
    sps_rect clip;    /* what shows of it */
    gboolean fitting;
    int zoom, step; /* one of them is 1 */
    Spot centre;    /* from the content's corner */

    GtkWidget *zoom_label;
    gboolean panning;
    Spot pointer;
} PixelView;

/* Lives as long as its area. An owner's own pointer handlers on the area come first. */
PixelView *pixel_view_new(int width, int height);

void pixel_view_show(PixelView *view, sps_rect content, sps_rect clip);

/* Widget pixels for one of the content's. */
double pixel_view_scale(const PixelView *view);
Spot pixel_view_to_widget(const PixelView *view, Spot spot);
Spot pixel_view_to_content(const PixelView *view, Spot spot);

/* Draws RGBA8 pixels, each `zoom` units wide; they stay sharp unless they must shrink. */
void paint_pixels(cairo_t *cairo, const sps_image *pixels, double x, double y, double zoom);

#endif
