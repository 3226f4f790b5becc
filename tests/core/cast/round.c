/* Round bodies against an oracle that asks, point by point, whether any disc shades it. */
#include "scene.h"

enum {
    HEIGHT = 40,
    WIDTH = 48,
    SAMPLES = 4,
};

/* A body of one run a row. */
typedef struct profile {
    int32_t left[HEIGHT], width[HEIGHT];
} profile;

static profile random_profile(void)
{
    profile body;
    int32_t left = 16;
    int32_t right = 32;
    for (int i = 0; i < HEIGHT; i++) {
        int32_t jump = random_int(0, 9) ? 1 : 8;
        left = (int32_t)fmin(fmax(left + random_int(-jump, jump), 0), 21);
        right = (int32_t)fmin(fmax(right + random_int(-jump, jump), 27), WIDTH);
        body.left[i] = left;
        body.width[i] = right - left;
    }
    return body;
}

/* Whether a disc, its radius grown by `slack`, shades the point from somewhere within `rise` of the
 * middle of its row. On the unsquashed ground that is a circle swept along a line. */
static bool is_shaded(const profile *body, const sps_settings *settings, double x, double y,
                      double slack, double rise)
{
    double step_x = settings->reach_x;
    double step_y = settings->reach_y / settings->tilt;
    for (int i = 0; i < HEIGHT; i++) {
        double radius = body->width[i] / 2.0;
        double across = x - body->left[i] - radius - step_x * (i + 0.5);
        double down = (y - HEIGHT) / settings->tilt - step_y * (i + 0.5);
        double part = (across * step_x + down * step_y) / (step_x * step_x + step_y * step_y);
        part = fmin(fmax(part, -rise), rise);
        if (hypot(across - part * step_x, down - part * step_y) < radius + slack)
            return true;
    }
    return false;
}

static double coverage_of(const profile *body, const sps_settings *settings, int32_t x, int32_t y,
                          double slack, double rise)
{
    double covered = 0;
    for (int row = 0; row < SAMPLES; row++)
        for (int column = 0; column < SAMPLES; column++)
            covered += is_shaded(body, settings, x + (column + 0.5) / SAMPLES,
                                 y + (row + 0.5) / SAMPLES, slack, rise);
    return covered / (SAMPLES * SAMPLES);
}

/* The outline lies within 0.6 pixels of the discs', give or take one row of samples. */
static void compare(const profile *body, const sps_settings *settings, const sps_shadow *shadow)
{
    double area = 0;
    for (int32_t y = shadow->y - 2; y < shadow->y + shadow->coverage.height + 2; y++) {
        for (int32_t x = shadow->x - 2; x < shadow->x + shadow->coverage.width + 2; x++) {
            double least = coverage_of(body, settings, x, y, -0.6, 0);
            double most = coverage_of(body, settings, x, y, 0.6, 1);
            CHECK_RANGE(shadow_at(shadow, x, y) / 255.0, least - 1.0 / SAMPLES,
                        most + 1.0 / SAMPLES);
            area += coverage_of(body, settings, x, y, 0, 0);
        }
    }
    CHECK_RANGE(shadow_area(shadow) / area, 0.97, 1.03);
}

static void each_run_casts_an_ellipse(void)
{
    for (int seed = 0; seed < 10; seed++) {
        check_seed((uint64_t)seed);
        profile body = random_profile();
        sps_mask mask = new_mask(WIDTH, HEIGHT);
        for (int i = 0; i < HEIGHT; i++)
            fill(&mask, (sps_rect){body.left[i], HEIGHT - 1 - i, body.width[i], 1}, 255);
        sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
        settings.body = SPS_BODY_ROUND;
        settings.reach_x = random_real(-2, 2);
        settings.reach_y = random_real(-0.7, 0.7);
        settings.tilt = random_real(0.4, 1);
        sps_shadow shadow = cast(&mask, &settings);
        compare(&body, &settings, &shadow);
        sps_shadow_clear(&shadow);
        free(mask.pixels);
    }
}

static void a_hard_edge_follows_the_smooth_one(void)
{
    sps_mask mask = figure_mask(255);
    for (int seed = 0; seed < 100; seed++) {
        check_seed((uint64_t)seed);
        sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
        settings.light = SPS_LIGHT_SUN;
        settings.hour = random_real(7, 17);
        settings.rotate = seed % 2 ? random_real(-180, 180) : 0;
        sps_shadow smooth = cast(&mask, &settings);
        settings.edge = SPS_EDGE_HARD;
        sps_shadow hard = cast(&mask, &settings);
        CHECK_RANGE(difference(&smooth, 0, 0, &hard), 0, 255 * 3 / 4);
        CHECK_RANGE(shadow_area(&hard) / shadow_area(&smooth), 0.95, 1.05);
        sps_shadow_clear(&smooth);
        sps_shadow_clear(&hard);
    }
    free(mask.pixels);
}

static void side_light_makes_a_body_round(void)
{
    sps_mask mask = box_mask(20, 40);
    sps_settings settings = sps_settings_default();
    settings.reach_x = 1;
    settings.reach_y = 0;
    sps_shadow shadow = cast(&mask, &settings);
    CHECK_EQUAL(shadow.coverage.height, 10);
    CHECK_RANGE(shadow.coverage.width, 58, 60);
    sps_shadow_clear(&shadow);
    free(mask.pixels);
}

static void antialiasing_does_not_pale_a_thin_limb(void)
{
    sps_mask mask = new_mask(4, 40);
    for (int32_t y = 0; y < 40; y++) {
        fill(&mask, (sps_rect){0, y, 1, 1}, (uint8_t)(255 - y * 6));
        fill(&mask, (sps_rect){1, y, 2, 1}, 255);
        fill(&mask, (sps_rect){3, y, 1, 1}, (uint8_t)(y * 6));
    }
    sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
    settings.body = SPS_BODY_ROUND;
    settings.reach_x = 0;
    sps_shadow shadow = cast(&mask, &settings);
    for (int32_t y = 21; y < 39; y++)
        CHECK_EQUAL(shadow_at(&shadow, 2, y), 255);
    sps_shadow_clear(&shadow);
    free(mask.pixels);
}

static void translucent_parts_cast_their_own_strength(void)
{
    sps_mask mask = box_mask(16, 60);
    fill(&mask, (sps_rect){0, 0, 16, 30}, 128);
    sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
    settings.reach_x = 1;
    settings.reach_y = 0;
    sps_shadow shadow = cast(&mask, &settings);
    for (int32_t x = 4; x < 72; x++)
        CHECK_RANGE(shadow_at(&shadow, x, 59), x < 44 ? 255 : 128, x < 47 ? 255 : 128);
    sps_shadow_clear(&shadow);
    free(mask.pixels);
}

CHECK_MAIN(CASE(antialiasing_does_not_pale_a_thin_limb),
           CASE(translucent_parts_cast_their_own_strength), CASE(each_run_casts_an_ellipse),
           CASE(a_hard_edge_follows_the_smooth_one), CASE(side_light_makes_a_body_round))
