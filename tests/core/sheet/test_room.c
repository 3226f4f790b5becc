/* What grows and what is cut, in files, on canvases and in pictures. */
#include "check.h"
#include "job.h"

static job walkers_job(int32_t columns)
{
    sps_image image = walker_sheet((sps_grid){columns, 1, 18, 24}, 0);
    job work = job_for(&image);
    work.delivery = SPS_DELIVER_SHADOWS;
    return work;
}

static void whatever_is_cut_is_counted(void)
{
    for (int32_t columns = 1; columns <= 4; columns += 3) {
        job work = walkers_job(columns);
        CHECK(job_run(&work) == SPS_OK && !work.report.cut_frames);
        int32_t all = art_count(&work.picture.image, shade);

        work.settings.overflow = SPS_OVERFLOW_CLIP;
        CHECK(job_run(&work) == SPS_OK && work.layout->width == 18 * columns);
        CHECK_EQUAL(work.report.cut_frames, columns);
        CHECK_EQUAL(art_count(&work.picture.image, shade) + work.report.cut_pixels, all);

        work.settings.pad = (sps_pad){true, 1, 2, 3, 4};
        CHECK(job_run(&work) == SPS_OK && work.layout->width == 22 * columns &&
              work.layout->height == 30);
        CHECK(work.layout->placements->origin_x == 1 && work.layout->placements->origin_y == 2);
        CHECK(work.report.cut_pixels > 0);
        CHECK_EQUAL(art_count(&work.picture.image, shade) + work.report.cut_pixels, all);
        job_end(&work);
    }
}

static void a_file_grows_evenly_and_a_canvas_only_where_it_must(void)
{
    job work = walkers_job(1);
    CHECK(job_cast(&work) == SPS_OK);
    sps_pad file = work.report.growth;
    CHECK(file.right > 2 && file.left == file.right && !file.top && !file.bottom);

    work.destination.canvas = (sps_rect){-5, -7, 25, 40};
    CHECK(job_cast(&work) == SPS_OK && work.layout->shift_x == 5 && work.layout->shift_y == 7);
    CHECK(work.report.growth.left == 0 && work.report.growth.right == file.right - 2);
    job_end(&work);
}

static void a_picture_keeps_its_size_and_the_shadow_reaches_past(void)
{
    job work = walkers_job(1);
    work.destination = (sps_destination){.canvas = {0, 0, 18, 24}, .picture = true};
    if (CHECK(job_cast(&work) == SPS_OK)) {
        CHECK(work.layout->width == 18 && !work.report.cut_pixels);
        CHECK(work.layout->shadow.x + work.layout->shadow.width > 18);
    }
    work.settings.overflow = SPS_OVERFLOW_GROW;
    CHECK(job_cast(&work) == SPS_OK && work.layout->width > 18);
    job_end(&work);
}

static void any_window_shows_its_part_of_the_shadows(void)
{
    sps_grid grid = {4, 3, 18, 24, 3, 2};
    sps_image image = walker_sheet(grid, 5);
    job work = job_for(&image);
    use_grid(&work.settings, grid);
    work.delivery = SPS_DELIVER_SHADOWS;
    sps_image window = art_new(31, 23);
    for (int i = 0; i < 60 && (i || CHECK(job_run(&work) == SPS_OK)); i++) {
        int32_t x = random_int(-30, work.layout->width);
        int32_t y = random_int(-22, work.layout->height);
        CHECK(sps_result_draw_shadow(work.result, shade, &window, x, y) == SPS_OK);
        for (int32_t j = 0; j < 31 * 23; j++)
            CHECK(same_color(art_color(&window, j % 31, j / 31),
                             art_color(&work.picture.image, x + j % 31, y + j / 31)));
    }
    art_free(&window);
    job_end(&work);
}

static void a_shadow_above_keyed_art_leaves_the_body_out(void)
{
    job work = walkers_job(1);
    art_backdrop(&work.source.image, magenta);
    work.destination.on_top = true;
    if (CHECK(job_run(&work) == SPS_OK) && CHECK(art_count(&work.picture.image, shade) > 0))
        for (int32_t i = 0; i < 18 * 24; i++)
            CHECK(!job_color(&work, 0, i % 18, i / 18).a ||
                  same_color(art_color(&work.source.image, i % 18, i / 18), magenta));
    job_end(&work);
}

static void pixels_of_any_size_move_with_their_frames(void)
{
    job work = walkers_job(4);
    work.delivery = SPS_DELIVER_SPRITES;
    if (CHECK(job_run(&work) == SPS_OK)) {
        sps_image wide = art_to_wide(&work.source.image);
        sps_image room = art_new(work.layout->width, work.layout->height);
        sps_image moved = art_to_wide(&room);
        CHECK(sps_result_move(work.result, &wide, &moved, &(uint64_t){0}) == SPS_OK);
        CHECK(art_equal(&moved, &work.picture.image));
        CHECK(sps_result_move(work.result, &wide, &room, &clear) == SPS_ERROR_ARGUMENT);
        art_free(&wide);
        art_free(&room);
        art_free(&moved);
    }
    job_end(&work);
}

CHECK_MAIN(CASE(whatever_is_cut_is_counted),
           CASE(a_file_grows_evenly_and_a_canvas_only_where_it_must),
           CASE(a_picture_keeps_its_size_and_the_shadow_reaches_past),
           CASE(any_window_shows_its_part_of_the_shadows),
           CASE(a_shadow_above_keyed_art_leaves_the_body_out),
           CASE(pixels_of_any_size_move_with_their_frames))
