/* Grids: from a cell size, from drawn guides, and from the gaps between figures. */
#ifndef SPS_GRIDS_H
#define SPS_GRIDS_H

#include "detect/survey.h"
#include "spriteshadow/sheet.h"

typedef struct sps_grid_guess {
    sps_grid grid;    /* no cells if there is none */
    double coherence; /* 0 to 1: how alike the cells' profiles are, on the worse axis */
    double across_coherence;
    bool touching; /* some cuts go through pixels */
} sps_grid_guess;

static inline size_t sps_grid_count(const sps_grid *grid)
{
    return (size_t)grid->columns * (size_t)grid->rows;
}

/* From the image's corner to the far edge of the last cell. */
sps_rect sps_grid_extent(const sps_grid *grid);

/* The cell that is nearest to the middle of `box`. */
size_t sps_grid_cell_under(const sps_grid *grid, sps_rect box);

/* As many cells as fit. A cell size of 0 takes the whole side. */
sps_grid sps_grid_fill(sps_grid cells, int32_t width, int32_t height);

/* Whether the grid leaves no figure outside, and cuts none unless it fills the image exactly. */
bool sps_grid_fits(const sps_grid *grid, const sps_survey *survey);

/* The grid that lines of one colour mark out. */
bool sps_find_guides(const sps_image *image, sps_grid *grid);

/* The likeliest grid; whether the art is a sheet at all is not judged here. Rows from `height` on
 * hold only text, and may be left out of it. With `may_cut`, frames may touch. */
sps_status sps_search_grid(const sps_context *context, const sps_survey *survey, int32_t height,
                           bool may_cut, sps_grid_guess *guess);

#endif
