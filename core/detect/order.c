/* Order that chance does not make. It is too little to cut a sheet by, but enough for doubt. */
#include "detect/verdict.h"

#include <stdlib.h>

enum {
    FEWEST_COLUMNS = 3,
    FEWEST_ON_SHELF = 4,
    THINNEST_ON_SHELF = 4,
};

static sps_span next_column(const sps_profile *across, int32_t x)
{
    while (x < across->length && !across->fill[x])
        x++;
    sps_span column = {x, x};
    while (column.right < across->length && across->fill[column.right])
        column.right++;
    return column;
}

bool sps_has_even_columns(const sps_survey *survey)
{
    const sps_profile *across = &survey->across;
    sps_span last = next_column(across, 0);
    int32_t count = 1;
    int32_t pitch = 0; /* doubled, as the middles are */
    for (sps_span next = next_column(across, last.right); !sps_span_is_empty(next);
         last = next, next = next_column(across, last.right)) {
        int32_t step = next.left + next.right - last.left - last.right;
        pitch = count++ == 1 ? step : pitch;
        /* Letters stand closer. */
        if (abs(step - pitch) > 2 || 2 * (next.left - last.right) < next.right - next.left)
            return false;
    }
    return count >= FEWEST_COLUMNS;
}

/* Shots fly in a line too, but are all of one size. */
bool sps_has_shelf(const sps_survey *survey)
{
    sps_rect body = survey->typical.box;
    sps_rect first = {0};
    int32_t count = 0;
    bool tops = true, feet = true, same_size = true;
    for (size_t i = 0; i < survey->count; i++) {
        sps_rect box = survey->parts[i].box;
        if (sps_rect_contains(body, box))
            continue;
        bool beside = box.x >= sps_rect_right(body) || body.x >= sps_rect_right(box);
        if (!beside || sps_min(box.width, box.height) < THINNEST_ON_SHELF)
            return false;
        first = count++ ? first : box;
        tops &= box.y == first.y;
        feet &= sps_rect_bottom(box) == sps_rect_bottom(first);
        same_size &= box.width == first.width && box.height == first.height;
    }
    return count >= FEWEST_ON_SHELF && (tops || feet) && !same_size;
}
