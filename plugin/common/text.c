#include "common/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum {
    LARGEST_SMALL_FILE = 16 << 20
};

GBytes *map_file(const char *path, GError **error)
{
    /* Opening a pipe would wait for ever. */
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        fail(error, "%s", g_strerror(errno));
        return NULL;
    }
    if (!S_ISREG(status.st_mode)) {
        fail(error, _("This is not a regular file."));
        return NULL;
    }
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

GBytes *read_small_file(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = map_file(path, error);
    if (bytes && g_bytes_get_size(bytes) > LARGEST_SMALL_FILE) {
        fail(error, _("The file is over the limit of 16 MiB."));
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

char *text_of(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    gsize mark = size >= 3 && memcmp(data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    return size ? g_strndup(data + mark, size - mark) : g_strdup("");
}

char *read_text_file(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = read_small_file(path, error);
    if (!bytes)
        return NULL;
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size && !g_utf8_validate_len(data, size, NULL)) {
        fail(error, _("The file is not UTF-8 text. Save it as UTF-8."));
        return NULL;
    }
    return text_of(bytes);
}

gboolean blame_file(GError **error, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", name);
    return FALSE;
}

static const char *extension_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    gboolean in_name =
        dot && dot != path && !G_IS_DIR_SEPARATOR(dot[-1]) && !strpbrk(dot, "/" G_DIR_SEPARATOR_S);
    return in_name ? dot : path + strlen(path);
}

gboolean has_extension(const char *path, const char *extension)
{
    return g_ascii_strcasecmp(extension_of(path), extension) == 0;
}

gboolean has_any_extension(const char *path, const char *const *extensions)
{
    while (*extensions && !has_extension(path, *extensions))
        extensions++;
    return *extensions != NULL;
}

char *with_ending(const char *path, const char *ending)
{
    return g_strdup_printf("%.*s%s", (int)(extension_of(path) - path), path, ending);
}

char *without_number(const char *name)
{
    char *stem = with_ending(name, "");
    char *end = stem + strlen(stem);
    while (end > stem && (g_ascii_ispunct(end[-1]) || g_ascii_isspace(end[-1])))
        end--;
    while (end > stem && g_ascii_isdigit(end[-1]))
        end--;
    *end = '\0';
    return stem;
}

/* Levenshtein's. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t length = strlen(b);
    g_autofree size_t *row = g_new(size_t, length + 1);
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t changed = diagonal + (g_ascii_tolower(*a) != b[j - 1]);
            size_t inserted = MIN(row[j], row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = MIN(changed, inserted);
        }
    }
    return row[length];
}

char *suggest(const char *word, const char *const *words)
{
    const char *best = NULL;
    size_t least = strlen(word) / 4 + 3;
    for (; *words; words++) {
        size_t distance =
            strlen(word) > 2 && g_str_has_prefix(*words, word) ? 1 : edit_distance(word, *words);
        if (distance < least && distance < strlen(*words)) {
            least = distance;
            best = *words;
        }
    }
    /* Translators: this follows another sentence; keep the leading space if your script has one. */
    return best ? g_strdup_printf(_(" Did you mean “%s”?"), best) : g_strdup("");
}
