/* The check of a frame that comes from the caller. */
#ifndef SPS_FRAMES_H
#define SPS_FRAMES_H

#include "spriteshadow/sheet.h"

static inline bool sps_frame_is_inside(const sps_frame *frame, const sps_image *image)
{
    sps_rect area = sps_frame_area(frame);
    return area.x >= 0 && area.y >= 0 && area.width >= 0 && area.height >= 0 &&
           area.width <= image->width - area.x && area.height <= image->height - area.y &&
           sps_size_fits(frame->width, frame->height) && frame->trim_x >= -SPS_MAX_SIDE &&
           frame->trim_x <= SPS_MAX_SIDE && frame->trim_y >= -SPS_MAX_SIDE &&
           frame->trim_y <= SPS_MAX_SIDE;
}

#endif
