#include "kernels/borders.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* What borders that are at most a pixel wide and high add to two rows of three cells. */
typedef struct deposits {
    int32_t place[SPS_MOST_BORDERS];
    int32_t areas[2][3][SPS_MOST_BORDERS];
} deposits;

/* Shares out the area of a line within a row. Its ends are measured from the middle cell's left. */
static inline void share_area(int32_t shares[3][SPS_MOST_BORDERS], int32_t i, float a, float b,
                              int32_t area)
{
    const float tiny = 1e-3F;
    float a_past = sps_fmaxf(a, 0);
    float b_past = sps_fmaxf(b, 0);
    float past = (a_past + b_past) * (fabsf(a_past - b_past) + tiny) / (fabsf(a - b) + tiny);
    float scale = (float)area * (0.5F / (float)SPS_FIXED_ONE);
    int32_t first = (int32_t)((past - (a + b)) * scale);
    int32_t last = (int32_t)(past * scale);
    shares[0][i] = first;
    shares[1][i] = area - first - last;
    shares[2][i] = last;
}

static void find_deposits(deposits *restrict out, sps_cells cells, const sps_borders *borders,
                          const sps_fixed_point *ends, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        sps_fixed_point from = borders->from[i];
        sps_fixed_point to = ends[i];
        bool down = from.y < to.y;
        int32_t weight = down ? borders->weight[i] : -borders->weight[i];
        int32_t top = sps_min(from.y, to.y);
        int32_t height = sps_max(from.y, to.y) - top;
        int32_t upper = sps_min(height, SPS_FIXED_ONE - (top & (SPS_FIXED_ONE - 1)));
        int32_t column = sps_max(sps_min(from.x, to.x), 0) >> SPS_FIXED_BITS;
        float a = (float)((down ? from.x : to.x) - (column + 1) * SPS_FIXED_ONE);
        float b = (float)((down ? to.x : from.x) - (column + 1) * SPS_FIXED_ONE);
        float between = a + (b - a) * (float)upper / (float)sps_max(height, 1);
        share_area(out->areas[0], i, a, between, weight * upper);
        share_area(out->areas[1], i, between, b, weight * (height - upper));
        int32_t row = (top >> SPS_FIXED_BITS) - cells.top;
        out->place[i] =
            sps_clamp(row, -SPS_SPARE_CELL_ROWS, cells.height) * (int32_t)cells.stride + column;
    }
}

/* Adds the borders as far as `ends`. */
static void deposit_short(const sps_cells *cells, const sps_borders *borders,
                          const sps_fixed_point *ends, int32_t count)
{
    deposits found;
    find_deposits(&found, *cells, borders, ends, count);
    uint32_t *upper = cells->first;
    uint32_t *lower = upper + cells->stride;
    for (int32_t i = 0; i < count; i++) {
        ptrdiff_t place = found.place[i];
        for (int x = 0; x < 3; x++) {
            upper[place + x] += (uint32_t)found.areas[0][x][i];
            lower[place + x] += (uint32_t)found.areas[1][x][i];
        }
    }
}

/* One unit over a pixel still touches but two rows, and rounding often gives that. */
static int32_t count_parts(const sps_borders *borders, int32_t count)
{
    int32_t longest = 0;
    for (int32_t i = 0; i < count; i++)
        longest = sps_max(longest, sps_max(abs(borders->to[i].x - borders->from[i].x),
                                           abs(borders->to[i].y - borders->from[i].y)));
    return (longest - 2) / SPS_FIXED_ONE + 1;
}

static void deposit(const sps_cells *cells, sps_borders *borders)
{
    int32_t count = borders->count;
    for (int32_t parts = count_parts(borders, count); parts > 1; parts--) {
        sps_fixed_point ends[SPS_MOST_BORDERS];
        for (int32_t i = 0; i < count; i++) {
            sps_fixed_point from = borders->from[i];
            ends[i].x = from.x + (int32_t)((float)(borders->to[i].x - from.x) / (float)parts);
            ends[i].y = from.y + (int32_t)((float)(borders->to[i].y - from.y) / (float)parts);
        }
        deposit_short(cells, borders, ends, count);
        memcpy(borders->from, ends, (size_t)count * sizeof *ends);
    }
    deposit_short(cells, borders, borders->to, count);
    borders->count = 0;
}

static inline uint8_t coverage_of(uint32_t sum, uint8_t peak)
{
    uint32_t size = (int32_t)sum < 0 ? -sum : sum;
    return (uint8_t)sps_min((int32_t)((size + SPS_FIXED_ONE / 2) >> SPS_FIXED_BITS), peak);
}

static inline uint32_t resolve_block(uint8_t *restrict out, uint32_t *restrict cells, uint32_t sum,
                                     uint8_t peak)
{
    uint32_t any = 0;
    SPS_KEEP_LOOP
    for (int32_t x = 0; x < SPS_CELL_BLOCK; x++)
        any |= cells[x];
    if (!any) {
        memset(out, coverage_of(sum, peak), SPS_CELL_BLOCK);
        return sum;
    }
    uint32_t sums[SPS_CELL_BLOCK];
    for (int32_t x = 0; x < SPS_CELL_BLOCK; x++)
        sums[x] = sum += cells[x];
    SPS_KEEP_LOOP
    for (int32_t x = 0; x < SPS_CELL_BLOCK; x++) {
        out[x] = coverage_of(sums[x], peak);
        cells[x] = 0;
    }
    return sum;
}

static uint32_t resolve(uint8_t *restrict out, uint32_t *restrict cells, uint32_t sum, uint8_t peak,
                        int32_t count)
{
    int32_t x = 0;
    for (; x + SPS_CELL_BLOCK <= count; x += SPS_CELL_BLOCK)
        sum = resolve_block(out + x, cells + x, sum, peak);
    for (; x < count; x++) {
        sum += cells[x];
        cells[x] = 0;
        out[x] = coverage_of(sum, peak);
    }
    return sum;
}

const sps_border_kernels SPS_THIS_BUILD(sps_border_kernels) = {
    .deposit = deposit,
    .resolve = resolve,
};
