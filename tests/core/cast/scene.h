/* Silhouettes to cast, and ways to look at their shadows. */
#ifndef SCENE_H
#define SCENE_H

#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "spriteshadow.h"

#define PI 3.14159265358979323846

/* Free the pixels of every mask made here. They have no slack, so a sanitizer sees any overrun. */
sps_mask new_mask(int32_t width, int32_t height);
void fill(const sps_mask *mask, sps_rect rect, uint8_t value);
sps_mask box_mask(int32_t width, int32_t height);

/* 64×64: two legs that end on row 50, a trunk, a head, and an arm to the right. */
sps_mask figure_mask(uint8_t alpha);

/* Boxes, holes and noise, with at least one opaque pixel. */
sps_mask random_mask(int32_t largest_side);

/* Any valid look, with extremes and round numbers more often than chance gives them. */
sps_settings random_settings(void);

sps_settings settings_with_edge(sps_edge edge);

/* Checks that the cast succeeds. */
sps_shadow cast(const sps_mask *mask, const sps_settings *settings);

/* Zero outside. A shadow is addressed in its silhouette's coordinates. */
uint8_t mask_at(const sps_mask *mask, int32_t x, int32_t y);
uint8_t shadow_at(const sps_shadow *shadow, int32_t x, int32_t y);

sps_rect shadow_rect(const sps_shadow *shadow);

/* In whole pixels. */
double shadow_area(const sps_shadow *shadow);

/* The greatest difference between `a`, moved by (x, y), and `b`. */
int difference(const sps_shadow *a, int32_t x, int32_t y, const sps_shadow *b);

/* Real values over a rectangle, for an oracle to fill. */
typedef struct field {
    sps_rect rect;
    double *values;
} field;

field new_field(sps_rect rect);
double *field_at(const field *values, int32_t x, int32_t y);

/* The greatest difference. Frees the field. */
double error_from(field expected, const sps_shadow *shadow);

#endif
