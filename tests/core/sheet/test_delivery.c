/* Pictures in every pixel format, and a second run on them. */
#include <string.h>

#include "check.h"
#include "job.h"

enum {
    KEYED = 1,
    DITHERED = 2,
    SOFT = 4,
    ANTIALIASED = 8,
    STRIP = 16,
    VARIANTS = 32,
};

static sps_image art_of(int variant)
{
    int32_t scale = variant & ANTIALIASED ? 2 : 1;
    int32_t columns = variant & STRIP ? 3 : 1;
    sps_image image = art_new(21 * scale * columns, 27 * scale);
    for (int32_t i = 0; i < columns; i++)
        art_walker(&image, (sps_rect){(21 * i + 2) * scale, 1, 17 * scale, 25 * scale}, i, black);
    if (variant & ANTIALIASED) {
        sps_image large = image;
        image = art_halved(&large);
        art_free(&large);
    } else if (variant & KEYED) {
        art_backdrop(&image, magenta);
    }
    return image;
}

static job job_of(int variant, int32_t pixel_size, sps_palette *palette)
{
    sps_image image = art_of(variant);
    job work = job_for(&image);
    if (pixel_size != SPS_RGBA8) {
        work.source.image =
            pixel_size == SPS_INDEXED ? art_to_indexed(&image, palette) : art_to_wide(&image);
        art_free(&image);
    }
    work.settings.edge = variant & DITHERED ? SPS_EDGE_DITHER : SPS_EDGE_AUTO;
    work.settings.blur = variant & SOFT ? 1 : 0;
    return work;
}

static void every_format_shows_the_same(void)
{
    sps_palette palette;
    for (int i = 0; i < 4 * VARIANTS; i++) {
        job jobs[] = {job_of(i / 4, SPS_RGBA8, NULL), job_of(i / 4, SPS_RGBA16, NULL),
                      job_of(i / 4, SPS_INDEXED, &palette)};
        for (int j = 0; j < 3; j++) {
            jobs[j].delivery = (sps_delivery)(i % 4);
            CHECK(job_run(&jobs[j]) == SPS_OK);
            CHECK_EQUAL(jobs[j].picture.image.pixel_size, jobs[j].source.image.pixel_size);
            /* Blends round differently in 16 bits, and a palette has no new entries for dither. */
            if (!(i / 4 & ANTIALIASED) || jobs[j].delivery != SPS_DELIVER_BAKED)
                CHECK(art_equal(&jobs[j].picture.image, &jobs[0].picture.image));
        }
        for (int j = 0; j < 3; j++)
            job_end(&jobs[j]);
    }
}

static void the_parts_add_up_to_the_baked_picture(void)
{
    for (int variant = 0; variant < VARIANTS; variant += 2) {
        job jobs[4];
        for (int i = 0; i < 4; i++) {
            jobs[i] = job_of(variant, SPS_RGBA8, NULL);
            jobs[i].delivery = (sps_delivery)i;
            CHECK(job_run(&jobs[i]) == SPS_OK);
        }
        const sps_image *sprites = &jobs[SPS_DELIVER_SPRITES].picture.image;
        const sps_image *shadows = &jobs[SPS_DELIVER_SHADOWS].picture.image;
        const sps_picture *both = &jobs[SPS_DELIVER_APPENDED].picture;
        sps_rect half = {0, 0, sprites->width, sprites->height};
        sps_image upper = sps_image_crop(&both->image, half);
        half.y = both->shadows_y;
        sps_image lower = sps_image_crop(&both->image, half);
        CHECK(art_equal(&upper, sprites) && art_equal(&lower, shadows));
        CHECK(art_bounds(shadows).width > 0);
        sps_image_blend(shadows, 0, 0, sprites);
        CHECK(art_equal(shadows, &jobs[SPS_DELIVER_BAKED].picture.image));
        for (int i = 0; i < 4; i++)
            job_end(&jobs[i]);
    }
}

static void check_second_run(job *first)
{
    if (!CHECK(job_run(first) == SPS_OK))
        return;
    job second = job_for(&first->picture.image);
    second.settings = first->settings;
    second.shadow_index = first->shadow_index;
    second.source.painted = first->picture.painted;
    if (CHECK(job_run(&second) == SPS_OK)) {
        CHECK(art_equal(&first->picture.image, &second.picture.image));
        const sps_palette *palette = first->picture.image.palette;
        CHECK(!palette || memcmp(palette, second.picture.image.palette, sizeof *palette) == 0);
    }
    job_clear(&second);
}

static void a_run_on_its_own_output_changes_nothing(void)
{
    static const int32_t sizes[] = {SPS_RGBA8, SPS_RGBA16, SPS_INDEXED, SPS_INDEXED};
    sps_palette palette;
    for (int i = 0; i < 4 * VARIANTS; i++) {
        check_seed((uint64_t)i);
        job work = job_of(i / 4, sizes[i % 4], &palette);
        work.shadow_index = i % 4 == 3 ? 200 : SPS_NO_INDEX;
        check_second_run(&work);
        job_end(&work);
    }
}

/* Whether it joins the painted shadow or replaces it, the new one falls on the same dots. */
static void the_origin_keeps_a_dither_and_a_fixed_ground_in_place(void)
{
    for (int32_t pad = 20; pad < 28; pad++) {
        job first = job_of(DITHERED | SOFT, SPS_RGBA8, NULL);
        first.settings.ground = SPS_GROUND_FIXED;
        first.settings.ground_y = 24;
        first.settings.pad = (sps_pad){true, pad, 47 - pad, 30, 9};
        CHECK(job_run(&first) == SPS_OK);
        job second = job_for(&first.picture.image);
        second.settings = first.settings;
        second.settings.pad.given = false;
        second.source.painted = first.picture.painted;
        second.source.painted.origin_x = first.layout->placements->origin_x;
        second.source.painted.origin_y = first.layout->placements->origin_y;
        for (sps_baked baked = SPS_BAKED_IGNORE; baked <= SPS_BAKED_REPLACE; baked++) {
            second.settings.baked = baked;
            CHECK(job_run(&second) == SPS_OK);
            CHECK(art_equal(&first.picture.image, &second.picture.image));
        }
        job_clear(&second);
        job_end(&first);
    }
}

static void a_second_light_adds_its_shadow(void)
{
    job first = job_of(0, SPS_RGBA8, NULL);
    CHECK(job_run(&first) == SPS_OK);
    job second = job_for(&first.picture.image);
    second.source.painted = first.picture.painted;
    second.settings.reach_x = -0.5;
    CHECK(job_run(&second) == SPS_OK);
    CHECK(2 * art_count(&second.picture.image, shade) > 3 * art_count(&first.picture.image, shade));
    job_clear(&second);
    job_end(&first);
}

static void check_indices_survive(const job *work)
{
    const sps_image *source = &work->source.image;
    for (int32_t y = 0; y < source->height; y++)
        for (int32_t x = 0; x < source->width; x++)
            if (art_color(source, x, y).a)
                CHECK_EQUAL(*art_pixel(&work->picture.image, x + work->layout->shift_x, y),
                            *art_pixel(source, x, y));
}

static void a_palette_keeps_its_order_and_its_twins(void)
{
    sps_palette palette;
    job work = job_of(0, SPS_INDEXED, &palette);
    while (palette.count < 16)
        palette.colors[palette.count++] = skin;
    *art_pixel(&work.source.image, 10, 12) = 9;
    if (CHECK(job_run(&work) == SPS_OK)) {
        const sps_palette *after = work.picture.image.palette;
        CHECK(after->count == 17 && same_color(after->colors[16], shade));
        CHECK(memcmp(after->colors, palette.colors, 16 * sizeof(sps_color)) == 0);
        check_indices_survive(&work);
    }
    check_second_run(&work);
    job_end(&work);
}

static void a_full_palette_gives_an_unused_entry_or_true_color(void)
{
    sps_palette palette = {.count = 256};
    sps_image image = art_new(16, 16);
    for (int32_t i = 1; i < 256; i++)
        art_box(&image, (sps_rect){i % 16, i / 16, 1, 1}, (sps_color){(uint8_t)i, 99, 0, 255});
    sps_image indexed = art_to_indexed(&image, &palette);
    job work = job_for(&indexed);
    CHECK(job_run(&work) == SPS_OK && work.picture.image.pixel_size == SPS_RGBA8);
    CHECK(art_count(&work.picture.image, shade) > 0);
    *art_pixel(&indexed, 7, 0) = 8;
    if (CHECK(job_run(&work) == SPS_OK && work.picture.image.pixel_size == SPS_INDEXED)) {
        CHECK(same_color(work.picture.image.palette->colors[7], shade));
        check_indices_survive(&work);
    }
    art_free(&image);
    job_end(&work);
}

static void a_shadow_index_keeps_the_key_and_its_own_color(void)
{
    sps_palette palette;
    job work = job_of(KEYED, SPS_INDEXED, &palette);
    work.shadow_index = palette.count;
    palette.colors[palette.count++] = coat;
    CHECK(job_run(&work) == SPS_OK && art_count(&work.picture.image, clear) == 0);
    CHECK(art_count(&work.picture.image, coat) > 0 && art_count(&work.picture.image, magenta) > 0);
    job_end(&work);

    work = job_of(0, SPS_RGBA8, NULL);
    work.shadow_index = 1;
    CHECK(job_run(&work) == SPS_ERROR_ARGUMENT);
    job_end(&work);
}

static void sixteen_bits_pass_through(void)
{
    static const uint16_t fine[4] = {12345, 54321, 777, UINT16_MAX};
    job work = job_of(0, SPS_RGBA16, NULL);
    sps_image_fill(&work.source.image, fine);
    if (CHECK(job_run(&work) == SPS_OK))
        for (int32_t i = 0; i < 21 * 27; i++)
            CHECK(memcmp(art_pixel(&work.picture.image, work.layout->shift_x + i % 21, i / 21),
                         fine, sizeof fine) == 0);
    job_end(&work);
}

CHECK_MAIN(CASE(every_format_shows_the_same), CASE(the_parts_add_up_to_the_baked_picture),
           CASE(a_run_on_its_own_output_changes_nothing), CASE(a_second_light_adds_its_shadow),
           CASE(the_origin_keeps_a_dither_and_a_fixed_ground_in_place),
           CASE(a_palette_keeps_its_order_and_its_twins),
           CASE(a_full_palette_gives_an_unused_entry_or_true_color),
           CASE(a_shadow_index_keeps_the_key_and_its_own_color), CASE(sixteen_bits_pass_through))
