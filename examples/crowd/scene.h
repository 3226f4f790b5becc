/* A crowd that walks through the day. It knows nothing of SDL. */
#ifndef SCENE_H
#define SCENE_H

#include <spriteshadow.h>

enum {
    SCENE_WIDTH = 800,
    SCENE_HEIGHT = 450,
    SECONDS_PER_HOUR = 2,
};

/* Draws the scene `seconds` after midnight onto an ARGB8888 surface of the scene's size. */
sps_status scene_draw(const sps_surface *screen, const sps_sprites *art, double seconds);

#endif
