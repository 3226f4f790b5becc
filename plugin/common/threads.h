#ifndef THREADS_H
#define THREADS_H

#include "common/common.h"

/* A context that lends the core up to `threads` threads. */
sps_context lend_threads(int threads);

#endif
