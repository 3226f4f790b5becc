/* Single sprites whose parts are detached or repeat. */
#include "layouts.h"

#include "check.h"

static const sps_color gold = {250, 210, 60, 255};

/* Starts a canvas of so many units, and gives the unit's size in pixels. */
static int32_t start(layout *out, int32_t width, int32_t height)
{
    int32_t unit = random_int(1, 4);
    out->image = art_new(width * unit, height * unit);
    return unit;
}

static sps_rect scaled(int32_t unit, int32_t x, int32_t y, int32_t width, int32_t height)
{
    return (sps_rect){x * unit, y * unit, width * unit, height * unit};
}

static void halo(layout *out)
{
    int32_t unit = start(out, 32, 40);
    art_oval(&out->image, scaled(unit, 9, random_int(0, 4), 14, 5), gold);
    art_walker(&out->image, scaled(unit, 6, 11, 20, random_int(22, 29)), 1, coat);
}

static void thrown_spear(layout *out)
{
    int32_t unit = start(out, 64, 32);
    int32_t x = random_int(26, 34);
    int32_t y = random_int(4, 16);
    art_walker(&out->image, scaled(unit, 4, 2, 20, 30), 2, coat);
    art_box(&out->image, scaled(unit, x, y, 26, random_int(1, 3)), gold);
    art_oval(&out->image, scaled(unit, x + 22, y - 2, 8, 6), skin);
}

static void sparks(layout *out)
{
    int32_t unit = start(out, 48, 48);
    for (int32_t i = random_int(3, 30); i > 0; i--) {
        int32_t size = random_int(1, 3);
        int32_t x = random_int(0, 45);
        art_oval(&out->image, scaled(unit, x, random_int(0, 40), size, size), gold);
    }
    art_walker(&out->image, scaled(unit, 14, 16, 20, 32), 3, coat);
}

static void spear_halo_and_sparks(layout *out)
{
    thrown_spear(out);
    int32_t unit = out->image.width / 64;
    art_oval(&out->image, scaled(unit, 9, 0, 12, 1), gold);
    for (int32_t i = random_int(2, 8); i > 0; i--) {
        int32_t x = random_int(26, 60);
        art_oval(&out->image, scaled(unit, x, random_int(0, 29), 2, 2), gold);
    }
}

static void floating_limbs(layout *out)
{
    int32_t unit = start(out, 40, 48);
    int32_t head = random_int(10, 16);
    art_oval(&out->image, scaled(unit, 20 - head / 2, 17 - head, head, head), skin);
    art_oval(&out->image, scaled(unit, 12, 19, 16, 18), coat);
    art_oval(&out->image, scaled(unit, 2, random_int(14, 28), 7, 7), skin);
    art_oval(&out->image, scaled(unit, 31, random_int(14, 28), 7, 7), skin);
    if (random_int(0, 1)) {
        art_oval(&out->image, scaled(unit, 8, 40, 10, 6), gold);
        art_oval(&out->image, scaled(unit, 22, 40, 10, 6), gold);
    }
}

static void wings(layout *out)
{
    int32_t unit = start(out, 48, 32);
    int32_t gap = random_int(1, 3);
    int32_t span = random_int(14, 21);
    for (int32_t y = 0; y < 24; y++) {
        int32_t width = span - y * (span - 3) / 24;
        art_box(&out->image, scaled(unit, 24 - gap - width, 4 + y, width, 1), skin);
        art_box(&out->image, scaled(unit, 24 + gap, 4 + y, width, 1), skin);
    }
}

static void flock(layout *out)
{
    int32_t unit = start(out, 64, 48);
    for (int32_t i = random_int(3, 12); i > 0; i--) {
        int32_t x = random_int(0, 57);
        int32_t y = random_int(0, 44);
        for (int32_t j = 0; j < 3; j++) {
            art_box(&out->image, scaled(unit, x + j, y + j, 2, 1), coat);
            art_box(&out->image, scaled(unit, x + 5 - j, y + j, 2, 1), coat);
        }
    }
}

static void fence(layout *out)
{
    int32_t pitch = random_int(6, 12);
    int32_t posts = random_int(3, 9);
    int32_t unit = start(out, posts * pitch, 24);
    for (int32_t i = 0; i < posts; i++)
        art_box(&out->image, scaled(unit, i * pitch + 1, 0, 4, 24), gold);
    for (int32_t rail = random_int(0, 2); rail > 0; rail--)
        art_box(&out->image, scaled(unit, 0, 8 * rail, posts * pitch, 2), skin);
}

static void ladder(layout *out)
{
    int32_t pitch = random_int(5, 12);
    int32_t rungs = random_int(3, 8);
    int32_t unit = start(out, 16, rungs * pitch);
    for (int32_t i = 0; i < rungs; i++)
        art_box(&out->image, scaled(unit, 0, i * pitch + 2, 16, 2), skin);
    art_box(&out->image, scaled(unit, 1, 0, 2, rungs * pitch), gold);
    art_box(&out->image, scaled(unit, 13, 0, 2, rungs * pitch), gold);
}

static void window(layout *out)
{
    int32_t columns = random_int(2, 4);
    int32_t rows = random_int(2, 3);
    int32_t unit = start(out, columns * 10 + 1, rows * 10 + 1);
    sps_color glass = {150, 200, 250, (uint8_t)(random_int(0, 2) * 255 / 2)};
    art_backdrop(&out->image, gold);
    for (int32_t i = 0; i < columns * rows; i++) {
        int32_t x = i % columns * 10 + 1;
        int32_t y = i / columns * 10 + 1;
        art_box(&out->image, scaled(unit, x, y, 9, 9), glass);
        if (glass.a)
            art_box(&out->image, scaled(unit, x + 3, y + 2, 3, 1), skin);
    }
}

static void lettering(layout *out)
{
    int32_t letters = random_int(3, 10);
    int32_t lines = random_int(1, 2);
    int32_t unit = start(out, letters * 6 + (letters > 5 ? 3 : 0), lines * 9);
    for (int32_t line = 0; line < lines; line++)
        art_text(&out->image, 0, line * 9 * unit, letters, unit, gold);
}

const layout_kind sprite_kinds[] = {
    {"halo", halo},
    {"thrown spear", thrown_spear},
    {"sparks", sparks},
    {"floating limbs", floating_limbs},
    {"all three", spear_halo_and_sparks},
    {"wings", wings},
    {"flock", flock},
    {"fence", fence},
    {"ladder", ladder},
    {"window", window},
    {"lettering", lettering},
    {0},
};
