#include "deliver/picture.h"

#include "deliver/blend.h"
#include "deliver/entries.h"

/* The entry for the shadow under entry `index`, remembered for each alpha in `known` as entry + 1.
 */
static int32_t shaded_entry(const sps_picture_job *job, sps_entries *entries, uint16_t *known,
                            uint8_t index, uint8_t coverage)
{
    sps_color sprite = sps_picture_sprite(job, entries->palette->colors[index]);
    if (job->solid)
        return sprite.a > job->result->sheet->cutoff ? index : job->picture->painted.index;
    sps_color shadow = sps_picture_shadow(job, coverage);
    uint16_t *entry = &known[index << 8 | shadow.a];
    if (!*entry) {
        bool hidden = sprite.a == 255 || !shadow.a;
        *entry = (uint16_t)(1 + (hidden ? index
                                        : sps_entries_claim(entries, sps_color_over(sprite, shadow),
                                                            true)));
    }
    return *entry - 1;
}

/* False if the palette runs out. */
static bool shade_row(const sps_picture_job *job, sps_entries *entries, uint16_t *known,
                      uint8_t *row, const uint8_t *coverage)
{
    sps_span span = sps_row_span(coverage, job->coverage.width);
    int32_t last = -1;
    int32_t entry = 0;
    for (int32_t x = span.left; x < span.right && entry != SPS_NO_INDEX; x++) {
        int32_t pair = row[x] << 8 | coverage[x];
        if (pair != last)
            entry = coverage[x] ? shaded_entry(job, entries, known, row[x], coverage[x]) : row[x];
        last = pair;
        row[x] = (uint8_t)entry;
    }
    return entry != SPS_NO_INDEX;
}

static sps_status shade_indices(const sps_picture_job *job, sps_entries *entries, bool *fits)
{
    uint16_t *known =
        sps_allocate_zeroed(&job->picture->owner, job->solid ? 1 : 1 << 16, sizeof *known);
    if (!known)
        return SPS_ERROR_MEMORY;
    sps_image part = sps_picture_shadows(job);
    for (int32_t y = 0; *fits && y < part.height; y++) {
        const uint8_t *coverage = sps_mask_row(&job->coverage, y);
        uint8_t *row = sps_image_at(&part, 0, y);
        *fits = shade_row(job, entries, known, row, coverage);
    }
    sps_release(&job->picture->owner, known);
    return SPS_OK;
}

/* The art's own background if it has one, since engines tend to know it by its index. */
static int32_t choose_background(const sps_picture_job *job, sps_entries *entries)
{
    sps_palette *palette = entries->palette;
    int32_t background = SPS_NO_INDEX;
    for (int32_t i = palette->count - 1; i >= 0; i--) {
        bool empty = !sps_picture_sprite(job, palette->colors[i]).a && i != job->shadow_index;
        if (empty && entries->taken[i]) {
            background = i;
            palette->colors[i].a = job->solid ? palette->colors[i].a : 0;
        }
    }
    return background != SPS_NO_INDEX
               ? background
               : sps_entries_claim(entries, sps_picture_background(job), true);
}

static int32_t choose_solid_entry(const sps_picture_job *job, sps_entries *entries)
{
    const sps_painted *before = &job->result->sheet->known;
    sps_color color = sps_picture_shadow(job, 255);
    if (job->shadow_index != SPS_NO_INDEX)
        return job->shadow_index;
    if (before->kind == SPS_PAINTED_INDEX &&
        sps_color_equal(entries->palette->colors[before->index], color))
        return before->index;
    return sps_entries_claim(entries, color, false);
}

sps_status sps_deliver_indexed(const sps_picture_job *job, bool *fits)
{
    const sps_image *source = &job->result->sheet->image;
    sps_picture *picture = job->picture;
    picture->palette = sps_allocate(&picture->owner, 1, sizeof *picture->palette);
    if (!picture->palette)
        return SPS_ERROR_MEMORY;
    *picture->palette = *source->palette;
    sps_entries entries = {.palette = picture->palette};
    sps_entries_take_used(&entries, source);
    while (picture->palette->count <= job->shadow_index)
        picture->palette->colors[picture->palette->count++] = sps_picture_shadow(job, 255);
    if (job->shadow_index != SPS_NO_INDEX)
        entries.taken[job->shadow_index] = true;

    int32_t background = choose_background(job, &entries);
    int32_t solid = job->solid ? choose_solid_entry(job, &entries) : 0;
    *fits = background != SPS_NO_INDEX && solid != SPS_NO_INDEX;
    if (!*fits)
        return SPS_OK;
    if (job->solid)
        picture->painted = (sps_painted){.kind = SPS_PAINTED_INDEX, .index = (uint8_t)solid};
    sps_status status = sps_picture_start(job, source, &(uint8_t){(uint8_t)background});
    return status == SPS_OK ? shade_indices(job, &entries, fits) : status;
}
