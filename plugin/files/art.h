/* An image as a file holds it. */
#ifndef ART_H
#define ART_H

#include "common/common.h"

/* What a file says about itself in our text chunk, so that a second run reads it as the first
 * wrote it. */
typedef struct {
    sps_painted painted; /* owns its mask */
    sps_frames frames;   /* SPS_FRAMES_AUTO if it does not say */
    sps_grid grid;
    int count;      /* of SPS_FRAMES_LAYERS */
    int *durations; /* as many, in milliseconds, or NULL */
    gboolean shadows_only;
    int sprites_height; /* if shadows are appended, of the part without them; else 0 */
} Record;

typedef struct {
    char name[5];
    GBytes *data;
} Chunk;

typedef struct {
    sps_image image;
    sps_palette palette;
    gboolean gray, opaque; /* the file had no colour, or no alpha; it keeps to that while it can */
    GPtrArray *chunks;     /* colour space and credits, which pass through */
    Record record;
} Art;

/* Zeroed, or NULL if it is past the limits or memory. Takes `like`'s palette and chunks, if given.
 */
Art *art_new(gint64 width, gint64 height, int pixel_size, const Art *like, GError **error);
void art_free(Art *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Art, art_free)

static inline gint64 art_pixels(const Art *art)
{
    return (gint64)art->image.width * art->image.height;
}

/* Takes `data`. */
void art_add_chunk(Art *art, const char *name, GBytes *data);
void art_add_profile(Art *art, const guint8 *icc, gsize size);

/* These three leave the record out. */
Art *art_copy(const Art *art, GError **error);
Art *art_flipped(const Art *art, const sps_flipped *flipped, GError **error);
/* `pixel_size` is SPS_RGBA8 or SPS_RGBA16. */
Art *art_in_true_color(const Art *art, int pixel_size, GError **error);

/* The RGBA8 `art` in the indices of `palette`, extended as needed; a copy if that has no room. */
Art *art_onto_palette(const Art *art, const sps_palette *palette, GError **error);

/* Gives each pixel of `indexed` the index that `source`, placed at (x, y), has there, if both show
 * the same colour: going by colour alone would merge equal entries. Their palettes must start
 * alike. */
void art_keep_indices(const Art *indexed, const Art *source, int x, int y);

/* Turns the art's key, if it has one, into transparency. */
void art_clear_key(Art *art, const sps_settings *settings);

/* Cuts off the shadows that were appended, if any were. */
void art_drop_shadows(Art *art);

/* The arts in the cells of one image, each at its top left: indexed if they share a palette. The
 * record makes them an animation. */
Art *art_join(GPtrArray *arts, GError **error);

/* Indexed if they share a palette, RGBA16 if any is, and else RGBA8. */
int art_common_pixel_size(GPtrArray *arts);

/* The palette that all of them have, or NULL. */
const sps_palette *art_shared_palette(GPtrArray *arts);

/* The bytes of a transparent pixel, or else of the first one. */
void art_empty_pixel(const Art *art, guint8 pixel[SPS_RGBA16]);

#endif
