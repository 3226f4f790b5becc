#include "dialog/thumbnail.h"

#include <math.h>

enum {
    WIDTH = 104,
    HEIGHT = 72,
    LARGEST_SPRITE = 96
};

Miniature miniature_of(const Casting *casting, guint frame)
{
    const sps_layout *layout = casting->layout;
    sps_rect area = casting->reading->area;
    sps_rect rect = layout->count > 1
                        ? sps_frame_area(&layout->placements[frame].frame)
                        : (sps_rect){layout->shift_x, layout->shift_y, area.width, area.height};
    int step = 1 + (MAX(rect.width, rect.height) - 1) / (4 * LARGEST_SPRITE);
    Art *art =
        art_new(MAX(rect.width / step, 1), MAX(rect.height / step, 1), SPS_RGBA8, NULL, NULL);
    if (art)
        sps_view_sprites(&(sps_view){art->image, rect.x, rect.y, step}, casting->result);
    return (Miniature){art, step};
}

/* Lengths shrink with the sprite. */
static sps_settings for_miniature(sps_settings settings, int step)
{
    settings.blur /= step;
    settings.penumbra /= step;
    settings.lift /= step;
    settings.ground = settings.ground == SPS_GROUND_BASE ? SPS_GROUND_BASE : SPS_GROUND_FEET;
    settings.frames = SPS_FRAMES_WHOLE;
    settings.key.mode = SPS_KEY_NONE;
    return settings;
}

static void paint_fitted(cairo_t *cairo, const sps_image *pixels)
{
    double scale = fmin((WIDTH - 8.0) / pixels->width, (HEIGHT - 8.0) / pixels->height);
    scale = scale >= 1 ? floor(scale) : scale;
    g_autoptr(GdkPixbuf) whole =
        gdk_pixbuf_new_from_data(pixels->pixels, GDK_COLORSPACE_RGB, TRUE, 8, pixels->width,
                                 pixels->height, (int)pixels->stride, NULL, NULL);
    cairo_translate(cairo, floor((WIDTH - pixels->width * scale) / 2),
                    floor((HEIGHT - pixels->height * scale) / 2));
    cairo_scale(cairo, scale, scale);
    gdk_cairo_set_source_pixbuf(cairo, whole, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo),
                             scale >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cairo);
}

static void paint_shadowed(cairo_t *cairo, const Miniature *miniature, const sps_settings *wanted)
{
    sps_settings settings = for_miniature(*wanted, miniature->step);
    g_autoptr(sps_sheet) sheet = NULL;
    g_autoptr(sps_result) result = NULL;
    g_auto(sps_picture) picture = {0};
    if (sps_sheet_read(NULL, &(sps_source){.image = miniature->art->image}, &settings, &sheet,
                       NULL) != SPS_OK ||
        sps_sheet_cast(sheet, &settings, NULL, &result, NULL) != SPS_OK ||
        sps_result_deliver(result, SPS_DELIVER_BAKED, SPS_NO_INDEX, &picture) != SPS_OK)
        return;
    sps_image shown = sps_image_crop(&picture.image, sps_image_bounds(&picture.image));
    if (shown.width)
        paint_fitted(cairo, &shown);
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
