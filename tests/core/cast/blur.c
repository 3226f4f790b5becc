/* Blur and penumbra against a true Gaussian over the sharp shadow. */
#include "scene.h"

/* The Gaussian that (x, y) gathers with, sampled at whole pixels. */
static double gather(const sps_shadow *sharp, int32_t x, int32_t y, double sigma)
{
    double weights[200] = {1};
    double total = 1;
    int32_t reach = (int32_t)ceil(4.5 * sigma);
    for (int32_t i = 1; i <= reach; i++)
        total += 2 * (weights[i] = exp(-0.5 * i * i / (sigma * sigma)));
    sps_rect near = sps_rect_intersect(
        shadow_rect(sharp), (sps_rect){x - reach, y - reach, 2 * reach + 1, 2 * reach + 1});
    double sum = 0;
    for (int32_t row = near.y; row < near.y + near.height; row++) {
        const uint8_t *pixels = sharp->coverage.pixels + (row - sharp->y) * sharp->coverage.stride;
        for (int32_t column = near.x; column < near.x + near.width; column++)
            sum += weights[abs(row - y)] * weights[abs(column - x)] * pixels[column - sharp->x];
    }
    return sum / (total * total);
}

/* For a card that stands on the bottom of `mask` and reaches its top. */
static double sigma_at(const sps_mask *mask, const sps_settings *settings, int32_t x, int32_t y)
{
    double angle = settings->rotate * PI / 180;
    double down =
        (y + 0.5 - mask->height) * cos(angle) - (x + 0.5 - mask->width / 2.0) * sin(angle);
    double place = down / (settings->reach_y * mask->height);
    return settings->blur + settings->penumbra * fmin(fmax(place, 0), 1);
}

static double error_of(const sps_mask *mask, sps_settings settings)
{
    fill(mask, (sps_rect){0, 0, 1, 1}, 255);
    fill(mask, (sps_rect){0, mask->height - 1, mask->width, 1}, 255);
    sps_settings unblurred = settings;
    unblurred.blur = unblurred.penumbra = 0;
    sps_shadow sharp = cast(mask, &unblurred);
    sps_shadow soft = cast(mask, &settings);
    int32_t margin = (int32_t)(3 * (settings.blur + settings.penumbra)) + 2;
    int32_t step = 1 + (int32_t)(settings.blur / 3);
    double most = 0;
    for (int32_t y = sharp.y - margin; y < sharp.y + sharp.coverage.height + margin; y += step)
        for (int32_t x = sharp.x - margin; x < sharp.x + sharp.coverage.width + margin; x += step)
            most = fmax(most, fabs(gather(&sharp, x, y, sigma_at(mask, &settings, x, y)) -
                                   shadow_at(&soft, x, y)));
    sps_shadow_clear(&sharp);
    sps_shadow_clear(&soft);
    return most;
}

static sps_mask tall_random_mask(void)
{
    sps_mask mask = random_mask(44);
    for (; mask.height < 24 || mask.width < 12; mask = random_mask(44))
        free(mask.pixels);
    return mask;
}

static void blur_is_gaussian(void)
{
    for (int seed = 0; seed < 90; seed++) {
        check_seed((uint64_t)seed);
        sps_mask mask = tall_random_mask();
        sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
        settings.reach_x = 0;
        settings.reach_y = -1;
        settings.blur = 0.2 * pow(1.05, seed);
        CHECK_RANGE(error_of(&mask, settings), 0, 3);
        free(mask.pixels);
    }
}

static void compare_penumbras(bool turned, double bound)
{
    for (int seed = 0; seed < 24; seed++) {
        check_seed((uint64_t)seed);
        sps_mask mask = tall_random_mask();
        sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
        settings.reach_y = random_real(0.5, 1) * (seed % 2 ? 1 : -1);
        settings.rotate = turned ? random_real(-180, 180) : 0;
        settings.blur = seed % 3 * random_real(0, 1);
        settings.penumbra = random_real(0.2, 4);
        CHECK_RANGE(error_of(&mask, settings), 0, bound);
        free(mask.pixels);
    }
}

static void penumbra_is_gaussian(void)
{
    compare_penumbras(false, 3);
}

/* No two passes are exact for a sigma that changes along both; steep diagonal ramps are the worst.
 */
static void slanted_penumbra_is_nearly_gaussian(void)
{
    compare_penumbras(true, 6);
}

static void wide_solid_stays_solid_and_keeps_its_area(void)
{
    sps_mask mask = box_mask(900, 800);
    sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
    settings.reach_x = 0;
    settings.reach_y = -1;
    settings.blur = SPS_MAX_SIGMA;
    sps_shadow shadow = cast(&mask, &settings);
    CHECK_EQUAL(shadow_at(&shadow, 450, 400), 255);
    CHECK_RANGE(shadow_at(&shadow, 0, 400), 127, 129);
    CHECK_RANGE(shadow_area(&shadow) / (900 * 800), 0.995, 1.005);
    sps_shadow_clear(&shadow);
    free(mask.pixels);
}

CHECK_MAIN(CASE(blur_is_gaussian), CASE(penumbra_is_gaussian),
           CASE(slanted_penumbra_is_nearly_gaussian),
           CASE(wide_solid_stays_solid_and_keeps_its_area))
