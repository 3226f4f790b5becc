#include "sprites/workspace.h"

#include <stdalign.h>

static void *allocate(void *user, size_t size)
{
    sps_arena *arena = user;
    sps_workspace *workspace = arena->workspace;
    uintptr_t next = (uintptr_t)workspace->bytes + arena->used;
    size_t start = arena->used + -next % alignof(max_align_t);
    size_t end = size > SIZE_MAX - start ? SIZE_MAX : start + size;
    if (end > workspace->most_used)
        workspace->most_used = end;
    if (end > workspace->size)
        return NULL;
    arena->used = end;
    return (char *)workspace->bytes + start;
}

/* One shadow takes a handful of blocks, and the next starts afresh. */
static void release(void *user, void *block)
{
    (void)user;
    (void)block;
}

sps_context sps_arena_context(sps_arena *arena)
{
    return (sps_context){.allocate = allocate, .release = release, .user = arena};
}
