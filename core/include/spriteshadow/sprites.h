/* Sprite sets: many frames with one palette. A set is a view of the bytes of a .sps file, which
 * docs/sps-format.md specifies. */
#ifndef SPRITESHADOW_SPRITES_H
#define SPRITESHADOW_SPRITES_H

#include "deliver.h"

enum {
    SPS_MAX_NAME = 1023 /* bytes */
};

/* To be read only. */
typedef struct sps_sprites {
    const uint8_t *bytes; /* the file: write these to save the set */
    size_t size;
    size_t count;
    sps_palette palette;
    int32_t clear_index; /* the transparent entry that was trimmed away, or SPS_NO_INDEX */

    /* Private. */
    const uint8_t *records, *names, *indices;
    bool two_level; /* every entry but the clear one is opaque */
    sps_context owner;
    uint8_t *storage;
} sps_sprites;

/* One frame. It borrows from the set, and from its bytes. */
typedef struct sps_sprite {
    sps_image image;        /* indexed, upright and not to be written; it may have no area */
    int32_t trim_x, trim_y; /* where `image` lies in the untrimmed frame, which contains it */
    int32_t width, height;  /* untrimmed */
    int32_t animation;      /* as in sps_frame */
    int32_t duration;       /* milliseconds, or 0 */
    const char *name;       /* maybe empty; neither surely UTF-8 nor safe as a file name */
} sps_sprite;

typedef struct sps_sprites_source {
    sps_image image;
    const sps_frame *frames;
    size_t count;
    const char *const *names; /* optional, and so is each */
    const int32_t *durations; /* optional */

    bool keyed; /* the entries that match the key get alpha 0 */
    sps_color key;
    int32_t key_tolerance;
} sps_sprites_source;

/* Makes a set that owns its bytes. It holds the frames exactly, at 8 bits a channel, and an indexed
 * source's palette in its order. Frames with over 256 colours are SPS_ERROR_TOO_MANY_COLORS. */
SPS_API sps_status sps_sprites_build(const sps_context *context, const sps_sprites_source *source,
                                     sps_sprites *sprites);

/* Checks the bytes, which need no alignment, and borrows them. Allocates nothing. */
SPS_API sps_status sps_sprites_open(const void *bytes, size_t size, sps_sprites *sprites);

/* Frees what a built set owns, and leaves all zeros. */
SPS_API void sps_sprites_clear(sps_sprites *sprites);

SPS_API sps_status sps_sprites_get(const sps_sprites *sprites, size_t index, sps_sprite *sprite);

/* Fills an indexed or RGBA8 `target` with the untrimmed frame, at its top left. */
SPS_API sps_status sps_sprites_untrim(const sps_sprites *sprites, size_t index,
                                      const sps_image *target);

#endif
