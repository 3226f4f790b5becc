/* Memory for pixels. A fresh page costs more than most of what is done with it. */
#ifndef MEMORY_H
#define MEMORY_H

#include <stddef.h>

/* Has the process keep small freed blocks for the next file, where the C library would not. */
void memory_keep_freed(void);

/* As malloc() and calloc(), but a large block lies in huge pages. */
void *memory_allocate(size_t size);
void *memory_allocate_zeroed(size_t size);

#endif
