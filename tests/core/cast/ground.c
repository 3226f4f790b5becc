/* Where a shadow starts, and which way it falls. */
#include "scene.h"

static void the_shadow_touches_the_feet_whatever_the_padding(void)
{
    sps_mask padded = figure_mask(255);
    sps_mask tight = {padded.pixels + 11 * padded.stride + 24, 28, 40, padded.stride};
    for (int i = 0; i < 12; i++) {
        sps_settings settings = settings_with_edge(i & 1 ? SPS_EDGE_HARD : SPS_EDGE_SMOOTH);
        settings.body = i & 2 ? SPS_BODY_ROUND : SPS_BODY_FLAT;
        settings.taper = i & 4 ? 0.5 : 1;
        settings.ground = i & 8 ? SPS_GROUND_BASE : SPS_GROUND_AUTO;
        sps_shadow a = cast(&tight, &settings);
        sps_shadow b = cast(&padded, &settings);
        /* A slanted base is tucked one row under the sprite. */
        CHECK_EQUAL(shadow_at(&b, 27, i & 8 ? 49 : 50), 255);
        CHECK_EQUAL(difference(&a, 24, 11, &b), 0);
        sps_shadow_clear(&a);
        sps_shadow_clear(&b);
    }
    free(padded.pixels);
}

static void a_sprite_that_touches_every_edge_is_not_cut(void)
{
    sps_mask mask = box_mask(40, 40);
    for (sps_edge edge = SPS_EDGE_SMOOTH; edge <= SPS_EDGE_HARD; edge++) {
        sps_settings settings = settings_with_edge(edge);
        sps_shadow shadow = cast(&mask, &settings);
        CHECK_RANGE(shadow_area(&shadow), 799, 801);
        CHECK_RANGE(shadow.coverage.width, 59, 60);
        CHECK_EQUAL(shadow.y, 20);
        sps_shadow_clear(&shadow);
    }
    free(mask.pixels);
}

static void mirroring_the_sprite_does_not_turn_the_light(void)
{
    sps_mask mask = figure_mask(255);
    fill(&mask, (sps_rect){40, 22, 12, 3}, 0);
    fill(&mask, (sps_rect){12, 22, 12, 3}, 255);
    sps_settings settings = sps_settings_default();
    sps_shadow shadow = cast(&mask, &settings);
    CHECK_EQUAL(shadow_at(&shadow, 32 + 18, 51 - 18), 255);
    CHECK_EQUAL(shadow_at(&shadow, 32 - 18, 51 - 18), 0);
    CHECK_EQUAL(shadow_at(&shadow, 14 + 14, 51 - 14), 255);
    sps_shadow_clear(&shadow);
    free(mask.pixels);
}

static void a_ghost_casts_in_proportion(void)
{
    sps_mask mask = figure_mask(204);
    sps_settings settings = sps_settings_default();
    settings.opacity = 60;
    for (settings.body = SPS_BODY_FLAT; settings.body <= SPS_BODY_ROUND; settings.body++) {
        sps_shadow shadow = cast(&mask, &settings);
        CHECK_RANGE(shadow_at(&shadow, 43, 40) * shadow.opacity, 121.5, 122.5);
        sps_shadow_clear(&shadow);
    }
    free(mask.pixels);
}

static void what_lies_below_the_ground_casts_nothing(void)
{
    sps_mask mask = figure_mask(255);
    sps_settings settings = sps_settings_default();
    settings.ground = SPS_GROUND_FIXED;
    settings.ground_y = 11;
    sps_shadow shadow = cast(&mask, &settings);
    CHECK_EQUAL(shadow.coverage.width, 0);
    sps_shadow_clear(&shadow);
    free(mask.pixels);
}

static int32_t base_of_building(int32_t x)
{
    return 60 - (x < 32 ? 31 - x : x - 32) / 2;
}

static void a_building_casts_from_the_whole_of_its_base(void)
{
    sps_mask mask = new_mask(64, 60);
    for (int32_t x = 0; x < 64; x++)
        fill(&mask, (sps_rect){x, 0, 1, base_of_building(x)}, 255);
    for (sps_edge edge = SPS_EDGE_SMOOTH; edge <= SPS_EDGE_HARD; edge++) {
        sps_settings settings = settings_with_edge(edge);
        settings.ground = SPS_GROUND_BASE;
        settings.reach_x = 0.25;
        settings.reach_y = 0.5;
        sps_shadow shadow = cast(&mask, &settings);
        for (int32_t x = 2; x < 64; x++)
            CHECK_EQUAL(shadow_at(&shadow, x, base_of_building(x)), 255);
        sps_shadow_clear(&shadow);

        settings.reach_x = 1;
        settings.reach_y = -0.1;
        shadow = cast(&mask, &settings);
        for (int32_t x = 40; x < 64; x++)
            CHECK_EQUAL(shadow_at(&shadow, x, base_of_building(x)), 255);
        sps_shadow_clear(&shadow);
    }
    free(mask.pixels);
}

static void an_overhang_stands_level_with_the_base(void)
{
    sps_mask mask = new_mask(40, 60);
    fill(&mask, (sps_rect){0, 0, 20, 60}, 255);
    fill(&mask, (sps_rect){20, 0, 20, 8}, 255);
    sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
    sps_shadow on_feet = cast(&mask, &settings);
    settings.ground = SPS_GROUND_BASE;
    sps_shadow on_base = cast(&mask, &settings);
    CHECK_RANGE(difference(&on_feet, 0, 0, &on_base), 0, 1);
    sps_shadow_clear(&on_feet);
    sps_shadow_clear(&on_base);
    free(mask.pixels);
}

CHECK_MAIN(CASE(an_overhang_stands_level_with_the_base),
           CASE(the_shadow_touches_the_feet_whatever_the_padding),
           CASE(a_sprite_that_touches_every_edge_is_not_cut),
           CASE(mirroring_the_sprite_does_not_turn_the_light), CASE(a_ghost_casts_in_proportion),
           CASE(what_lies_below_the_ground_casts_nothing),
           CASE(a_building_casts_from_the_whole_of_its_base))
