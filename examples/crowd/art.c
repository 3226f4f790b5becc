#include "art.h"

#include <math.h>

static const double pi = 3.14159265358979323846;

static const sps_palette palette = {
    .colors =
        {
            [OUTLINE] = {38, 28, 44, 255},
            [GRASS] = {126, 176, 92, 255},
            [SKIN] = {240, 190, 150, 255},
            [LEATHER] = {140, 92, 56, 255},
            [DARK_LEATHER] = {96, 60, 44, 255},
            [STEEL] = {204, 214, 226, 255},
            [DARK_STEEL] = {132, 144, 168, 255},
            [FEATHER] = {250, 246, 232, 255},
            [DARK_FEATHER] = {206, 196, 190, 255},
            [CLOTH] = {212, 56, 56, 255},
            [DARK_CLOTH] = {144, 32, 52, 255},
            [CLOTH + RAMP] = {64, 112, 224, 255},
            [DARK_CLOTH + RAMP] = {44, 64, 152, 255},
            [CLOTH + 2 * RAMP] = {244, 196, 48, 255},
            [DARK_CLOTH + 2 * RAMP] = {188, 128, 36, 255},
        },
    .count = CLOTH + TEAMS * RAMP,
};

typedef struct point {
    double x, y;
} point;

static uint8_t *pixel(const sps_image *cell, int x, int y)
{
    return cell->pixels + y * cell->stride + x;
}

/* A line with round ends, whose radius runs from `first` to `last`. */
static void stroke(const sps_image *cell, point from, point to, double first, double last,
                   uint8_t index)
{
    point along = {to.x - from.x, to.y - from.y};
    for (int y = 0; y < CELL; y++)
        for (int x = 0; x < CELL; x++) {
            point p = {x + 0.5 - from.x, y + 0.5 - from.y};
            double t = (p.x * along.x + p.y * along.y) / (along.x * along.x + along.y * along.y);
            t = fmin(fmax(t, 0), 1);
            if (hypot(p.x - t * along.x, p.y - t * along.y) < first + t * (last - first))
                *pixel(cell, x, y) = index;
        }
}

static bool is_filled(const sps_image *cell, int x, int y)
{
    return x >= 0 && x < CELL && y >= 0 && y < CELL && *pixel(cell, x, y) > OUTLINE;
}

static void outline(const sps_image *cell)
{
    for (int y = 0; y < CELL; y++)
        for (int x = 0; x < CELL; x++)
            if (!is_filled(cell, x, y) && (is_filled(cell, x - 1, y) || is_filled(cell, x + 1, y) ||
                                           is_filled(cell, x, y - 1) || is_filled(cell, x, y + 1)))
                *pixel(cell, x, y) = OUTLINE;
}

static double bob(double phase)
{
    return round(fabs(sin(phase)));
}

static void draw_leg(const sps_image *cell, double phase, uint8_t index)
{
    point foot = {31 + 7 * sin(phase), FEET - 3 - fmax(0, 3 * cos(phase))};
    stroke(cell, (point){31, 44}, foot, 3.2, 2, index);
    stroke(cell, foot, (point){foot.x + 3, foot.y}, 2, 2, index);
}

static void draw_body(const sps_image *cell, double phase)
{
    double y = bob(phase);
    stroke(cell, (point){33, 31 + y}, (point){42, 37 + y}, 2.5, 2, DARK_CLOTH);
    draw_leg(cell, phase + pi, DARK_LEATHER);
    draw_leg(cell, phase, LEATHER);
    stroke(cell, (point){31, 32 + y}, (point){31, 41 + y}, 6.5, 7, DARK_CLOTH);
    stroke(cell, (point){33, 32 + y}, (point){33, 40 + y}, 4.5, 5, CLOTH);
    stroke(cell, (point){25, 41 + y}, (point){37, 41 + y}, 1, 1, DARK_LEATHER);
    stroke(cell, (point){31, 11 + y}, (point){23, 14 + y}, 3, 1.5, CLOTH);
    stroke(cell, (point){31, 18 + y}, (point){31, 20 + y}, 7, 7, DARK_STEEL);
    stroke(cell, (point){33, 17 + y}, (point){33, 18 + y}, 5.5, 5.5, STEEL);
    stroke(cell, (point){34, 22 + y}, (point){35, 22 + y}, 4, 4, SKIN);
    stroke(cell, (point){36.5, 21 + y}, (point){36.5, 22 + y}, 0.8, 0.8, OUTLINE);
    point hand = {30 - 5 * sin(phase), 39 + y};
    stroke(cell, (point){30, 31 + y}, hand, 2.8, 2, DARK_STEEL);
    stroke(cell, hand, (point){hand.x, hand.y + 1}, 2, 2, SKIN);
}

static void draw_wings(const sps_image *cell, double phase)
{
    point root = {26, 31 + bob(phase)};
    for (int feather = 4; feather >= 0; feather--) {
        double angle = 1.05 - 0.36 * feather + 0.18 * sin(phase);
        double length = 24 - 2.2 * feather;
        point tip = {root.x - length * cos(angle), root.y - length * sin(angle)};
        stroke(cell, root, tip, 4.5, 2, feather % 2 ? DARK_FEATHER : FEATHER);
    }
}

static void draw_spear(const sps_image *cell, double phase)
{
    double y = bob(phase);
    stroke(cell, (point){42, 54 + y}, (point){47, 10 + y}, 1, 1, LEATHER);
    stroke(cell, (point){47, 10 + y}, (point){48, 2 + y}, 2.4, 0.6, STEEL);
    stroke(cell, (point){48, 16 + y}, (point){56, 17 + y + 2 * sin(phase)}, 2.5, 0.8, CLOTH);
    stroke(cell, (point){43, 37 + y}, (point){44, 37 + y}, 2.2, 2.2, SKIN);
}

sps_status art_build(sps_sprites *sprites)
{
    static void (*const draw_layer[LAYERS])(const sps_image *, double) = {draw_wings, draw_body,
                                                                          draw_spear};
    uint8_t pixels[LAYERS * CELL][STEPS * CELL] = {{CLEAR}};
    sps_frame frames[LAYERS * STEPS];
    sps_sprites_source source = {
        .image = {(uint8_t *)pixels, STEPS * CELL, LAYERS * CELL, sizeof *pixels, SPS_INDEXED,
                  &palette},
        .frames = frames,
        .count = sizeof frames / sizeof *frames,
    };
    for (int layer = 0; layer < LAYERS; layer++)
        for (int step = 0; step < STEPS; step++) {
            sps_rect rect = {step * CELL, layer * CELL, CELL, CELL};
            sps_image cell = sps_image_crop(&source.image, rect);
            draw_layer[layer](&cell, 2 * pi * step / STEPS);
            outline(&cell);
            frames[layer * STEPS + step] =
                (sps_frame){.rect = rect, .width = CELL, .height = CELL, .animation = layer};
        }
    return sps_sprites_build(NULL, &source, sprites);
}
