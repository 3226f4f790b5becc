/* Opens formats other than PNG through one run of gimp-console. */
#ifndef CONSOLE_LOADER_H
#define CONSOLE_LOADER_H

#include "files/job.h"

typedef struct {
    const char *program; /* NULL looks on the PATH */
    char *folder;
    GHashTable *lines; /* of each path in the handover */
    GError *error;     /* why GIMP did not get through */
} ConsoleLoader;

Loader console_loader(ConsoleLoader *console);
void console_loader_clear(ConsoleLoader *console);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ConsoleLoader, console_loader_clear)

#endif
