#include "gimp/shadow_layer.h"

#include "gimp/key_backdrop.h"

/* The canvas has its padding now, and must not get it again. */
static Settings settings_to_remember(const Casting *casting)
{
    Settings settings = casting->settings;
    if (settings.core.pad.given)
        settings.core.overflow = SPS_OVERFLOW_CLIP;
    settings.core.pad = (sps_pad){0};
    if (*settings.atlas) {
        g_autofree char *absolute = g_canonicalize_filename(settings.atlas, NULL);
        settings.atlas = g_intern_string(absolute);
    }
    return settings;
}

gboolean shadow_layer_prepare(ShadowLayer *shadow, const Body *body, const Casting *casting,
                              GError **error)
{
    sps_rect place = casting_rect(casting);
    sps_rect drawn = casting->layout->shadow;
    if (!drawn.width)
        drawn = (sps_rect){0, 0, 1, 1};
    *shadow = (ShadowLayer){
        .body = body,
        .casting = casting,
        .rect = {place.x + drawn.x, place.y + drawn.y, drawn.width, drawn.height},
        .pixels = shadow_pixels_new(casting, drawn, error),
        .memo = {settings_to_remember(casting),
                 body->layers,
                 body->selection,
                 body->memo ? body->memo->frames : NULL,
                 0,
                 casting->report.keyed,
                 {casting->reading->origin[0], casting->reading->origin[1]}},
    };
    /* A new layer can still be dropped if the drawing fails; an old one cannot. */
    return shadow->pixels && (!body->shadow || shadow_pixels_finish(shadow->pixels, error));
}

void shadow_layer_clear(ShadowLayer *shadow)
{
    g_clear_pointer(&shadow->pixels, shadow_pixels_free);
}

static void write_pixels(ShadowLayer *shadow, GimpLayer *layer)
{
    shadow->memo.checksum =
        shadow_pixels_write(shadow->pixels, layer, shadow->rect.x, shadow->rect.y);
}

GimpLayer *shadow_layer_build(ShadowLayer *shadow, GError **error)
{
    g_autofree char *source = gimp_item_get_name(GIMP_ITEM(body_lowest(shadow->body)));
    /* Translators: the name of a shadow layer; %s is the name of the layer that casts it. */
    g_autofree char *name = g_strdup_printf(_("%s shadow"), source);
    GimpLayer *layer = layer_new_for(shadow->body->image, name, shadow->rect);
    gimp_layer_set_opacity(layer, 100 * casting_opacity(shadow->casting));
    gimp_layer_set_composite_space(layer, GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR);
    write_pixels(shadow, layer);
    if (shadow_pixels_finish(shadow->pixels, error))
        return layer;
    gimp_item_delete(GIMP_ITEM(layer));
    return NULL;
}

static void remember(const ShadowLayer *shadow, GimpLayer *layer)
{
    const Casting *casting = shadow->casting;
    memo_attach(&shadow->memo, layer);
    if (casting->reading->indexed && casting->palette.count != casting->reading->palette.count)
        palette_set_on_image(shadow->body->image, &casting->palette);
}

static void grow_canvas(const ShadowLayer *shadow)
{
    const Casting *casting = shadow->casting;
    sps_pad growth = casting->report.growth;
    if (casting_needs_new_image(casting) || !sps_pad_grows(growth))
        return;
    sps_rect old = canvas_rect(shadow->body->image);
    gimp_image_resize(shadow->body->image, casting->layout->width, casting->layout->height,
                      growth.left, growth.top);
    if (casting->report.keyed)
        key_backdrop_fit(shadow->body, casting->report.key,
                         (sps_rect){growth.left, growth.top, old.width, old.height});
}

/* A group blends its contents onto what lies below it in its own space, which is linear unless it
 * says otherwise: a 50% shadow would come out a third lighter than in the game. */
static void keep_blending_in_groups(GimpLayer *layer)
{
    for (GimpLayer *group = layer_parent(layer); group; group = layer_parent(group))
        if (gimp_layer_get_mode(group) == GIMP_LAYER_MODE_NORMAL &&
            gimp_layer_get_composite_space(group) == GIMP_LAYER_COLOR_SPACE_AUTO)
            gimp_layer_set_composite_space(group, GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR);
}

static GimpLayer *neighbour_of(const ShadowLayer *shadow)
{
    return shadow->memo.above ? shadow->body->layers->pdata[0] : body_lowest(shadow->body);
}

static int position_of(GimpLayer *layer)
{
    return gimp_image_get_item_position(gimp_item_get_image(GIMP_ITEM(layer)), GIMP_ITEM(layer));
}

void shadow_layer_insert(ShadowLayer *shadow, GimpLayer *layer)
{
    const Body *body = shadow->body;
    GimpLayer *neighbour = neighbour_of(shadow);
    g_autofree GimpLayer **selected_layers = gimp_image_get_selected_layers(body->image);
    remember(shadow, layer);
    gimp_image_insert_layer(body->image, layer, layer_parent(neighbour),
                            position_of(neighbour) + !shadow->memo.above);
    keep_blending_in_groups(layer);
    grow_canvas(shadow);
    gimp_image_set_selected_layers(body->image, (const GimpLayer **)selected_layers);
}

/* The layer only grows, so that nothing of the mask is lost; new room is left unmasked. */
static void reshape_masked(GimpLayer *layer, sps_rect wanted)
{
    GimpDrawable *mask = GIMP_DRAWABLE(gimp_layer_get_mask(layer));
    sps_rect before = drawable_rect(GIMP_DRAWABLE(layer));
    g_autoptr(Art) painted = pixels_read(mask, before, AS_STORED, NULL);
    if (!painted)
        return;
    layer_reshape(layer, sps_rect_union(before, wanted));
    gimp_drawable_fill(mask, GIMP_FILL_WHITE);
    pixels_write(mask, before.x, before.y, &painted->image, AS_STORED);
}

/* Art that has gained or lost its key would hide the shadow, or be darkened by it. */
static void change_sides(const ShadowLayer *shadow, GimpLayer *layer)
{
    GimpLayer *neighbour = neighbour_of(shadow);
    GimpLayer *parent = layer_parent(neighbour);
    int position = position_of(neighbour);
    gboolean leaves_gap = layer_parent(layer) == parent && position_of(layer) < position;
    gimp_image_reorder_item(shadow->body->image, GIMP_ITEM(layer), GIMP_ITEM(parent),
                            position - leaves_gap + !shadow->memo.above);
}

void shadow_layer_refill(ShadowLayer *shadow)
{
    GimpLayer *layer = shadow->body->shadow;
    if (gimp_layer_get_mask(layer))
        reshape_masked(layer, shadow->rect);
    else
        layer_reshape(layer, shadow->rect);
    gimp_drawable_fill(GIMP_DRAWABLE(layer), GIMP_FILL_TRANSPARENT);
    write_pixels(shadow, layer);
    remember(shadow, layer);
    if (shadow->memo.above != shadow->body->memo->above)
        change_sides(shadow, layer);
    grow_canvas(shadow);
}
