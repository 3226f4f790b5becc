/* Frames drawn by the kernels and one pixel at a time must be the same bytes. */
#include "naive.h"

typedef struct drawing {
    sps_image art, screen;
    sps_sprites sprites;
    sps_palette palette; /* to draw in */
    sps_format format;
    uint8_t alpha;
    sps_paint paint;
} drawing;

static void start(drawing *d, int32_t screen_width, int32_t screen_height)
{
    d->sprites = naive_set(&d->art);
    d->screen = naive_screen(screen_width, screen_height, d->format);
    CHECK_EQUAL(sps_paint_prepare(&d->paint, d->format, &d->palette, d->alpha, 0), SPS_OK);
}

static void finish(drawing *d)
{
    sps_sprites_clear(&d->sprites);
    sample_free(&d->art);
    sample_free(&d->screen);
}

static void draw_naively(const drawing *d, const sps_surface *surface, int32_t left, int32_t top,
                         sps_flip flip)
{
    for (int32_t n = 0; n < d->art.width * d->art.height; n++) {
        int32_t x = n % d->art.width, y = n / d->art.width;
        uint8_t index = *sample_at(&d->art, x, y);
        sps_color color = d->palette.colors[index];
        color.a = index < d->palette.count && index != d->sprites.clear_index
                      ? naive_scale(color.a, d->alpha)
                      : 0;
        flip_point(flip, d->art.width, d->art.height, &x, &y);
        naive_blend(surface, left + x, top + y, color);
    }
}

/* Draws on the screen, and naively on `twin`, which starts out the same. */
static void compare(const drawing *d, const sps_image *twin, int32_t x, int32_t y, sps_flip flip,
                    const sps_rect *clip)
{
    sps_surface fast = naive_surface(&d->screen, d->format, clip);
    sps_surface slow = naive_surface(twin, d->format, clip);
    CHECK_EQUAL(sps_draw(&fast, x - 3, y + 5, &(sps_part){&d->sprites, 0, 3, -5, flip}, &d->paint),
                SPS_OK);
    draw_naively(d, &slow, x, y, flip);
    CHECK(samples_equal(&d->screen, twin));
}

static void every_flip_and_format_at_every_clip_position(void)
{
    for (int seed = 0; seed < 8 * 3 * 2; seed++) {
        check_seed(seed);
        drawing d = {
            .palette = naive_palette(0), .format = seed % 3, .alpha = seed < 24 ? 255 : 90};
        d.art = sample_art(18, 17, SPS_INDEXED, &d.palette);
        start(&d, 19, 18);
        sps_image twin = sample_copy(&d.screen);
        for (int32_t y = -19; y <= d.screen.height; y++)
            for (int32_t x = -19; x <= d.screen.width; x++)
                compare(&d, &twin, x, y, seed % 8, NULL);
        sample_free(&twin);
        finish(&d);
    }
}

static void random_sizes_palettes_and_clips(void)
{
    for (int seed = 0; seed < 400; seed++) {
        check_seed(seed);
        sps_palette own = naive_palette(seed % 5 ? 0 : 20);
        own.colors[0].a = seed % 7 ? 0 : 255;
        drawing d = {.palette = seed % 4 ? own : random_palette(random_int(1, 256)),
                     .format = random_int(0, 2),
                     .alpha = random_int(0, 1) ? 255 : random_int(0, 255)};
        int32_t side = seed % 25 ? 40 : 330;
        d.art =
            sample_art(random_int(side - 39, side), random_int(side - 39, side), SPS_INDEXED, &own);
        start(&d, side, side);
        sps_image twin = sample_copy(&d.screen);
        sps_rect clip = {random_int(-5, 20), random_int(-5, 20), random_int(-1, side),
                         random_int(-1, side)};
        compare(&d, &twin, random_int(-9, 9), random_int(-9, 9), seed % 8, seed % 3 ? NULL : &clip);
        sample_free(&twin);
        finish(&d);
    }
}

static void gray_and_alpha_give_known_pixels(void)
{
    sps_palette palette = {{RGB(0x00ff00)}, 1};
    sps_sprites sprites = naive_set(&(sps_image){&(uint8_t){0}, 1, 1, 1, SPS_INDEXED, &palette});
    uint32_t pixel = 0xffc8c8c8;
    sps_surface surface = {&pixel, 1, 1, sizeof pixel, SPS_FORMAT_ARGB8888};
    sps_paint paint;
    sps_paint_prepare(&paint, surface.format, &palette, 128, 0);
    sps_draw(&surface, 0, 0, &(sps_part){&sprites}, &paint);
    CHECK_EQUAL(pixel, 0xff64e464);
    sps_paint_prepare(&paint, surface.format, &palette, 255, 255);
    sps_draw(&surface, 0, 0, &(sps_part){&sprites}, &paint);
    CHECK_EQUAL(pixel, 0xffb6b6b6);
    sps_sprites_clear(&sprites);
}

static void far_places_and_bad_arguments_draw_nothing(void)
{
    drawing d = {.palette = random_palette(4), .format = SPS_FORMAT_RGB565, .alpha = 255};
    d.art = sample_art(9, 9, SPS_INDEXED, &d.palette);
    start(&d, 12, 12);
    sps_image before = sample_copy(&d.screen);
    sps_surface surface = naive_surface(&d.screen, d.format, NULL);
    sps_part part = {&d.sprites, 0, SPS_MAX_SIDE, -SPS_MAX_SIDE};
    CHECK_EQUAL(sps_draw(&surface, INT32_MAX, INT32_MIN, &part, &d.paint), SPS_OK);
    const sps_part bad[] = {
        {NULL}, {&d.sprites, 1}, {&d.sprites, .flip = 8}, {&d.sprites, .x = INT32_MIN}};
    for (size_t i = 0; i < COUNT(bad); i++)
        CHECK_EQUAL(sps_draw(&surface, 0, 0, &bad[i], &d.paint), SPS_ERROR_ARGUMENT);
    part = (sps_part){&d.sprites};
    surface.format = SPS_FORMAT_RGB444;
    CHECK_EQUAL(sps_draw(&surface, 0, 0, &part, &d.paint), SPS_ERROR_ARGUMENT);
    surface.format = d.format;
    surface.stride++;
    CHECK_EQUAL(sps_draw(&surface, 0, 0, &part, &d.paint), SPS_ERROR_ARGUMENT);
    CHECK(samples_equal(&d.screen, &before));
    sample_free(&before);
    finish(&d);
}

CHECK_MAIN(CASE(every_flip_and_format_at_every_clip_position),
           CASE(random_sizes_palettes_and_clips), CASE(gray_and_alpha_give_known_pixels),
           CASE(far_places_and_bad_arguments_draw_nothing))
