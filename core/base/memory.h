/* All allocation goes through the caller's context. */
#ifndef SPS_MEMORY_H
#define SPS_MEMORY_H

#include "spriteshadow/base.h"

/* A copy of `context` that is usable even if it was NULL. */
sps_context sps_context_or_default(const sps_context *context);

/* NULL if count · size overflows or memory is short. A count of zero succeeds. */
void *sps_allocate(const sps_context *context, size_t count, size_t size);
void *sps_allocate_zeroed(const sps_context *context, size_t count, size_t size);
void sps_release(const sps_context *context, void *block);

/* An array that grows. Start from zeros, and release `items` when done. */
typedef struct sps_list {
    void *items;
    size_t count, capacity;
} sps_list;

bool sps_list_grow(const sps_context *context, sps_list *list, size_t item_size);

/* The new last item, or NULL if memory is short. Earlier items may have moved. */
static inline void *sps_list_push(const sps_context *context, sps_list *list, size_t item_size)
{
    if (list->count == list->capacity && !sps_list_grow(context, list, item_size))
        return NULL;
    return (char *)list->items + list->count++ * item_size;
}

#endif
