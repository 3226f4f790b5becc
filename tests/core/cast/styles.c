/* Drop and blob shadows, fade and dither. */
#include "scene.h"

static void a_drop_shadow_is_the_silhouette_shifted(void)
{
    for (int seed = 0; seed < 60; seed++) {
        check_seed((uint64_t)seed);
        sps_shadow source = {.coverage = seed % 2 ? random_mask(70) : figure_mask(255)};
        sps_settings settings = random_settings();
        settings.style = SPS_STYLE_DROP;
        settings.edge = seed % 2 ? SPS_EDGE_SMOOTH : SPS_EDGE_HARD;
        settings.blur = settings.rotate = 0;
        sps_shadow shadow = cast(&source.coverage, &settings);
        CHECK_EQUAL(difference(&source, settings.drop_x, settings.drop_y, &shadow), 0);
        sps_shadow_clear(&shadow);
        free(source.coverage.pixels);
    }
}

static void a_blob_is_a_symmetric_ellipse_as_wide_as_the_body(void)
{
    sps_settings settings = settings_with_edge(SPS_EDGE_HARD);
    settings.style = SPS_STYLE_BLOB;
    for (int32_t width = 4; width < 60; width++) {
        sps_mask mask = box_mask(width, 30);
        sps_shadow shadow = cast(&mask, &settings);
        const sps_mask *blob = &shadow.coverage;
        CHECK_RANGE(blob->width, width, width * 1.3 + 2);
        CHECK_RANGE(blob->height, blob->width / 2 - 2, blob->width / 2 + 2);
        CHECK_EQUAL(2 * shadow.x + blob->width, width);
        for (int32_t i = 0; i < blob->width * blob->height; i++) {
            int32_t x = i % blob->width;
            int32_t y = i / blob->width;
            CHECK_EQUAL(mask_at(blob, x, y), mask_at(blob, blob->width - 1 - x, y));
            CHECK_EQUAL(mask_at(blob, x, y), mask_at(blob, x, blob->height - 1 - y));
        }
        sps_shadow_clear(&shadow);
        free(mask.pixels);
    }
}

static void a_blob_shrinks_and_pales_with_height(void)
{
    sps_mask mask = box_mask(40, 20);
    sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
    settings.style = SPS_STYLE_BLOB;
    int32_t width = 60;
    int strength = 256;
    for (; settings.lift < 100; settings.lift += 25) {
        sps_shadow shadow = cast(&mask, &settings);
        CHECK_RANGE(shadow.coverage.width, 10, width - 1);
        CHECK_RANGE(shadow_at(&shadow, 20, 20 + settings.lift), 100, strength - 1);
        width = shadow.coverage.width;
        strength = shadow_at(&shadow, 20, 20 + settings.lift);
        sps_shadow_clear(&shadow);
    }
    free(mask.pixels);
}

static void fade_runs_from_the_feet_to_the_tip(void)
{
    sps_mask mask = box_mask(20, 100);
    sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
    settings.fade = 80;
    for (settings.body = SPS_BODY_FLAT; settings.body <= SPS_BODY_ROUND; settings.body++) {
        sps_shadow shadow = cast(&mask, &settings);
        for (int32_t i = 0; i < 50; i++)
            CHECK_RANGE(shadow_at(&shadow, 10 + i, 99 - i) - 255 * (1 - 0.8 * (i + 0.5) / 50), -1,
                        1);
        sps_shadow_clear(&shadow);
    }
    free(mask.pixels);
}

static void half_dither_is_a_checker_fixed_to_the_frame(void)
{
    sps_mask mask = figure_mask(255);
    sps_settings hard = settings_with_edge(SPS_EDGE_HARD);
    sps_settings dither = settings_with_edge(SPS_EDGE_DITHER);
    for (int lift = 0; lift < 4; lift++) {
        hard.lift = dither.lift = lift;
        hard.reach_x = dither.reach_x = lift - 2;
        sps_shadow shape = cast(&mask, &hard);
        sps_shadow dots = cast(&mask, &dither);
        CHECK_EQUAL(dots.opacity, 1);
        for (int32_t y = 0; y < 64; y++)
            for (int32_t x = -80; x < 120; x++)
                CHECK_EQUAL(shadow_at(&dots, x, y), (x + y) % 2 ? 0 : shadow_at(&shape, x, y));
        sps_shadow_clear(&shape);
        sps_shadow_clear(&dots);
    }
    free(mask.pixels);
}

static void dither_density_is_the_opacity(void)
{
    sps_mask mask = box_mask(64, 64);
    sps_settings settings = settings_with_edge(SPS_EDGE_DITHER);
    settings.reach_x = 0;
    for (int percent = 0; percent <= 100; percent++) {
        settings.opacity = percent;
        sps_shadow shadow = cast(&mask, &settings);
        CHECK_RANGE(100 * shadow_area(&shadow) / (64 * 32), percent - 0.8, percent + 0.8);
        sps_shadow_clear(&shadow);
    }
    free(mask.pixels);
}

CHECK_MAIN(CASE(a_drop_shadow_is_the_silhouette_shifted),
           CASE(a_blob_is_a_symmetric_ellipse_as_wide_as_the_body),
           CASE(a_blob_shrinks_and_pales_with_height), CASE(fade_runs_from_the_feet_to_the_tip),
           CASE(half_dither_is_a_checker_fixed_to_the_frame), CASE(dither_density_is_the_opacity))
