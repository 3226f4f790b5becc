#include "files/quantize.h"

#include <libimagequant.h>

#include "common/messages.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_attr, liq_attr_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_histogram, liq_histogram_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_image, liq_image_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_result, liq_result_destroy)

/* The library wants two at least; of those, the commoner comes first. */
static liq_attr *new_attributes(int most)
{
    liq_attr *attributes = liq_attr_create();
    liq_set_max_colors(attributes, MAX(most, 2));
    return attributes;
}

static void take_palette(liq_result *result, int most, sps_palette *palette)
{
    const liq_palette *found = liq_get_palette(result);
    *palette = (sps_palette){.count = MIN((int)found->count, most)};
    for (int i = 0; i < palette->count; i++) {
        liq_color color = found->entries[i];
        palette->colors[i] = (sps_color){color.r, color.g, color.b, color.a};
    }
}

sps_status quantize_swatches(const sps_swatches *swatches, int most, sps_palette *palette)
{
    g_autofree liq_histogram_entry *entries = g_new(liq_histogram_entry, swatches->count);
    for (size_t i = 0; i < swatches->count; i++) {
        sps_color color = swatches->items[i].color;
        entries[i] = (liq_histogram_entry){{color.r, color.g, color.b, 255},
                                           (unsigned)swatches->items[i].count};
    }
    g_autoptr(liq_attr) attributes = new_attributes(most);
    g_autoptr(liq_histogram) histogram = liq_histogram_create(attributes);
    g_autoptr(liq_result) result = NULL;
    if (liq_histogram_add_colors(histogram, attributes, entries, (int)swatches->count, 0) !=
            LIQ_OK ||
        liq_histogram_quantize(histogram, attributes, &result) != LIQ_OK)
        return SPS_ERROR_MEMORY;
    take_palette(result, most, palette);
    return SPS_OK;
}

Art *quantize_art(const Art *art, int most, GError **error)
{
    const sps_image *source = &art->image;
    g_autoptr(Art) indexed = art_new(source->width, source->height, SPS_INDEXED, art, error);
    if (!indexed)
        return NULL;
    g_autoptr(liq_attr) attributes = new_attributes(most);
    g_autoptr(liq_image) image =
        liq_image_create_rgba(attributes, source->pixels, source->width, source->height, 0);
    g_autoptr(liq_result) result = NULL;
    if (!image || liq_image_quantize(image, attributes, &result) != LIQ_OK ||
        liq_set_dithering_level(result, 0) != LIQ_OK ||
        liq_write_remapped_image(result, image, indexed->image.pixels,
                                 (size_t)source->width * source->height) != LIQ_OK) {
        check_status(SPS_ERROR_MEMORY, NULL, error);
        return NULL;
    }
    take_palette(result, 256, &indexed->palette);
    return g_steal_pointer(&indexed);
}
