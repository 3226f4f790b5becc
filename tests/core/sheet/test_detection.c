/* frames=auto on generated layouts. It prints the rates for each kind. Build it with more SEEDS to
 * measure them closely; past 700 it meets stick figures that pass for letters. */
#include <stdio.h>

#include "check.h"
#include "layouts.h"

#ifndef SEEDS
#define SEEDS 100
#endif

typedef struct tally {
    int right; /* each figure is whole, and alone in its frame */
    int same_pitch;
    int unsure;
} tally;

static int64_t shared_area(sps_rect a, sps_rect b)
{
    sps_rect common = sps_rect_intersect(a, b);
    return (int64_t)common.width * common.height;
}

static bool parts_figures(const layout *truth, const sps_frame *frames, const sps_report *report)
{
    int32_t found = 0;
    for (size_t i = 0; i < report->frame_count; i++) {
        int32_t touched = 0;
        for (int32_t j = 0; j < truth->count; j++) {
            sps_rect figure = truth->figures[j];
            int64_t area = shared_area(frames[i].rect, figure);
            touched += area > 0;
            found += area == shared_area(figure, figure);
        }
        if (touched > 1)
            return false;
    }
    return found == truth->count && report->filled_count == (size_t)truth->count;
}

static bool has_pitch(const sps_grid *truth, const sps_grid *found)
{
    return found->columns &&
           (truth->columns == 1 ||
            found->cell_width + found->spacing == truth->cell_width + truth->spacing) &&
           (truth->rows == 1 ||
            found->cell_height + found->spacing == truth->cell_height + truth->spacing);
}

static tally try_kind(const layout_kind *kind)
{
    sps_settings settings = sps_settings_default();
    tally sum = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        check_seed(seed);
        layout truth = {0};
        kind->draw(&truth);
        sps_sheet *sheet;
        sps_report report;
        sps_status status =
            sps_sheet_read(NULL, &(sps_source){.image = truth.image}, &settings, &sheet, &report);
        bool right = status == SPS_OK &&
                     (truth.count ? parts_figures(&truth, sps_sheet_frames(sheet), &report)
                                  : report.frames == SPS_FRAMES_WHOLE);
        sum.right += right;
        sum.same_pitch += right && has_pitch(&truth.grid, &report.grid);
        sum.unsure += status == SPS_ERROR_SHEET_OR_SPRITE;
        if (truth.count)
            CHECK(status != SPS_OK || report.frames != SPS_FRAMES_WHOLE);
        else
            CHECK(right || status == SPS_ERROR_SHEET_OR_SPRITE);
        sps_sheet_free(sheet);
        art_free(&truth.image);
    }
    printf("# %-16s of %d: %d right (%d on the drawn pitch), %d unsure\n", kind->name, SEEDS,
           sum.right, sum.same_pitch, sum.unsure);
    return sum;
}

static void sheets_are_parted_into_their_figures(void)
{
    for (const layout_kind *kind = sheet_kinds; kind->name; kind++)
        CHECK_RANGE(try_kind(kind).right, 0.9 * SEEDS, SEEDS);
}

static void one_sprite_is_never_a_sheet(void)
{
    for (const layout_kind *kind = sprite_kinds; kind->name; kind++)
        CHECK_RANGE(try_kind(kind).unsure, 0, 0.1 * SEEDS);
}

CHECK_MAIN(CASE(sheets_are_parted_into_their_figures), CASE(one_sprite_is_never_a_sheet))
