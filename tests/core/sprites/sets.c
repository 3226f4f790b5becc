/* Building sprite sets, and opening their bytes, whole or damaged. */
#include <stdlib.h>
#include <string.h>

#include "lent.h"
#include "naive.h"

/* The example of docs/sps-format.md. */
static const uint8_t example[] = {
    0x89, 'S', 'P', 'S', '\r', '\n', 0x1a, '\n', 1, 0, 0, 0, 2, 0, 0, 0, /* magic to clear index */
    1,    0,   0,   0,   3,    0,    0,    0,    3, 0, 0, 0,             /* sizes */
    0,    0,   0,   0,   255,  0,    0,    255,                          /* palette */
    0,    0,   0,   0,   0,    0,    0,    0,    3, 0, 1, 0, 1, 0, 1, 0, /* record, to trim y */
    4,    0,   2,   0,   100,  0,    0,    0,    0, 0, 0, 0,             /* the rest of it */
    'h',  'i', 0,   1,   0,    1,                                        /* names, indices */
};

static const sps_frame frames[] = {
    {{0, 0, 20, 30}, false, 0, 0, 20, 30, 0},
    {{21, 2, 9, 14}, true, 3, 5, 16, 24, 0},
    {{36, 1, 4, 25}, false, 7, 0, 11, 26, SPS_NO_ANIMATION},
    {{5, 5, 0, 0}, false, 0, 0, 6, 6, 3},
};
static const char *const names[] = {"walk 0", "../ünï", NULL, ""};
static const int32_t durations[] = {100, 0, INT32_MAX, 7};

static sps_sprites_source source_of(sps_image image)
{
    return (sps_sprites_source){image, frames, COUNT(frames), names, durations};
}

static void the_bytes_are_those_of_the_specification(void)
{
    sps_color pixels[] = {{0}, {0}, {0}, {0}, {0}, RGB(0xff0000), {0}, RGB(0xff0000)};
    sps_sprites_source source = {{(uint8_t *)pixels, 4, 2, 16, SPS_RGBA8},
                                 &(sps_frame){{0, 0, 4, 2}, false, 0, 0, 4, 2, SPS_NO_ANIMATION},
                                 1,
                                 (const char *[]){"hi"},
                                 &(int32_t){100}};
    sps_sprites built;
    CHECK_EQUAL(sps_sprites_build(NULL, &source, &built), SPS_OK);
    CHECK(built.size == sizeof example && memcmp(built.bytes, example, sizeof example) == 0);
    sps_sprites_clear(&built);
}

static void check_frame(const sps_sprites *sprites, const sps_image *art, size_t i)
{
    const sps_frame *frame = &frames[i];
    sps_sprite sprite;
    CHECK_EQUAL(sps_sprites_get(sprites, i, &sprite), SPS_OK);
    CHECK(sprite.width == frame->width && sprite.height == frame->height);
    CHECK(sprite.duration == durations[i] && sprite.animation == frame->animation);
    CHECK(strcmp(sprite.name, names[i] ? names[i] : "") == 0);

    sps_image got = sample_new(frame->width, frame->height, art->pixel_size);
    sps_image expected = sample_copy(&got);
    uint8_t clear = sprites->clear_index;
    sps_image_fill(&expected, art->pixel_size == SPS_INDEXED ? (const void *)&clear
                                                             : &sprites->palette.colors[clear]);
    sps_image stored = sps_image_crop(art, sps_frame_area(frame));
    sps_image_copy(&expected, frame->trim_x, frame->trim_y, &stored,
                   frame->rotated ? SPS_FLIP_ROTATE_270 : SPS_FLIP_NONE);
    CHECK_EQUAL(sps_sprites_untrim(sprites, i, &got), SPS_OK);
    CHECK(samples_equal(&got, &expected) && sprites->palette.colors[clear].a == 0);
    sample_free(&got);
    sample_free(&expected);
}

static void frames_come_back_exactly_at_any_alignment(void)
{
    for (int seed = 0; seed < 60; seed++) {
        check_seed(seed);
        sps_palette palette = seed % 5 ? naive_palette(3) : random_palette(200);
        sps_image art = sample_art(40, 30, seed % 2 ? SPS_INDEXED : SPS_RGBA8, &palette);
        sps_sprites_source source = source_of(art);
        sps_sprites built, opened;
        CHECK_EQUAL(sps_sprites_build(NULL, &source, &built), SPS_OK);
        size_t shift = seed % 4;
        uint8_t *block = malloc(built.size + shift);
        CHECK_EQUAL(
            sps_sprites_open(memcpy(block + shift, built.bytes, built.size), built.size, &opened),
            SPS_OK);
        sps_sprites_clear(&built);
        CHECK_EQUAL(opened.count, COUNT(frames));
        for (size_t i = 0; i < opened.count; i++)
            check_frame(&opened, &art, i);
        if (art.pixel_size == SPS_INDEXED)
            CHECK(memcmp(opened.palette.colors, palette.colors,
                         palette.count * sizeof(sps_color)) == 0);
        free(block);
        sample_free(&art);
    }
}

static void a_key_becomes_transparent_and_is_trimmed(void)
{
    sps_color row[] = {RGB(0xff00ff), RGB(0xff00ff), RGB(0x123456), RGB(0xfe00fe)};
    sps_sprites_source source = {sample_row(row, 4),
                                 &(sps_frame){{0, 0, 4, 1}, .width = 4, .height = 1},
                                 1,
                                 .keyed = true,
                                 .key = row[0],
                                 .key_tolerance = 1};
    sps_sprites sprites;
    sps_sprite sprite;
    CHECK_EQUAL(sps_sprites_build(NULL, &source, &sprites), SPS_OK);
    CHECK_EQUAL(sps_sprites_get(&sprites, 0, &sprite), SPS_OK);
    CHECK(sprite.trim_x == 2 && sample_color(&sprite.image, 0, 0).a == 255);
    CHECK(sprites.palette.colors[0].a == 0 && sprites.palette.colors[2].a == 0);
    sps_sprites_clear(&sprites);
}

static void bad_sources_are_refused(void)
{
    sps_sprites_source source = source_of(sample_new(40, 30, SPS_RGBA8));
    sps_sprites sprites;
    CHECK_EQUAL(sps_sprites_build(NULL, &source, &sprites), SPS_ERROR_TOO_MANY_COLORS);
    source.image.width--;
    CHECK_EQUAL(sps_sprites_build(NULL, &source, &sprites), SPS_ERROR_FRAME_OUTSIDE);
    source.image.width++;
    source.count = SPS_MAX_FRAMES + 1;
    CHECK_EQUAL(sps_sprites_build(NULL, &source, &sprites), SPS_ERROR_TOO_MANY_FRAMES);
    source.count = 1;
    source.durations = &(int32_t){-1};
    CHECK_EQUAL(sps_sprites_build(NULL, &source, &sprites), SPS_ERROR_ARGUMENT);
    sample_free(&source.image);
}

static void any_refused_allocation_is_reported_and_leaks_nothing(void)
{
    sps_palette palette = naive_palette(0);
    sps_sprites_source source = source_of(sample_art(40, 30, SPS_RGBA8, &palette));
    sps_status status = SPS_ERROR_MEMORY;
    for (long failing = 1; status == SPS_ERROR_MEMORY; failing++) {
        lent_memory memory = {failing};
        sps_context context = lend_memory(&memory);
        sps_sprites sprites;
        status = sps_sprites_build(&context, &source, &sprites);
        sps_sprites_clear(&sprites);
        CHECK_EQUAL(status, failing <= memory.requests ? SPS_ERROR_MEMORY : SPS_OK);
        CHECK_EQUAL(memory.held, 0);
    }
    sample_free(&source.image);
}

static void use_frame(const sps_sprites *sprites, size_t i)
{
    sps_sprite sprite;
    CHECK_EQUAL(sps_sprites_get(sprites, i, &sprite), SPS_OK);
    const uint8_t *end = sprites->bytes + sprites->size;
    CHECK(sprite.image.pixels + sprite.image.width * sprite.image.height <= end);
    CHECK((const uint8_t *)sprite.name + strlen(sprite.name) < end);
    CHECK(sprite.trim_x + sprite.image.width <= sprite.width &&
          sprite.trim_y + sprite.image.height <= sprite.height);
    CHECK(sprite.duration >= 0 && sprite.animation < (int32_t)sprites->count);

    static uint8_t memory[1 << 16];
    uint16_t pixels[32][32] = {{0}};
    sps_surface surface = {pixels, 32, 32, sizeof *pixels, SPS_FORMAT_RGB565};
    sps_part part = {sprites, i, .flip = random_int(0, 7)};
    sps_paint paint;
    sps_settings settings = sps_settings_default();
    CHECK_EQUAL(sps_paint_prepare(&paint, surface.format, &sprites->palette, 255, 0), SPS_OK);
    CHECK_EQUAL(sps_draw(&surface, 0, 0, &part, &paint), SPS_OK);
    CHECK_EQUAL(sps_draw_shadow(&surface, &(sps_actor){&part, 1}, &settings,
                                &(sps_workspace){memory, sizeof memory}),
                SPS_OK);
}

/* Opens a copy of just that size with one byte replaced, and uses all that opens. */
static sps_status open_changed(const uint8_t *bytes, size_t size, size_t place, uint8_t value)
{
    uint8_t *copy = memcpy(malloc(size ? size : 1), bytes, size);
    if (place < size)
        copy[place] = value;
    sps_sprites sprites;
    sps_status status = sps_sprites_open(copy, size, &sprites);
    CHECK(status == SPS_OK ? sprites.size <= size : sprites.count == 0);
    for (size_t i = 0; i < sprites.count; i++)
        use_frame(&sprites, i);
    free(copy);
    return status;
}

static void every_truncation_is_refused_and_every_corruption_is_safe(void)
{
    sps_palette palette = naive_palette(0);
    palette.count = 4;
    sps_sprites_source source = source_of(sample_art(40, 30, SPS_INDEXED, &palette));
    sps_sprites built;
    CHECK_EQUAL(sps_sprites_build(NULL, &source, &built), SPS_OK);
    for (size_t size = 0; size < built.size; size++)
        CHECK_EQUAL(open_changed(built.bytes, size, size, 0),
                    size < 8 ? SPS_ERROR_NOT_SPRITES : SPS_ERROR_SPRITES_DAMAGED);
    for (size_t place = 0; place < 200; place++) {
        uint8_t byte = built.bytes[place];
        const uint8_t values[] = {0, 1, 0x7f, 0x80, 0xff, byte + 1, byte - 1, random_int(0, 255)};
        for (size_t i = 0; i < COUNT(values); i++)
            open_changed(built.bytes, built.size, place, values[i]);
    }
    sps_sprites_clear(&built);
    sample_free(&source.image);
}

static void each_broken_rule_is_named(void)
{
    const struct {
        size_t place;
        uint8_t value;
        sps_status status;
    } faults[] = {
        {4, '\n', SPS_ERROR_NOT_SPRITES},
        {8, 2, SPS_ERROR_SPRITES_VERSION},
        {14, 1, SPS_ERROR_SPRITES_DAMAGED},    /* an opaque clear index */
        {16, 0, SPS_ERROR_SPRITES_DAMAGED},    /* no frames */
        {36, 1, SPS_ERROR_SPRITES_DAMAGED},    /* pixels past the end */
        {48, 2, SPS_ERROR_SPRITES_DAMAGED},    /* pixels outside their frame */
        {53, 0x80, SPS_ERROR_SPRITES_DAMAGED}, /* too wide */
        {60, 2, SPS_ERROR_SPRITES_DAMAGED},    /* no such animation */
        {66, '!', SPS_ERROR_SPRITES_DAMAGED},  /* a name without an end */
        {67, 200, SPS_OK},                     /* an index past the palette */
    };
    for (size_t i = 0; i < COUNT(faults); i++)
        CHECK_EQUAL(open_changed(example, sizeof example, faults[i].place, faults[i].value),
                    faults[i].status);
}

CHECK_MAIN(CASE(the_bytes_are_those_of_the_specification),
           CASE(frames_come_back_exactly_at_any_alignment),
           CASE(a_key_becomes_transparent_and_is_trimmed), CASE(bad_sources_are_refused),
           CASE(any_refused_allocation_is_reported_and_leaks_nothing),
           CASE(every_truncation_is_refused_and_every_corruption_is_safe),
           CASE(each_broken_rule_is_named))
