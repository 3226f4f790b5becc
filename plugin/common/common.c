#include "common/common.h"

GQuark shadow_error_quark(void)
{
    return g_quark_from_static_string("sprite-shadow-error");
}

gboolean fail(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(SHADOW_ERROR, SHADOW_ERROR_FAILED, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean fail_usage(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(SHADOW_ERROR, SHADOW_ERROR_USAGE, format, arguments));
    va_end(arguments);
    return FALSE;
}

void add_note(GPtrArray *notes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

GPtrArray *notes_new(void)
{
    return g_ptr_array_new_null_terminated(1, g_free, TRUE);
}

char *notes_join(GPtrArray *notes, const char *separator)
{
    return g_strjoinv(separator, (char **)notes->pdata);
}
