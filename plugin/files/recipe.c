#include "files/recipe.h"

#include <string.h>

#include "common/messages.h"
#include "files/palette_file.h"
#include "files/quantize.h"

enum {
    MOST_MISSES_TOLD = 8
};

/* "7" or "32-47". */
static gboolean parse_indices(const char *text, int *first, int *count)
{
    int ends[2];
    gboolean is_range = strchr(text, '-') != NULL;
    if (!lengths_parse(text, "-", ends, is_range ? 2 : 1))
        return FALSE;
    *first = ends[0];
    *count = is_range ? ends[1] - ends[0] + 1 : 1;
    return *count > 0 && *first + *count <= 256;
}

static gboolean add_pair(Recipe *recipe, const char *pair, GError **error)
{
    g_auto(GStrv) sides = g_strsplit(pair, "=", -1);
    if (g_strv_length(sides) != 2)
        return fail_usage(
            error, _("“swap” takes pairs such as #ff0000=#0000ff or 32-47=64-79, not “%s”."), pair);
    sps_index_swap indices;
    sps_color_swap colors;
    int to_count;
    /* Six digits are a colour. */
    if (strlen(g_strstrip(sides[0])) != 6 || strchr(sides[0], '-'))
        if (parse_indices(sides[0], &indices.from, &indices.count) &&
            parse_indices(sides[1], &indices.to, &to_count)) {
            g_array_append_val(recipe->index_swaps, indices);
            return indices.count == to_count ||
                   fail_usage(error, _("The ranges of “%s” differ in length."), pair);
        }
    gboolean is_number = strlen(sides[0]) <= 3 && !sides[0][strspn(sides[0], "0123456789")];
    if (is_number || !color_parse(sides[0], &colors.from) ||
        !color_parse(g_strstrip(sides[1]), &colors.to))
        return fail_usage(
            error, _("“swap” takes pairs such as #ff0000=#0000ff or 32-47=64-79, not “%s”."), pair);
    g_array_append_val(recipe->swaps, colors);
    return TRUE;
}

static gboolean parse_swap(Recipe *recipe, const char *text, GError **error)
{
    g_auto(GStrv) pairs = g_strsplit(text, ",", -1);
    for (char **pair = pairs; *pair; pair++)
        if (*g_strstrip(*pair) && !add_pair(recipe, *pair, error))
            return FALSE;
    recipe->recolor.swaps = (const sps_color_swap *)recipe->swaps->data;
    recipe->recolor.swap_count = recipe->swaps->len;
    recipe->recolor.index_swaps = (const sps_index_swap *)recipe->index_swaps->data;
    recipe->recolor.index_swap_count = recipe->index_swaps->len;
    if (MAX(recipe->swaps->len, recipe->index_swaps->len) > SPS_MAX_SWAPS)
        return fail_usage(error, _("“swap” may have 256 pairs at most."));
    return TRUE;
}

static gboolean find_palette(const char *name, PaletteFinder *finder, sps_palette *storage,
                             const sps_palette **palette, GError **error)
{
    if (!*name)
        return TRUE;
    *palette = storage;
    if (finder && !g_file_test(name, G_FILE_TEST_EXISTS) && finder(name, storage))
        return TRUE;
    return palette_read(name, storage, error);
}

char **recipe_variants(const Settings *settings)
{
    return *settings->to ? g_strsplit(settings->to, "\n", -1) : g_strdupv((char *[]){"", NULL});
}

Recipe *recipe_new(const Settings *settings, const char *to, PaletteFinder *finder, GError **error)
{
    g_autoptr(Recipe) recipe = g_new0(Recipe, 1);
    sps_recolor *recolor = &recipe->recolor;
    recipe->colors = settings->colors;
    recipe->swaps = g_array_new(FALSE, FALSE, sizeof(sps_color_swap));
    recipe->index_swaps = g_array_new(FALSE, FALSE, sizeof(sps_index_swap));
    *recolor = sps_recolor_default();
    recolor->tolerance = settings->tolerance;
    recolor->gray = settings->gray;
    recolor->bits = settings->bits;
    recolor->tint = settings->tint;
    recolor->tint_amount = settings->tint_amount;
    gboolean ready =
        (!*settings->from || *to || fail_usage(error, _("“from” needs a palette in “to”."))) &&
        parse_swap(recipe, settings->swap, error) &&
        find_palette(settings->from, finder, &recipe->from, &recolor->from, error) &&
        find_palette(to, finder, &recipe->to, &recolor->to, error) &&
        find_palette(settings->snap, finder, &recipe->snap, &recolor->snap, error) &&
        check_status(sps_recolor_check(recolor), NULL, error);
    return ready ? g_steal_pointer(&recipe) : NULL;
}

void recipe_free(Recipe *recipe)
{
    g_array_unref(recipe->swaps);
    g_array_unref(recipe->index_swaps);
    g_free(recipe);
}

static void tell_misses(const sps_matches *matches, GPtrArray *warnings)
{
    for (size_t i = 0; i < MIN(matches->miss_count, MOST_MISSES_TOLD); i++) {
        const sps_miss *miss = &matches->misses[i];
        g_autofree char *found = color_format(miss->found.color);
        g_autofree char *wanted = color_format(miss->wanted);
        add_note(warnings,
                 g_dngettext(GETTEXT_PACKAGE,
                             "%s is close to %s but was left: %d pixel, at %d, %d. “tolerance” %d "
                             "would match it.",
                             "%s is close to %s but was left: %d pixels, the first at %d, %d. "
                             "“tolerance” %d would match it.",
                             miss->found.count),
                 found, wanted, (int)miss->found.count, miss->found.x, miss->found.y,
                 miss->distance);
    }
    if (matches->miss_count > MOST_MISSES_TOLD)
        add_note(warnings, _("In all, %d colors are close but were left."),
                 (int)matches->miss_count);
}

static sps_status check_matches(const Recipe *recipe, const sps_context *context,
                                const RecipeTarget *targets, guint count, GPtrArray *warnings)
{
    if (!recipe->swaps->len && !recipe->recolor.from)
        return SPS_OK;
    gint64 matched = 0;
    for (guint i = 0; i < count; i++) {
        sps_matches matches;
        sps_status status = sps_recolor_matches(context, &targets[i].image, &recipe->recolor,
                                                &targets[i].scope, &matches);
        if (status != SPS_OK)
            return status;
        tell_misses(&matches, warnings);
        matched += matches.matched_pixels;
    }
    if (!matched && !recipe->index_swaps->len)
        add_note(warnings, _("No pixel has any of the colors to replace."));
    return SPS_OK;
}

static sps_status run_steps(const sps_recolor *steps, const sps_context *context,
                            const RecipeTarget *targets, guint count, sps_palette *palette)
{
    sps_status status = SPS_OK;
    for (guint i = 0; i < count && status == SPS_OK; i++) {
        const RecipeTarget *target = &targets[i];
        if (target->image.pixel_size != SPS_INDEXED)
            status = sps_recolor_image(context, &target->image, steps, &target->scope);
        /* Where the palette itself changes, once is enough for all. */
        else if (!i || target->scope.shared_palette || target->scope.selection.pixels)
            status = sps_recolor_indexed(context, &target->image, steps, &target->scope, palette);
    }
    return status;
}

static sps_status reduce(const Recipe *recipe, const sps_context *context,
                         const RecipeTarget *targets, guint count, sps_palette *palette)
{
    sps_swatches swatches = {.by = SPS_BY_RGB};
    sps_recolor before = sps_recolor_before_reduction(&recipe->recolor);
    sps_status status = run_steps(&before, context, targets, count, palette);
    for (guint i = 0; i < count && status == SPS_OK; i++)
        status = sps_swatches_add(context, &swatches, &targets[i].image, &targets[i].scope);
    sps_palette reduced;
    gboolean fits = swatches.count <= (size_t)recipe->colors;
    if (status == SPS_OK && !fits)
        status = quantize_swatches(&swatches, recipe->colors, &reduced);
    sps_swatches_clear(&swatches);
    sps_recolor after = sps_recolor_after_reduction(&recipe->recolor, fits ? NULL : &reduced);
    return status == SPS_OK ? run_steps(&after, context, targets, count, palette) : status;
}

gboolean recipe_apply(const Recipe *recipe, const sps_context *context, const RecipeTarget *targets,
                      guint count, sps_palette *palette, GPtrArray *warnings, GError **error)
{
    sps_status status = check_matches(recipe, context, targets, count, warnings);
    if (status == SPS_OK)
        status = recipe->colors ? reduce(recipe, context, targets, count, palette)
                                : run_steps(&recipe->recolor, context, targets, count, palette);
    return check_status(status, NULL, error);
}

sps_scope key_scope(const sps_image *image, const sps_settings *settings)
{
    sps_scope scope = {.key_tolerance = settings->key_tolerance};
    scope.keyed = sps_image_key(image, settings, &scope.key);
    return scope;
}
