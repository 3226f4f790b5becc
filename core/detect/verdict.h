/* Sheet or sprite? A wrong guess ruins the result, so a sheet needs evidence and doubt is said. */
#ifndef SPS_VERDICT_H
#define SPS_VERDICT_H

#include "detect/grids.h"

typedef struct sps_evidence {
    const sps_image *image;
    const sps_mask *silhouette;
    const sps_survey *survey;
} sps_evidence;

typedef enum sps_verdict {
    SPS_VERDICT_NO,
    SPS_VERDICT_UNSURE,
    SPS_VERDICT_YES
} sps_verdict;

/* Whether one part outweighs the others as a body does its halo, or all of them are dust. */
bool sps_is_one_body(const sps_survey *survey);

sps_verdict sps_judge_grid(const sps_evidence *evidence, const sps_grid_guess *guess);

/* The survey's parts have been merged into islands. */
sps_verdict sps_judge_islands(const sps_evidence *evidence);

#endif
