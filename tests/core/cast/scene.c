#include "scene.h"

#include <string.h>

sps_mask new_mask(int32_t width, int32_t height)
{
    return (sps_mask){calloc((size_t)width, (size_t)height), width, height, width};
}

void fill(const sps_mask *mask, sps_rect rect, uint8_t value)
{
    rect = sps_rect_intersect(rect, (sps_rect){0, 0, mask->width, mask->height});
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        memset(mask->pixels + y * mask->stride + rect.x, value, (size_t)rect.width);
}

sps_mask box_mask(int32_t width, int32_t height)
{
    sps_mask mask = new_mask(width, height);
    fill(&mask, (sps_rect){0, 0, width, height}, 255);
    return mask;
}

sps_mask figure_mask(uint8_t alpha)
{
    static const sps_rect parts[] = {
        {25, 38, 5, 13}, {34, 38, 5, 13}, {24, 20, 16, 18}, {28, 11, 8, 9}, {40, 22, 12, 3}};
    sps_mask mask = new_mask(64, 64);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        fill(&mask, parts[i], alpha);
    return mask;
}

static sps_rect random_rect(const sps_mask *mask, int32_t largest_side)
{
    return (sps_rect){random_int(-2, mask->width - 1), random_int(-2, mask->height - 1),
                      random_int(1, largest_side), random_int(1, largest_side)};
}

sps_mask random_mask(int32_t largest_side)
{
    int32_t width = random_int(1, largest_side);
    sps_mask mask = new_mask(width, random_int(1, largest_side));
    bool binary = random_int(0, 1);
    for (int boxes = random_int(0, 6), i = boxes + random_int(0, 3) * largest_side; i > 0; i--) {
        int32_t value = binary ? 255 * (random_int(0, 3) > 0) : random_int(0, 255);
        fill(&mask, random_rect(&mask, boxes-- > 0 ? largest_side : 2), (uint8_t)value);
    }
    mask.pixels[random_int(0, mask.width * mask.height - 1)] = 255;
    return mask;
}

/* `usual` half of the time. */
static double random_value(double usual, double low, double high)
{
    double value = random_real(low, high);
    double choices[] = {low, high, round(value), value, value, usual + (value - usual) / 100};
    return random_int(0, 1) ? usual : choices[random_int(0, 5)];
}

sps_settings random_settings(void)
{
    sps_settings settings = settings_with_edge((sps_edge)random_int(0, SPS_EDGE_DITHER));
    settings.style = random_int(0, 2) ? SPS_STYLE_CAST : (sps_style)random_int(0, SPS_STYLE_BLOB);
    settings.reach_x = random_value(random_int(-1, 1) / 2.0, -8, 8);
    settings.reach_y = random_value(random_int(-2, 1) / 2.0, -8, 8);
    settings.taper = random_value(1, 0, 4);
    settings.rotate = random_value(0, -360, 360);
    settings.drop_x = random_int(-9, 9);
    settings.drop_y = random_int(-9, 9);
    settings.light = random_int(0, 4) ? SPS_LIGHT_MANUAL : SPS_LIGHT_SUN;
    settings.hour = random_value(15, 5, 19);
    settings.latitude = random_value(20, -90, 90);
    settings.tilt = random_value(0.5, 0, 1);
    settings.body = (sps_body)random_int(0, SPS_BODY_ROUND);
    settings.opacity = random_value(50, 0, 100);
    settings.blur = random_int(0, 1) * random_value(0, 0, 9);
    settings.penumbra = random_int(0, 1) * random_value(0, 0, 9);
    settings.fade = random_value(0, 0, 100);
    settings.ground = (sps_ground)random_int(0, SPS_GROUND_BASE);
    settings.ground_y = random_int(-2, 60);
    settings.lift = (int32_t)random_value(0, -5, 20);
    return settings;
}

sps_settings settings_with_edge(sps_edge edge)
{
    sps_settings settings = sps_settings_default();
    settings.edge = edge;
    return settings;
}

sps_shadow cast(const sps_mask *mask, const sps_settings *settings)
{
    sps_shadow shadow = {0};
    CHECK_EQUAL(sps_cast(NULL, mask, settings, &shadow), SPS_OK);
    return shadow;
}

uint8_t mask_at(const sps_mask *mask, int32_t x, int32_t y)
{
    bool inside = x >= 0 && x < mask->width && y >= 0 && y < mask->height;
    return inside ? mask->pixels[y * mask->stride + x] : 0;
}

uint8_t shadow_at(const sps_shadow *shadow, int32_t x, int32_t y)
{
    return mask_at(&shadow->coverage, x - shadow->x, y - shadow->y);
}

sps_rect shadow_rect(const sps_shadow *shadow)
{
    return (sps_rect){shadow->x, shadow->y, shadow->coverage.width, shadow->coverage.height};
}

double shadow_area(const sps_shadow *shadow)
{
    double sum = 0;
    for (int32_t y = 0; y < shadow->coverage.height; y++)
        for (int32_t x = 0; x < shadow->coverage.width; x++)
            sum += mask_at(&shadow->coverage, x, y);
    return sum / 255;
}

int difference(const sps_shadow *a, int32_t x, int32_t y, const sps_shadow *b)
{
    sps_shadow moved = *a;
    moved.x += x;
    moved.y += y;
    sps_rect rect = sps_rect_union(shadow_rect(&moved), shadow_rect(b));
    int most = 0;
    for (int32_t row = rect.y; row < rect.y + rect.height; row++) {
        for (int32_t column = rect.x; column < rect.x + rect.width; column++) {
            int apart = abs(shadow_at(&moved, column, row) - shadow_at(b, column, row));
            most = apart > most ? apart : most;
        }
    }
    return most;
}

field new_field(sps_rect rect)
{
    return (field){rect, calloc((size_t)rect.width * (size_t)rect.height + 1, sizeof(double))};
}

/* Points outside share one spare cell, which error_from expects to stay zero. */
double *field_at(const field *values, int32_t x, int32_t y)
{
    sps_rect rect = values->rect;
    bool inside = sps_rect_intersect(rect, (sps_rect){x, y, 1, 1}).width;
    return &values->values[inside ? (y - rect.y) * rect.width + x - rect.x
                                  : rect.width * rect.height];
}

double error_from(field expected, const sps_shadow *shadow)
{
    sps_rect rect = sps_rect_union(expected.rect, shadow_rect(shadow));
    double most = 0;
    for (int32_t y = rect.y - 1; y < rect.y + rect.height; y++)
        for (int32_t x = rect.x; x < rect.x + rect.width; x++)
            most = fmax(most, fabs(*field_at(&expected, x, y) - shadow_at(shadow, x, y)));
    free(expected.values);
    return most;
}
