/* Grids, stacks and islands: each frame is cast alone, and the layout survives. */
#include "check.h"
#include "job.h"

static void check_frames_match_lone_casts(const job *sheet)
{
    for (size_t i = 0; i < sheet->layout->count; i++) {
        sps_image cell =
            sps_image_crop(&sheet->source.image, sps_sheet_frames(sheet->sheet)[i].rect);
        job alone = job_for(&cell);
        alone.settings.frames = SPS_FRAMES_WHOLE;
        alone.settings.reach_x = sheet->settings.reach_x;
        alone.settings.reach_y = sheet->settings.reach_y;
        bool filled = sheet->layout->placements[i].filled;
        if (CHECK_EQUAL(job_run(&alone), filled ? SPS_OK : SPS_ERROR_EMPTY) && filled)
            CHECK(job_frames_equal(sheet, i, &alone, 0));
        cell = sps_image_crop(&sheet->picture.image, sheet->layout->placements[i].frame.rect);
        CHECK(filled || !art_bounds(&cell).width);
        job_clear(&alone);
    }
}

static void a_long_shadow_stays_in_its_own_cell(void)
{
    static const sps_grid grids[] = {
        {4, 2, 24, 24}, {3, 3, 19, 27, 2, 0}, {5, 2, 17, 25, 0, 3}, {4, 3, 21, 31, 5, 1}};
    for (size_t i = 0; i < sizeof grids / sizeof *grids; i++) {
        sps_image image = walker_sheet(grids[i], 5);
        job work = job_for(&image);
        use_grid(&work.settings, grids[i]);
        work.settings.reach_x = i % 2 ? 3 : -3;
        work.settings.reach_y = i / 2 ? 1.5 : -1.5;
        if (CHECK(job_run(&work) == SPS_OK)) {
            sps_grid grown = work.layout->grid;
            sps_pad pad = work.report.growth;
            CHECK(grown.columns == grids[i].columns && grown.rows == grids[i].rows);
            CHECK(grown.margin == grids[i].margin && grown.spacing == grids[i].spacing);
            CHECK(pad.left > 0 && pad.left == pad.right && pad.top == pad.bottom);
            CHECK_EQUAL(grown.cell_width, grids[i].cell_width + 2 * pad.left);
            CHECK_EQUAL(work.report.cut_pixels, 0);
            check_frames_match_lone_casts(&work);
        }
        job_end(&work);
    }
}

static void the_padding_fits_the_tallest_frame(void)
{
    sps_image image = art_new(96, 48);
    for (int32_t i = 0; i < 4; i++)
        art_walker(&image, (sps_rect){24 * i + 4, i == 2 ? 0 : 24, 16, i == 2 ? 48 : 24}, i, coat);
    job work = job_for(&image);
    if (CHECK(job_run(&work) == SPS_OK) && CHECK_EQUAL(work.layout->count, 4))
        check_frames_match_lone_casts(&work);
    job_end(&work);
}

static void a_grid_that_does_not_fit_is_refused(void)
{
    static const sps_grid misfits[] = {
        {0, 0, 200, 24}, {0, 0, 35, 24}, {0, 0, 24, 17}, {0, 0, 24, 24, 30}};
    sps_image image = walker_sheet((sps_grid){4, 2, 24, 24}, 0);
    job work = job_for(&image);
    for (size_t i = 0; i < sizeof misfits / sizeof *misfits; i++) {
        use_grid(&work.settings, misfits[i]);
        CHECK(job_run(&work) == SPS_ERROR_GRID_MISFIT);
    }
    job_end(&work);
}

static void guides_are_drawn_on_through_grown_cells(void)
{
    sps_image image = walker_sheet((sps_grid){3, 2, 20, 26, 1, 1}, 0);
    for (int32_t i = 0; i < 4; i++) {
        art_box(&image, (sps_rect){21 * i, 0, 1, image.height}, magenta);
        art_box(&image, (sps_rect){0, 27 * i, image.width, 1}, magenta);
    }
    job work = job_for(&image);
    if (CHECK(job_run(&work) == SPS_OK) && CHECK(work.layout->moved)) {
        CHECK_EQUAL(art_count(&work.picture.image, magenta),
                    4 * work.layout->height + 3 * work.layout->width - 12);
        check_frames_match_lone_casts(&work);
    }
    job_end(&work);
}

static void a_caption_is_kept_whole_and_casts_nothing(void)
{
    sps_image strip = walker_sheet((sps_grid){4, 1, 20, 26}, 0);
    sps_image image = art_new(80, 38);
    sps_image_copy(&image, 0, 0, &strip, SPS_FLIP_NONE);
    art_text(&image, 1, 30, 10, 1, magenta);
    job work = job_for(&image);
    if (CHECK(job_run(&work) == SPS_OK) && CHECK(work.layout->moved)) {
        sps_image before = sps_image_crop(&image, (sps_rect){0, 26, 80, 12});
        sps_image after = sps_image_crop(&work.picture.image, (sps_rect){0, 26, 80, 12});
        CHECK_EQUAL(work.report.caption_count, 1);
        CHECK(art_equal(&before, &after));
    }
    art_free(&strip);
    job_end(&work);
}

static void islands_are_repacked_with_their_loose_bits(void)
{
    static const sps_rect boxes[] = {
        {0, 4, 16, 24}, {19, 4, 30, 44}, {52, 4, 20, 30}, {3, 33, 13, 30}, {54, 40, 17, 22}};
    sps_image image = art_new(75, 64);
    for (int32_t i = 0; i < 5; i++)
        art_walker(&image, boxes[i], i, coat);
    art_box(&image, (sps_rect){6, 1, 5, 1}, magenta);
    job work = job_for(&image);
    if (CHECK(job_run(&work) == SPS_OK) && CHECK_EQUAL(work.layout->count, 5)) {
        CHECK(work.report.frames == SPS_FRAMES_ISLANDS);
        CHECK_EQUAL(sps_sheet_frames(work.sheet)[0].rect.y, 1);
        check_frames_match_lone_casts(&work);
    }
    job_end(&work);
}

static void a_stack_has_as_many_frames_as_it_says(void)
{
    sps_grid stack = {3, 2, 20, 26};
    sps_image image = walker_sheet(stack, 6);
    job work = job_for(&image);
    work.source.stack = stack;
    work.source.stack_count = 5;
    if (CHECK(job_run(&work) == SPS_OK) && CHECK_EQUAL(work.layout->count, 5)) {
        CHECK(work.report.frames == SPS_FRAMES_LAYERS && work.report.ground == SPS_GROUND_SHARED);
        check_frames_match_lone_casts(&work);
    }
    work.source.stack_count = 7;
    CHECK(job_run(&work) == SPS_ERROR_ARGUMENT);
    job_end(&work);
}

static void frames_that_the_source_lacks_are_refused(void)
{
    sps_image image = walker_sheet((sps_grid){1, 1, 20, 26}, 0);
    job work = job_for(&image);
    work.settings.frames = SPS_FRAMES_GRID;
    CHECK(job_run(&work) == SPS_ERROR_NO_GRID);
    work.settings.frames = SPS_FRAMES_ATLAS;
    CHECK(job_run(&work) == SPS_ERROR_NO_ATLAS);
    work.settings.frames = SPS_FRAMES_LAYERS;
    CHECK(job_run(&work) == SPS_ERROR_NO_ANIMATION);
    job_end(&work);
}

static void two_unlike_things_side_by_side_need_a_setting(void)
{
    sps_image image = art_new(50, 30);
    art_walker(&image, (sps_rect){0, 0, 20, 30}, 0, coat);
    art_oval(&image, (sps_rect){30, 12, 20, 18}, magenta);
    job work = job_for(&image);
    CHECK(job_run(&work) == SPS_ERROR_SHEET_OR_SPRITE);
    work.settings.frames = SPS_FRAMES_ISLANDS;
    CHECK(job_run(&work) == SPS_OK && work.layout->count == 2);
    job_end(&work);
}

CHECK_MAIN(CASE(a_long_shadow_stays_in_its_own_cell), CASE(the_padding_fits_the_tallest_frame),
           CASE(a_grid_that_does_not_fit_is_refused), CASE(guides_are_drawn_on_through_grown_cells),
           CASE(a_caption_is_kept_whole_and_casts_nothing),
           CASE(islands_are_repacked_with_their_loose_bits),
           CASE(a_stack_has_as_many_frames_as_it_says),
           CASE(frames_that_the_source_lacks_are_refused),
           CASE(two_unlike_things_side_by_side_need_a_setting))
