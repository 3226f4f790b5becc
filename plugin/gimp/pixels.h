/* Pixels in and out of drawables. Rectangles are in the image's coordinates. */
#ifndef PIXELS_H
#define PIXELS_H

#include <libgimp/gimp.h>

#include "files/art.h"

sps_rect canvas_rect(GimpImage *image);
sps_rect drawable_rect(GimpDrawable *drawable);
gboolean rect_equal(sps_rect a, sps_rect b);

/* How pixels lie in memory. Colours keep their own space, so that no profile shifts a value. */
typedef enum {
    AS_STORED = 0,
    AS_COVERAGE = 1, /* one byte */
    AS_RGBA8 = SPS_RGBA8,
    AS_RGBA16 = SPS_RGBA16,
} PixelForm;

/* `stored` is a drawable's own format, which takes five calls to GIMP to learn. */
const Babl *format_as(PixelForm form, const Babl *stored);

/* Pixels move in bands as high as a tile. */
int band_count(const sps_image *image);
sps_rect band_rect(const sps_image *image, int band);

/* Zero outside the drawable. */
Art *pixels_read(GimpDrawable *drawable, sps_rect rect, PixelForm form, GError **error);

gboolean drawable_has_filters(GimpDrawable *drawable);

/* Judged by the corners and the middle. */
gboolean drawable_fills(GimpDrawable *drawable, sps_rect rect);

/* Not undoable by itself: see layer_reshape() and drawable_push_undo(). */
void pixels_write(GimpDrawable *drawable, int x, int y, const sps_image *pixels, PixelForm form);

/* The same for what `part_of` gives for each band: the columns that need writing. It may
 * wait for the band to be ready. Returns whether the pixels were stored without a conversion. */
typedef sps_rect BandPart(gpointer data, int band);
gboolean pixels_write_bands(GimpDrawable *drawable, int x, int y, const sps_image *pixels,
                            PixelForm form, BandPart *part_of, gpointer data);

/* The same for where `pixels` differ from `held`, which the drawable holds; NULL is all zeros. */
void pixels_write_changes(GimpDrawable *drawable, int x, int y, const sps_image *pixels,
                          PixelForm form, const sps_image *held);

/* Gives the layer a new buffer of this extent, which keeps the pixels that fit. The old buffer goes
 * on the undo stack, so what is then written is undone with it. */
void layer_reshape(GimpLayer *layer, sps_rect rect);

/* Makes what is then written within the selection's bounds undoable. */
void drawable_push_undo(GimpDrawable *drawable);

/* FALSE if the image is not indexed. */
gboolean palette_of_image(GimpImage *image, sps_palette *palette);
void palette_set_on_image(GimpImage *image, const sps_palette *palette);

/* A PaletteFinder for GIMP's own palettes. */
gboolean palette_of_name(const char *name, sps_palette *palette);

typedef struct {
    sps_rect rect;
    sps_mask mask; /* no pixels if all is selected */
} Selection;

gboolean selection_read(GimpImage *image, Selection *selection, GError **error);

/* Takes the pixels of `coverage`, one byte each. */
Selection selection_take(Art *coverage, sps_rect rect);
void selection_clear(Selection *selection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Selection, selection_clear)

#endif
