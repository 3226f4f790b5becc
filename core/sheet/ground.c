/* The ground line and the tip of each frame. */
#include "sheet/sheet.h"

#include <stdlib.h>

/* Measured as sps_sheet_frame_level() is. */
typedef struct footing {
    int32_t group; /* frames of one animation have the same */
    int32_t feet, top;
    int32_t frame;
} footing;

static int by_group_and_feet(const void *a, const void *b)
{
    const footing *first = a;
    const footing *second = b;
    if (first->group != second->group)
        return first->group - second->group;
    return first->feet != second->feet ? first->feet - second->feet : first->frame - second->frame;
}

/* Ties go to the lower line, which comes later. */
static const footing *commonest(const footing *frames, size_t count)
{
    const footing *best = frames;
    size_t most = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && frames[end].feet == frames[first].feet)
            end++;
        if (end - first >= most) {
            most = end - first;
            best = &frames[first];
        }
    }
    return best;
}

/* A jump may hang in the air for most of its frames. It shows in the first or last frame standing
 * lower. */
static int32_t shared_line(const footing *frames, size_t count)
{
    const footing *usual = commonest(frames, count);
    const footing *ends[2] = {frames, frames};
    for (size_t i = 1; i < count; i++) {
        ends[0] = frames[i].frame < ends[0]->frame ? &frames[i] : ends[0];
        ends[1] = frames[i].frame > ends[1]->frame ? &frames[i] : ends[1];
    }
    int32_t line = usual->feet;
    for (int i = 0; i < 2; i++)
        if (sps_has_dropped(ends[i]->feet - usual->feet, ends[i]->top - usual->top))
            line = sps_max(line, ends[i]->feet);
    return line;
}

static void settle_group(sps_result *result, const footing *frames, size_t count)
{
    const sps_settings *settings = &result->settings;
    bool shared =
        count > 1 && (settings->ground == SPS_GROUND_AUTO || settings->ground == SPS_GROUND_SHARED);
    int32_t line = shared ? shared_line(frames, count) : 0;
    if (shared)
        result->report.ground = SPS_GROUND_SHARED;

    const sps_sheet *sheet = result->sheet;
    int32_t tip = 0;
    for (size_t i = 0; i < count; i++) {
        size_t frame = (size_t)frames[i].frame;
        int32_t frame_top = sps_sheet_frame_level(sheet, frame) - sheet->frames[frame].trim_y;
        int32_t ground = shared ? line : frames[i].feet;
        if (settings->ground == SPS_GROUND_FIXED)
            ground = frame_top + settings->ground_y + sheet->known.origin_y;
        result->placements[frame].ground = ground + settings->lift - frame_top;
        tip = sps_max(tip, ground + settings->lift - frames[i].top);
    }
    for (size_t i = 0; i < count; i++)
        result->placements[frames[i].frame].tip = tip;
}

/* Asked to share, even frames that do not look alike do; an atlas's loose frames all together. */
static int32_t group_of(const sps_result *result, size_t i)
{
    const sps_sheet *sheet = result->sheet;
    bool asked =
        result->settings.ground == SPS_GROUND_SHARED && sheet->report.frames != SPS_FRAMES_ISLANDS;
    return asked || sheet->poses[i].animated ? sheet->frames[i].animation
                                             : SPS_MAX_FRAMES + (int32_t)i;
}

sps_status sps_find_ground(sps_result *result)
{
    const sps_sheet *sheet = result->sheet;
    footing *frames = sps_allocate(&sheet->context, sheet->count, sizeof *frames);
    if (!frames)
        return SPS_ERROR_MEMORY;
    size_t count = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        const sps_figure *figure = &sheet->poses[i].figure;
        const sps_frame *frame = &sheet->frames[i];
        result->placements[i].filled = figure->peak != 0;
        result->placements[i].middle = frame->trim_x + figure->middle;
        int32_t level = sps_sheet_frame_level(sheet, i);
        if (figure->peak)
            frames[count++] = (footing){group_of(result, i), level + figure->feet,
                                        level + figure->bounds.y, (int32_t)i};
    }
    qsort(frames, count, sizeof *frames, by_group_and_feet);

    sps_ground asked = result->settings.ground;
    result->report.ground =
        asked == SPS_GROUND_FIXED || asked == SPS_GROUND_BASE ? asked : SPS_GROUND_FEET;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && frames[end].group == frames[first].group)
            end++;
        settle_group(result, frames + first, end - first);
    }
    sps_release(&sheet->context, frames);
    return SPS_OK;
}
