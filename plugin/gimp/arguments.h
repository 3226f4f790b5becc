/* Settings as the arguments of a procedure. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include <libgimp/gimp.h>

#include "settings/settings.h"

/* Adds `options`, except for an export, and then each setting that `doors` have. */
void arguments_add(GimpProcedure *procedure, Doors doors);

/* The arguments, with `options` applied last. */
gboolean arguments_read(GimpProcedureConfig *config, Doors doors, Settings *settings,
                        GError **error);

/* Sets the arguments, and empties `options`. */
void arguments_write(GimpProcedureConfig *config, Doors doors, const Settings *settings);

/* For images of any type, with one or more drawables selected. */
GimpProcedure *layers_procedure_new(GimpPlugIn *plug_in, const char *name, GimpRunImageFunc run,
                                    const char *menu, const char *label);

/* Takes the error: the request's fault or the run's, by its code. */
GimpValueArray *procedure_failure(GimpProcedure *procedure, GError **error);
GimpValueArray *procedure_status(GimpProcedure *procedure, GimpPDBStatusType status);

/* Shows the notes, if there are any, as one message. */
void tell_user(GPtrArray *notes);

#endif
