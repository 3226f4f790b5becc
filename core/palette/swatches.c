/* Counts colours in an open hash table, at most half full, whose slots hold a place plus one. */
#include "palette/swatches.h"

#include "base/memory.h"
#include "kernels/kernels.h"
#include "palette/scope.h"

enum {
    FIRST_SLOT_BITS = 10,
    BLOCK = 8, /* pixels that count as one run if they are all alike */
};

/* Colours are words here, which are quicker to test than four bytes. */
static inline uint32_t word_at(const sps_image *row, int32_t x)
{
    if (row->pixel_size != SPS_RGBA8)
        return sps_color_word(sps_image_color(row, x, 0));
    uint32_t word;
    memcpy(&word, sps_image_at(row, x, 0), sizeof word);
    return word;
}

static inline sps_color color_of(uint32_t word)
{
    sps_color color;
    memcpy(&color, &word, sizeof color);
    return color;
}

/* The slot that holds a colour, or the empty one where it belongs. */
static inline uint32_t *slot_of(const sps_swatches *swatches, uint32_t word)
{
    uint32_t last = (1U << swatches->slot_bits) - 1;
    uint32_t i = sps_hash(word, swatches->slot_bits);
    while (swatches->slots[i] &&
           sps_color_word(swatches->items[swatches->slots[i] - 1].color) != word)
        i = (i + 1) & last;
    return &swatches->slots[i];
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
        *slot_of(&grown, sps_color_word(grown.items[i].color)) = (uint32_t)i + 1;
    }
    sps_swatches_clear(swatches);
    *swatches = grown;
    return SPS_OK;
}

sps_status sps_swatches_merge(sps_swatches *swatches, sps_swatch swatch)
{
    if (swatches->count == capacity_of(swatches->slot_bits) && grow(swatches) != SPS_OK)
        return SPS_ERROR_MEMORY;
    uint32_t *slot = slot_of(swatches, sps_color_word(swatch.color));
    if (*slot) {
        swatches->items[*slot - 1].count += swatch.count;
        return SPS_OK;
    }
    if (swatches->most && swatches->count == swatches->most)
        return SPS_ERROR_TOO_MANY_COLORS;
    swatches->items[swatches->count++] = swatch;
    *slot = (uint32_t)swatches->count;
    return SPS_OK;
}

/* A row, and what to do with its pixels. */
typedef struct tally {
    sps_swatches *swatches;
    sps_image row;
    int32_t y;
    sps_scope scope;
    const sps_sieve *sieve; /* optional */
    uint8_t *places;        /* optional: gets the place in `items` of each pixel */
} tally;

static inline bool passes(const sps_sieve *sieve, sps_color color)
{
    return !sieve || (sieve->r[color.r] & sieve->g[color.g] & sieve->b[color.b]);
}

/* Counts `length` pixels that are like the one at `x`. */
SPS_SPECIALIZED sps_status add_run(const tally *job, int32_t x, int32_t length)
{
    sps_swatches *swatches = job->swatches;
    uint32_t opaque = sps_color_word((sps_color){.a = 255});
    uint32_t word = word_at(&job->row, x);
    if (!passes(job->sieve, color_of(word)) || (swatches->by == SPS_BY_RGB && !(word & opaque)) ||
        (job->scope.keyed && sps_scope_is_key(&job->scope, color_of(word))))
        return SPS_OK;
    if (swatches->by == SPS_BY_RGB)
        word |= opaque;
    else if (swatches->by == SPS_BY_RGBA && !(word & opaque))
        word = 0;
    uint32_t slot = swatches->slots ? *slot_of(swatches, word) : 0;
    sps_status status = SPS_OK;
    if (slot) {
        swatches->items[slot - 1].count += length;
    } else {
        status = sps_swatches_merge(swatches, (sps_swatch){color_of(word), x, job->y, length});
        slot = (uint32_t)swatches->count;
    }
    if (job->places)
        memset(job->places + x, (int)(slot - 1), (size_t)length);
    return status;
}

static inline bool is_flat(const uint8_t *block, size_t pixel_size)
{
    uint64_t first = 0, differences = 0;
    for (size_t i = 0; i < sizeof first; i += pixel_size)
        memcpy((uint8_t *)&first + i, block, pixel_size);
    for (size_t i = 0; i < BLOCK * pixel_size; i += sizeof first) {
        uint64_t word;
        memcpy(&word, block + i, sizeof word);
        differences |= word ^ first;
    }
    return !differences;
}

/* Art's runs are too short to be worth finding one by one: a wrong guess at where one ends costs
 * more than looking up all its pixels. */
SPS_SPECIALIZED sps_status add_pixels(tally job, sps_span span, int32_t pixel_size)
{
    job.row.pixel_size = pixel_size;
    size_t size = (size_t)pixel_size;
    sps_status status = SPS_OK;
    for (int32_t x = span.left; status == SPS_OK && x < span.right; x += BLOCK) {
        const uint8_t *block = sps_image_at(&job.row, x, 0);
        int32_t end = sps_min(x + BLOCK, span.right);
        if (end - x == BLOCK && is_flat(block, size))
            status = add_run(&job, x, BLOCK);
        else
            for (int32_t i = x; status == SPS_OK && i < end; i++)
                status = add_run(&job, i, 1);
    }
    return status;
}

static sps_status add_span(tally job, sps_span span)
{
    if (job.row.pixel_size == SPS_RGBA8)
        return add_pixels(job, span, SPS_RGBA8);
    return job.row.pixel_size == SPS_INDEXED ? add_pixels(job, span, SPS_INDEXED)
                                             : add_pixels(job, span, SPS_RGBA16);
}

static sps_image row_of(const sps_image *image, int32_t y)
{
    sps_image row = *image;
    row.pixels = sps_image_at(image, 0, y);
    row.height = 1;
    return row;
}

sps_status sps_swatches_add_row(sps_swatches *swatches, const sps_image *image, int32_t y,
                                const sps_scope *scope, const sps_sieve *sieve)
{
    const uint8_t *selection = sps_scope_row(scope, y);
    sps_status status = SPS_OK;
    for (int32_t x = 0; status == SPS_OK && x < image->width;) {
        sps_span span = {x, selection ? x : image->width};
        while (span.right < image->width && sps_is_selected(selection, span.right))
            span.right++;
        status = add_span((tally){swatches, row_of(image, y), y, *scope, sieve}, span);
        for (x = span.right; x < image->width && !sps_is_selected(selection, x);)
            x++;
    }
    return status;
}

void sps_swatches_forget(sps_swatches *swatches)
{
    if (swatches->slots)
        memset(swatches->slots, 0, sizeof *swatches->slots << swatches->slot_bits);
    swatches->count = 0;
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
    sps_scope within = sps_scope_or_default(scope);
    for (int32_t y = 0; status == SPS_OK && y < image->height; y++)
        status = sps_swatches_add_row(swatches, image, y, &within, NULL);
    return status;
}

sps_status sps_swatches_index(sps_swatches *swatches, const sps_image *source,
                              const sps_image *target)
{
    sps_status status = SPS_OK;
    for (int32_t y = 0; status == SPS_OK && source->width && y < source->height; y++)
        status =
            add_span((tally){swatches, row_of(source, y), y, .places = sps_image_at(target, 0, y)},
                     (sps_span){0, source->width});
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
