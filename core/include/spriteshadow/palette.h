/* Colour transforms, flips, and shadows that stay within a palette. No transform changes alpha, or
 * a pixel that is wholly transparent. */
#ifndef SPRITESHADOW_PALETTE_H
#define SPRITESHADOW_PALETTE_H

#include "deliver.h"

enum {
    SPS_MAX_SWAPS = 256,
    SPS_NEAR_MISS = 8, /* how far past the tolerance a colour is still reported */
    SPS_MAX_MISSES = 32,
};

typedef enum sps_bits {
    SPS_BITS_RGB888, /* no change */
    SPS_BITS_RGB565,
    SPS_BITS_RGB444,
} sps_bits;

/* The alphas are not used. */
typedef struct sps_color_swap {
    sps_color from, to;
} sps_color_swap;

/* The `count` entries that start at `from` take the colours of those that start at `to`. */
typedef struct sps_index_swap {
    int32_t from, to, count;
} sps_index_swap;

/* The steps, in the order that they run. Wholly transparent palette entries take no part. */
typedef struct sps_recolor {
    /* All at once, so that A=B and B=A trade places. An index swap wins over a colour's. */
    const sps_color_swap *swaps;
    size_t swap_count;
    const sps_index_swap *index_swaps;
    size_t index_swap_count;

    const sps_palette *from, *to; /* for indexed art, `from` may be NULL: its own palette */
    int32_t tolerance;            /* 0 to 255 in each channel, for `swaps` and `from` */

    double gray;        /* percent */
    sps_color tint;     /* multiplies, so white does nothing */
    double tint_amount; /* percent */
    const sps_palette *snap;
    sps_bits bits;
} sps_recolor;

/* Which pixels a call looks at. All zeros, or NULL, mean all of them. */
typedef struct sps_scope {
    /* Optional, of the image's size. True colour changes in proportion to it; all else takes the
     * pixels that are at least half selected. */
    sps_mask selection;

    /* Only a pair that names the key exactly changes it, or turns other pixels into it. */
    bool keyed;
    sps_color key;
    int32_t key_tolerance;

    bool shared_palette; /* other art uses the entries, as it does outside a selection */
    bool *approximated; /* optional: set, and never cleared, if a colour found no room among them */
} sps_scope;

/* Settings that change nothing. */
SPS_API sps_recolor sps_recolor_default(void);

/* Every call that takes these settings checks them. */
SPS_API sps_status sps_recolor_check(const sps_recolor *recolor);

/* The steps on either side of a colour reduction. Those after it first map the art onto `reduced`,
 * unless that is NULL. */
SPS_API sps_recolor sps_recolor_before_reduction(const sps_recolor *recolor);
SPS_API sps_recolor sps_recolor_after_reduction(const sps_recolor *recolor,
                                                const sps_palette *reduced);

/* Recolours an RGBA8 or RGBA16 image in place. */
SPS_API sps_status sps_recolor_image(const sps_context *context, const sps_image *image,
                                     const sps_recolor *recolor, const sps_scope *scope);

/* Recolours indexed art, whose new `palette` may be the image's own. Only the palette changes,
 * unless it is shared or there is a selection: then its entries stay, and pixels move to an equal
 * entry, else a new one, else the nearest. For a palette alone, pass an image without area. */
SPS_API sps_status sps_recolor_indexed(const sps_context *context, const sps_image *image,
                                       const sps_recolor *recolor, const sps_scope *scope,
                                       sps_palette *palette);

typedef struct sps_swatch {
    sps_color color;
    int32_t x, y; /* of its first pixel, row by row */
    int64_t count;
} sps_swatch;

typedef struct sps_miss {
    sps_swatch found;
    sps_color wanted;
    int32_t distance; /* the tolerance that would match it */
} sps_miss;

typedef struct sps_matches {
    int64_t matched_pixels;
    int64_t missed_pixels;
    size_t miss_count; /* colours; only the first SPS_MAX_MISSES are listed */
    sps_miss misses[SPS_MAX_MISSES];
} sps_matches;

/* How the colours of `swaps` and `from` meet an image that is not recoloured yet. */
SPS_API sps_status sps_recolor_matches(const sps_context *context, const sps_image *image,
                                       const sps_recolor *recolor, const sps_scope *scope,
                                       sps_matches *matches);

/* What makes two pixels different colours. */
typedef enum sps_distinction {
    SPS_BY_RGB,   /* listed as opaque; transparent pixels are left out */
    SPS_BY_RGBA,  /* transparent pixels are all (0, 0, 0, 0) */
    SPS_BY_BYTES, /* what hides under alpha 0 counts too */
} sps_distinction;

/* Distinct 8-bit colours in order of appearance. Set `by` and `most`, and zero the rest. */
typedef struct sps_swatches {
    sps_distinction by;
    size_t most; /* unless 0, one colour more ends the count with SPS_ERROR_TOO_MANY_COLORS */
    sps_swatch *items;
    size_t count;

    /* Private. */
    sps_context owner;
    uint32_t *slots;
    int32_t slot_bits;
} sps_swatches;

/* Counts the colours of one more image. The scope's key is left out. */
SPS_API sps_status sps_swatches_add(const sps_context *context, sps_swatches *swatches,
                                    const sps_image *image, const sps_scope *scope);
SPS_API sps_status sps_swatches_palette(const sps_swatches *swatches, sps_palette *palette);
SPS_API void sps_swatches_clear(sps_swatches *swatches);

/* Fills `palette`, and the one-byte `target` of the source's size. An indexed source is copied as
 * it is. Colours that hide under alpha 0 are kept if there is room, and else become one. More than
 * 256 are SPS_ERROR_TOO_MANY_COLORS, and leave `target` partly written. */
SPS_API sps_status sps_image_to_indexed(const sps_context *context, const sps_image *source,
                                        const sps_image *target, sps_palette *palette);

/* Each fills a `target` of its format and the source's size. */
SPS_API sps_status sps_image_to_rgba8(const sps_image *source, const sps_image *target);
SPS_API sps_status sps_image_to_rgba16(const sps_image *source, const sps_image *target);

/* For each entry, the darker opaque entry that looks most like it under a shadow of `color` at
 * `opacity`, 0 to 1. An entry that is transparent, or has nothing darker, keeps its own index. */
SPS_API sps_status sps_shade_table(const sps_palette *palette, sps_color color, double opacity,
                                   uint8_t table[256]);

/* Turns an RGBA8 `shadow`, with coverage as alpha, into opaque colours of `palette` that shade the
 * equally large `backdrop`. It is left transparent where nothing is beneath it or nothing darker.
 * A NULL palette means the backdrop's own colours, of which there must be 1 to 256. */
SPS_API sps_status sps_shade_backdrop(const sps_context *context, const sps_image *shadow,
                                      const sps_image *backdrop, const sps_palette *palette,
                                      double opacity);

/* A sheet with each frame flipped in its own cell. A grid keeps its rows, columns, margin and
 * spacing. Other frames stay where they lie if they still fit there, and are repacked if not. */
typedef struct sps_flipped {
    int32_t width, height;
    sps_grid grid; /* if the sheet has one */
    sps_frame *frames;
    size_t count;
    bool moved; /* frames have left their places, and what lay between them is gone */

    /* Private. */
    const sps_sheet *sheet;
    sps_flip flip;
    sps_rect side, footer;
} sps_flipped;

/* `flipped` borrows the sheet: clear it first. */
SPS_API sps_status sps_sheet_flip(const sps_sheet *sheet, sps_flip flip, sps_flipped *flipped);

/* Moves an image of the sheet's size into another of the flipped size. They share any pixel size.
 * New room gets the pixel at `empty`. */
SPS_API sps_status sps_flipped_move(const sps_flipped *flipped, const sps_image *source,
                                    const sps_image *target, const void *empty);
SPS_API void sps_flipped_clear(sps_flipped *flipped);

#endif
