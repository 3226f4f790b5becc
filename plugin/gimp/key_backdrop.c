#include "gimp/key_backdrop.h"

#include "gimp/composite.h"
#include "settings/gegl_colors.h"

#define KEY_PARASITE "sprite-shadow-key"

gboolean layer_is_key_backdrop(GimpLayer *layer)
{
    return item_has_text(GIMP_ITEM(layer), KEY_PARASITE);
}

static void add(GimpImage *image)
{
    /* Translators: the name of a layer that is filled with the art's background color. */
    GimpLayer *layer = layer_new_opaque(image, _("Color key"), canvas_rect(image));
    item_set_text(GIMP_ITEM(layer), KEY_PARASITE, "");
    g_autofree GimpLayer **selected = gimp_image_get_selected_layers(image);
    g_autofree GimpLayer **top = gimp_image_get_layers(image);
    gimp_image_insert_layer(image, layer, NULL,
                            (int)gimp_core_object_array_get_length((GObject **)top));
    gimp_drawable_fill(GIMP_DRAWABLE(layer), GIMP_FILL_BACKGROUND);
    gimp_image_set_selected_layers(image, (const GimpLayer **)selected);
}

/* GIMP fills the new room of a layer without alpha with the background colour. */
static void enlarge(GimpLayer *layer, sps_rect canvas)
{
    if (layer_check_unlocked(layer, NULL))
        layer_reshape(layer, sps_rect_union(drawable_rect(GIMP_DRAWABLE(layer)), canvas));
}

void key_backdrop_fit(const Body *body, sps_color key, sps_rect old_canvas)
{
    g_autoptr(GPtrArray) layers = layers_of(body->image);
    GimpLayer *layer = layers_first(layers, layer_is_key_backdrop);
    /* Then the canvas had transparency before. */
    if (!layer && !sps_rect_contains(composite_bounds(body->image, body->layers), old_canvas))
        return;
    g_autoptr(OwnedColor) color = gegl_color_new(NULL);
    gegl_color_set_pixel(
        color, format_as(AS_RGBA8, gimp_drawable_get_format(GIMP_DRAWABLE(body_lowest(body)))),
        &key);
    gimp_context_push();
    gimp_context_set_background(color);
    if (layer)
        enlarge(layer, canvas_rect(body->image));
    else
        add(body->image);
    gimp_context_pop();
}
