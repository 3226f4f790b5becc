/* The ways to set a sheet's frames. */
#ifndef SPS_SHEET_FRAMES_H
#define SPS_SHEET_FRAMES_H

#include "detect/survey.h"
#include "sheet/sheet.h"

sps_status sps_use_whole(sps_sheet *sheet);
sps_status sps_use_grid(sps_sheet *sheet, const sps_grid *grid);
sps_status sps_use_parts(sps_sheet *sheet, const sps_survey *islands);

#endif
