/* A caller's workspace as an allocator, so that drawing can use the casting code as it is. */
#ifndef SPS_WORKSPACE_H
#define SPS_WORKSPACE_H

#include "spriteshadow/draw.h"

typedef struct sps_arena {
    sps_workspace *workspace;
    size_t used;
} sps_arena;

/* The context borrows the arena. */
sps_context sps_arena_context(sps_arena *arena);

#endif
