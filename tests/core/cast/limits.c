/* Bad arguments, degenerate settings, the limits, and memory that runs out. */
#include "lent.h"
#include "scene.h"

static sps_status status_of(const sps_mask *mask, const sps_settings *settings)
{
    lent_memory memory = {0};
    sps_context context = lend_memory(&memory);
    sps_shadow shadow = {0};
    sps_status status = sps_cast(&context, mask, settings, &shadow);
    CHECK(status == SPS_OK || !shadow.coverage.width);
    CHECK_RANGE(memory.largest, 0, 1 << 21);
    sps_shadow_clear(&shadow);
    CHECK_EQUAL(memory.held, 0);
    return status;
}

static void bad_arguments_are_refused(void)
{
    uint8_t pixels[4] = {255};
    sps_settings settings = sps_settings_default();
    sps_mask mask = {pixels, 2, 2, 2};
    CHECK_EQUAL(status_of(NULL, &settings), SPS_ERROR_ARGUMENT);
    CHECK_EQUAL(status_of(&mask, NULL), SPS_ERROR_ARGUMENT);
    CHECK_EQUAL(sps_cast(NULL, &mask, &settings, NULL), SPS_ERROR_ARGUMENT);
    CHECK_EQUAL(status_of(&(sps_mask){pixels, 2, 2, 1}, &settings), SPS_ERROR_ARGUMENT);
    settings.blur = settings.penumbra = 51;
    CHECK_EQUAL(status_of(&mask, &settings), SPS_ERROR_TOO_SOFT);
    settings.reach_x = NAN;
    CHECK_EQUAL(status_of(&mask, &settings), SPS_ERROR_SETTING);
}

static void limits_are_refused_before_any_large_allocation(void)
{
    sps_mask mast = box_mask(2, 5000);
    sps_settings settings = sps_settings_default();
    CHECK_EQUAL(status_of(&(sps_mask){mast.pixels, 32769, 1, 32769}, &settings),
                SPS_ERROR_SOURCE_TOO_LARGE);
    for (int i = 0; i < 32; i++) {
        settings.reach_x = i & 1 ? 8 : 4;
        settings.reach_y = -4;
        settings.edge = i & 2 ? SPS_EDGE_HARD : SPS_EDGE_SMOOTH;
        settings.body = i & 4 ? SPS_BODY_ROUND : SPS_BODY_FLAT;
        settings.rotate = i & 8 ? 1 : 0;
        settings.ground = i & 16 ? SPS_GROUND_BASE : SPS_GROUND_FEET;
        CHECK_EQUAL(status_of(&mast, &settings), SPS_ERROR_RESULT_TOO_LARGE);
    }
    free(mast.pixels);
}

static void a_result_may_reach_the_limit_but_not_pass_it(void)
{
    sps_mask mask = box_mask(SPS_MAX_SIDE, 2);
    for (sps_edge edge = SPS_EDGE_SMOOTH; edge <= SPS_EDGE_HARD; edge++) {
        sps_settings settings = settings_with_edge(edge);
        settings.style = SPS_STYLE_DROP;
        CHECK_EQUAL(status_of(&mask, &settings), SPS_OK);
    }
    sps_settings blurred = sps_settings_default();
    blurred.blur = 1;
    CHECK_EQUAL(status_of(&mask, &blurred), SPS_ERROR_RESULT_TOO_LARGE);
    free(mask.pixels);
}

static void the_farthest_ground_is_handled(void)
{
    for (int seed = 0; seed < 150; seed++) {
        check_seed((uint64_t)seed);
        sps_mask mask = random_mask(8);
        sps_settings settings = random_settings();
        settings.ground_y = settings.drop_x = settings.lift = SPS_MAX_SIDE * (seed % 4 ? 1 : -1);
        sps_status status = status_of(&mask, &settings);
        CHECK(status == SPS_OK || status == SPS_ERROR_BLURRED_AWAY);
        free(mask.pixels);
    }
}

static void nothing_casts_nothing(void)
{
    sps_mask masks[] = {{0}, new_mask(9, 9)};
    for (int i = 0; i < 40; i++) {
        sps_settings settings = random_settings();
        sps_shadow shadow = cast(&masks[i % 2], &settings);
        CHECK_EQUAL(shadow.coverage.width, 0);
        sps_shadow_clear(&shadow);
    }
    free(masks[1].pixels);
}

static void degenerate_settings_leave_a_shadow_at_the_feet(void)
{
    sps_mask mask = box_mask(10, 10);
    for (int i = 0; i < 64; i++) {
        sps_settings settings = settings_with_edge(i & 1 ? SPS_EDGE_HARD : SPS_EDGE_SMOOTH);
        settings.body = i & 2 ? SPS_BODY_ROUND : SPS_BODY_FLAT;
        settings.reach_x = i & 4 ? 0 : 0.5;
        settings.reach_y = i & 8 ? 0 : -0.5;
        settings.tilt = i & 16 ? 0 : 0.5;
        settings.taper = i & 32 ? 0 : 1;
        sps_shadow shadow = cast(&mask, &settings);
        CHECK_RANGE(shadow_at(&shadow, 5, 9), 128, 255);
        CHECK_RANGE(shadow_area(&shadow), 5, 120);
        sps_shadow_clear(&shadow);
    }
    free(mask.pixels);
}

static void a_shadow_blurred_to_nothing_says_so(void)
{
    sps_mask mask = box_mask(10, 10);
    sps_settings settings = sps_settings_default();
    settings.blur = SPS_MAX_SIGMA;
    CHECK_EQUAL(status_of(&mask, &settings), SPS_ERROR_BLURRED_AWAY);
    free(mask.pixels);
}

static void each_allocation_may_fail(void)
{
    for (int seed = 0; seed < 120; seed++) {
        check_seed((uint64_t)seed);
        sps_mask mask = random_mask(24);
        sps_settings settings = random_settings();
        for (long failing = 1, requests = 1; failing <= requests; failing++) {
            lent_memory memory = {.failing = failing};
            sps_context context = lend_memory(&memory);
            sps_shadow shadow = {0};
            sps_status status = sps_cast(&context, &mask, &settings, &shadow);
            bool failed = memory.requests >= failing;
            CHECK_EQUAL(status == SPS_ERROR_MEMORY, failed);
            CHECK(!failed || !shadow.coverage.width);
            sps_shadow_clear(&shadow);
            CHECK_EQUAL(memory.held, 0);
            requests += failed;
        }
        free(mask.pixels);
    }
}

CHECK_MAIN(CASE(bad_arguments_are_refused), CASE(limits_are_refused_before_any_large_allocation),
           CASE(a_result_may_reach_the_limit_but_not_pass_it), CASE(the_farthest_ground_is_handled),
           CASE(nothing_casts_nothing), CASE(degenerate_settings_leave_a_shadow_at_the_feet),
           CASE(a_shadow_blurred_to_nothing_says_so), CASE(each_allocation_may_fail))
