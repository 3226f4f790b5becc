/* Settings as command-line flags, for the command and for the procedures' `options`. */
#ifndef FLAGS_H
#define FLAGS_H

#include "settings/wishes.h"

/* Adds a flag for each setting; they fill `wishes`. */
void flags_add(GOptionContext *context, Wishes *wishes);

/* Parses `arguments`, whose first is a program's name, and leaves only the operands. `own_flags`
 * are the long names that the caller has added, for suggestions. */
gboolean flags_parse(GOptionContext *context, Doors doors, const char *const *own_flags,
                     char ***arguments, GError **error);

/* The preset, and then the values beside it. */
gboolean flags_apply(const Wishes *wishes, Settings *settings, GError **error);

/* Applies flags that are quoted as for a shell. */
gboolean options_apply(const char *options, Doors doors, Settings *settings, GError **error);

#endif
