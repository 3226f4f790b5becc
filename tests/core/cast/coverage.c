/* Smooth edges against an oracle that clips each pixel's shadow to each pixel of the ground. */
#include "scene.h"

typedef struct polygon {
    double points[12][2];
    int count;
} polygon;

typedef struct stance {
    double ground, tip, middle;
} stance;

/* Keeps the side where sign · (coordinate - limit) is not negative. */
static polygon clip(polygon shape, int axis, double limit, double sign)
{
    polygon kept = {.count = 0};
    for (int i = 0; i < shape.count; i++) {
        const double *from = shape.points[i];
        const double *to = shape.points[(i + 1) % shape.count];
        double a = sign * (from[axis] - limit);
        double b = sign * (to[axis] - limit);
        for (int crossing = a < 0; crossing <= (a * b < 0); crossing++) {
            double part = crossing ? a / (a - b) : 0;
            kept.points[kept.count][0] = from[0] + (to[0] - from[0]) * part;
            kept.points[kept.count++][1] = from[1] + (to[1] - from[1]) * part;
        }
    }
    return kept;
}

static double area_of(polygon shape)
{
    double twice = 0;
    for (int i = 0; i < shape.count; i++) {
        const double *next = shape.points[(i + 1) % shape.count];
        twice += shape.points[i][0] * next[1] - shape.points[i][1] * next[0];
    }
    return fabs(twice) / 2;
}

static sps_rect bounds_of(polygon shape)
{
    sps_rect rect = {0};
    for (int i = 0; i < shape.count; i++)
        rect = sps_rect_union(rect, (sps_rect){(int32_t)floor(shape.points[i][0]),
                                               (int32_t)floor(shape.points[i][1]), 1, 1});
    return rect;
}

static polygon project(const sps_settings *settings, stance on, sps_rect rect)
{
    double angle = settings->rotate * PI / 180;
    polygon shape = {.count = 4};
    for (int i = 0; i < 4; i++) {
        double x = rect.x + rect.width * (i == 1 || i == 2) - on.middle;
        double height = on.ground - (rect.y + rect.height * (i >= 2));
        double across =
            x * (1 + (settings->taper - 1) * height / on.tip) + settings->reach_x * height;
        double down = settings->reach_y * height;
        shape.points[i][0] = on.middle + across * cos(angle) - down * sin(angle);
        shape.points[i][1] = on.ground + across * sin(angle) + down * cos(angle);
    }
    return shape;
}

static void add_polygon(const field *sums, polygon shape, double value)
{
    sps_rect rect = bounds_of(shape);
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        polygon strip = clip(clip(shape, 1, y, 1), 1, y + 1, -1);
        sps_rect columns = bounds_of(strip);
        for (int32_t x = columns.x; x < columns.x + columns.width; x++)
            *field_at(sums, x, y) += value * area_of(clip(clip(strip, 0, x, 1), 0, x + 1, -1));
    }
}

/* Solid top and bottom rows fix the tip and the feet, whatever lies between. */
static void compare(sps_settings settings, int32_t largest_side)
{
    sps_mask mask = random_mask(largest_side);
    fill(&mask, (sps_rect){0, 0, 1, 1}, 255);
    fill(&mask, (sps_rect){0, mask.height - 1, mask.width, 1}, 255);
    int32_t ground = settings.ground == SPS_GROUND_FIXED ? settings.ground_y : mask.height;
    ground += settings.lift;
    stance on = {ground, ground, mask.width / 2.0};
    /* A shadow under a pixel thick is thickened on purpose. */
    if (fabs(settings.reach_y) * ground >= 1) {
        sps_rect body = {0, 0, mask.width, ground < mask.height ? ground : mask.height};
        field expected = new_field(bounds_of(project(&settings, on, body)));
        for (int32_t y = 0; y < body.height; y++)
            for (int32_t x = 0; x < body.width; x++)
                if (mask_at(&mask, x, y))
                    add_polygon(&expected, project(&settings, on, (sps_rect){x, y, 1, 1}),
                                mask_at(&mask, x, y));
        sps_shadow shadow = cast(&mask, &settings);
        CHECK_RANGE(error_from(expected, &shadow), 0, 1);
        sps_shadow_clear(&shadow);
    }
    free(mask.pixels);
}

static sps_settings random_card(int seed)
{
    check_seed((uint64_t)seed);
    sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
    double longest = seed % 8 ? 1.5 : SPS_MAX_REACH;
    settings.body = SPS_BODY_FLAT;
    settings.reach_x = random_real(-longest, longest);
    settings.reach_y = random_real(-longest, longest);
    if (seed % 3 == 0) {
        settings.reach_x = round(settings.reach_x * 4) / 4;
        settings.reach_y = round(settings.reach_y * 4) / 4;
    }
    settings.lift = seed % 2 ? 0 : random_int(-3, 9);
    settings.ground = seed % 5 ? SPS_GROUND_FEET : SPS_GROUND_FIXED;
    settings.ground_y = random_int(1, 40);
    return settings;
}

static void any_reach_is_exact(void)
{
    for (int seed = 0; seed < 200; seed++)
        compare(random_card(seed), seed % 10 == 1 ? 100 : 40);
}

static void taper_and_rotation_are_exact(void)
{
    for (int seed = 0; seed < 150; seed++) {
        sps_settings settings = random_card(seed);
        settings.taper = random_int(0, 2) ? random_real(0, 4) : random_int(0, 1);
        settings.rotate = random_int(0, 2) ? random_real(-360, 360) : 90 * random_int(-2, 2);
        compare(settings, 30);
    }
}

static void solid_stays_solid(void)
{
    sps_mask mask = box_mask(150, 60);
    for (int seed = 0; seed < 100; seed++) {
        check_seed((uint64_t)seed);
        sps_settings settings = settings_with_edge(SPS_EDGE_SMOOTH);
        settings.reach_x = random_real(-2, 2);
        settings.reach_y = random_real(-2, -0.2);
        settings.rotate = seed % 2 * random_real(-1, 1);
        sps_shadow shadow = cast(&mask, &settings);
        for (int32_t x = 60; x < 90; x++)
            CHECK_EQUAL(shadow_at(&shadow, x + (int32_t)(settings.reach_x * 30),
                                  60 + (int32_t)(settings.reach_y * 30)),
                        255);
        sps_shadow_clear(&shadow);
    }
    free(mask.pixels);
}

CHECK_MAIN(CASE(any_reach_is_exact), CASE(taper_and_rotation_are_exact), CASE(solid_stays_solid))
