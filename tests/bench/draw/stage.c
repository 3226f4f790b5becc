#include "stage.h"

#include <glib.h>
#include <png.h>

void require(bool holds, const char *text)
{
    if (holds)
        return;
    g_printerr("%s does not hold. %s\n", text, SDL_GetError());
    exit(EXIT_FAILURE);
}

static sps_image new_image(int32_t width, int32_t height, int32_t pixel_size)
{
    ptrdiff_t stride = (ptrdiff_t)width * pixel_size;
    return (sps_image){g_malloc0_n(height, stride), width, height, stride, pixel_size};
}

static sps_image read_png(const char *path)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_file(&png, path));
    png.format = PNG_FORMAT_RGBA;
    sps_image image = new_image(png.width, png.height, SPS_RGBA8);
    REQUIRE(png_image_finish_read(&png, NULL, image.pixels, 0, NULL));
    /* SDL keys its 32-bit copy by colour, so black would not do. */
    const sps_color key = {255, 0, 255, 0};
    sps_color *colors = (sps_color *)image.pixels;
    for (size_t i = 0; i < (size_t)png.width * png.height; i++)
        colors[i] = colors[i].a == 255 ? colors[i] : key;
    return image;
}

static sps_image example_sheet(void)
{
    sps_sprites art;
    REQUIRE(art_build(&art) == SPS_OK);
    sps_image sheet = new_image(STEPS * CELL, CELL, SPS_RGBA8);
    sps_image layer = new_image(CELL, CELL, SPS_RGBA8);
    for (size_t frame = 0; frame < art.count; frame++) {
        sps_sprites_untrim(&art, frame, &layer);
        sps_image_blend(&sheet, frame % STEPS * CELL, 0, &layer);
    }
    g_free(layer.pixels);
    sps_sprites_clear(&art);
    return sheet;
}

static bool is_empty(const sps_image *sheet, sps_rect rect)
{
    sps_image cell = sps_image_crop(sheet, rect);
    sps_swatches swatches = {.by = SPS_BY_RGB};
    sps_swatches_add(NULL, &swatches, &cell, NULL);
    bool empty = swatches.count == 0;
    sps_swatches_clear(&swatches);
    return empty;
}

sps_sprites stage_figures(void)
{
    const char *path = g_getenv("SPRITE_SHADOW_BENCH_SHEET");
    sps_sprites_source source = {.image = path ? read_png(path) : example_sheet()};
    sps_grid grid = {source.image.width / CELL, source.image.height / CELL, CELL, CELL};
    g_autofree sps_frame *frames = g_new(sps_frame, grid.columns * grid.rows);
    for (int32_t i = 0; i < grid.columns * grid.rows; i++)
        if (!is_empty(&source.image, sps_grid_cell(&grid, i)))
            frames[source.count++] =
                (sps_frame){sps_grid_cell(&grid, i), .width = CELL, .height = CELL};
    source.frames = frames;
    sps_sprites figures;
    REQUIRE(sps_sprites_build(NULL, &source, &figures) == SPS_OK);
    g_free(source.image.pixels);
    return figures;
}

sps_sprites stage_tiled(const sps_sprites *figures, int32_t side)
{
    sps_frame whole = {{0, 0, side, side}, .width = side, .height = side};
    sps_sprites_source source = {new_image(side, side, SPS_INDEXED), &whole, 1};
    source.image.palette = &figures->palette;
    sps_grid grid = {side / CELL, side / CELL, CELL, CELL};
    for (int32_t i = 0; i < grid.columns * grid.rows; i++) {
        sps_image cell = sps_image_crop(&source.image, sps_grid_cell(&grid, i));
        sps_sprites_untrim(figures, i % figures->count, &cell);
    }
    sps_sprites tiled;
    REQUIRE(sps_sprites_build(NULL, &source, &tiled) == SPS_OK);
    g_free(source.image.pixels);
    return tiled;
}

SDL_Surface *stage_keyed(const sps_sprites *sprites, size_t frame)
{
    sps_sprite sprite;
    REQUIRE(sps_sprites_get(sprites, frame, &sprite) == SPS_OK);
    SDL_Surface *keyed =
        SDL_CreateRGBSurfaceWithFormat(0, sprite.width, sprite.height, 8, SDL_PIXELFORMAT_INDEX8);
    REQUIRE(keyed != NULL);
    sps_sprites_untrim(sprites, frame,
                       &(sps_image){keyed->pixels, keyed->w, keyed->h, keyed->pitch, SPS_INDEXED});
    SDL_SetPaletteColors(keyed->format->palette, (const SDL_Color *)sprites->palette.colors, 0,
                         sprites->palette.count);
    SDL_SetColorKey(keyed, SDL_TRUE, sprites->clear_index);
    return keyed;
}

SDL_Surface *stage_screen(int32_t width, int32_t height)
{
    SDL_Surface *screen =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_XRGB8888);
    REQUIRE(screen != NULL);
    stage_clear(screen);
    return screen;
}

void stage_clear(SDL_Surface *screen)
{
    SDL_FillRect(screen, NULL, 0xff7eb05c);
}

sps_surface stage_view(SDL_Surface *screen)
{
    return (sps_surface){screen->pixels, screen->w, screen->h, screen->pitch, SPS_FORMAT_ARGB8888};
}

double stage_difference(const SDL_Surface *a, const SDL_Surface *b, int tolerance)
{
    const uint32_t *first = a->pixels;
    const uint32_t *second = b->pixels;
    int differing = 0;
    for (int i = 0; i < a->w * a->h; i++) {
        int most = 0;
        for (int shift = 0; shift < 24; shift += 8)
            most = MAX(most, abs((uint8_t)(first[i] >> shift) - (uint8_t)(second[i] >> shift)));
        differing += most > tolerance;
    }
    return (double)differing / (a->w * a->h);
}
