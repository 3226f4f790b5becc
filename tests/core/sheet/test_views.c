/* What an editor shows is what the file gets, in every layout. */
#include "check.h"
#include "job.h"

typedef enum arrangement {
    SINGLE,
    GRID,
    CREDITED_GRID,
    GUIDED_GRID,
    ISLANDS,
    ATLAS,
    STACK,
    ARRANGEMENTS,
} arrangement;

enum {
    KEYED = 1,
    CLIPPED = 2,
    REPLACES_PAINTED = 4,
    INDEXED = 8,
    VARIANTS = 16,
};

static const sps_frame atlas[] = {{{0, 0, 20, 28}, false, 2, 1, 24, 30, 0},
                                  {{20, 0, 28, 20}, true, 0, 0, 28, 20, SPS_NO_ANIMATION},
                                  {{40, 28, 20, 28}, false, 0, 2, 24, 30, 0}};

static sps_image art_of(arrangement kind, sps_grid grid, int variant)
{
    sps_image walkers = walker_sheet(grid, 0);
    sps_image image = art_new(walkers.width, walkers.height + (kind == CREDITED_GRID ? 10 : 0));
    for (int32_t i = 0; (variant & REPLACES_PAINTED) && i < grid.columns * grid.rows; i++) {
        sps_rect cell = sps_grid_cell(&grid, (size_t)i);
        art_box(&image, (sps_rect){cell.x + 1, cell.y + 23, 18, 4}, shade);
    }
    sps_image_blend(&image, 0, 0, &walkers);
    art_free(&walkers);
    if (kind == CREDITED_GRID)
        art_text(&image, 1, image.height - 8, 9, 1, skin);
    for (int32_t x = 0; kind == GUIDED_GRID && x < image.width; x += grid.cell_width + 1)
        art_box(&image, (sps_rect){x, 0, 1, image.height}, black);
    for (int32_t y = 0; kind == GUIDED_GRID && y < image.height; y += grid.cell_height + 1)
        art_box(&image, (sps_rect){0, y, image.width, 1}, black);
    if (variant & KEYED)
        art_backdrop(&image, magenta);
    return image;
}

static job job_of(arrangement kind, int variant, sps_palette *palette)
{
    int32_t gutter = kind == GUIDED_GRID;
    sps_grid grid = {kind == SINGLE ? 1 : 3, kind == SINGLE ? 1 : 2, 20, 28, gutter, gutter};
    sps_image image = art_of(kind, grid, variant);
    job work = job_for(&image);
    if (variant & INDEXED) {
        work.source.image = art_to_indexed(&image, palette);
        art_free(&image);
    }
    if (kind == GRID || kind == CREDITED_GRID || kind == GUIDED_GRID)
        use_grid(&work.settings, grid);
    if (kind == ISLANDS)
        work.settings.frames = SPS_FRAMES_ISLANDS;
    if (variant & KEYED)
        work.settings.key = (sps_key){SPS_KEY_COLOR, magenta};
    work.source.atlas = atlas;
    work.source.atlas_count = kind == ATLAS ? sizeof atlas / sizeof *atlas : 0;
    work.source.stack = grid;
    work.source.stack_count = kind == STACK ? 6 : 0;
    work.source.painted = (sps_painted){SPS_PAINTED_COLOR, shade};
    work.settings.overflow = variant & CLIPPED ? SPS_OVERFLOW_CLIP : SPS_OVERFLOW_AUTO;
    work.settings.baked = variant & REPLACES_PAINTED ? SPS_BAKED_REPLACE : SPS_BAKED_IGNORE;
    return work;
}

/* Step 1 shows all of `whole` and a rim; the others start anywhere. */
static sps_view view_of(const sps_image *whole, int32_t step)
{
    sps_view view = {art_new(whole->width / step + 4, whole->height / step + 4), -2, -2, step};
    if (step > 1) {
        view.x = random_int(-9, whole->width / 2);
        view.y = random_int(-9, whole->height / 2);
    }
    return view;
}

/* Frees the view. */
static int32_t count_differences(sps_view *view, const sps_image *whole)
{
    int32_t count = 0;
    for (int32_t j = 0; j < view->image.height; j++)
        for (int32_t i = 0; i < view->image.width; i++) {
            sps_color shown = art_color(&view->image, i, j);
            sps_color meant = art_color(whole, view->x + i * view->step, view->y + j * view->step);
            count += (shown.a || meant.a) && !same_color(shown, meant);
        }
    art_free(&view->image);
    return count;
}

static void check_views(job *work)
{
    if (!CHECK(job_run(work) == SPS_OK))
        return;
    CHECK(art_bounds(&work->picture.image).width > 0);
    for (int32_t step = 1; step <= 5; step++) {
        sps_view view = view_of(&work->picture.image, step);
        CHECK((work->delivery == SPS_DELIVER_SPRITES
                   ? sps_view_sprites(&view, work->result)
                   : sps_view_shadow(&view, work->result, shade)) == SPS_OK);
        CHECK_EQUAL(count_differences(&view, &work->picture.image), 0);
    }
}

static void check_every_layout(sps_delivery delivery)
{
    sps_palette palette;
    for (int i = 0; i < ARRANGEMENTS * VARIANTS; i++) {
        check_seed((uint64_t)i);
        job work = job_of((arrangement)(i / VARIANTS), i % VARIANTS, &palette);
        work.delivery = delivery;
        check_views(&work);
        job_end(&work);
    }
}

static void views_sample_the_delivered_sprites(void)
{
    check_every_layout(SPS_DELIVER_SPRITES);
}

static void views_sample_the_delivered_shadows(void)
{
    check_every_layout(SPS_DELIVER_SHADOWS);
}

static void a_view_of_an_image_samples_its_blend(void)
{
    sps_image source = art_of(SINGLE, (sps_grid){1, 1, 20, 28}, REPLACES_PAINTED);
    for (uint64_t seed = 1; seed <= 50; seed++) {
        check_seed(seed);
        int32_t x = random_int(0, 20);
        int32_t y = random_int(0, 12);
        sps_image whole = art_new(40, 40);
        sps_image_blend(&whole, x, y, &source);
        sps_view view = view_of(&whole, random_int(1, 5));
        CHECK(sps_view_image(&view, &source, x, y) == SPS_OK);
        CHECK_EQUAL(count_differences(&view, &whole), 0);
        art_free(&whole);
    }
    CHECK(sps_view_image(&(sps_view){source, .step = 0}, &source, 0, 0) == SPS_ERROR_ARGUMENT);
    art_free(&source);
}

static void check_erasing(job *work)
{
    if (!CHECK(job_cast(work) == SPS_OK))
        return;
    sps_image moved = art_new(work->layout->width, work->layout->height);
    CHECK(sps_result_move(work->result, &work->source.image, &moved, &clear) == SPS_OK);
    int32_t painted = art_count(&moved, shade);
    int32_t body = art_count(&moved, coat);
    CHECK(sps_result_erase_painted(work->result, &moved, &magenta) == SPS_OK);
    int32_t erased = work->settings.baked == SPS_BAKED_REPLACE ? painted : 0;
    CHECK(painted > 0);
    CHECK_EQUAL(art_count(&moved, magenta), erased);
    CHECK_EQUAL(art_count(&moved, shade), painted - erased);
    CHECK_EQUAL(art_count(&moved, coat), body);
    moved.width--;
    CHECK(sps_result_erase_painted(work->result, &moved, &clear) == SPS_ERROR_ARGUMENT);
    art_free(&moved);
}

static void only_a_replaced_shadow_is_erased(void)
{
    for (arrangement kind = SINGLE; kind < ARRANGEMENTS; kind++) {
        job work = job_of(kind, REPLACES_PAINTED, NULL);
        check_erasing(&work);
        work.settings.baked = SPS_BAKED_IGNORE;
        check_erasing(&work);
        job_end(&work);
    }
}

CHECK_MAIN(CASE(views_sample_the_delivered_sprites), CASE(views_sample_the_delivered_shadows),
           CASE(a_view_of_an_image_samples_its_blend), CASE(only_a_replaced_shadow_is_erased))
