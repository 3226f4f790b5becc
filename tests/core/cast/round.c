/* Round bodies against an oracle that asks, point by point, whether any disc shades it. */
#include "scene.h"

enum {
    HEIGHT = 40,
    WIDTH = 48,
    SAMPLES = 4,
};

typedef struct run {
    int32_t left, width, height;
} run;

/* It stands on the bottom edge of its mask. */
typedef struct body {
    sps_mask mask;
    run runs[HEIGHT * WIDTH];
    int count;
} body;

static void add_run(body *whole, run added)
{
    fill(&whole->mask, (sps_rect){added.left, HEIGHT - 1 - added.height, added.width, 1}, 255);
    whole->runs[whole->count++] = added;
}

/* One run a row, within `room` columns from `first`. */
static void add_trunk(body *whole, int32_t first, int32_t room)
{
    int32_t left = room / 3;
    int32_t right = room - left;
    for (int i = 0; i < HEIGHT; i++) {
        int32_t jump = random_int(0, 9) ? 1 : 8;
        left = (int32_t)fmin(fmax(left + random_int(-jump, jump), 0), room / 2 - 3);
        right = (int32_t)fmin(fmax(right + random_int(-jump, jump), room / 2 + 3), room);
        add_run(whole, (run){first + left, right - left, i});
    }
}

/* Runs that fork and join at random. */
static void add_thicket(body *whole)
{
    for (int i = 0; i < HEIGHT / 4; i++)
        for (int32_t x = random_int(0, 5); x < WIDTH - 12; x += random_int(1, 9)) {
            run next = {x, random_int(1, 12), i};
            add_run(whole, next);
            x += next.width;
        }
}

/* Whether a disc, its radius grown by `slack`, shades the point from somewhere within `rise` of the
 * middle of its row. On the unsquashed ground that is a circle swept along a line. */
static bool is_shaded(const body *whole, const sps_settings *settings, double x, double y,
                      double slack, double rise)
{
    double step_x = settings->reach_x;
    double step_y = settings->reach_y / settings->tilt;
    for (const run *disc = whole->runs; disc < whole->runs + whole->count; disc++) {
        double radius = disc->width / 2.0;
        double across = x - disc->left - radius - step_x * (disc->height + 0.5);
        double down = (y - HEIGHT) / settings->tilt - step_y * (disc->height + 0.5);
        double part = (across * step_x + down * step_y) / (step_x * step_x + step_y * step_y);
        part = fmin(fmax(part, -rise), rise);
        if (hypot(across - part * step_x, down - part * step_y) < radius + slack)
            return true;
    }
    return false;
}

static double coverage_of(const body *whole, const sps_settings *settings, int32_t x, int32_t y,
                          double slack, double rise)
{
    double covered = 0;
    for (int row = 0; row < SAMPLES; row++)
        for (int column = 0; column < SAMPLES; column++)
            covered += is_shaded(whole, settings, x + (column + 0.5) / SAMPLES,
                                 y + (row + 0.5) / SAMPLES, slack, rise);
    return covered / (SAMPLES * SAMPLES);
}

/* The outline lies at most 0.6 pixels within the discs' and `spread` beyond, give or take one row
 * of samples. Returns the shadow's area over theirs, and frees the body. */
static double compare_in_random_light(const body *whole, double spread)
{
    sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
    settings.body = SPS_BODY_ROUND;
    settings.reach_x = random_real(-2, 2);
    settings.reach_y = random_real(-0.7, 0.7);
    settings.tilt = random_real(0.4, 1);
    sps_shadow shadow = cast(&whole->mask, &settings);
    double area = 0;
    for (int32_t y = shadow.y - 2; y < shadow.y + shadow.coverage.height + 2; y++) {
        for (int32_t x = shadow.x - 2; x < shadow.x + shadow.coverage.width + 2; x++) {
            double least = coverage_of(whole, &settings, x, y, -0.6, 0);
            double most = coverage_of(whole, &settings, x, y, spread, 1);
            CHECK_RANGE(shadow_at(&shadow, x, y) / 255.0, least - 1.0 / SAMPLES,
                        most + 1.0 / SAMPLES);
            area += coverage_of(whole, &settings, x, y, 0, 0);
        }
    }
    double ratio = shadow_area(&shadow) / area;
    sps_shadow_clear(&shadow);
    free(whole->mask.pixels);
    return ratio;
}

static void each_run_casts_an_ellipse(void)
{
    for (int seed = 0; seed < 10; seed++) {
        check_seed((uint64_t)seed);
        body whole = {new_mask(WIDTH, HEIGHT)};
        add_trunk(&whole, 0, WIDTH);
        double ratio = compare_in_random_light(&whole, 0.6);
        CHECK_RANGE(ratio, 0.97, 1.03);
    }
}

static void light_falls_between_two_trunks(void)
{
    for (int seed = 0; seed < 5; seed++) {
        check_seed((uint64_t)seed);
        body whole = {new_mask(WIDTH, HEIGHT)};
        add_trunk(&whole, 0, WIDTH / 3);
        add_trunk(&whole, 2 * WIDTH / 3, WIDTH / 3);
        compare_in_random_light(&whole, 0.6);
    }
}

/* The cone between two discs that lie side by side fills the notch between them. */
static void no_run_of_a_thicket_is_lost(void)
{
    for (int seed = 0; seed < 10; seed++) {
        check_seed((uint64_t)seed);
        body whole = {new_mask(WIDTH, HEIGHT)};
        add_thicket(&whole);
        compare_in_random_light(&whole, 3);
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
           CASE(light_falls_between_two_trunks), CASE(no_run_of_a_thicket_is_lost),
           CASE(a_hard_edge_follows_the_smooth_one), CASE(side_light_makes_a_body_round))
