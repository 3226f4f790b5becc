#include "files/replace.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <utime.h>

#include "common/text.h"

static int writers;
static int pending_signal;

static void end_if_signalled(void)
{
    int number = g_atomic_int_get(&pending_signal);
    if (number && !g_atomic_int_get(&writers)) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

static void on_signal(int number)
{
    g_atomic_int_set(&pending_signal, number);
    end_if_signalled();
}

static void defer(int number)
{
    if (signal(number, on_signal) == SIG_IGN)
        signal(number, SIG_IGN);
}

void replace_before_signals(void)
{
    defer(SIGINT);
    defer(SIGTERM);
#ifdef G_OS_UNIX
    defer(SIGHUP);
    signal(SIGXFSZ, SIG_IGN);
#endif
}

/* Replacing a file waits for the disk, which takes longer than casting a sprite. One that is right
 * already only needs a new date, for make's sake. */
static gboolean refresh(const char *path, GBytes *bytes)
{
    g_autoptr(GBytes) present = map_file(path, NULL);
    return present && g_bytes_equal(present, bytes) && g_utime(path, NULL) == 0;
}

gboolean replace_file(const char *path, GBytes *bytes, GError **error)
{
    if (refresh(path, bytes))
        return TRUE;
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return fail(error, "%s", g_strerror(errno)) || blame_file(error, folder);
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    g_atomic_int_inc(&writers);
    gboolean written = g_atomic_int_get(&pending_signal)
                           ? fail(error, "%s", g_strerror(EINTR))
                           : g_file_set_contents(path, data, (gssize)size, error);
    g_atomic_int_add(&writers, -1);
    end_if_signalled();
    return written;
}
