/* A painted shadow is translucent, dark, of one colour, and lies beside an opaque body. What tells
 * it from an antialiased outline is that it has pixels which touch nothing opaque. */
#include "detect/painted.h"

#include "base/colors.h"
#include "base/memory.h"
#include "detect/translucent.h"

enum {
    DARK_BITS = 7, /* no channel of a shadow needs more */
    BIN_BITS = 11,
    BINS = 1 << BIN_BITS,
    COLOR_TOLERANCE = 4,
    FAINTEST_GHOST = 176, /* over any shadow that artists paint */
    FEWEST_LOOSE = 4,
    BODY_PER_LOOSE = 200, /* a shadow is more than a speck beside its body */
    LOOSE_PER_BODY = 10,  /* and a body more than a speck in a cloud of smoke */
};

typedef struct painted_search {
    const sps_kernels *kernels;
    const sps_image *image;
    const sps_mask *silhouette;
    sps_color color;
    bool one_alpha; /* all loose pixels have the colour's */
} painted_search;

static bool next_translucent(const painted_search *search, sps_span *run, int32_t *y)
{
    return sps_next_translucent(search->kernels, search->silhouette, run, y);
}

/* By the exact colour: a dark glow has many that are close, and together would outvote a shadow. */
static uint32_t bin_of(sps_color color)
{
    return (uint32_t)(color.r << 16 | color.g << 8 | color.b) * 2654435761U >> (32 - BIN_BITS);
}

/* Sets the search's colour to the commonest among dark, loose pixels, and returns their number. */
static int64_t vote_on_color(painted_search *search, uint32_t *votes)
{
    painted_search best = *search;
    uint32_t most = 0;
    sps_span run = {0};
    for (int32_t y = 0; next_translucent(search, &run, &y);)
        for (int32_t x = run.left; x < run.right; x++) {
            sps_color color = sps_image_color(search->image, x, y);
            if ((color.r | color.g | color.b) >> DARK_BITS ||
                !sps_is_loose(search->silhouette, x, y) || ++votes[bin_of(color)] <= most)
                continue;
            best.one_alpha = !most || (best.one_alpha && color.a == best.color.a);
            best.color = color;
            most++;
        }
    *search = best;
    return most;
}

static inline bool has_shadow_color(const painted_search *search, int32_t x, int32_t y)
{
    return sps_color_distance(sps_image_color(search->image, x, y), search->color) <=
           COLOR_TOLERANCE;
}

/* Marks the loose pixels first, and then, more weakly so that it does not spread along an outline,
 * those between them and the body. */
static void mark_found(const painted_search *search, const sps_mask *marks)
{
    sps_span run = {0};
    for (int32_t y = 0; next_translucent(search, &run, &y);)
        for (int32_t x = run.left; x < run.right; x++)
            if (has_shadow_color(search, x, y) && sps_is_loose(search->silhouette, x, y))
                sps_mask_row(marks, y)[x] = 2;
    run = (sps_span){0};
    for (int32_t y = 0; next_translucent(search, &run, &y);)
        for (int32_t x = run.left; x < run.right; x++) {
            if (sps_mask_row(marks, y)[x] || !has_shadow_color(search, x, y))
                continue;
            bool same_alpha =
                search->one_alpha && sps_mask_row(search->silhouette, y)[x] == search->color.a;
            sps_mask_row(marks, y)[x] = same_alpha || sps_any_around(marks, x, y, 2);
        }
}

static sps_status mark_unknown(const sps_context *context, painted_search *search, sps_mask *marks)
{
    if (!next_translucent(search, &(sps_span){0}, &(int32_t){0}))
        return SPS_OK;
    uint32_t *votes = sps_allocate_zeroed(context, BINS, sizeof *votes);
    if (!votes)
        return SPS_ERROR_MEMORY;
    int64_t loose = vote_on_color(search, votes);
    sps_release(context, votes);
    if (loose < FEWEST_LOOSE)
        return SPS_OK;
    int64_t body = sps_count_opaque(search->silhouette, loose * BODY_PER_LOOSE);
    if (body >= loose * BODY_PER_LOOSE || body * LOOSE_PER_BODY < loose)
        return SPS_OK;
    sps_status status = sps_mask_new(context, search->image->width, search->image->height, marks);
    if (status != SPS_OK)
        return status;
    mark_found(search, marks);
    return sps_keep_grounded(context, search->silhouette, marks);
}

/* The commonest alpha, if that is a ghost's and commoner than opaque; else 0. */
static uint8_t ghost_alpha(const painted_search *search)
{
    int64_t counts[SPS_OPAQUE_FROM] = {0};
    sps_span run = {0};
    for (int32_t y = 0; next_translucent(search, &run, &y);)
        for (int32_t x = run.left; x < run.right; x++)
            counts[sps_mask_row(search->silhouette, y)[x]]++;
    uint8_t alpha = FAINTEST_GHOST;
    for (int i = FAINTEST_GHOST; i < SPS_OPAQUE_FROM; i++)
        alpha = counts[i] > counts[alpha] ? (uint8_t)i : alpha;
    return counts[alpha] > sps_count_opaque(search->silhouette, counts[alpha]) ? alpha : 0;
}

/* A ghost is searched as if it were opaque. */
static sps_status mark_under_any_body(const sps_context *context, painted_search *search,
                                      sps_mask *marks)
{
    uint8_t ghost = ghost_alpha(search);
    if (!ghost)
        return mark_unknown(context, search, marks);
    const sps_mask *silhouette = search->silhouette;
    sps_mask solid;
    sps_status status = sps_mask_new(context, silhouette->width, silhouette->height, &solid);
    for (int32_t y = 0; status == SPS_OK && y < solid.height; y++)
        for (int32_t x = 0; x < solid.width; x++) {
            uint8_t alpha = sps_mask_row(silhouette, y)[x];
            sps_mask_row(&solid, y)[x] = alpha >= ghost ? 255 : alpha;
        }
    painted_search as_opaque = *search;
    as_opaque.silhouette = &solid;
    if (status == SPS_OK)
        status = mark_unknown(context, &as_opaque, marks);
    sps_release(context, solid.pixels);
    return status;
}

static bool is_known(const sps_image *image, const sps_painted *known, int32_t x, int32_t y)
{
    if (known->kind == SPS_PAINTED_INDEX)
        return image->pixel_size == SPS_INDEXED && *sps_image_at(image, x, y) == known->index;
    sps_color color = sps_image_color(image, x, y);
    bool solid =
        x < known->solid.width && y < known->solid.height && sps_mask_row(&known->solid, y)[x];
    return color.a && sps_color_distance(color, known->color) == 0 && color.a <= known->color.a &&
           (color.a < 255 || solid);
}

/* The sprite's own antialiased outline may have the shadow's colour, but hugs the body. */
static bool is_outline(const painted_search *search, const sps_painted *known, int32_t x, int32_t y)
{
    const sps_mask *mask = search->silhouette;
    uint8_t alpha = sps_mask_row(mask, y)[x];
    if (known->kind == SPS_PAINTED_INDEX || !alpha || alpha == known->color.a)
        return false;
    for (int32_t row = sps_max(y - 1, 0); row <= sps_min(y + 1, mask->height - 1); row++)
        for (int32_t column = sps_max(x - 1, 0); column <= sps_min(x + 1, mask->width - 1);
             column++)
            if (sps_mask_row(mask, row)[column] && sps_is_loose(search->silhouette, column, row))
                return false;
    return true;
}

static sps_status mark_known(const sps_context *context, const painted_search *search,
                             const sps_painted *known, sps_mask *marks)
{
    const sps_image *image = search->image;
    sps_status status = sps_mask_new(context, image->width, image->height, marks);
    for (int32_t y = 0; status == SPS_OK && y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++)
            sps_mask_row(marks, y)[x] =
                is_known(image, known, x, y) && !is_outline(search, known, x, y);
    return status;
}

/* Turns the marks into alphas, and says whether any is left. */
static bool move_marked(const sps_image *image, const sps_mask *silhouette, const sps_mask *marks)
{
    bool any = false;
    for (int32_t y = 0; y < marks->height; y++) {
        uint8_t *row = sps_mask_row(marks, y);
        sps_span span = sps_row_span(row, marks->width);
        for (int32_t x = span.left; x < span.right; x++) {
            if (!row[x])
                continue;
            row[x] = sps_image_color(image, x, y).a;
            sps_mask_row(silhouette, y)[x] = 0;
            any |= row[x] != 0;
        }
    }
    return any;
}

/* Adds the marked pixels to `shadow`, and releases the marks or hands them on. */
static void take_marked(const sps_context *context, const painted_search *search, sps_mask marks,
                        sps_mask *shadow)
{
    bool any = marks.pixels && move_marked(search->image, search->silhouette, &marks);
    if (any && !shadow->pixels) {
        *shadow = marks;
        return;
    }
    for (int32_t y = 0; any && y < marks.height; y++)
        search->kernels->lighten(sps_mask_row(shadow, y), sps_mask_row(&marks, y), marks.width);
    sps_release(context, marks.pixels);
}

sps_status sps_take_painted(const sps_context *context, const sps_image *image,
                            const sps_painted *known, const sps_mask *silhouette, sps_mask *shadow)
{
    painted_search search = {sps_kernels_for(context), image, silhouette};
    *shadow = (sps_mask){0};
    sps_mask marks = {0};
    if (known->kind != SPS_PAINTED_UNKNOWN) {
        if (mark_known(context, &search, known, &marks) != SPS_OK)
            return SPS_ERROR_MEMORY;
        take_marked(context, &search, marks, shadow);
    }
    /* The artist's own may lie beside a known one. */
    marks = (sps_mask){0};
    sps_status status = mark_under_any_body(context, &search, &marks);
    take_marked(context, &search, marks, shadow);
    return status;
}
