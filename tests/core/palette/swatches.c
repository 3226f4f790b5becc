/* Counting colours, and the exact way to indices and back. */
#include "lent.h"
#include "samples.h"

static sps_swatch naive_swatch(const sps_image *image, sps_color color)
{
    sps_swatch swatch = {color};
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++)
            if (colors_equal(sample_color(image, x, y), color) && swatch.count++ == 0) {
                swatch.x = x;
                swatch.y = y;
            }
    return swatch;
}

static void counts_and_first_places_match_the_naive_ones(void)
{
    sps_palette palette = random_palette(50);
    const sps_image images[] = {sample_art(40, 30, SPS_INDEXED, &palette),
                                sample_new(40, 30, SPS_RGBA8)};
    for (size_t n = 0; n < COUNT(images); n++) {
        sps_swatches swatches = {.by = SPS_BY_BYTES};
        CHECK_EQUAL(sps_swatches_add(NULL, &swatches, &images[n], NULL), SPS_OK);
        CHECK_EQUAL(sps_swatches_add(NULL, &swatches, &images[n], NULL), SPS_OK);
        int64_t total = 0;
        int32_t last_place = -1;
        for (size_t i = 0; i < swatches.count; i++) {
            sps_swatch got = swatches.items[i], naive = naive_swatch(&images[n], got.color);
            CHECK(got.count == 2 * naive.count && got.x == naive.x && got.y == naive.y);
            CHECK(got.y * 40 + got.x > last_place);
            last_place = got.y * 40 + got.x;
            total += got.count;
        }
        CHECK_EQUAL(total, 2 * 40 * 30);
        sps_swatches_clear(&swatches);
        sample_free(&images[n]);
    }
}

static size_t count_by(sps_distinction by, const sps_scope *scope)
{
    sps_color row[] = {{1, 2, 3, 0}, {4, 5, 6, 0}, {9, 9, 9, 255}, {9, 9, 9, 80}, {7, 7, 7, 255}};
    sps_image image = sample_row(row, COUNT(row));
    sps_swatches swatches = {.by = by};
    CHECK_EQUAL(sps_swatches_add(NULL, &swatches, &image, scope), SPS_OK);
    size_t count = swatches.count;
    sps_swatches_clear(&swatches);
    return count;
}

static void the_distinction_and_the_scope_decide_what_counts(void)
{
    CHECK_EQUAL(count_by(SPS_BY_RGB, NULL), 2);
    CHECK_EQUAL(count_by(SPS_BY_RGBA, NULL), 4);
    CHECK_EQUAL(count_by(SPS_BY_BYTES, NULL), 5);
    CHECK_EQUAL(count_by(SPS_BY_RGB, &(sps_scope){.keyed = true, .key = RGB(0x070707)}), 1);
    CHECK_EQUAL(count_by(SPS_BY_BYTES, &(sps_scope){{(uint8_t[]){0, 255, 9, 200, 0}, 5, 1, 5}}), 2);
}

static sps_status round_trip(sps_color *row, size_t count, sps_color *back)
{
    uint8_t indices[257];
    sps_palette palette;
    sps_image source = sample_row(row, count), target = sample_row(back, count);
    sps_image indexed = {indices, count, 1, count, SPS_INDEXED, &palette};
    sps_status status = sps_image_to_indexed(NULL, &source, &indexed, &palette);
    return status == SPS_OK ? sps_image_to_rgba8(&indexed, &target) : status;
}

static void every_byte_survives_sixteen_bits(void)
{
    sps_color row[256], back[256];
    uint16_t wide[256][4];
    for (int i = 0; i < 256; i++)
        row[i] = (sps_color){i, 255 - i, 1, i};
    sps_image source = sample_row(row, 256), target = sample_row(back, 256);
    sps_image deep = {(uint8_t *)wide, 256, 1, sizeof wide, SPS_RGBA16};
    CHECK_EQUAL(sps_image_to_rgba16(&source, &target), SPS_ERROR_ARGUMENT);
    CHECK_EQUAL(sps_image_to_rgba16(&source, &deep), SPS_OK);
    CHECK(wide[255][0] == 65535 && wide[255][1] == 0 && wide[255][2] == 257);
    CHECK_EQUAL(sps_image_to_rgba8(&deep, &target), SPS_OK);
    CHECK(samples_equal(&source, &target));
}

static void up_to_256_colours_come_back_exactly(void)
{
    sps_color row[257], back[257];
    for (int i = 0; i < 257; i++)
        row[i] = (sps_color){i, i / 256, 1, i % 256};
    CHECK_EQUAL(round_trip(row, 256, back), SPS_OK);
    for (int i = 0; i < 256; i++)
        CHECK(colors_equal(back[i], row[i]));

    CHECK_EQUAL(round_trip(row, 257, back), SPS_OK);
    for (int i = 0; i < 257; i++)
        CHECK(colors_equal(back[i], row[i].a ? row[i] : (sps_color){0}));
    row[256].a = 1;
    CHECK_EQUAL(round_trip(row, 257, back), SPS_ERROR_TOO_MANY_COLORS);
}

static void any_refused_allocation_is_reported_and_leaks_nothing(void)
{
    sps_image image = sample_new(50, 50, SPS_RGBA8);
    sps_status status = SPS_ERROR_MEMORY;
    for (long failing = 1; status == SPS_ERROR_MEMORY; failing++) {
        lent_memory memory = {failing};
        sps_context context = lend_memory(&memory);
        sps_swatches swatches = {0};
        status = sps_swatches_add(&context, &swatches, &image, NULL);
        sps_swatches_clear(&swatches);
        CHECK_EQUAL(status, failing <= memory.requests ? SPS_ERROR_MEMORY : SPS_OK);
        CHECK_EQUAL(memory.held, 0);
    }
    sample_free(&image);
}

CHECK_MAIN(CASE(counts_and_first_places_match_the_naive_ones),
           CASE(the_distinction_and_the_scope_decide_what_counts),
           CASE(every_byte_survives_sixteen_bits), CASE(up_to_256_colours_come_back_exactly),
           CASE(any_refused_allocation_is_reported_and_leaks_nothing))
