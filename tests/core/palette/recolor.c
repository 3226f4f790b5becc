/* Colour transforms of true-colour art. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lent.h"
#include "samples.h"

static sps_color recolored(sps_color color, const sps_recolor *recolor, const sps_scope *scope)
{
    sps_image image = sample_row(&color, 1);
    CHECK_EQUAL(sps_recolor_image(NULL, &image, recolor, scope), SPS_OK);
    return color;
}

static void the_defaults_change_nothing(void)
{
    sps_recolor recolor = sps_recolor_default();
    for (int32_t size = SPS_RGBA8; size <= SPS_RGBA16; size *= 2) {
        sps_image image = sample_new(70, 90, size);
        sps_image before = sample_copy(&image);
        CHECK_EQUAL(sps_recolor_image(NULL, &image, &recolor, NULL), SPS_OK);
        CHECK(samples_equal(&image, &before));
        sample_free(&image);
        sample_free(&before);
    }
}

static void six_pairs_do_not_chain_and_the_stray_pixel_is_listed(void)
{
    const sps_color_swap swaps[] = {
        {RGB(0xff0000), RGB(0x0000ff)}, {RGB(0x0000ff), RGB(0xff0000)},
        {RGB(0x102030), RGB(0x405060)}, {RGB(0x405060), RGB(0x708090)},
        {RGB(0x708090), RGB(0x102030)}, {RGB(0x00ff00), RGB(0x00fe00)},
    };
    sps_recolor recolor = sps_recolor_default();
    recolor.swaps = swaps;
    recolor.swap_count = COUNT(swaps);
    const sps_color stray = RGB(0xfe0000);
    sps_color row[] = {[6] = stray, RGB(0x00fe00), RGB(0x808080), stray};
    for (size_t i = 0; i < COUNT(swaps); i++)
        row[i] = swaps[i].from;
    sps_image image = sample_row(row, COUNT(row));

    sps_matches matches;
    CHECK_EQUAL(sps_recolor_matches(NULL, &image, &recolor, NULL, &matches), SPS_OK);
    CHECK(matches.matched_pixels == 6 && matches.missed_pixels == 2 && matches.miss_count == 1);
    sps_miss miss = matches.misses[0];
    CHECK(colors_equal(miss.found.color, stray) && colors_equal(miss.wanted, swaps[0].from));
    CHECK(miss.found.x == 6 && miss.found.y == 0 && miss.found.count == 2 && miss.distance == 1);

    CHECK_EQUAL(sps_recolor_image(NULL, &image, &recolor, NULL), SPS_OK);
    for (size_t i = 0; i < COUNT(swaps); i++)
        CHECK(colors_equal(row[i], swaps[i].to));
    CHECK(colors_equal(row[6], stray));
    recolor.tolerance = 1;
    CHECK(colors_equal(recolored(stray, &recolor, NULL), swaps[0].to));
}

static void a_long_list_of_misses_is_cut_but_counted(void)
{
    sps_color row[64];
    for (int i = 0; i < 64; i++)
        row[i] = (sps_color){1 + i % 8, i / 8, 0, 255};
    sps_recolor recolor = sps_recolor_default();
    recolor.swaps = &(sps_color_swap){RGB(0), RGB(0xffffff)};
    recolor.swap_count = 1;
    sps_image image = sample_row(row, COUNT(row));
    sps_matches matches;
    CHECK_EQUAL(sps_recolor_matches(NULL, &image, &recolor, NULL, &matches), SPS_OK);
    CHECK_EQUAL(matches.miss_count, 64);
    CHECK_EQUAL(matches.misses[SPS_MAX_MISSES - 1].found.x, SPS_MAX_MISSES - 1);
}

static void misses_add_up_among_very_many_colors(void)
{
    sps_image image = sample_new(300, 40, SPS_RGBA8);
    const sps_color wanted = RGB(0x406080), stray = RGB(0x416080);
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = 0; x < image.width; x++)
            sample_at(&image, x, y)[0] |= 0x80;
        memcpy(sample_at(&image, y, y), y < 25 ? &wanted : &stray, sizeof stray);
    }
    sps_recolor recolor = sps_recolor_default();
    recolor.swaps = &(sps_color_swap){wanted, RGB(0)};
    recolor.swap_count = 1;
    sps_matches matches;
    sps_status status = SPS_ERROR_MEMORY;
    for (long failing = 1; status == SPS_ERROR_MEMORY; failing++) {
        lent_memory memory = {failing};
        sps_context context = lend_memory(&memory);
        status = sps_recolor_matches(&context, &image, &recolor, NULL, &matches);
        CHECK_EQUAL(status, failing <= memory.requests ? SPS_ERROR_MEMORY : SPS_OK);
        CHECK(memory.held == 0 && memory.largest < 64 * 1024);
    }
    CHECK(matches.matched_pixels == 25 && matches.missed_pixels == 15 && matches.miss_count == 1);
    CHECK(matches.misses[0].found.x == 25 && matches.misses[0].found.y == 25);
    sample_free(&image);
}

static int gap_to_nearest(const sps_color_swap *swaps, size_t count, sps_color color)
{
    int least = 255;
    for (size_t i = 0; i < count; i++) {
        sps_color from = swaps[i].from;
        int gap = abs(from.r - color.r);
        gap = abs(from.g - color.g) > gap ? abs(from.g - color.g) : gap;
        gap = abs(from.b - color.b) > gap ? abs(from.b - color.b) : gap;
        least = gap < least ? gap : least;
    }
    return least;
}

static void matches_and_misses_are_those_of_a_naive_count(void)
{
    for (int seed = 0; seed < 50; seed++) {
        check_seed((uint64_t)seed);
        sps_color_swap swaps[200];
        sps_recolor recolor = sps_recolor_default();
        recolor.swaps = swaps;
        recolor.swap_count = random_int(1, seed % 2 ? 3 : COUNT(swaps));
        recolor.tolerance = random_int(0, 6);
        for (size_t i = 0; i < recolor.swap_count; i++)
            swaps[i].from = swaps[i].to = RGB((seed * 0x51f3 + (int)i * 0x13579) & 0xffffff);
        sps_color row[2000];
        int64_t matched = 0, missed = 0;
        for (size_t x = 0; x < COUNT(row); x++) {
            row[x] = swaps[random_int(0, (int)recolor.swap_count - 1)].from;
            row[x].r += random_int(-16, 16);
            row[x].g += random_int(-16, 16);
            row[x].b += random_int(-16, 16);
            int gap = gap_to_nearest(swaps, recolor.swap_count, row[x]) - recolor.tolerance;
            matched += gap <= 0;
            missed += gap > 0 && gap <= SPS_NEAR_MISS;
        }
        sps_image image = sample_row(row, COUNT(row));
        sps_matches matches;
        CHECK_EQUAL(sps_recolor_matches(NULL, &image, &recolor, NULL, &matches), SPS_OK);
        CHECK_EQUAL(matches.matched_pixels, matched);
        CHECK_EQUAL(matches.missed_pixels, missed);
    }
}

static sps_color naive_mapping(const sps_recolor *recolor, sps_color color)
{
    sps_color mapped = color;
    int least = recolor->tolerance + 1;
    for (int32_t i = 0; color.a && i < recolor->from->count; i++) {
        sps_color from = recolor->from->colors[i];
        int distance =
            fmax(abs(from.r - color.r), fmax(abs(from.g - color.g), abs(from.b - color.b)));
        if (distance < least) {
            least = distance;
            mapped = recolor->to->colors[i];
        }
    }
    mapped.a = color.a;
    return mapped;
}

static void a_mapping_matches_the_naive_one_on_any_threads_and_cpu(void)
{
    for (int seed = 0; seed < 24; seed++) {
        check_seed(seed);
        sps_palette from = random_palette(random_int(1, 256));
        sps_palette to = random_palette(256);
        sps_recolor recolor = sps_recolor_default();
        recolor.from = &from;
        recolor.to = &to;
        recolor.tolerance = seed % 3 * 20;
        sps_image before =
            seed % 3 ? sample_new(61, 40, SPS_RGBA8) : sample_art(61, 40, SPS_RGBA8, &from);
        sps_image image = sample_copy(&before);
        sps_context context = lend_shuffled_tasks(1 + seed % 4);
        context.baseline_cpu = seed % 2;
        CHECK_EQUAL(sps_recolor_image(&context, &image, &recolor, NULL), SPS_OK);
        for (int32_t y = 0; y < image.height; y++)
            for (int32_t x = 0; x < image.width; x++)
                CHECK(colors_equal(sample_color(&image, x, y),
                                   naive_mapping(&recolor, sample_color(&before, x, y))));
        sample_free(&image);
        sample_free(&before);
    }
}

/* Noise, which outruns the cache; then few colours, empty stretches and a selection. */
static void mix_art(const sps_image *image, const sps_mask *selection)
{
    for (int32_t y = image->height / 2; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++) {
            uint8_t *pixel = sample_at(image, x, y);
            if (y % 2)
                memcpy(pixel, sample_at(image, random_int(0, 5), 0), image->pixel_size);
            if ((x + y) / 23 % 3 == 0)
                memset(pixel + image->pixel_size * 3 / 4, 0, image->pixel_size / 4);
        }
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++)
            selection->pixels[y * selection->stride + x] = y % 8 == 0   ? 0
                                                           : y % 8 == 1 ? random_int(0, 2) * 100
                                                                        : 255;
}

static void a_pixel_changes_in_any_art_as_it_does_alone(void)
{
    enum {
        WIDTH = 301,
        HEIGHT = 48
    };
    for (int seed = 0; seed < 8; seed++) {
        check_seed(seed);
        int32_t size = seed % 2 ? SPS_RGBA16 : SPS_RGBA8;
        sps_palette from = random_palette(9), to = random_palette(9);
        sps_recolor recolor = {.gray = 30,
                               .tint = random_color(),
                               .tint_amount = 70,
                               .tolerance = 40,
                               .bits = seed % 3};
        recolor.from = seed < 6 ? &from : NULL;
        recolor.to = seed < 6 ? &to : NULL;
        uint8_t shares[HEIGHT][WIDTH];
        sps_scope scope = {{(uint8_t *)shares, WIDTH, HEIGHT, WIDTH}, seed < 2, random_color(), 30};
        sps_image alone = sample_new(WIDTH, HEIGHT, size);
        mix_art(&alone, &scope.selection);
        sps_image image = sample_copy(&alone);
        CHECK_EQUAL(sps_recolor_image(NULL, &image, &recolor, &scope), SPS_OK);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i += 7) {
            int32_t x = i % WIDTH, y = i / WIDTH;
            sps_image pixel = sps_image_crop(&alone, (sps_rect){x, y, 1, 1});
            scope.selection = (sps_mask){&shares[y][x], 1, 1, 1};
            if (shares[y][x])
                sps_recolor_image(&(sps_context){.baseline_cpu = true}, &pixel, &recolor, &scope);
            CHECK(memcmp(pixel.pixels, sample_at(&image, x, y), size) == 0);
        }
        sample_free(&image);
        sample_free(&alone);
    }
}

static void full_gray_is_neutral_and_keeps_grays(void)
{
    sps_recolor recolor = sps_recolor_default();
    recolor.gray = 100;
    sps_image image = sample_new(256, 256, SPS_RGBA8);
    for (int32_t x = 0; x < 256; x++)
        memset(sample_at(&image, x, 0), x, SPS_RGBA8);
    CHECK_EQUAL(sps_recolor_image(NULL, &image, &recolor, NULL), SPS_OK);
    for (int32_t i = 0; i < 256 * 256; i++) {
        sps_color color = sample_color(&image, i % 256, i / 256);
        CHECK(!color.a || (color.r == color.g && color.g == color.b && (i > 255 || color.r == i)));
    }
    sample_free(&image);
}

static void snap_and_nearest_pick_the_nearest_in_oklab(void)
{
    for (int seed = 0; seed < 300; seed++) {
        check_seed(seed);
        sps_palette palette = random_palette(random_int(1, 256));
        sps_recolor recolor = sps_recolor_default();
        recolor.snap = &palette;
        sps_color color = seed % 4 ? random_color() : palette.colors[palette.count - 1];
        double least = INFINITY;
        for (int32_t i = 0; i < palette.count; i++)
            least = fmin(least, oklab_distance(color, palette.colors[i]));
        sps_color snapped = recolored(color, &recolor, NULL);
        CHECK_RANGE(oklab_distance(color, snapped), least, least * 1.001);
        CHECK(colors_equal(snapped, palette.colors[sps_palette_nearest(&palette, color)]));
    }
}

static void nothing_snaps_to_a_transparent_entry(void)
{
    sps_palette palette = {{{0, 0, 0, 0}, RGB(0x404040)}, 2};
    sps_recolor recolor = sps_recolor_default();
    recolor = sps_recolor_after_reduction(&recolor, &palette);
    CHECK(colors_equal(recolored((sps_color){0, 0, 0, 9}, &recolor, NULL),
                       (sps_color){64, 64, 64, 9}));
    CHECK_EQUAL(sps_palette_nearest(&palette, RGB(0)), 1);
}

static void gray_then_tint_give_known_values(void)
{
    sps_recolor recolor = sps_recolor_default();
    recolor.gray = 100;
    CHECK(colors_equal(recolored(RGB(0x00ff00), &recolor, NULL), RGB(0xb6b6b6)));
    recolor.tint = RGB(0xff0080);
    CHECK(colors_equal(recolored(RGB(0x00ff00), &recolor, NULL), RGB(0xb6005c)));
    recolor.gray = 0;
    recolor.tint_amount = 50;
    CHECK(colors_equal(recolored(RGB(0xc8c8c8), &recolor, NULL), RGB(0xc86496)));
}

static void bits_pick_a_near_level_that_survives_truncation(void)
{
    sps_recolor recolor = sps_recolor_default();
    for (int value = 0; value < 256; value++) {
        sps_color gray = {value, value, value, 255};
        recolor.bits = SPS_BITS_RGB565;
        sps_color got = recolored(gray, &recolor, NULL);
        CHECK(got.r == ((got.r & 0xf8) | got.r >> 5) && got.g == ((got.g & 0xfc) | got.g >> 6));
        CHECK(abs(got.r - value) <= 4 && abs(got.g - value) <= 2 && got.b == got.r);
        CHECK(colors_equal(recolored(got, &recolor, NULL), got));
        recolor.bits = SPS_BITS_RGB444;
        CHECK_EQUAL(recolored(gray, &recolor, NULL).g, 17 * round(value / 17.0));
    }
}

static void the_steps_around_a_reduction_add_up_to_all(void)
{
    sps_palette palette = random_palette(40);
    sps_recolor all = {.gray = 30,
                       .tint = RGB(0xff8040),
                       .tint_amount = 70,
                       .snap = &palette,
                       .bits = SPS_BITS_RGB444};
    sps_recolor before = sps_recolor_before_reduction(&all);
    sps_recolor after = sps_recolor_after_reduction(&all, NULL);
    for (int i = 0; i < 50; i++) {
        sps_color color = random_color();
        CHECK(colors_equal(recolored(recolored(color, &before, NULL), &after, NULL),
                           recolored(color, &all, NULL)));
    }
}

static void sixteen_bits_keep_their_depth(void)
{
    uint16_t pixels[][4] = {{1001, 2002, 3003, 4004}, {65500, 0, 30, 777}, {5, 6, 7, 0}};
    sps_image image = {(uint8_t *)pixels, 3, 1, sizeof pixels, SPS_RGBA16};
    sps_recolor recolor = sps_recolor_default();
    recolor.swaps = &(sps_color_swap){RGB(0xff0000), RGB(0x0080ff)};
    recolor.swap_count = 1;
    recolor.tint = RGB(0xffff00);
    CHECK_EQUAL(sps_recolor_image(NULL, &image, &recolor, NULL), SPS_OK);
    const uint16_t expected[][4] = {{1001, 2002, 0, 4004}, {0, 0x8080, 0, 777}, {5, 6, 7, 0}};
    CHECK(memcmp(pixels, expected, sizeof pixels) == 0);
}

static void a_selection_weighs_the_change(void)
{
    sps_color row[] = {RGB(0xffffff), RGB(0xffffff), RGB(0xffffff), RGB(0xffffff)};
    uint8_t shares[] = {255, 0, 100, 255};
    sps_image image = sample_row(row, COUNT(row));
    sps_recolor recolor = sps_recolor_default();
    recolor.tint = RGB(0x00ffff);
    sps_scope scope = {.selection = {shares, 4, 1, 4}};
    CHECK_EQUAL(sps_recolor_image(NULL, &image, &recolor, &scope), SPS_OK);
    for (size_t i = 0; i < COUNT(row); i++)
        CHECK_EQUAL(row[i].r, 255 - shares[i]);
    scope.selection.width = 3;
    CHECK_EQUAL(sps_recolor_image(NULL, &image, &recolor, &scope), SPS_ERROR_ARGUMENT);
}

static void the_key_is_neither_lost_nor_gained(void)
{
    sps_scope scope = {.keyed = true, .key = RGB(0xff00ff)};
    sps_recolor recolor = sps_recolor_default();
    recolor.swaps = &(sps_color_swap){RGB(0xfe00fe), RGB(0x123456)};
    recolor.swap_count = 1;
    recolor.tolerance = 5;
    recolor.gray = 100;
    CHECK(colors_equal(recolored(scope.key, &recolor, &scope), scope.key));

    recolor = sps_recolor_default();
    recolor.bits = SPS_BITS_RGB444;
    CHECK(colors_equal(recolored(RGB(0xfd01fd), &recolor, &scope), RGB(0xff00ee)));
    recolor.snap = &(sps_palette){{scope.key, RGB(0x880088)}, 2};
    CHECK(colors_equal(recolored(RGB(0xfd01fd), &recolor, &scope), RGB(0x880088)));

    recolor = sps_recolor_default();
    recolor.swaps = &(sps_color_swap){scope.key, RGB(0x00ff00)};
    recolor.swap_count = 1;
    CHECK(colors_equal(recolored(scope.key, &recolor, &scope), RGB(0x00ff00)));
}

static void bad_settings_are_refused(void)
{
    sps_palette one = random_palette(1), two = random_palette(2), none = {0};
    const struct {
        sps_recolor recolor;
        sps_status status;
    } cases[] = {
        {{.gray = NAN}, SPS_ERROR_SETTING},
        {{.tint_amount = 101}, SPS_ERROR_SETTING},
        {{.tolerance = 256}, SPS_ERROR_SETTING},
        {{.bits = SPS_BITS_RGB444 + 1}, SPS_ERROR_SETTING},
        {{.from = &one}, SPS_ERROR_SETTING},
        {{.from = &two, .to = &one}, SPS_ERROR_PALETTE_TOO_SHORT},
        {{.to = &one}, SPS_ERROR_NOT_INDEXED},
        {{.snap = &none}, SPS_ERROR_ARGUMENT},
        {{.swap_count = 1}, SPS_ERROR_ARGUMENT},
        {{.index_swaps = &(sps_index_swap){250, 0, 7}, .index_swap_count = 1}, SPS_ERROR_SETTING},
        {{.index_swaps = &(sps_index_swap){0, 1, 1}, .index_swap_count = 1}, SPS_ERROR_NOT_INDEXED},
    };
    sps_image image = sample_row(one.colors, 1);
    for (size_t i = 0; i < COUNT(cases); i++)
        CHECK_EQUAL(sps_recolor_image(NULL, &image, &cases[i].recolor, NULL), cases[i].status);
}

CHECK_MAIN(
    CASE(the_defaults_change_nothing), CASE(six_pairs_do_not_chain_and_the_stray_pixel_is_listed),
    CASE(a_long_list_of_misses_is_cut_but_counted),
    CASE(a_mapping_matches_the_naive_one_on_any_threads_and_cpu),
    CASE(misses_add_up_among_very_many_colors), CASE(matches_and_misses_are_those_of_a_naive_count),
    CASE(a_pixel_changes_in_any_art_as_it_does_alone), CASE(full_gray_is_neutral_and_keeps_grays),
    CASE(snap_and_nearest_pick_the_nearest_in_oklab), CASE(nothing_snaps_to_a_transparent_entry),
    CASE(gray_then_tint_give_known_values), CASE(bits_pick_a_near_level_that_survives_truncation),
    CASE(the_steps_around_a_reduction_add_up_to_all), CASE(sixteen_bits_keep_their_depth),
    CASE(a_selection_weighs_the_change), CASE(the_key_is_neither_lost_nor_gained),
    CASE(bad_settings_are_refused))
