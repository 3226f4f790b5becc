#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 128
};

sps_context sps_context_or_default(const sps_context *context)
{
    return context ? *context : (sps_context){0};
}

void *sps_allocate(const sps_context *context, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count ? count : 1, size, &bytes))
        return NULL;
    return context->allocate ? context->allocate(context->user, bytes) : malloc(bytes);
}

void *sps_allocate_zeroed(const sps_context *context, size_t count, size_t size)
{
    /* calloc can hand out fresh pages without touching them. */
    if (!context->allocate)
        return calloc(count ? count : 1, size);
    void *block = sps_allocate(context, count, size);
    return block ? memset(block, 0, count * size) : NULL;
}

void sps_release(const sps_context *context, void *block)
{
    if (!context->allocate)
        free(block);
    else if (block)
        context->release(context->user, block);
}

bool sps_list_grow(const sps_context *context, sps_list *list, size_t item_size)
{
    size_t capacity = list->capacity ? list->capacity * 2 : FIRST_CAPACITY;
    void *items = sps_allocate(context, capacity, item_size);
    if (!items)
        return false;
    if (list->count)
        memcpy(items, list->items, list->count * item_size);
    sps_release(context, list->items);
    list->items = items;
    list->capacity = capacity;
    return true;
}
