#include "scene.h"

static void morning_falls_left_and_evening_right(void)
{
    sps_lighting morning = sps_sun(9, 20, 0.5);
    sps_lighting evening = sps_sun(15, 20, 0.5);
    CHECK_RANGE(morning.reach_x * cos(20 * PI / 180), -1.001, -0.999);
    CHECK_RANGE(morning.reach_y / tan(20 * PI / 180), -0.501, -0.499);
    CHECK_RANGE(morning.reach_x + evening.reach_x, -1e-9, 1e-9);
    CHECK_EQUAL(evening.strength, 1);
    CHECK(sps_sun(15, -20, 0.5).reach_y > 0);
}

static void the_day_is_continuous_and_capped(void)
{
    for (int latitude = -90; latitude <= 90; latitude += 10) {
        sps_lighting last = sps_sun(0, latitude, 1);
        for (int minute = 1; minute <= 24 * 60; minute++) {
            sps_lighting now = sps_sun(minute / 60.0, latitude, 1);
            CHECK_RANGE(hypot(now.reach_x - last.reach_x, now.reach_y - last.reach_y), 0, 0.1);
            CHECK_RANGE(fabs(now.strength - last.strength), 0, 0.04);
            CHECK_RANGE(hypot(now.reach_x, now.reach_y), 0, 3 + 1e-9);
            last = now;
        }
    }
}

static sps_shadow shadow_at_hour(double hour)
{
    sps_mask mask = figure_mask(255);
    sps_settings settings = sps_settings_default();
    settings.light = SPS_LIGHT_SUN;
    settings.hour = hour;
    sps_shadow shadow = cast(&mask, &settings);
    free(mask.pixels);
    return shadow;
}

static void noon_is_a_pool_under_the_feet(void)
{
    sps_shadow shadow = shadow_at_hour(12);
    CHECK_EQUAL(shadow_at(&shadow, 27, 50), 255);
    CHECK_EQUAL(shadow_at(&shadow, 32, 48), 255);
    CHECK_RANGE(shadow.coverage.height, 8, 20);
    CHECK_EQUAL(shadow.opacity, 0.5);
    sps_shadow_clear(&shadow);
}

static void dusk_is_faint_and_night_is_empty(void)
{
    sps_shadow shadow = shadow_at_hour(17.7);
    CHECK_RANGE(shadow.opacity, 0.05, 0.3);
    CHECK_RANGE(shadow.coverage.width, 100, 150);
    sps_shadow_clear(&shadow);
    shadow = shadow_at_hour(22);
    CHECK_EQUAL(shadow.coverage.width, 0);
    sps_shadow_clear(&shadow);
}

CHECK_MAIN(CASE(morning_falls_left_and_evening_right), CASE(the_day_is_continuous_and_capped),
           CASE(noon_is_a_pool_under_the_feet), CASE(dusk_is_faint_and_night_is_empty))
