#include "gimp/recoloring.h"

#include <string.h>

#include "common/context.h"
#include "gimp/key_backdrop.h"

/* One layer's pixels: as GIMP holds them, and as the core takes them. */
typedef struct {
    GimpDrawable *drawable;
    sps_rect rect;
    const Babl *raw_format, *work_format;
    Art *raw, *work;
    Art *held; /* the raw pixels before, where they are still at hand */
    gboolean changed;
} Patch;

struct Recoloring {
    GimpImage *image;
    GArray *patches;
    gboolean indexed;
    sps_palette before, after;
};

static void patch_clear(gpointer data)
{
    Patch *patch = data;
    g_clear_pointer(&patch->raw, art_free);
    g_clear_pointer(&patch->work, art_free);
    g_clear_pointer(&patch->held, art_free);
}

Recipe *recipe_for_layers(const Settings *settings, GError **error)
{
    if (!strchr(settings->to, '\n'))
        return recipe_new(settings, settings->to, palette_of_name, error);
    fail_usage(error, _("Only a batch can have several palettes in “to”."));
    return NULL;
}

static PixelForm work_form(GimpImage *image)
{
    return gimp_image_get_precision(image) == GIMP_PRECISION_U8_NON_LINEAR ? AS_RGBA8 : AS_RGBA16;
}

static Art *converted(const Art *art, const Babl *from, const Babl *to, GError **error)
{
    Art *result = art_new(art->image.width, art->image.height, babl_format_get_bytes_per_pixel(to),
                          NULL, error);
    if (result)
        babl_process(babl_fish(from, to), art->image.pixels, result->image.pixels,
                     (long)art->image.width * art->image.height);
    return result;
}

static Art *indices_of(const sps_image *raw, GError **error)
{
    Art *indices = art_new(raw->width, raw->height, SPS_INDEXED, NULL, error);
    if (indices)
        sps_paired_split(raw, &indices->image);
    return indices;
}

static Art *work_of(const Recoloring *recoloring, const Patch *patch, GError **error)
{
    if (recoloring->indexed)
        return indices_of(&patch->raw->image, error);
    return converted(patch->raw, patch->raw_format, patch->work_format, error);
}

static gboolean add_patch(Recoloring *recoloring, GimpLayer *layer, const Selection *selection,
                          GError **error)
{
    Patch patch = {GIMP_DRAWABLE(layer), drawable_rect(GIMP_DRAWABLE(layer))};
    if (selection->mask.pixels)
        patch.rect = sps_rect_intersect(patch.rect, selection->rect);
    if (!patch.rect.width)
        return TRUE;
    patch.raw_format = gimp_drawable_get_format(patch.drawable);
    patch.work_format = format_as(work_form(recoloring->image), patch.raw_format);
    patch.raw = pixels_read(patch.drawable, patch.rect, AS_STORED, error);
    patch.work = patch.raw ? work_of(recoloring, &patch, error) : NULL;
    g_array_append_val(recoloring->patches, patch);
    return patch.work != NULL;
}

static RecipeTarget target_of(Recoloring *recoloring, const Patch *patch, const Body *body,
                              const Settings *settings)
{
    RecipeTarget target = {patch->work->image};
    target.image.palette = &recoloring->after;
    /* An indexed layer's alpha is not among its indices, where it would rule out a key. */
    if (!recoloring->indexed || sps_paired_first_clear(&patch->raw->image) == SPS_NO_INDEX ||
        settings->core.key.mode == SPS_KEY_COLOR)
        target.scope = key_scope(&target.image, &settings->core);
    const Selection *selection = &body->selection;
    if (selection->mask.pixels)
        target.scope.selection =
            sps_mask_crop(&selection->mask, (sps_rect){patch->rect.x - selection->rect.x,
                                                       patch->rect.y - selection->rect.y,
                                                       patch->rect.width, patch->rect.height});
    return target;
}

/* Only pixels that changed go back through a conversion, so the others stay exact at any depth. */
static gboolean convert_changes(const Patch *patch, const sps_image *before, GError **error)
{
    const sps_image *work = &patch->work->image;
    g_autoptr(Art) after = converted(patch->work, patch->work_format, patch->raw_format, error);
    if (after)
        sps_image_copy_changes(&patch->raw->image, &after->image, before, work);
    return after != NULL;
}

static gboolean differ(const sps_image *a, const sps_image *b)
{
    return memcmp(a->pixels, b->pixels, (gsize)a->stride * a->height) != 0;
}

/* Brings the work back into the raw pixels. */
static gboolean take_changes(const Recoloring *recoloring, Patch *patch, GError **error)
{
    const sps_image *work = &patch->work->image;
    if (!recoloring->indexed && patch->raw_format == patch->work_format) {
        patch->changed = differ(&patch->raw->image, work);
        patch->held = patch->raw;
        patch->raw = g_steal_pointer(&patch->work);
        return TRUE;
    }
    g_autoptr(Art) before = work_of(recoloring, patch, error);
    if (!before)
        return FALSE;
    patch->changed = differ(&before->image, work);
    if (!recoloring->indexed)
        return convert_changes(patch, &before->image, error);
    sps_paired_join(work, &patch->raw->image);
    return TRUE;
}

/* The art's key is also that of the canvas around it, and of all who share its palette entry. */
static void share_key(const Recoloring *recoloring, RecipeTarget *targets)
{
    guint count = recoloring->patches->len;
    const RecipeTarget *keyed = targets;
    while (keyed < targets + count && !keyed->scope.keyed)
        keyed++;
    for (guint i = 0; keyed < targets + count && i < count; i++) {
        GimpDrawable *drawable = g_array_index(recoloring->patches, Patch, i).drawable;
        if (!targets[i].scope.keyed &&
            (recoloring->indexed || layer_is_key_backdrop(GIMP_LAYER(drawable)))) {
            targets[i].scope.keyed = true;
            targets[i].scope.key = keyed->scope.key;
        }
    }
}

static gboolean recolor(Recoloring *recoloring, const Body *body, const Settings *settings,
                        gboolean shares_palette, GPtrArray *warnings, GError **error)
{
    guint count = recoloring->patches->len;
    g_autofree RecipeTarget *targets = g_new(RecipeTarget, count);
    bool approximated = false;
    for (guint i = 0; i < count; i++) {
        targets[i] =
            target_of(recoloring, &g_array_index(recoloring->patches, Patch, i), body, settings);
        targets[i].scope.shared_palette = shares_palette;
        targets[i].scope.approximated = &approximated;
    }
    share_key(recoloring, targets);
    sps_context context = core_context(gimp_get_num_processors());
    g_autoptr(Recipe) recipe = recipe_for_layers(settings, error);
    gboolean done = recipe && recipe_apply(recipe, &context, targets, count, &recoloring->after,
                                           warnings, error);
    if (approximated)
        add_note(warnings,
                 _("The palette is full, so some colors became the nearest ones that it has."));
    for (guint i = 0; done && i < count; i++)
        done = take_changes(recoloring, &g_array_index(recoloring->patches, Patch, i), error);
    return done;
}

Recoloring *recoloring_new(const Body *body, const Settings *settings, GPtrArray *warnings,
                           GError **error)
{
    g_autoptr(Recoloring) recoloring = g_new0(Recoloring, 1);
    recoloring->image = body->image;
    recoloring->patches = g_array_new(FALSE, FALSE, sizeof(Patch));
    g_array_set_clear_func(recoloring->patches, patch_clear);
    recoloring->indexed = palette_of_image(body->image, &recoloring->before);
    recoloring->after = recoloring->before;

    g_autoptr(GPtrArray) all = layers_of(body->image);
    gboolean shares_palette = FALSE;
    for (guint i = 0; i < all->len; i++) {
        if (GIMP_IS_GROUP_LAYER(all->pdata[i]))
            continue;
        if (!layer_is_among(all->pdata[i], body->layers))
            shares_palette = TRUE;
        else if (!layer_check_unlocked(all->pdata[i], error) ||
                 !add_patch(recoloring, all->pdata[i], &body->selection, error))
            return NULL;
    }
    return recolor(recoloring, body, settings, shares_palette, warnings, error)
               ? g_steal_pointer(&recoloring)
               : NULL;
}

void recoloring_free(Recoloring *recoloring)
{
    g_array_unref(recoloring->patches);
    g_free(recoloring);
}

void recoloring_write(const Recoloring *recoloring)
{
    if (memcmp(&recoloring->before, &recoloring->after, sizeof recoloring->after) != 0)
        palette_set_on_image(recoloring->image, &recoloring->after);
    for (guint i = 0; i < recoloring->patches->len; i++) {
        const Patch *patch = &g_array_index(recoloring->patches, Patch, i);
        if (!patch->changed)
            continue;
        drawable_push_undo(patch->drawable);
        /* Under filters, the undo step is a merge, which may change the colour of hidden pixels. */
        if (patch->held && !drawable_has_filters(patch->drawable))
            pixels_write_changes(patch->drawable, patch->rect.x, patch->rect.y, &patch->raw->image,
                                 AS_STORED, &patch->held->image);
        else
            pixels_write(patch->drawable, patch->rect.x, patch->rect.y, &patch->raw->image,
                         AS_STORED);
    }
}
