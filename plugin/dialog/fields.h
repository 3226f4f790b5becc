/* Widgets for settings, bound to a procedure's config. */
#ifndef FIELDS_H
#define FIELDS_H

#include "dialog/window.h"

/* Lives as long as the dialog, and keeps each field insensitive while it does not apply. */
typedef struct Fields Fields;

Fields *fields_new(GtkWidget *dialog, GimpProcedureConfig *config, Doors doors);

/* Fields that these doors lack are insensitive too. */
void fields_set_doors(Fields *fields, Doors doors);

/* A column of the settings that are named, with spaces between them. */
GtkWidget *fields_column(Fields *fields, const char *names);

/* The same for the settings of a group that the dialog's doors have. */
GtkWidget *fields_group(Fields *fields, SettingGroup group);

/* `control` with a label that lines up with the fields' own. */
GtkWidget *fields_row(Fields *fields, const char *label, GtkWidget *control);

/* An entry for a string argument, with a button that browses for it. */
GtkWidget *fields_path(Fields *fields, const char *name, GtkFileChooserAction action);

#endif
