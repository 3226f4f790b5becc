#include "settings/lines.h"

#include <string.h>

gboolean read_lines(char *text, LineReader *reader, gpointer data, GError **error)
{
    for (int number = 1; *text; number++) {
        char *line = text;
        char *end = line + strcspn(line, "\r\n");
        text = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        if (*g_strstrip(line) && !reader(line, data, error)) {
            g_prefix_error(error, _("Line %d: "), number);
            return FALSE;
        }
    }
    return TRUE;
}

gboolean starts_comment(const char *text)
{
    return *text == ';' || (*text == '#' && (!text[1] || g_ascii_isspace(text[1])));
}
