/* Drawing, one pixel at a time. */
#ifndef NAIVE_H
#define NAIVE_H

#include "samples.h"

sps_image naive_screen(int32_t width, int32_t height, sps_format format);
sps_surface naive_surface(const sps_image *screen, sps_format format, const sps_rect *clip);

/* Does nothing outside the surface or its clip. */
void naive_blend(const sps_surface *surface, int32_t x, int32_t y, sps_color color);

/* A set of one frame. */
sps_sprites naive_set(const sps_image *art);

/* Entry 0 is transparent, and so many more are translucent. */
sps_palette naive_palette(int32_t translucent);

/* a · b / 255 */
uint8_t naive_scale(int a, int b);

#endif
