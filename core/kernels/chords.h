/* The inner loops that paint hulls, by their chords on scan lines. Filling each hull would cost the
 * cube of the figure's size. Instead every line keeps one open span, which swallows the chords that
 * touch it and is painted only when one does not. */
#ifndef SPS_CHORD_KERNELS_H
#define SPS_CHORD_KERNELS_H

#include "kernels/hulls.h"

enum {
    SPS_SCAN_LINES = 64,
    SPS_LINES_PER_ROW = 4, /* of a smooth shadow */
};

typedef struct sps_scan {
    float y[SPS_SCAN_LINES];
    float left[SPS_SCAN_LINES], right[SPS_SCAN_LINES]; /* of the open spans */
    sps_span open;                                     /* the lines that may have one */
    uint8_t strength;                                  /* of all of them */
    sps_mask lines;
    bool crisp;
    float x;
} sps_scan;

typedef struct sps_chord_kernels {
    /* `lines` are zeroed, and their corner lies at (x, y). If `crisp`, a line is a row, and a pixel
     * is on where its centre is covered; else their stride is whole SPS_BLOCKs. */
    void (*start)(sps_scan *scan, sps_mask lines, bool crisp, float x, float y);
    /* The strongest wins where hulls overlap. It is quickest if each overlaps the one before it,
     * and has its strength. */
    void (*add)(sps_scan *scan, const sps_hulls *hulls, const uint8_t *strengths, int32_t count);
    /* Paints the spans that are still open. */
    void (*close)(sps_scan *scan);
    /* out = the mean of SPS_LINES_PER_ROW lines that lie `stride` apart */
    void (*average)(uint8_t *out, const uint8_t *lines, ptrdiff_t stride, int32_t count);
} sps_chord_kernels;

extern const sps_chord_kernels sps_chord_kernels_baseline, sps_chord_kernels_avx2;
const sps_chord_kernels *sps_chord_kernels_for(const sps_context *context);

#endif
