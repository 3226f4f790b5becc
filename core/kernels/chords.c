#include "kernels/chords.h"

#include <math.h>
#include <string.h>

enum {
    /* Spans are painted in 256ths of a pixel. */
    PIXEL_BITS = 8,
    PIXEL = 1 << PIXEL_BITS,
    BLOCK_WIDTH = SPS_BLOCK * PIXEL,
    MOST_CLOSED = 2 * SPS_SCAN_LINES,
};

/* Past any canvas. To add it costs less than to choose between two numbers. */
static const float far_off = 1e30F;

static inline float far_off_if(int condition)
{
    int32_t bits;
    float result;
    memcpy(&bits, &far_off, sizeof bits);
    bits &= -condition;
    memcpy(&result, &bits, sizeof result);
    return result;
}

/* There is none if left > right. */
typedef struct chord {
    float left, right;
} chord;

/* Spans wait here to be painted, since whether a line has one cannot be foreseen. */
typedef struct closed_spans {
    int32_t line[MOST_CLOSED], left[MOST_CLOSED], right[MOST_CLOSED];
    int32_t count;
} closed_spans;

/* `left` and `right` are measured from the block's start. */
static inline void paint_edge(uint8_t *restrict block, int32_t left, int32_t right,
                              uint16_t strength)
{
    int16_t from = (int16_t)left;
    int16_t to = (int16_t)sps_min(right, BLOCK_WIDTH);
    int16_t start = 0;
    SPS_KEEP_LOOP
    for (int x = 0; x < SPS_BLOCK; x++, start = (int16_t)(start + PIXEL)) {
        int16_t end = (int16_t)(start + PIXEL);
        int16_t part = (int16_t)((to < end ? to : end) - (from > start ? from : start));
        uint16_t painted = (uint16_t)((part > 0 ? part : 0) * strength + PIXEL / 2);
        block[x] = sps_max_byte(block[x], (uint8_t)(painted >> PIXEL_BITS));
    }
}

static inline void paint_block(uint8_t *restrict block, uint8_t strength)
{
    SPS_KEEP_LOOP
    for (int x = 0; x < SPS_BLOCK; x++)
        block[x] = sps_max_byte(block[x], strength);
}

static inline void paint_smoothly(uint8_t *line, int32_t left, int32_t right, uint8_t strength)
{
    uint8_t *block = line + ((left & -BLOCK_WIDTH) >> PIXEL_BITS);
    int32_t rest = right - (left & -BLOCK_WIDTH);
    paint_edge(block, left & (BLOCK_WIDTH - 1), rest, strength);
    for (rest -= BLOCK_WIDTH; rest >= BLOCK_WIDTH; rest -= BLOCK_WIDTH)
        paint_block(block += SPS_BLOCK, strength);
    if (rest > 0)
        paint_edge(block + SPS_BLOCK, 0, rest, strength);
}

static inline void paint_crisply(uint8_t *line, int32_t left, int32_t right)
{
    int32_t first = (left + PIXEL / 2) >> PIXEL_BITS;
    memset(line + first, 255, (size_t)(((right + PIXEL / 2) >> PIXEL_BITS) - first));
}

static void paint_closed(const sps_scan *scan, closed_spans *closed)
{
    const sps_mask lines = scan->lines;
    for (int32_t i = 0, count = closed->count; i < count; i++) {
        uint8_t *line = sps_mask_row(&lines, closed->line[i]);
        if (scan->crisp)
            paint_crisply(line, closed->left[i], closed->right[i]);
        else
            paint_smoothly(line, closed->left[i], closed->right[i], scan->strength);
    }
    closed->count = 0;
}

static inline int32_t on_line(const sps_scan *scan, float x)
{
    return (int32_t)(sps_fclampf(x - scan->x, 0, (float)scan->lines.width) * (float)PIXEL + 0.5F);
}

/* Queues the spans of the lines from `first` on that are not empty. */
static inline void close_lanes(const sps_scan *scan, closed_spans *restrict closed, int32_t first,
                               const float *lefts, const float *rights)
{
    int32_t left[SPS_LANES], right[SPS_LANES], is_real[SPS_LANES];
    SPS_KEEP_LOOP
    for (int32_t i = 0; i < SPS_LANES; i++) {
        left[i] = on_line(scan, lefts[i]);
        right[i] = on_line(scan, rights[i]);
        is_real[i] = (left[i] < right[i]) & (first + i < scan->lines.height);
    }
    int32_t count = closed->count;
    for (int32_t i = 0; i < SPS_LANES; count += is_real[i++]) {
        closed->line[count] = first + i;
        closed->left[count] = left[i];
        closed->right[count] = right[i];
    }
    closed->count = count;
}

/* A negative `half` adds nothing. */
static inline chord widened(chord span, float middle, float half)
{
    return (chord){sps_fminf(middle - half, span.left), sps_fmaxf(middle + half, span.right)};
}

static inline chord chord_at(const sps_hulls *hulls, int32_t hull, float y)
{
    chord span = {far_off, -far_off};
    for (int i = 0; i < 2; i++) {
        const sps_hull_ends *end = &hulls->ends[i];
        float below = y - end->y[hull];
        float unit = below * end->per_height[hull];
        float square = 1 - unit * unit;
        float half = end->half_width[hull] * sqrtf(fabsf(square)) - far_off_if(square <= 0);
        span = widened(span, end->x[hull] + end->skew[hull] * below, half);

        const sps_hull_sides *side = &hulls->sides[i];
        float down = y - side->y[hull];
        span = widened(span, side->x[hull] + side->slope[hull] * down,
                       -far_off_if((down < 0) | (down > side->height[hull])));
    }
    return span;
}

static inline float lines_per_row(const sps_scan *scan)
{
    return scan->crisp ? 1 : SPS_LINES_PER_ROW;
}

/* Works on copies, so that the compiler neither checks for overlap nor masks its stores. */
static inline void merge_lanes(sps_scan *restrict scan, closed_spans *restrict closed,
                               const sps_hulls *restrict hulls, int32_t hull, int32_t first)
{
    float left[SPS_LANES], right[SPS_LANES], closed_left[SPS_LANES], closed_right[SPS_LANES];
    int32_t closes[SPS_LANES];
    memcpy(left, scan->left + first, sizeof left);
    memcpy(right, scan->right + first, sizeof right);
    SPS_KEEP_LOOP
    for (int32_t i = 0; i < SPS_LANES; i++) {
        chord next = chord_at(hulls, hull, scan->y[first + i]);
        int is_apart = (next.left > right[i]) | (next.right < left[i]);
        int ends = is_apart & (next.left <= next.right) & (left[i] <= right[i]);
        closes[i] = -ends;
        closed_left[i] = left[i];
        closed_right[i] = right[i] - far_off_if(!ends);
        left[i] = sps_fminf(left[i] + far_off_if(ends), next.left);
        right[i] = sps_fmaxf(right[i] - far_off_if(ends), next.right);
    }
    memcpy(scan->left + first, left, sizeof left);
    memcpy(scan->right + first, right, sizeof right);
    if (memcmp(closes, (int32_t[SPS_LANES]){0}, sizeof closes) != 0)
        close_lanes(scan, closed, first, closed_left, closed_right);
}

/* The lines that a hull may cross, from a whole SPS_LANES on. */
static inline sps_span lines_of(const sps_scan *scan, const sps_hulls *hulls, int32_t hull)
{
    float top = (hulls->top[hull] - scan->y[0]) * lines_per_row(scan) + 1;
    float bottom = (hulls->bottom[hull] - scan->y[0]) * lines_per_row(scan) + 1;
    return (sps_span){(int32_t)sps_fclampf(top, 0, SPS_SCAN_LINES) & -SPS_LANES,
                      (int32_t)sps_fclampf(bottom, 0, SPS_SCAN_LINES)};
}

static inline void empty_lanes(sps_scan *scan, int32_t first)
{
    for (int32_t i = first; i < first + SPS_LANES; i++) {
        scan->left[i] = far_off;
        scan->right[i] = -far_off;
    }
}

static void start(sps_scan *scan, sps_mask lines, bool crisp, float x, float y)
{
    scan->lines = lines;
    scan->crisp = crisp;
    scan->x = x;
    for (int32_t line = 0; line < SPS_SCAN_LINES; line++)
        scan->y[line] = y + ((float)line + 0.5F) * (1 / lines_per_row(scan));
    for (int32_t first = 0; first < SPS_SCAN_LINES; first += SPS_LANES)
        empty_lanes(scan, first);
    scan->open = (sps_span){SPS_SCAN_LINES, 0};
    scan->strength = 0;
}

static void close_open(sps_scan *scan)
{
    closed_spans closed;
    closed.count = 0;
    for (int32_t first = scan->open.left; first < scan->open.right; first += SPS_LANES) {
        close_lanes(scan, &closed, first, scan->left + first, scan->right + first);
        empty_lanes(scan, first);
    }
    paint_closed(scan, &closed);
    scan->open = (sps_span){SPS_SCAN_LINES, 0};
}

static void add(sps_scan *restrict scan, const sps_hulls *restrict hulls, const uint8_t *strengths,
                int32_t count)
{
    closed_spans closed;
    closed.count = 0;
    for (int32_t hull = 0; hull < count; hull++) {
        if (strengths[hull] != scan->strength || closed.count >= MOST_CLOSED - SPS_SCAN_LINES)
            paint_closed(scan, &closed);
        if (strengths[hull] != scan->strength)
            close_open(scan);
        scan->strength = strengths[hull];
        sps_span lines = lines_of(scan, hulls, hull);
        scan->open = (sps_span){sps_min(scan->open.left, lines.left),
                                sps_max(scan->open.right, lines.right)};
        for (int32_t first = lines.left; first < lines.right; first += SPS_LANES)
            merge_lanes(scan, &closed, hulls, hull, first);
    }
    paint_closed(scan, &closed);
}

static inline uint8_t mean(uint8_t a, uint8_t b)
{
    return (uint8_t)((a + b + 1) >> 1);
}

static inline void average_part(uint8_t *restrict out, const uint8_t *restrict lines,
                                ptrdiff_t stride, int32_t count)
{
    for (int32_t x = 0; x < count; x++)
        out[x] = mean(mean(lines[x], lines[x + stride]),
                      mean(lines[x + 2 * stride], lines[x + 3 * stride]));
}

static void average(uint8_t *out, const uint8_t *lines, ptrdiff_t stride, int32_t count)
{
    if (count < SPS_BLOCK)
        average_part(out, lines, stride, count);
    for (int32_t next = 0; count >= SPS_BLOCK && next < count; next += SPS_BLOCK) {
        int32_t x = sps_min(next, count - SPS_BLOCK);
        average_part(out + x, lines + x, stride, SPS_BLOCK);
    }
}

const sps_chord_kernels SPS_THIS_BUILD(sps_chord_kernels) = {
    .start = start,
    .add = add,
    .close = close_open,
    .average = average,
};
