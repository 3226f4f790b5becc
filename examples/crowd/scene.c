#include "scene.h"

#include <math.h>

#include "art.h"

enum {
    WALKERS = 60,
    OFF_STAGE = 4 * CELL, /* room for the longest shadow to leave before its owner wraps round */
    PIXELS_PER_STEP = 4,
};

typedef struct walker {
    sps_part parts[LAYERS];
    sps_actor actor;
} walker;

/* Walkers are numbered from the back, so drawing them in order sorts them by depth. */
static void place_walker(const sps_sprites *art, int number, double seconds, walker *out)
{
    bool leftward = number % 2;
    double walked = number * 347 + seconds * (26 + number * 5 % 13);
    int x = (int)fmod(walked, SCENE_WIDTH + 2 * OFF_STAGE) - OFF_STAGE;
    int step = (int)fmod(walked / PIXELS_PER_STEP, STEPS);
    bool wears[LAYERS] = {number % 4 == 1, true, number % 5 != 1};
    out->actor = (sps_actor){.parts = out->parts,
                             .x = leftward ? SCENE_WIDTH - x : x,
                             .y = CELL + 8 + number * (SCENE_HEIGHT - CELL - 8) / WALKERS,
                             .tip = FEET};
    for (int layer = 0; layer < LAYERS; layer++)
        if (wears[layer])
            out->parts[out->actor.count++] =
                (sps_part){art, (size_t)(layer * STEPS + step), -CELL / 2, -FEET,
                           leftward ? SPS_FLIP_HORIZONTAL : SPS_FLIP_NONE};
}

/* Team colours and the night are changes to the palette alone. */
static sps_status team_palette(const sps_sprites *art, int team, double daylight, sps_palette *out)
{
    sps_recolor recolor = sps_recolor_default();
    recolor.index_swaps = &(sps_index_swap){CLOTH, CLOTH + team * RAMP, RAMP};
    recolor.index_swap_count = 1;
    recolor.gray = 40 * (1 - daylight);
    recolor.tint = (sps_color){72, 84, 150, 255};
    recolor.tint_amount = 100 * (1 - daylight);
    sps_image no_pixels = {.pixel_size = SPS_INDEXED, .palette = &art->palette};
    return sps_recolor_indexed(NULL, &no_pixels, &recolor, NULL, out);
}

static sps_status fill(const sps_surface *screen, sps_color color)
{
    uint32_t pixel = 0xff000000 | (uint32_t)(color.r << 16 | color.g << 8 | color.b);
    sps_image image = {screen->pixels, screen->width, screen->height,
                       screen->stride, sizeof pixel,  NULL};
    return sps_image_fill(&image, &pixel);
}

static sps_settings sunlight(double seconds)
{
    sps_settings settings = sps_settings_default();
    settings.light = SPS_LIGHT_SUN;
    settings.hour = fmod(seconds / SECONDS_PER_HOUR, 24);
    settings.latitude = 35;
    settings.ground = SPS_GROUND_FIXED; /* at the actor's y, whichever foot is lifted */
    settings.color = (sps_color){22, 0, 52, 255};
    settings.opacity = 40;
    return settings;
}

/* All shadows lie on the ground, so they go under all bodies. */
static sps_status draw_crowd(const sps_surface *screen, const walker walkers[WALKERS],
                             const sps_paint paints[TEAMS], const sps_settings *light)
{
    static uint8_t memory[1 << 17];
    sps_workspace workspace = {.bytes = memory, .size = sizeof memory};
    sps_status status = SPS_OK;
    for (int i = 0; status == SPS_OK && i < WALKERS; i++)
        status = sps_draw_shadow(screen, &walkers[i].actor, light, &workspace);
    for (int i = 0; i < WALKERS; i++) {
        const sps_actor *actor = &walkers[i].actor;
        for (size_t part = 0; status == SPS_OK && part < actor->count; part++)
            status = sps_draw(screen, actor->x, actor->y, &actor->parts[part], &paints[i % TEAMS]);
    }
    return status;
}

sps_status scene_draw(const sps_surface *screen, const sps_sprites *art, double seconds)
{
    sps_settings light = sunlight(seconds);
    double daylight = sps_settings_lighting(&light).strength;
    sps_palette palette;
    sps_paint paints[TEAMS];
    for (int team = 0; team < TEAMS; team++) {
        sps_status status = team_palette(art, team, daylight, &palette);
        if (status == SPS_OK)
            status = sps_paint_prepare(&paints[team], screen->format, &palette, 255, 0);
        if (status != SPS_OK)
            return status;
    }
    walker walkers[WALKERS];
    for (int i = 0; i < WALKERS; i++)
        place_walker(art, i, seconds, &walkers[i]);
    sps_status status = fill(screen, palette.colors[GRASS]);
    return status == SPS_OK ? draw_crowd(screen, walkers, paints, &light) : status;
}
