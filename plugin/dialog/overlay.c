/* Cells, ground lines and handles, over the preview. */
#include "dialog/preview.h"

#include <math.h>

/* In widget pixels. */
enum {
    TIP_RADIUS = 6,
    SMALLEST_DRAWN_CELL = 6
};

static const GdkRGBA cell_color = {1, 1, 1, 0.35};
static const GdkRGBA ground_color = {0.3, 0.85, 1, 1};
static const GdkRGBA tip_color = {1, 0.82, 0.2, 1};

/* A dark rim keeps the line visible on any art and in any theme. */
static void stroke_rimmed(cairo_t *cairo, const GdkRGBA *color)
{
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.45);
    cairo_set_line_width(cairo, 3);
    cairo_stroke_preserve(cairo);
    gdk_cairo_set_source_rgba(cairo, color);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

/* Filled rectangles, which cairo draws far faster than it strokes thousands of lines. */
static void add_outline(cairo_t *cairo, const PixelView *view, sps_rect rect)
{
    Spot start = pixel_view_to_widget(view, (Spot){rect.x, rect.y});
    Spot end = pixel_view_to_widget(view, (Spot){rect.x + rect.width, rect.y + rect.height});
    double x = floor(start.x);
    double y = floor(start.y);
    cairo_rectangle(cairo, x - 1, y - 1, floor(end.x) - x + 2, 1);
    cairo_rectangle(cairo, x - 1, floor(end.y), floor(end.x) - x + 2, 1);
    cairo_rectangle(cairo, x - 1, y, 1, floor(end.y) - y);
    cairo_rectangle(cairo, floor(end.x), y, 1, floor(end.y) - y);
}

static gboolean is_worth_drawing(const Preview *preview, const sps_placement *placed)
{
    const PixelView *view = preview->view;
    sps_rect area = sps_frame_area(&placed->frame);
    Spot corner = pixel_view_to_widget(view, (Spot){area.x, area.y});
    double scale = pixel_view_scale(view);
    return area.width * scale >= SMALLEST_DRAWN_CELL && corner.x + area.width * scale >= 0 &&
           corner.y + area.height * scale >= 0 &&
           corner.x <= gtk_widget_get_allocated_width(view->area) &&
           corner.y <= gtk_widget_get_allocated_height(view->area) &&
           (placed == preview_placement(preview) || !player_shows_one_frame(preview));
}

static void draw_frames(const Preview *preview, cairo_t *cairo)
{
    const sps_layout *layout = preview->casting->layout;
    for (size_t i = 0; i < layout->count; i++)
        if (is_worth_drawing(preview, &layout->placements[i]))
            add_outline(cairo, preview->view,
                        player_shows_one_frame(preview)
                            ? placement_room(&layout->placements[i])
                            : sps_frame_area(&layout->placements[i].frame));
    gdk_cairo_set_source_rgba(cairo, &cell_color);
    cairo_fill(cairo);
    for (size_t i = 0; handles_have(preview, GRIP_GROUND) && i < layout->count; i++) {
        const sps_placement *placed = &layout->placements[i];
        double length;
        Spot start = handles_ground_line(preview, placed, &length);
        if (placed->filled && !placed->frame.rotated && is_worth_drawing(preview, placed))
            cairo_rectangle(cairo, floor(start.x), floor(start.y), floor(length), 1);
    }
    gdk_cairo_set_source_rgba(cairo, &ground_color);
    cairo_fill(cairo);
}

void overlay_draw(gpointer data, cairo_t *cairo)
{
    const Preview *preview = data;
    if (!preview->casting)
        return;
    draw_frames(preview, cairo);
    if (handles_have(preview, GRIP_GROUND)) {
        double length;
        Spot start = handles_ground_line(preview, preview_placement(preview), &length);
        cairo_rectangle(cairo, floor(start.x) - LINE_OVERHANG + 0.5, floor(start.y) - 1.5,
                        LINE_OVERHANG - 3, 4);
        cairo_rectangle(cairo, floor(start.x + length) + 2.5, floor(start.y) - 1.5,
                        LINE_OVERHANG - 3, 4);
        gdk_cairo_set_source_rgba(cairo, &ground_color);
        cairo_fill_preserve(cairo);
        stroke_rimmed(cairo, &ground_color);
    }
    if (handles_have(preview, GRIP_TIP)) {
        Spot tip = handles_tip(preview);
        Spot feet = pixel_view_to_widget(preview->view, placement_feet(preview_placement(preview)));
        cairo_move_to(cairo, feet.x, feet.y);
        cairo_line_to(cairo, tip.x, tip.y);
        if (preview->grip == GRIP_TIP)
            stroke_rimmed(cairo, &tip_color);
        cairo_new_path(cairo);
        cairo_arc(cairo, tip.x, tip.y, TIP_RADIUS, 0, 2 * G_PI);
        gdk_cairo_set_source_rgba(cairo, &tip_color);
        cairo_fill_preserve(cairo);
        stroke_rimmed(cairo, &tip_color);
    }
}
