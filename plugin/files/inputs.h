/* Expands files, folders and globs. */
#ifndef INPUTS_H
#define INPUTS_H

#include "common/common.h"

typedef struct {
    char *path;
    char *relative; /* to the folder or the fixed part of the glob that it was found under */
    GError *error;  /* if a folder or glob gave nothing */
} Found;

/* Each file once. Folders give files with one of `extensions`, in numeric order, and neither they
 * nor globs enter `skipped_folder`. */
GPtrArray *find_inputs(const char *const *inputs, const char *const *extensions,
                       const char *skipped_folder);

/* "walk2" comes before "walk10", in every locale. */
int compare_numerically(const char *a, const char *b);

/* The same text for every path to one file; NULL if there is no file. */
char *file_identity(const char *path);

#endif
