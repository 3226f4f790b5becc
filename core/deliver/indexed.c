#include "deliver/picture.h"

#include "base/blend.h"
#include "palette/entries.h"

typedef struct indexed_job {
    const sps_picture_job *common;
    const sps_image *source;
    sps_entries *entries;
    uint8_t background;
    uint16_t *known; /* for each index and alpha of the shadow, one more than the entry for both */
    bool *fits;
} indexed_job;

/* The entry for the shadow under entry `index`. */
static int32_t shaded_entry(const indexed_job *self, uint8_t index, uint8_t coverage)
{
    const sps_picture_job *job = self->common;
    sps_color sprite = sps_picture_sprite(job, self->entries->palette->colors[index]);
    if (job->solid)
        return sprite.a > job->result->sheet->cutoff ? index : job->picture->painted.index;
    sps_color shadow = sps_picture_shadow(job, coverage);
    if (sprite.a == 255 || !shadow.a)
        return index;
    uint16_t *entry = &self->known[index << 8 | shadow.a];
    if (!*entry)
        *entry =
            (uint16_t)(1 + sps_entries_claim(self->entries, sps_color_over(sprite, shadow), true));
    return *entry - 1;
}

/* False if the palette runs out. */
static bool shade_row(const indexed_job *job, uint8_t *row, const uint8_t *coverage, int32_t width)
{
    int32_t last = -1;
    int32_t entry = 0;
    for (int32_t x = sps_row_skip_zeros(coverage, 0, width); x < width;
         x = sps_row_skip_zeros(coverage, x, width))
        for (; x < width && coverage[x]; x++) {
            int32_t pair = row[x] << 8 | coverage[x];
            entry = pair == last ? entry : shaded_entry(job, row[x], coverage[x]);
            if (entry == SPS_NO_INDEX)
                return false;
            last = pair;
            row[x] = (uint8_t)entry;
        }
    return true;
}

static void start_band(const void *data, const sps_picture_band *band)
{
    const indexed_job *job = data;
    sps_picture_start_band(job->common, band, job->source, &job->background);
}

static void shade_band(const void *data, const sps_picture_band *band)
{
    const indexed_job *job = data;
    if (!*job->fits)
        return;
    sps_shaded_part part = sps_picture_cover_band(job->common, band);
    for (int32_t y = 0; *job->fits && y < part.area.height; y++)
        *job->fits = shade_row(job, sps_image_at(&part.image, 0, y),
                               sps_mask_row(&part.coverage, y), part.area.width);
}

/* Entries are claimed in the order in which pixels need them, so one thread does the shading. */
static sps_status make_bands(indexed_job job)
{
    const sps_picture *picture = job.common->picture;
    sps_context alone = picture->owner;
    alone.parallel_for = NULL;
    size_t indices = job.common->solid ? 0 : (size_t)picture->palette->count;
    job.known = sps_allocate_zeroed(&alone, indices << 8, sizeof *job.known);
    sps_status status =
        job.known ? sps_picture_allocate(job.common, SPS_INDEXED) : SPS_ERROR_MEMORY;
    if (status == SPS_OK)
        status = sps_each_picture_band(&picture->owner, &picture->image, start_band, &job);
    if (status == SPS_OK)
        status = sps_each_picture_band(&alone, &picture->image, shade_band, &job);
    sps_release(&alone, job.known);
    return status;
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

sps_status sps_deliver_indexed(const sps_picture_job *job, const sps_image *source, bool *fits)
{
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
    return make_bands((indexed_job){job, source, &entries, (uint8_t)background, NULL, fits});
}
