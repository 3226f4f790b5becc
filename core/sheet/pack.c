/* Shelves, in the frames' own order: an artist can still read the sheet, and frames of one
 * animation are about equally tall anyway. */
#include "sheet/sheet.h"

#include <math.h>

/* Keeps a filtering sampler from reading a neighbour. */
enum {
    GAP = 2
};

sps_status sps_pack_frames(sps_result *result)
{
    sps_layout *layout = &result->layout;
    double area = 0;
    int32_t widest = 0;
    for (size_t i = 0; i < layout->count; i++) {
        sps_rect rect = result->placements[i].frame.rect;
        area += (double)(rect.width + GAP) * (rect.height + GAP);
        widest = sps_max(widest, rect.width);
    }
    int32_t shelf_width = sps_max(widest, (int32_t)sps_fmin(1.15 * sqrt(area), SPS_MAX_SIDE));

    sps_rect next = {0};
    for (size_t i = 0; i < layout->count; i++) {
        sps_rect *rect = &result->placements[i].frame.rect;
        if (next.x + rect->width > shelf_width)
            next = (sps_rect){.y = layout->height + GAP};
        rect->x = next.x;
        rect->y = next.y;
        next.x += rect->width + GAP;
        layout->width = sps_max(layout->width, sps_rect_right(*rect));
        layout->height = sps_max(layout->height, sps_rect_bottom(*rect));
        if (!sps_size_fits(layout->width, layout->height))
            return SPS_ERROR_RESULT_TOO_LARGE;
    }
    return SPS_OK;
}
