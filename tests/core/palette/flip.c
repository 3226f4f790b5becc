/* Each frame flips in its own cell. */
#include <string.h>

#include "samples.h"

static const uint8_t empty[SPS_MAX_PIXEL_SIZE];

typedef struct flipping {
    sps_sheet *sheet;
    sps_flipped flipped;
    sps_image image;
} flipping;

/* Reads the frames from `source`, and moves the pixels of `layer`. */
static flipping flip_layer(const sps_source *source, const sps_settings *settings, sps_flip flip,
                           const sps_image *layer)
{
    flipping done;
    CHECK_EQUAL(sps_sheet_read(NULL, source, settings, &done.sheet, NULL), SPS_OK);
    CHECK_EQUAL(sps_sheet_flip(done.sheet, flip, &done.flipped), SPS_OK);
    done.image = sample_new(done.flipped.width, done.flipped.height, layer->pixel_size);
    CHECK_EQUAL(sps_flipped_move(&done.flipped, layer, &done.image, empty), SPS_OK);
    return done;
}

static void finish(flipping *done)
{
    sample_free(&done->image);
    sps_flipped_clear(&done->flipped);
    sps_sheet_free(done->sheet);
}

/* Pixel (x, y) of the untrimmed frame, or NULL where it was trimmed away. */
static const uint8_t *frame_pixel(const sps_image *image, const sps_frame *frame, int32_t x,
                                  int32_t y)
{
    x -= frame->trim_x;
    y -= frame->trim_y;
    if (x < 0 || y < 0 || x >= frame->rect.width || y >= frame->rect.height)
        return NULL;
    if (frame->rotated)
        flip_point(SPS_FLIP_ROTATE_90, frame->rect.width, frame->rect.height, &x, &y);
    return sample_at(image, frame->rect.x + x, frame->rect.y + y);
}

static void check_frames(const flipping *done, const sps_image *layer, sps_flip flip)
{
    for (size_t i = 0; i < done->flipped.count; i++) {
        const sps_frame *from = &sps_sheet_frames(done->sheet)[i], *to = &done->flipped.frames[i];
        CHECK_EQUAL(to->width, flip_swaps_sides(flip) ? from->height : from->width);
        CHECK_EQUAL(to->height, flip_swaps_sides(flip) ? from->width : from->height);
        for (int32_t n = 0; n < from->width * from->height; n++) {
            int32_t x = n % from->width, y = n / from->width;
            const uint8_t *before = frame_pixel(layer, from, x, y);
            flip_point(flip, from->width, from->height, &x, &y);
            const uint8_t *after = frame_pixel(&done->image, to, x, y);
            CHECK(before && after ? memcmp(before, after, layer->pixel_size) == 0
                                  : before == after);
        }
    }
}

static sps_settings settings_for(const sps_grid *grid)
{
    sps_settings settings = sps_settings_default();
    settings.cell_width = grid->cell_width;
    settings.cell_height = grid->cell_height;
    settings.margin = grid->margin;
    settings.spacing = grid->spacing;
    return settings;
}

static sps_image numbered_cells(const sps_grid *grid, int32_t width, int32_t height)
{
    sps_image image = sample_new(width, height, SPS_RGBA8);
    sps_image_fill(&image, empty);
    for (int32_t i = 0; i < grid->columns * grid->rows; i++) {
        sps_rect cell = sps_grid_cell(grid, i);
        for (int32_t y = 0; y < cell.height; y++)
            for (int32_t x = 0; x < cell.width; x++)
                *(sps_color *)sample_at(&image, cell.x + x, cell.y + y) = (sps_color){i, x, y, 255};
    }
    return image;
}

static void numbered_cells_keep_their_order_and_the_inverse_restores_them(void)
{
    for (int32_t gap = 0; gap < 2; gap++)
        for (sps_flip flip = 0; flip <= SPS_FLIP_TRANSVERSE; flip++) {
            sps_grid grid = {3, 2, 16, 24, gap, 2 * gap};
            sps_source source = {numbered_cells(&grid, 48 + 6 * gap, 48 + 4 * gap)};
            sps_settings settings = settings_for(&grid);
            flipping there = flip_layer(&source, &settings, flip, &source.image);
            check_frames(&there, &source.image, flip);
            sps_grid got = there.flipped.grid;
            CHECK(got.columns == 3 && got.rows == 2 && got.margin == gap && got.spacing == 2 * gap);
            CHECK_EQUAL(got.cell_width, flip_swaps_sides(flip) ? 24 : 16);

            sps_flip inverse = flip == SPS_FLIP_ROTATE_90    ? SPS_FLIP_ROTATE_270
                               : flip == SPS_FLIP_ROTATE_270 ? SPS_FLIP_ROTATE_90
                                                             : flip;
            settings = settings_for(&got);
            flipping back =
                flip_layer(&(sps_source){there.image}, &settings, inverse, &there.image);
            CHECK(samples_equal(&back.image, &source.image));
            finish(&back);
            finish(&there);
            sample_free(&source.image);
        }
}

/* Tries every flip, each on a layer with another pixel size. Gives a bit for each that moved. */
static unsigned try_flips(const sps_source *source, sps_frames frames)
{
    sps_settings settings = sps_settings_default();
    settings.frames = frames;
    unsigned moved = 0;
    for (sps_flip flip = 0; flip <= SPS_FLIP_TRANSVERSE; flip++) {
        sps_image layer = sample_new(source->image.width, source->image.height, 1 + flip);
        flipping done = flip_layer(source, &settings, flip, &layer);
        check_frames(&done, &layer, flip);
        moved |= (unsigned)done.flipped.moved << flip;
        finish(&done);
        sample_free(&layer);
    }
    return moved;
}

static const unsigned turns = 1 << SPS_FLIP_ROTATE_90 | 1 << SPS_FLIP_ROTATE_270 |
                              1 << SPS_FLIP_TRANSPOSE | 1 << SPS_FLIP_TRANSVERSE;

static void an_atlas_is_repacked_only_when_it_must_be(void)
{
    sps_frame atlas[] = {
        {{1, 1, 6, 6}, true, 2, 1, 12, 9},  {{1, 1, 6, 6}, true, 0, 3, 10, 10},
        {{10, 2, 5, 9}, true, 3, 0, 8, 14}, {{20, 3, 7, 4}, false, 1, 1, 9, 9},
        {{24, 5, 5, 5}, false, 0, 0, 5, 5},
    };
    sps_source source = {sample_new(30, 12, SPS_RGBA8), atlas, 2};
    CHECK_EQUAL(try_flips(&source, SPS_FRAMES_ATLAS), 0);
    source.atlas_count = 4;
    CHECK_EQUAL(try_flips(&source, SPS_FRAMES_ATLAS), turns);
    source.atlas_count = 5;
    CHECK_EQUAL(try_flips(&source, SPS_FRAMES_ATLAS), 0xff & ~(1 << SPS_FLIP_NONE));
    sample_free(&source.image);
}

static void a_sprite_a_stack_and_islands_flip_too(void)
{
    sps_source source = {numbered_cells(&(sps_grid){2, 2, 14, 20, 3, 12}, 46, 58)};
    CHECK_EQUAL(try_flips(&source, SPS_FRAMES_WHOLE), turns);
    CHECK_EQUAL(try_flips(&source, SPS_FRAMES_ISLANDS), turns);
    source.stack = (sps_grid){2, 2, 23, 29};
    source.stack_count = 3;
    CHECK_EQUAL(try_flips(&source, SPS_FRAMES_LAYERS), turns);
    sample_free(&source.image);
}

CHECK_MAIN(CASE(numbered_cells_keep_their_order_and_the_inverse_restores_them),
           CASE(an_atlas_is_repacked_only_when_it_must_be),
           CASE(a_sprite_a_stack_and_islands_flip_too))
