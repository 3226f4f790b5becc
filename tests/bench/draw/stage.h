/* What the drawing benchmarks share: art, and screens that both SDL and the core can draw on. */
#ifndef STAGE_H
#define STAGE_H

#include <SDL.h>

#include "art.h"

/* Ends the program if it does not hold. */
#define REQUIRE(condition) require((condition), #condition)
void require(bool holds, const char *text);

/* Frames of CELL × CELL, none empty: those of the PNG sheet that SPRITE_SHADOW_BENCH_SHEET names,
 * or else the example's figures. Its palette is on or off, with one transparent entry. */
sps_sprites stage_figures(void);

/* One frame of `side` × `side`, tiled with the figures. */
sps_sprites stage_tiled(const sps_sprites *figures, int32_t side);

/* An untrimmed frame with a colour key, in 8 bits. */
SDL_Surface *stage_keyed(const sps_sprites *sprites, size_t frame);

SDL_Surface *stage_screen(int32_t width, int32_t height);
void stage_clear(SDL_Surface *screen);
sps_surface stage_view(SDL_Surface *screen);

/* The share of pixels in which a colour channel differs by more than `tolerance`. */
double stage_difference(const SDL_Surface *a, const SDL_Surface *b, int tolerance);

#endif
