/* The game's art, drawn by code. A real game would open a .sps file instead. */
#ifndef ART_H
#define ART_H

#include <spriteshadow.h>

enum {
    CELL = 64,
    FEET = 61, /* the ground line in a cell */
    STEPS = 8, /* frames of the walk */
    TEAMS = 3,
};

/* Frame `layer * STEPS + step` of the set. Back to front; all face right. */
enum {
    LAYER_WINGS,
    LAYER_BODY,
    LAYER_SPEAR,
    LAYERS,
};

/* The palette. The art wears the first team's cloth, and the others' ramps follow it. */
enum {
    CLEAR,
    OUTLINE,
    GRASS,
    SKIN,
    LEATHER,
    DARK_LEATHER,
    STEEL,
    DARK_STEEL,
    FEATHER,
    DARK_FEATHER,
    CLOTH,
    DARK_CLOTH,
    RAMP = 2,
};

sps_status art_build(sps_sprites *sprites);

#endif
