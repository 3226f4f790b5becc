/* The line that an isometric building stands on. */
#include "cast/shapes.h"

#include "base/memory.h"

/* Rows a column. Where the hull is steeper it runs up to an eave or a sail, not along the ground.
 */
static const double steepest = 1;

/* The lowest solid pixel whose corner touches each column edge, or 0. Only the ends of rows can be
 * on the hull. */
static void find_lowest(const sps_figure *figure, double *lowest)
{
    for (int32_t y = figure->bounds.y; y < figure->feet; y++) {
        sps_span span = sps_figure_solid_span(figure, y);
        if (!sps_span_is_empty(span))
            lowest[span.left] = lowest[span.right] = y + 1;
    }
}

/* Andrew's monotone chain; returns the number of corners. */
static int32_t find_hull(const double *lowest, int32_t width, int32_t *corners)
{
    int32_t count = 0;
    for (int32_t x = 0; x <= width; x++) {
        if (lowest[x] == 0)
            continue;
        for (; count >= 2; count--) {
            int32_t a = corners[count - 2];
            int32_t b = corners[count - 1];
            if ((lowest[b] - lowest[a]) * (x - a) > (lowest[x] - lowest[a]) * (b - a))
                break;
        }
        corners[count++] = x;
    }
    return count;
}

static void join_corners(double *base, int32_t width, const int32_t *corners, int32_t count)
{
    for (int32_t i = 0; i + 1 < count; i++) {
        int32_t a = corners[i];
        int32_t b = corners[i + 1];
        for (int32_t x = a + 1; x < b; x++)
            base[x] = base[a] + (base[b] - base[a]) * (x - a) / (b - a);
    }
    for (int32_t x = corners[0] + 1; x <= width; x++)
        base[x] = x > corners[count - 1] ? base[x - 1] - steepest
                                         : sps_fmax(base[x], base[x - 1] - steepest);
    for (int32_t x = width - 1; x >= 0; x--)
        base[x] =
            x < corners[0] ? base[x + 1] - steepest : sps_fmax(base[x], base[x + 1] - steepest);
}

double *sps_find_base(const sps_context *context, const sps_figure *figure, int32_t lift)
{
    int32_t width = figure->mask.width;
    double *base = sps_allocate_zeroed(context, (size_t)width + 1, sizeof *base);
    int32_t *corners = sps_allocate_zeroed(context, (size_t)width + 1, sizeof *corners);
    if (base && corners) {
        find_lowest(figure, base);
        int32_t count = find_hull(base, width, corners);
        join_corners(base, width, corners, count);
        /* A slanted edge is a staircase. Along its outer corners, each step would let light in. */
        int32_t tuck = count > 2;
        for (int32_t x = 0; x <= width; x++)
            base[x] += lift - tuck;
    } else {
        sps_release(context, base);
        base = NULL;
    }
    sps_release(context, corners);
    return base;
}
