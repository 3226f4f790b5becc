#include "common/memory.h"

#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <malloc.h>
#include <sys/mman.h>
#endif

enum {
    HUGE_PAGE = 2 << 20
};

void memory_keep_freed(void)
{
#ifdef M_TRIM_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 2 * HUGE_PAGE);
    mallopt(M_TRIM_THRESHOLD, 8 * HUGE_PAGE);
    /* Else the many small blocks of a JSON tree are joined all at once, while the job waits. */
    mallopt(M_MXFAST, 0);
#endif
}

#ifdef MADV_HUGEPAGE
static size_t in_whole_pages(size_t size)
{
    return size + -size % HUGE_PAGE;
}

/* A last page that would be mostly waste is left to small ones. */
static size_t huge_part_of(size_t size)
{
    size_t affordable = (size + size / 4) / HUGE_PAGE * HUGE_PAGE;
    return affordable < in_whole_pages(size) ? affordable : in_whole_pages(size);
}
#endif

void *memory_allocate(size_t size)
{
#ifdef MADV_HUGEPAGE
    if (huge_part_of(size)) {
        void *block = aligned_alloc(HUGE_PAGE, in_whole_pages(size));
        if (block)
            madvise(block, huge_part_of(size), MADV_HUGEPAGE);
        return block;
    }
#endif
    return malloc(size);
}

void *memory_allocate_zeroed(size_t size)
{
#ifdef MADV_HUGEPAGE
    if (huge_part_of(size)) {
        void *block = memory_allocate(size);
        /* Pages that are given back return as zeros, when they are first used. */
        return !block || madvise(block, in_whole_pages(size), MADV_DONTNEED) == 0
                   ? block
                   : memset(block, 0, size);
    }
#endif
    return calloc(1, size);
}
