#include "detect/likeness.h"

#include "base/colors.h"

enum {
    SAMPLES_PER_SIDE = 32
};

static void sample_colors(sps_sketch *sketch, const sps_image *image, const sps_mask *silhouette,
                          sps_rect area)
{
    float total = 0;
    for (int32_t y = area.y; y < sps_rect_bottom(area); y += sketch->step)
        for (int32_t x = area.x; x < sps_rect_right(area); x += sketch->step)
            if (sps_mask_row(silhouette, y)[x]) {
                sps_color color = sps_image_color(image, x, y);
                sketch->colors[color.r >> 6 << 4 | color.g >> 6 << 2 | color.b >> 6]++;
                total++;
            }
    for (int i = 0; total > 0 && i < SPS_COLOR_BINS; i++)
        sketch->colors[i] /= total;
}

sps_sketch sps_sketch_of(const sps_mask *shape, const sps_image *image, const sps_mask *silhouette,
                         sps_rect area)
{
    /* Only the figure counts, so that trimming or padding it changes nothing. */
    sps_sketch sketch = {.mask = sps_mask_crop(shape, sps_mask_bounds(shape))};
    sketch.step = 1 + sps_min(sketch.mask.width, sketch.mask.height) / SAMPLES_PER_SIDE;
    int64_t count = 0;
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    for (int32_t y = 0; y < sketch.mask.height; y += sketch.step)
        for (int32_t x = 0; x < sketch.mask.width; x += sketch.step) {
            int64_t filled = sps_mask_row(&sketch.mask, y)[x] != 0;
            count += filled;
            sum_x += filled * x;
            sum_y += filled * y;
        }
    if (!count)
        return sketch;
    sketch.mass = (double)count * sketch.step * sketch.step;
    sketch.centre = (sps_point){(double)sum_x / (double)count, (double)sum_y / (double)count};
    sps_mask stored = sps_mask_crop(silhouette, area);
    sample_colors(&sketch, image, silhouette,
                  sps_rect_moved(sps_mask_bounds(&stored), area.x, area.y));
    return sketch;
}

/* The mass that both have when the pixel (0, 0) of `a` lies on (dx, dy) of `b`. */
static double shared_mass(const sps_sketch *a, const sps_sketch *b, int32_t dx, int32_t dy)
{
    sps_rect common = sps_rect_intersect((sps_rect){0, 0, a->mask.width, a->mask.height},
                                         (sps_rect){-dx, -dy, b->mask.width, b->mask.height});
    int32_t count = 0;
    for (int32_t y = common.y; y < sps_rect_bottom(common); y += a->step)
        for (int32_t x = common.x; x < sps_rect_right(common); x += a->step)
            count += sps_mask_row(&a->mask, y)[x] && sps_mask_row(&b->mask, y + dy)[x + dx];
    return sps_fmin((double)count * a->step * a->step, sps_fmin(a->mass, b->mass));
}

double sps_shape_likeness(const sps_sketch *a, const sps_sketch *b)
{
    if (a->mass == 0 || b->mass == 0)
        return 0;
    double shared = shared_mass(a, b, sps_round(b->centre.x - a->centre.x),
                                sps_round(b->centre.y - a->centre.y));
    return shared / (a->mass + b->mass - shared);
}

bool sps_reaches_out(const sps_sketch *body, const sps_sketch *reaching, int32_t dx, int32_t dy)
{
    double added = reaching->mass - body->mass;
    double room = (double)reaching->mask.width * reaching->mask.height -
                  (double)body->mask.width * body->mask.height;
    return added > 0 && added <= body->mass && 3 * added <= room &&
           shared_mass(body, reaching, dx, dy) >= 0.9 * body->mass;
}

static bool has_pixel_near(const sps_mask *mask, int32_t x, int32_t y, int32_t reach)
{
    sps_rect around = sps_rect_intersect(sps_rect_grown((sps_rect){x, y, 1, 1}, reach),
                                         (sps_rect){0, 0, mask->width, mask->height});
    int32_t step = 1 + reach / 3;
    for (y = around.y; y < sps_rect_bottom(around); y += step)
        for (x = around.x; x < sps_rect_right(around); x += step)
            if (sps_mask_row(mask, y)[x])
                return true;
    return false;
}

/* Whether `a` is thin lines of one colour, nearly all of which run close to those of `b`. */
static bool follows_lines(const sps_sketch *a, const sps_sketch *b)
{
    if (a->mass == 0 || a->mass > 0.4 * a->mask.width * a->mask.height ||
        a->mass > 1.25 * b->mass || sps_plainness(a) < 0.9)
        return false;
    int32_t dx = sps_round(b->centre.x - a->centre.x);
    int32_t dy = sps_round(b->centre.y - a->centre.y);
    int32_t reach = sps_max(1, a->mask.height / 16);
    double close = 0;
    for (int32_t y = 0; y < a->mask.height; y += a->step)
        for (int32_t x = 0; x < a->mask.width; x += a->step)
            close +=
                sps_mask_row(&a->mask, y)[x] && has_pixel_near(&b->mask, x + dx, y + dy, reach);
    return close * a->step * a->step >= 0.85 * a->mass;
}

bool sps_are_poses_in_lines(const sps_sketch *a, const sps_sketch *b)
{
    return follows_lines(a, b) && follows_lines(b, a);
}

double sps_mirror_likeness(const sps_sketch *a, const sps_sketch *b)
{
    if (a->mask.width != b->mask.width || a->mask.height != b->mask.height)
        return 0;
    int32_t both = 0;
    int32_t either = 0;
    for (int32_t y = 0; y < a->mask.height; y += a->step)
        for (int32_t x = 0; x < a->mask.width; x += a->step) {
            bool in_a = sps_mask_row(&a->mask, y)[x];
            bool in_b = sps_mask_row(&b->mask, y)[b->mask.width - 1 - x];
            both += in_a && in_b;
            either += in_a || in_b;
        }
    return (double)both / sps_max(either, 1);
}

double sps_color_likeness(const sps_sketch *a, const sps_sketch *b)
{
    double shared = 0;
    for (int i = 0; i < SPS_COLOR_BINS; i++)
        shared += sps_fmin(a->colors[i], b->colors[i]);
    return shared;
}

double sps_plainness(const sps_sketch *sketch)
{
    double most = 0;
    for (int i = 0; i < SPS_COLOR_BINS; i++)
        most = sps_fmax(most, sketch->colors[i]);
    return most;
}
