/* How the command has gimp-console open its files. The command makes a folder, and puts its name in
 * an environment variable. In it, "paths" lists the files as URIs, one a line; for line N the
 * plug-in leaves "N.png" or "N.error". No text of the user's ever becomes Scheme. */
#ifndef HANDOVER_H
#define HANDOVER_H

#include <glib.h>

#define HANDOVER_PROCEDURE "plug-in-sprite-shadow-load-for-command"
#define HANDOVER_VARIABLE "SPRITE_SHADOW_JOB"
#define HANDOVER_PATHS "paths"
#define HANDOVER_FRAMES "frames" /* holds that setting */

static inline char *handover_path(const char *folder, guint line, const char *extension)
{
    return g_strdup_printf("%s" G_DIR_SEPARATOR_S "%u%s", folder, line, extension);
}

#endif
