#include "gimp/shadow_pixels.h"

#include "gimp/relay.h"

struct ShadowPixels {
    const Casting *casting;
    sps_rect rect;
    Art *art;
    Relay *drawing;  /* a step for each band; the last also makes the checksum */
    sps_rect *shown; /* of each band */
    guint32 checksum;
    GError *error;
};

static void draw_band(gpointer data, int band)
{
    ShadowPixels *pixels = data;
    sps_rect rows = band_rect(&pixels->art->image, band);
    sps_view view = {sps_image_crop(&pixels->art->image, rows), pixels->rect.x,
                     pixels->rect.y + rows.y, 1};
    if (!pixels->error && casting_draw(pixels->casting, &view, 255, &pixels->error))
        pixels->shown[band] = sps_image_bounds(&view.image);
    if (band == band_count(&pixels->art->image) - 1)
        pixels->checksum = checksum_of(&pixels->art->image);
}

ShadowPixels *shadow_pixels_new(const Casting *casting, sps_rect rect, GError **error)
{
    Art *art = art_new(rect.width, rect.height, SPS_RGBA8, NULL, error);
    if (!art)
        return NULL;
    int bands = band_count(&art->image);
    ShadowPixels *pixels = g_new(ShadowPixels, 1);
    *pixels = (ShadowPixels){casting, rect, art, .shown = g_new0(sps_rect, bands)};
    pixels->drawing = relay_start(draw_band, pixels, bands);
    return pixels;
}

void shadow_pixels_free(ShadowPixels *pixels)
{
    relay_free(pixels->drawing);
    art_free(pixels->art);
    g_clear_error(&pixels->error);
    g_free(pixels->shown);
    g_free(pixels);
}

gboolean shadow_pixels_finish(ShadowPixels *pixels, GError **error)
{
    relay_await(pixels->drawing, G_MAXINT);
    if (pixels->error)
        g_propagate_error(error, g_error_copy(pixels->error));
    return !pixels->error;
}

static sps_rect shown_part(gpointer data, int band)
{
    ShadowPixels *pixels = data;
    relay_await(pixels->drawing, band);
    return pixels->shown[band];
}

/* By index, since the entry may not be in the image's palette yet. */
static void write_indexed(ShadowPixels *pixels, GimpDrawable *drawable, int x, int y)
{
    shadow_pixels_finish(pixels, NULL);
    const sps_image *shape = &pixels->art->image;
    ptrdiff_t stride = (ptrdiff_t)shape->width * SPS_PAIRED;
    sps_image pairs = {g_malloc_n(shape->height, stride), shape->width, shape->height, stride,
                       SPS_PAIRED};
    sps_paired_from_shape(shape, (guint8)pixels->casting->index, &pairs);
    pixels_write_bands(drawable, x, y, &pairs, AS_STORED, shown_part, pixels);
    g_free(pairs.pixels);
}

guint32 shadow_pixels_write(ShadowPixels *pixels, GimpLayer *layer, int x, int y)
{
    GimpDrawable *drawable = GIMP_DRAWABLE(layer);
    if (pixels->casting->reading->indexed && pixels->casting->settings.blend == BLEND_ALPHA) {
        write_indexed(pixels, drawable, x, y);
        return pixels->checksum;
    }
    gboolean is_exact =
        pixels_write_bands(drawable, x, y, &pixels->art->image, AS_RGBA8, shown_part, pixels);
    guint32 checksum = pixels->checksum;
    /* Grey and linear layers give back other values than they were given. */
    if (!is_exact)
        checksum_of_layer(layer, &checksum, NULL);
    return checksum;
}
