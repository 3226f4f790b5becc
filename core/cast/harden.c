/* A plain threshold would break a thin blade into dots. So faint pixels go one at a time, the
 * faintest first, and one stays if its neighbours would fall apart without it. */
#include "cast/finish.h"

#include "base/memory.h"

/* Bit i is neighbour i, clockwise from the top; the even ones share a side with the pixel. */
static unsigned neighbours(const sps_mask *mask, int32_t x, int32_t y)
{
    static const int8_t around[8][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                        {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    unsigned bits = 0;
    for (int i = 0; i < 8; i++) {
        int32_t column = x + around[i][0];
        int32_t row = y + around[i][1];
        if (column >= 0 && column < mask->width && row >= 0 && row < mask->height &&
            sps_mask_row(mask, row)[column])
            bits |= 1U << i;
    }
    return bits;
}

/* Yokoi's count of the groups that the neighbours form on their own. */
static int count_groups(unsigned bits)
{
    unsigned ring = bits | bits << 8;
    int groups = 0;
    for (int side = 0; side < 8; side += 2)
        groups += !(ring >> side & 1) && (ring >> (side + 1) & 3);
    return groups;
}

/* The end of a line stays unless it is very faint, or lines would be eaten from their ends. */
static bool is_needed(const sps_mask *mask, int32_t x, int32_t y, uint8_t full)
{
    unsigned bits = neighbours(mask, x, y);
    bool is_end = (bits & (bits - 1)) == 0;
    return is_end ? !bits || sps_mask_row(mask, y)[x] > full / 6 : count_groups(bits) > 1;
}

/* Counts the faint pixels of each value in next[value]; with `order`, files them there instead. */
static void visit_faint(const sps_kernels *kernels, const sps_mask *mask, uint8_t full,
                        size_t *next, uint32_t *order)
{
    for (int32_t y = 0; y < mask->height; y++) {
        const uint8_t *row = sps_mask_row(mask, y);
        sps_span span = sps_row_span(row, mask->width);
        for (int32_t first = span.left; first < span.right; first += SPS_BLOCK) {
            int32_t end = sps_min(first + SPS_BLOCK, span.right);
            if (end - first == SPS_BLOCK && !kernels->has_faint(row + first, full / 2))
                continue;
            for (int32_t x = first; x < end; x++) {
                if (!row[x] || row[x] > full / 2)
                    continue;
                size_t place = next[row[x]]++;
                if (order)
                    order[place] = (uint32_t)y << 16 | (uint32_t)x;
            }
        }
    }
}

/* Returns how many are left. */
static size_t remove_unneeded(const sps_mask *mask, uint32_t *order, size_t count, uint8_t full)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        int32_t x = (int32_t)(order[i] & 0xffff);
        int32_t y = (int32_t)(order[i] >> 16);
        if (is_needed(mask, x, y, full))
            order[kept++] = order[i];
        else
            sps_mask_row(mask, y)[x] = 0;
    }
    return kept;
}

sps_status sps_harden(const sps_context *context, const sps_shadow *shadow, uint8_t full,
                      uint8_t on)
{
    const sps_kernels *kernels = sps_kernels_for(context);
    const sps_mask *mask = &shadow->coverage;
    size_t next[128] = {0};
    visit_faint(kernels, mask, full, next, NULL);
    size_t count = 0;
    for (int value = 0; value < 128; value++) {
        count += next[value];
        next[value] = count - next[value];
    }
    uint32_t *order = sps_allocate(context, count, sizeof *order);
    if (!order)
        return SPS_ERROR_MEMORY;
    visit_faint(kernels, mask, full, next, order);
    /* The second round takes those that only held on to pixels which have gone since. */
    remove_unneeded(mask, order, remove_unneeded(mask, order, count, full), full);
    sps_release(context, order);
    sps_threshold(context, shadow, 0, on);
    return SPS_OK;
}
