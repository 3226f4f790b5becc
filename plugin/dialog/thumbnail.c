#include "dialog/thumbnail.h"

#include <math.h>

enum {
    WIDTH = 116,
    HEIGHT = 84,
    MARGIN = 3,
    LARGEST_SPRITE = 384
};

Miniature miniature_of(const Casting *casting, guint frame)
{
    const sps_layout *layout = casting->layout;
    const sps_placement *placed = &layout->placements[frame];
    const sps_frame *source = &sps_sheet_frames(casting->reading->sheet)[frame];
    sps_rect room = placement_room(placed);
    sps_rect rect = sps_frame_area(&placed->frame);
    if (!placed->frame.rotated)
        rect = sps_rect_intersect(rect,
                                  (sps_rect){room.x + placed->origin_x, room.y + placed->origin_y,
                                             source->width, source->height});
    int step = 1 + (MAX(rect.width, rect.height) - 1) / LARGEST_SPRITE;
    Art *art =
        art_new(MAX(rect.width / step, 1), MAX(rect.height / step, 1), SPS_RGBA8, NULL, NULL);
    if (art)
        sps_view_sprites(&(sps_view){art->image, rect.x, rect.y, step}, casting->result);
    return (Miniature){art, step};
}

/* Centres the whole picture, as far as that keeps the sprite in sight. */
static double corner_of(double room, double scale, sps_rect whole, sps_rect sprite)
{
    double centred = room / 2 - (whole.x + whole.width / 2.0) * scale;
    return floor(CLAMP(centred, MARGIN - sprite.x * scale,
                       room - MARGIN - (sprite.x + sprite.width) * scale));
}

/* The sprite alone sets the scale, so that all thumbnails have the same. */
static void paint_fitted(cairo_t *cairo, const sps_image *pixels, sps_rect sprite)
{
    double scale = fmin(0.55 * WIDTH / sprite.width, 0.7 * HEIGHT / sprite.height);
    scale = scale >= 1 ? floor(scale) : scale;
    sps_rect whole = sps_image_bounds(pixels);
    paint_pixels(cairo, pixels, corner_of(WIDTH, scale, whole, sprite),
                 corner_of(HEIGHT, scale, (sps_rect){.x = whole.y, .width = whole.height},
                           (sps_rect){.x = sprite.y, .width = sprite.height}),
                 scale);
}

static void paint_shadowed(cairo_t *cairo, const Miniature *miniature, const sps_settings *wanted)
{
    sps_settings settings = settings_shrunk(*wanted, miniature->step);
    g_autoptr(sps_sheet) sheet = NULL;
    g_autoptr(sps_result) result = NULL;
    g_auto(sps_picture) picture = {0};
    if (sps_sheet_read(NULL, &(sps_source){.image = miniature->art->image}, &settings, &sheet,
                       NULL) != SPS_OK ||
        sps_sheet_cast(sheet, &settings, NULL, &result, NULL) != SPS_OK ||
        sps_result_deliver(result, SPS_DELIVER_BAKED, SPS_NO_INDEX, &picture) != SPS_OK)
        return;
    sps_rect sprite = sps_image_bounds(&miniature->art->image);
    sprite.x += sps_result_layout(result)->shift_x;
    sprite.y += sps_result_layout(result)->shift_y;
    paint_fitted(cairo, &picture.image, sprite);
}

GtkWidget *thumbnail_new(const Miniature *miniature, const sps_settings *settings, sps_color ground)
{
    int factor = gdk_window_get_scale_factor(gdk_get_default_root_window());
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH * factor, HEIGHT * factor);
    cairo_surface_set_device_scale(surface, factor, factor);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, ground.r / 255.0, ground.g / 255.0, ground.b / 255.0);
    cairo_paint(cairo);
    if (miniature->art)
        paint_shadowed(cairo, miniature, settings);
    cairo_destroy(cairo);
    GtkWidget *image = gtk_image_new_from_surface(surface);
    cairo_surface_destroy(surface);
    return image;
}
