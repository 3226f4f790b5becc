/* Output files that are whole or absent, whatever happens. */
#ifndef REPLACE_H
#define REPLACE_H

#include "common/common.h"

/* Replaces a file in one step, making its folder if need be. Errors name the file. */
gboolean replace_file(const char *path, GBytes *bytes, GError **error);

/* From now on, Ctrl+C and its kin wait for the files that are being written, and a size limit is an
 * error like a full disk. It takes over the process's signals, so only the command calls it. */
void replace_before_signals(void);

#endif
