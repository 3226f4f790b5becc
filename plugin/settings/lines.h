/* The lines of a file that a person may have edited: presets and palettes. */
#ifndef LINES_H
#define LINES_H

#include "common/common.h"

/* The line is trimmed, not empty, and may be changed. */
typedef gboolean LineReader(char *line, gpointer data, GError **error);

/* Cuts `text` up in place, at any system's line ends. Stops at an error, and names its line. */
gboolean read_lines(char *text, LineReader *reader, gpointer data, GError **error);

/* As in INI files, but a # that touches the next word starts a colour. */
gboolean starts_comment(const char *text);

#endif
