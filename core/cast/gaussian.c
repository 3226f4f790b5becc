/* A Gaussian as a few straight pieces a side, each with the Gaussian's own area. Such a kernel is a
 * sum of tents, and a tent of any width costs three look-ups in a double running sum. */
#include "cast/finish.h"

#include <math.h>

/* In sigmas. */
static const double few_knots[SPS_FEW_TENTS] = {0.5, 1.6, 2.3, 3.3};
static const double many_knots[SPS_MANY_TENTS] = {0.3, 0.65, 1.4, 1.8, 2.2, 2.65, 3.3};
/* Knots lie on whole pixels. Between these sigmas that moves them so far that few will not do. */
static const double awkward_from = 1.1;
static const double awkward_to = 5;

static sps_gaussian place_knots(double sigma)
{
    bool awkward = sigma > awkward_from && sigma < awkward_to;
    const double *knots = awkward ? many_knots : few_knots;
    sps_gaussian gaussian = {.count = awkward ? SPS_MANY_TENTS : SPS_FEW_TENTS};
    for (int i = 0; i < gaussian.count; i++)
        gaussian.reach[i] = sps_max(sps_round(knots[i] * sigma), i ? gaussian.reach[i - 1] + 1 : 1);
    return gaussian;
}

int32_t sps_blur_reach(double sigma)
{
    sps_gaussian gaussian = place_knots(sigma);
    return gaussian.reach[gaussian.count - 1];
}

/* The sampled Gaussian's area over each piece, by trapezoids; the last takes the tail too. */
static double measure_pieces(double sigma, const sps_gaussian *gaussian, double *areas)
{
    double ratio = exp(-0.5 / (sigma * sigma));
    double ratio_step = ratio * ratio;
    double value = 1;
    double total = 0;
    for (int32_t x = 0, piece = 0; value > 1e-7; x++) {
        piece += piece + 1 < gaussian->count && x == gaussian->reach[piece];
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
    sps_gaussian gaussian = place_knots(sigma);
    double areas[SPS_MANY_TENTS] = {0};
    double total = measure_pieces(sps_fmax(sigma, SPS_LEAST_SIGMA), &gaussian, areas);

    /* From the outside in: each tent adds the slope that the outer ones lack. */
    double outer_value = 0;
    double outer_slope = 0;
    for (int i = gaussian.count - 1; i >= 0; i--) {
        double length = gaussian.reach[i] - (i ? gaussian.reach[i - 1] : 0);
        double value = 2 * areas[i] / (total * length) - outer_value;
        double slope = (value - outer_value) / length;
        gaussian.weight[i] = (float)(slope - outer_slope);
        outer_value = value;
        outer_slope = slope;
    }
    return gaussian;
}
