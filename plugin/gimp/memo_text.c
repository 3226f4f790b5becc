#include "gimp/memo_text.h"

#include "files/record.h"
#include "settings/presets.h"

#define SHADOW "Shadow"
#define SETTINGS "Settings"
#define SELECTION "Selection"

enum {
    VERSION = 1,
    FRAME_FIELDS = 9
};

static void clear_mark(gpointer data)
{
    SourceMark *mark = data;
    g_free(mark->id);
    g_free(mark->name);
}

GArray *source_marks_new(void)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(SourceMark));
    g_array_set_clear_func(marks, clear_mark);
    return marks;
}

static char *source_group(guint index)
{
    return g_strdup_printf("Source %u", index + 1);
}

static void store_sources(GKeyFile *file, const GArray *marks)
{
    for (guint i = 0; i < marks->len; i++) {
        const SourceMark *mark = &g_array_index(marks, SourceMark, i);
        g_autofree char *group = source_group(i);
        g_key_file_set_string(file, group, "id", mark->id);
        g_key_file_set_uint64(file, group, "tattoo", mark->tattoo);
        g_key_file_set_string(file, group, "name", mark->name);
    }
}

static void store_selection(GKeyFile *file, const StoredMemo *memo)
{
    g_autofree char *mask = mask_encode(&memo->selection);
    int rect[] = {memo->selection_x, memo->selection_y, memo->selection.width,
                  memo->selection.height};
    g_key_file_set_integer_list(file, SELECTION, "rect", rect, G_N_ELEMENTS(rect));
    g_key_file_set_string(file, SELECTION, "mask", mask);
}

static void store_frames(GKeyFile *file, const GArray *frames)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < frames->len; i++) {
        sps_frame f = g_array_index(frames, sps_frame, i);
        int fields[FRAME_FIELDS] = {f.rect.x, f.rect.y, f.rect.width, f.rect.height, f.trim_x,
                                    f.trim_y, f.width,  f.height,     f.animation};
        g_array_append_vals(numbers, fields, FRAME_FIELDS);
    }
    g_key_file_set_integer_list(file, SHADOW, "frames", (int *)numbers->data, numbers->len);
}

char *stored_memo_encode(const StoredMemo *memo)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_integer(file, SHADOW, "version", VERSION);
    g_key_file_set_uint64(file, SHADOW, "checksum", memo->checksum);
    g_key_file_set_boolean(file, SHADOW, "above", memo->above);
    if (memo->origin[0] || memo->origin[1])
        g_key_file_set_integer_list(file, SHADOW, "origin",
                                    (int[]){memo->origin[0], memo->origin[1]}, 2);
    if (memo->frames)
        store_frames(file, memo->frames);
    settings_store(&memo->settings, DOOR_LAYER, file, SETTINGS);
    store_sources(file, memo->sources);
    if (memo->selection.pixels)
        store_selection(file, memo);
    return g_key_file_to_data(file, NULL, NULL);
}

static char *string_or_empty(GKeyFile *file, const char *group, const char *key)
{
    char *text = g_key_file_get_string(file, group, key, NULL);
    return text ? text : g_strdup("");
}

static GArray *restore_sources(GKeyFile *file)
{
    GArray *marks = source_marks_new();
    for (guint i = 0;; i++) {
        g_autofree char *group = source_group(i);
        if (i && !g_key_file_has_group(file, group))
            return marks;
        SourceMark mark = {string_or_empty(file, group, "id"), string_or_empty(file, group, "name"),
                           g_key_file_get_uint64(file, group, "tattoo", NULL)};
        g_array_append_val(marks, mark);
    }
}

static void restore_selection(GKeyFile *file, StoredMemo *memo)
{
    gsize count = 0;
    g_autofree int *rect = g_key_file_get_integer_list(file, SELECTION, "rect", &count, NULL);
    g_autofree char *mask = g_key_file_get_string(file, SELECTION, "mask", NULL);
    if (count != 4 || !mask || !sps_size_fits(rect[2], rect[3]) ||
        ABS((gint64)rect[0]) + ABS((gint64)rect[1]) > SPS_MAX_PIXELS)
        return;
    memo->selection_x = rect[0];
    memo->selection_y = rect[1];
    memo->selection = (sps_mask){.width = rect[2], .height = rect[3]};
    mask_decode(mask, &memo->selection);
}

static GArray *restore_frames(GKeyFile *file)
{
    gsize count = 0;
    g_autofree int *numbers = g_key_file_get_integer_list(file, SHADOW, "frames", &count, NULL);
    GArray *frames = count >= FRAME_FIELDS ? g_array_new(FALSE, FALSE, sizeof(sps_frame)) : NULL;
    for (gsize i = 0; i + FRAME_FIELDS <= count; i += FRAME_FIELDS) {
        const int *n = numbers + i;
        sps_frame frame = {{n[0], n[1], n[2], n[3]}, FALSE, n[4], n[5], n[6], n[7], n[8]};
        g_array_append_val(frames, frame);
    }
    return frames;
}

StoredMemo *stored_memo_decode(const char *text, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    Settings settings = settings_default();
    if (!g_key_file_load_from_data(file, text, -1, 0, NULL) ||
        g_key_file_get_integer(file, SHADOW, "version", NULL) != VERSION ||
        !settings_restore(&settings, file, SETTINGS, NULL)) {
        fail(error, _("Its settings are damaged, or from a newer version of Sprite Shadow."));
        return NULL;
    }
    StoredMemo *memo = g_new(StoredMemo, 1);
    *memo = (StoredMemo){
        .settings = settings,
        .sources = restore_sources(file),
        .frames = restore_frames(file),
        .checksum = (guint32)g_key_file_get_uint64(file, SHADOW, "checksum", NULL),
        .above = g_key_file_get_boolean(file, SHADOW, "above", NULL),
    };
    restore_lengths(file, SHADOW, "origin", memo->origin, G_N_ELEMENTS(memo->origin));
    restore_selection(file, memo);
    return memo;
}

void stored_memo_free(StoredMemo *memo)
{
    g_array_unref(memo->sources);
    g_clear_pointer(&memo->frames, g_array_unref);
    g_free(memo->selection.pixels);
    g_free(memo);
}
