#ifndef CONTEXT_H
#define CONTEXT_H

#include <spriteshadow.h>

/* Lends the core our memory, and up to `threads` threads. */
sps_context core_context(int threads);

#endif
