/* Trimming and rotating frames in an atlas changes nothing of their shadows. */
#include "check.h"
#include "job.h"

enum {
    FRAMES = 4
};

static const sps_grid strip = {FRAMES, 1, 32, 36};

static sps_image bobbing_walk(void)
{
    sps_image image = art_new(FRAMES * strip.cell_width, strip.cell_height);
    for (int32_t i = 0; i < FRAMES; i++)
        art_walker(&image, (sps_rect){32 * i + 5 + i, 8 - i % 3, 16, 24}, i, coat);
    return image;
}

/* Every other frame is rotated. */
static sps_image pack(const sps_image *walk, bool trim, sps_frame frames[FRAMES])
{
    sps_image atlas = art_new(FRAMES * 40, 40);
    for (int32_t i = 0; i < FRAMES; i++) {
        sps_image cell = sps_image_crop(walk, sps_grid_cell(&strip, (size_t)i));
        sps_rect kept = trim ? art_bounds(&cell) : (sps_rect){0, 0, cell.width, cell.height};
        sps_image part = sps_image_crop(&cell, kept);
        frames[i] = (sps_frame){{40 * i + 1, 2, kept.width, kept.height},
                                i % 2,
                                kept.x,
                                kept.y,
                                cell.width,
                                cell.height,
                                0};
        sps_image_copy(&atlas, 40 * i + 1, 2, &part, i % 2 ? SPS_FLIP_ROTATE_90 : SPS_FLIP_NONE);
    }
    return atlas;
}

static void check_like_the_strip(sps_settings settings, bool trim, bool moved)
{
    sps_frame frames[FRAMES];
    sps_image walk = bobbing_walk();
    sps_image atlas = pack(&walk, trim, frames);
    job plain = job_for(&walk);
    job packed = job_for(&atlas);
    plain.settings = packed.settings = settings;
    packed.source.atlas = frames;
    packed.source.atlas_count = FRAMES;
    use_grid(&plain.settings, strip);
    if (CHECK(job_run(&plain) == SPS_OK) && CHECK(job_run(&packed) == SPS_OK)) {
        CHECK_EQUAL(packed.layout->moved, moved);
        for (size_t i = 0; i < FRAMES; i++) {
            CHECK(job_frames_equal(&plain, i, &packed, i));
            CHECK_EQUAL(packed.layout->placements[i].frame.width, plain.layout->grid.cell_width);
        }
    }
    job_end(&plain);
    job_end(&packed);
}

static void trimmed_and_rotated_frames_cast_as_untrimmed_ones(void)
{
    sps_settings settings = sps_settings_default();
    check_like_the_strip(settings, true, true);
    settings.edge = SPS_EDGE_DITHER;
    check_like_the_strip(settings, true, true);
    settings.edge = SPS_EDGE_SMOOTH;
    settings.reach_x = -2;
    settings.fade = 60;
    settings.penumbra = 2;
    check_like_the_strip(settings, true, true);
}

static void an_atlas_with_room_keeps_its_layout(void)
{
    sps_settings settings = sps_settings_default();
    settings.reach_x = 0.2;
    check_like_the_strip(settings, false, false);
}

static void an_empty_frame_has_an_empty_shadow(void)
{
    sps_image image = bobbing_walk();
    sps_frame frames[] = {{{0, 0, 1, 1}, false, 0, 0, 32, 36, 0},
                          {{5, 8, 16, 24}, false, 5, 8, 32, 36, 0},
                          {{0}, true, 0, 0, 0, 0, 99}};
    job work = job_for(&image);
    work.source.atlas = frames;
    work.source.atlas_count = 3;
    if (CHECK(job_run(&work) == SPS_OK)) {
        const sps_placement *empty = work.layout->placements;
        CHECK_EQUAL(work.report.filled_count, 1);
        CHECK(!empty->filled && empty->frame.rect.width == 1 && empty->frame.rect.height == 1);
        CHECK(!art_color(&work.picture.image, empty->frame.rect.x, empty->frame.rect.y).a);
    }
    work.source.atlas_count = 1;
    CHECK(job_run(&work) == SPS_ERROR_EMPTY);
    job_end(&work);
}

static void a_frame_outside_the_image_is_named(void)
{
    static const sps_frame outside[] = {{{120, 0, 16, 16}},
                                        {{-1, 0, 4, 4}},
                                        {{0, 0, 40, 8}, true},
                                        {{INT32_MAX, 0, INT32_MAX, 1}},
                                        {{0, 0, 4, 4}, false, INT32_MIN}};
    sps_image image = bobbing_walk();
    job work = job_for(&image);
    for (size_t i = 0; i < sizeof outside / sizeof *outside; i++) {
        sps_frame frames[] = {{{0, 0, 32, 36}, false, 0, 0, 32, 36, 0}, outside[i]};
        work.source.atlas = frames;
        work.source.atlas_count = 2;
        CHECK(job_run(&work) == SPS_ERROR_FRAME_OUTSIDE && work.report.faulty_frame == 1);
    }
    job_end(&work);
}

CHECK_MAIN(CASE(trimmed_and_rotated_frames_cast_as_untrimmed_ones),
           CASE(an_atlas_with_room_keeps_its_layout), CASE(an_empty_frame_has_an_empty_shadow),
           CASE(a_frame_outside_the_image_is_named))
