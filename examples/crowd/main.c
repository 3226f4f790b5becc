/* `crowd` opens a window. `crowd HOUR FILE.bmp` writes one frame, and needs no display. */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#include "art.h"
#include "scene.h"

enum {
    FRAMES_PER_SECOND = 60,
    FIRST_HOUR = 7,
    EXIT_USAGE = 2,
};

/* Like SDL's own calls, those here give false and leave the cause with SDL_GetError(). */
static bool succeeds(sps_status status)
{
    if (status != SPS_OK)
        SDL_SetError("%s", sps_status_text(status));
    return status == SPS_OK;
}

static bool draw(SDL_Surface *frame, const sps_sprites *art, double seconds)
{
    sps_surface screen = {.pixels = frame->pixels,
                          .width = frame->w,
                          .height = frame->h,
                          .stride = frame->pitch,
                          .format = SPS_FORMAT_ARGB8888};
    return succeeds(scene_draw(&screen, art, seconds));
}

static bool wants_to_quit(void)
{
    SDL_Event event;
    while (SDL_PollEvent(&event))
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return true;
    return false;
}

/* Waits for the next frame's deadline, and gives its number. Deadlines count from the start, so
 * neither rounding nor oversleeping adds up, and a slow machine drops frames to keep time. */
static Uint64 await_frame(Uint64 start)
{
    Uint64 elapsed = SDL_GetTicks64() - start;
    Uint64 next = elapsed * FRAMES_PER_SECOND / 1000 + 1;
    Uint64 deadline = (next * 1000 + FRAMES_PER_SECOND - 1) / FRAMES_PER_SECOND;
    SDL_Delay((Uint32)(deadline - elapsed));
    return next;
}

static bool show(SDL_Window *window, SDL_Surface *frame)
{
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    return surface && SDL_BlitScaled(frame, NULL, surface, NULL) == 0 &&
           SDL_UpdateWindowSurface(window) == 0;
}

static bool play(SDL_Surface *frame, const sps_sprites *art)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    SDL_Window *window = SDL_CreateWindow("Crowd", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          frame->w, frame->h, SDL_WINDOW_RESIZABLE);
    if (!window)
        return false;
    Uint64 start = SDL_GetTicks64();
    bool fine = true;
    while (fine && !wants_to_quit()) {
        double seconds = (double)await_frame(start) / FRAMES_PER_SECOND;
        fine = draw(frame, art, FIRST_HOUR * SECONDS_PER_HOUR + seconds) && show(window, frame);
    }
    SDL_DestroyWindow(window);
    return fine;
}

static bool read_hour(const char *text, double *hour)
{
    char *end;
    *hour = strtod(text, &end);
    return end != text && !*end && *hour >= 0 && *hour <= SPS_MAX_HOUR;
}

int main(int argc, char **argv)
{
    double hour = 0;
    bool headless = argc == 3 && read_hour(argv[1], &hour);
    if (argc > 1 && !headless) {
        fputs("usage: crowd [HOUR FILE.bmp]\n", stderr);
        return EXIT_USAGE;
    }
    sps_sprites art = {0};
    SDL_Surface *frame =
        SDL_CreateRGBSurfaceWithFormat(0, SCENE_WIDTH, SCENE_HEIGHT, 32, SDL_PIXELFORMAT_XRGB8888);
    bool fine = frame && succeeds(art_build(&art));
    if (fine && headless)
        fine = draw(frame, &art, hour * SECONDS_PER_HOUR) && SDL_SaveBMP(frame, argv[2]) == 0;
    else if (fine)
        fine = play(frame, &art);
    if (!fine)
        fprintf(stderr, "crowd: %s\n", SDL_GetError());
    sps_sprites_clear(&art);
    SDL_FreeSurface(frame);
    SDL_Quit();
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
