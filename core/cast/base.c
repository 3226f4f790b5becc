/* The line that an isometric building stands on. */
#include "cast/shapes.h"

#include "base/memory.h"

/* Rows a column. Where the hull is steeper it runs up to an eave or a sail, not along the ground.
 */
static const double steepest = 1.2;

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

static double slope_after(const double *lowest, const int32_t *corner)
{
    return (lowest[corner[1]] - lowest[corner[0]]) / (corner[1] - corner[0]);
}

/* What overhangs the base stands level with the nearest corner. Returns whether any part slants. */
static bool join_corners(double *base, int32_t width, const int32_t *corners, int32_t count)
{
    const int32_t *first = corners;
    const int32_t *last = corners + count - 1;
    while (first < last && slope_after(base, first) > steepest)
        first++;
    while (first < last && slope_after(base, last - 1) < -steepest)
        last--;
    bool slants = false;
    for (const int32_t *corner = first; corner < last; corner++) {
        double slope = slope_after(base, corner);
        slants |= slope != 0;
        for (int32_t x = corner[0] + 1; x < corner[1]; x++)
            base[x] = base[*corner] + slope * (x - *corner);
    }
    for (int32_t x = 0; x < *first; x++)
        base[x] = base[*first];
    for (int32_t x = *last + 1; x <= width; x++)
        base[x] = base[*last];
    return slants;
}

double *sps_find_base(const sps_context *context, const sps_figure *figure, int32_t lift)
{
    int32_t width = figure->mask.width;
    double *base = sps_allocate_zeroed(context, (size_t)width + 1, sizeof *base);
    int32_t *corners = sps_allocate_zeroed(context, (size_t)width + 1, sizeof *corners);
    if (base && corners) {
        find_lowest(figure, base);
        bool slants = join_corners(base, width, corners, find_hull(base, width, corners));
        /* A slanted edge is a staircase. Along its outer corners, each step would let light in. */
        for (int32_t x = 0; x <= width; x++)
            base[x] += slants ? lift - 1 : lift;
    } else {
        sps_release(context, base);
        base = NULL;
    }
    sps_release(context, corners);
    return base;
}
