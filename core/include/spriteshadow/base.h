/* Statuses, limits, and what the caller lends: threads and memory. */
#ifndef SPRITESHADOW_BASE_H
#define SPRITESHADOW_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SPS_BUILDING)
#define SPS_VISIBLE __declspec(dllexport)
#elif defined(SPS_BUILDING)
#define SPS_VISIBLE __attribute__((visibility("default")))
#else
#define SPS_VISIBLE
#endif

#ifdef __cplusplus
#define SPS_API extern "C" SPS_VISIBLE
#else
#define SPS_API SPS_VISIBLE
#endif

/* These hold for inputs and results alike, and keep every area within 32 bits. */
enum {
    SPS_MAX_SIDE = 32768,
    SPS_MAX_PIXELS = 1 << 28,
    SPS_MAX_FRAMES = 65536,
};

typedef enum sps_status {
    SPS_OK,
    SPS_ERROR_ARGUMENT,
    SPS_ERROR_MEMORY,
    SPS_ERROR_SETTING,
    SPS_ERROR_TOO_SOFT,
    SPS_ERROR_SOURCE_TOO_LARGE,
    SPS_ERROR_RESULT_TOO_LARGE,
    SPS_ERROR_TOO_MANY_FRAMES,
    SPS_ERROR_EMPTY,
    SPS_ERROR_BELOW_GROUND,
    SPS_ERROR_BLURRED_AWAY,
    SPS_ERROR_GRID_MISFIT,
    SPS_ERROR_NO_GRID,
    SPS_ERROR_NO_ATLAS,
    SPS_ERROR_NO_ANIMATION,
    SPS_ERROR_FRAME_OUTSIDE,
    SPS_ERROR_SHEET_OR_SPRITE,
    SPS_ERROR_TOO_MANY_COLORS,
    SPS_ERROR_NOT_INDEXED,
    SPS_ERROR_NO_SUCH_INDEX,
    SPS_ERROR_PALETTE_TOO_SHORT,
    SPS_ERROR_NOT_SPRITES,
    SPS_ERROR_SPRITES_VERSION,
    SPS_ERROR_SPRITES_DAMAGED,
} sps_status;

/* The cause in English, for logs. Never NULL. */
SPS_API const char *sps_status_text(sps_status status);

typedef void sps_task_fn(void *job, size_t index);

/* Must call task(job, i) once for each i below count, in any order and on any threads, and return
 * when all are done. Calls never nest. */
typedef void sps_parallel_for_fn(void *user, size_t count, sps_task_fn *task, void *job);

/* Nothing here changes a byte of any result. Zero, or a NULL context, means one thread and malloc.
 * Objects keep a copy of the context that made them. */
typedef struct sps_context {
    sps_parallel_for_fn *parallel_for;
    int32_t threads; /* how many parallel_for runs at once */
    int32_t grain;   /* the fewest pixels worth a task; 0 picks a size that pays for a wake-up */

    /* Both or neither. Tasks call them too. allocate aligns as malloc does, and may return NULL. */
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *block);

    void *user;
    bool baseline_cpu; /* leave newer instructions unused */
} sps_context;

#endif
