/* Shadows that stay within a palette. */
#include <math.h>

#include "lent.h"
#include "samples.h"

static const sps_palette grays = {{{0, 0, 0, 0},
                                   {200, 200, 200, 255},
                                   {150, 150, 150, 255},
                                   {100, 100, 100, 255},
                                   {50, 50, 50, 255}},
                                  5};

static void a_ramp_steps_down_and_stops_at_its_darkest(void)
{
    uint8_t table[256];
    CHECK_EQUAL(sps_shade_table(&grays, RGB(0), 0.5, table), SPS_OK);
    CHECK(table[0] == 0 && table[1] == 3 && table[3] == 4 && table[4] == 4 && table[200] == 200);
    CHECK_EQUAL(sps_shade_table(&grays, RGB(0), 0.05, table), SPS_OK);
    CHECK_EQUAL(table[1], 2);
    CHECK_EQUAL(sps_shade_table(&grays, RGB(0), 0, table), SPS_OK);
    CHECK_EQUAL(table[1], 1);
    CHECK_EQUAL(sps_shade_table(&grays, RGB(0), NAN, table), SPS_ERROR_SETTING);
}

static void no_darker_entry_is_nearer_to_the_true_blend(void)
{
    for (int seed = 0; seed < 20; seed++) {
        check_seed(seed);
        sps_palette palette = random_palette(40);
        uint8_t table[256];
        CHECK_EQUAL(sps_shade_table(&palette, RGB(0), 0.4, table), SPS_OK);
        for (int32_t i = 0; i < palette.count; i++) {
            sps_color lit = palette.colors[i], shade = palette.colors[table[i]];
            sps_color ideal = {lround(lit.r * 0.6), lround(lit.g * 0.6), lround(lit.b * 0.6)};
            CHECK(table[i] == i || oklab_lightness(shade) < oklab_lightness(lit));
            for (int32_t j = 0; j < palette.count; j++)
                if (oklab_lightness(palette.colors[j]) < oklab_lightness(lit) - 0.011)
                    CHECK(table[i] != i && oklab_distance(shade, ideal) <
                                               oklab_distance(palette.colors[j], ideal) + 1e-4);
        }
    }
}

static void a_full_shadow_follows_the_table(void)
{
    sps_palette palette = random_palette(24);
    palette.colors[0].a = 0;
    sps_color color = RGB(0x160034);
    uint8_t table[256];
    sps_shade_table(&palette, color, 0.6, table);
    sps_image backdrop = sample_art(50, 40, SPS_INDEXED, &palette);
    for (int own = 0; own < 2; own++) {
        sps_image shadow = sample_new(50, 40, SPS_RGBA8);
        sps_image_fill(&shadow, &color);
        sps_context context = lend_shuffled_tasks(3);
        CHECK_EQUAL(sps_shade_backdrop(&context, &shadow, &backdrop, own ? NULL : &palette, 0.6),
                    SPS_OK);
        for (int32_t y = 0; y < shadow.height; y++)
            for (int32_t x = 0; x < shadow.width; x++) {
                uint8_t lit = *sample_at(&backdrop, x, y);
                CHECK(colors_equal(sample_color(&shadow, x, y), table[lit] == lit
                                                                    ? (sps_color){0}
                                                                    : palette.colors[table[lit]]));
            }
        sample_free(&shadow);
    }
    sample_free(&backdrop);
}

static void a_soft_rim_takes_lighter_shades_and_then_none(void)
{
    sps_color rim[] = {{.a = 255}, {.a = 120}, {.a = 20}, {.a = 0}};
    sps_color floor[] = {grays.colors[1], grays.colors[1], grays.colors[1], grays.colors[1]};
    sps_image shadow = sample_row(rim, COUNT(rim)), backdrop = sample_row(floor, COUNT(floor));
    CHECK_EQUAL(sps_shade_backdrop(NULL, &shadow, &backdrop, &grays, 0.5), SPS_OK);
    CHECK(colors_equal(rim[0], grays.colors[3]) && colors_equal(rim[1], grays.colors[2]));
    CHECK(rim[2].a == 0 && rim[3].a == 0);
}

CHECK_MAIN(CASE(a_ramp_steps_down_and_stops_at_its_darkest),
           CASE(no_darker_entry_is_nearer_to_the_true_blend), CASE(a_full_shadow_follows_the_table),
           CASE(a_soft_rim_takes_lighter_shades_and_then_none))
