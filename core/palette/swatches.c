/* Counts colours in an open hash table, at most half full, whose slots hold a place plus one. */
#include "palette/swatches.h"

#include "base/memory.h"
#include "palette/scope.h"

enum {
    FIRST_SLOT_BITS = 10
};

static sps_color as_listed(sps_distinction by, sps_color color)
{
    if (by == SPS_BY_RGB)
        return sps_color_with_alpha(color, 255);
    return by == SPS_BY_RGBA && !color.a ? (sps_color){0} : color;
}

/* The slot that holds `color`, or the empty one where it belongs. */
static uint32_t *slot_of(const sps_swatches *swatches, sps_color color)
{
    uint32_t last = (1U << swatches->slot_bits) - 1;
    uint32_t word = sps_color_word(color);
    uint32_t i = sps_hash(word, swatches->slot_bits);
    while (swatches->slots[i] &&
           sps_color_word(swatches->items[swatches->slots[i] - 1].color) != word)
        i = (i + 1) & last;
    return &swatches->slots[i];
}

void sps_swatches_index(const sps_swatches *swatches, const sps_image *source,
                        const sps_image *target)
{
    if (!swatches->count)
        return;
    sps_color last = swatches->items[0].color;
    uint8_t index = 0;
    for (int32_t y = 0; y < source->height; y++) {
        uint8_t *row = sps_image_at(target, 0, y);
        for (int32_t x = 0; x < source->width; x++) {
            sps_color color = sps_image_color(source, x, y);
            if (sps_color_word(color) != sps_color_word(last))
                index = (uint8_t)(*slot_of(swatches, as_listed(swatches->by, color)) - 1);
            last = color;
            row[x] = index;
        }
    }
}

static size_t capacity_of(int32_t slot_bits)
{
    return ((size_t)1 << slot_bits) / 2;
}

static sps_status grow(sps_swatches *swatches)
{
    sps_swatches grown = *swatches;
    grown.slot_bits = sps_max(swatches->slot_bits + 1, FIRST_SLOT_BITS);
    size_t capacity = capacity_of(grown.slot_bits);
    if (capacity > SPS_MAX_PIXELS)
        return SPS_ERROR_MEMORY;
    grown.items = sps_allocate(&grown.owner, capacity, sizeof *grown.items);
    grown.slots = sps_allocate_zeroed(&grown.owner, 2 * capacity, sizeof *grown.slots);
    if (!grown.items || !grown.slots) {
        sps_swatches_clear(&grown);
        return SPS_ERROR_MEMORY;
    }
    for (size_t i = 0; i < grown.count; i++) {
        grown.items[i] = swatches->items[i];
        *slot_of(&grown, grown.items[i].color) = (uint32_t)i + 1;
    }
    sps_swatches_clear(swatches);
    *swatches = grown;
    return SPS_OK;
}

static sps_status add_run(sps_swatches *swatches, sps_swatch run)
{
    if (swatches->count == capacity_of(swatches->slot_bits) && grow(swatches) != SPS_OK)
        return SPS_ERROR_MEMORY;
    uint32_t *slot = slot_of(swatches, run.color);
    if (*slot) {
        swatches->items[*slot - 1].count += run.count;
        return SPS_OK;
    }
    if (swatches->most && swatches->count == swatches->most)
        return SPS_ERROR_TOO_MANY_COLORS;
    swatches->items[swatches->count++] = run;
    *slot = (uint32_t)swatches->count;
    return SPS_OK;
}

static sps_status add_row(sps_swatches *swatches, const sps_color *row, int32_t width, int32_t y,
                          const sps_scope *scope)
{
    const uint8_t *selection = sps_scope_row(scope, y);
    sps_status status = SPS_OK;
    for (int32_t x = 0, end = 1; status == SPS_OK && x < width; x = end++) {
        sps_color color = row[x];
        if (!sps_is_selected(selection, x))
            continue;
        while (end < width && sps_color_word(row[end]) == sps_color_word(color) &&
               sps_is_selected(selection, end))
            end++;
        if ((color.a || swatches->by != SPS_BY_RGB) && !sps_scope_is_key(scope, color))
            status = add_run(swatches, (sps_swatch){as_listed(swatches->by, color), x, y, end - x});
    }
    return status;
}

sps_status sps_swatches_add(const sps_context *context, sps_swatches *swatches,
                            const sps_image *image, const sps_scope *scope)
{
    if (!swatches || (unsigned)swatches->by > SPS_BY_BYTES)
        return SPS_ERROR_ARGUMENT;
    sps_status status = sps_scope_check(scope, image);
    if (status != SPS_OK || !image->width)
        return status;
    if (!swatches->slots)
        swatches->owner = sps_context_or_default(context);
    sps_color *scratch = sps_allocate(&swatches->owner, (size_t)image->width, sizeof *scratch);
    if (!scratch)
        return SPS_ERROR_MEMORY;
    sps_scope within = sps_scope_or_default(scope);
    for (int32_t y = 0; status == SPS_OK && y < image->height; y++)
        status = add_row(swatches, sps_image_colors(image, y, scratch), image->width, y, &within);
    sps_release(&swatches->owner, scratch);
    return status;
}

sps_status sps_swatches_palette(const sps_swatches *swatches, sps_palette *palette)
{
    if (!swatches || !palette)
        return SPS_ERROR_ARGUMENT;
    if (swatches->count > 256)
        return SPS_ERROR_TOO_MANY_COLORS;
    *palette = (sps_palette){.count = (int32_t)swatches->count};
    for (size_t i = 0; i < swatches->count; i++)
        palette->colors[i] = swatches->items[i].color;
    return swatches->count ? SPS_OK : SPS_ERROR_EMPTY;
}

void sps_swatches_clear(sps_swatches *swatches)
{
    if (!swatches)
        return;
    sps_release(&swatches->owner, swatches->items);
    sps_release(&swatches->owner, swatches->slots);
    *swatches = (sps_swatches){0};
}
