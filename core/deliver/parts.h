/* The sprites and the shadows of a result, each on its own. */
#ifndef SPS_PARTS_H
#define SPS_PARTS_H

#include "sheet/sheet.h"
#include "spriteshadow/deliver.h"

/* Raises `target`, whose corner lies at (x, y) in the layout, to the shadows' coverage. */
void sps_draw_coverage(const sps_result *result, const sps_mask *target, int32_t x, int32_t y);

#endif
