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

/* A file that is right already only needs a new date, for make's sake. */
static gboolean refresh(const char *path, GBytes *bytes)
{
    g_autoptr(GBytes) present = map_file(path, NULL);
    return present && g_bytes_equal(present, bytes) && g_utime(path, NULL) == 0;
}

/* 0, or an errno. */
static int write_new(const char *path, GBytes *bytes)
{
    FILE *file = g_fopen(path, "wb");
    if (!file)
        return errno;
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    int cause = fwrite(data, 1, size, file) == size ? 0 : errno;
    return fclose(file) == 0 ? cause : errno;
}

/* Not g_file_set_contents(): it waits for the disk, three times as long as a sprite takes to cast.
 * The draft is hidden, so that no scan takes one that a kill has left. */
static int write_and_rename(const char *folder, const char *path, GBytes *bytes)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *draft = g_strconcat(folder, G_DIR_SEPARATOR_S ".sprite-shadow-", id, NULL);
    int cause = write_new(draft, bytes);
    if (!cause && g_rename(draft, path) != 0)
        cause = errno;
    if (cause)
        g_remove(draft);
    return cause;
}

gboolean replace_file(const char *path, GBytes *bytes, GError **error)
{
    if (refresh(path, bytes))
        return TRUE;
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return fail(error, "%s", g_strerror(errno)) || blame_file(error, folder);
    g_atomic_int_inc(&writers);
    int cause = g_atomic_int_get(&pending_signal) ? EINTR : write_and_rename(folder, path, bytes);
    g_atomic_int_add(&writers, -1);
    end_if_signalled();
    return !cause || fail(error, "%s", g_strerror(cause)) || blame_file(error, path);
}
