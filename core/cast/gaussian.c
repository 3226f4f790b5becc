/* A Gaussian as four straight pieces a side, each with the Gaussian's own area. Such a kernel is a
 * sum of tents, and a tent of any width costs three look-ups in a double running sum. */
#include "cast/finish.h"

#include <math.h>

/* In sigmas; found by a search for the least error over sigmas from 0.3 to 30. */
static const double knots[SPS_TENTS] = {0.5, 1.6, 2.4, 3.4};
/* Below this the neighbours' weight is lost in rounding. */
static const double least_sigma = 0.2;

static void place_knots(double sigma, int32_t reach[SPS_TENTS])
{
    for (int i = 0; i < SPS_TENTS; i++)
        reach[i] = sps_max(sps_round(knots[i] * sigma), i ? reach[i - 1] + 1 : 1);
}

int32_t sps_blur_reach(double sigma)
{
    int32_t reach[SPS_TENTS];
    place_knots(sigma, reach);
    return reach[SPS_TENTS - 1];
}

/* The sampled Gaussian's area over each piece, by trapezoids; the last takes the tail too. */
static double measure_pieces(double sigma, const int32_t reach[SPS_TENTS], double areas[SPS_TENTS])
{
    double ratio = exp(-0.5 / (sigma * sigma));
    double ratio_step = ratio * ratio;
    double value = 1;
    double total = 0;
    for (int32_t x = 0, piece = 0; value > 1e-7; x++) {
        piece += piece + 1 < SPS_TENTS && x == reach[piece];
        double area = value * (1 + ratio) / 2;
        areas[piece] += area;
        total += 2 * area;
        value *= ratio;
        ratio *= ratio_step;
    }
    return total;
}

sps_gaussian sps_gaussian_of(double sigma)
{
    sps_gaussian gaussian;
    double areas[SPS_TENTS] = {0};
    place_knots(sigma, gaussian.reach);
    double total = measure_pieces(sps_fmax(sigma, least_sigma), gaussian.reach, areas);

    /* From the outside in: each tent adds the slope that the outer ones lack. */
    double outer_value = 0;
    double outer_slope = 0;
    for (int i = SPS_TENTS - 1; i >= 0; i--) {
        double length = gaussian.reach[i] - (i ? gaussian.reach[i - 1] : 0);
        double value = 2 * areas[i] / (total * length) - outer_value;
        double slope = (value - outer_value) / length;
        gaussian.weight[i] = (float)(slope - outer_slope);
        outer_value = value;
        outer_slope = slope;
    }
    return gaussian;
}
