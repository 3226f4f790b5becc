#include "files/record.h"

#include <string.h>
#include <zlib.h>

#include "settings/settings.h"

#define KEYWORD "Sprite Shadow"
#define GROUP "Image"

enum {
    VERSION = 1,
    BEST_RATIO = 1032 /* of zlib */
};

char *mask_encode(const sps_mask *mask)
{
    uLong size = (uLong)mask->width * (uLong)mask->height;
    g_autofree guint8 *rows = g_malloc(size);
    for (int y = 0; y < mask->height; y++)
        memcpy(rows + (gsize)y * mask->width, mask->pixels + y * mask->stride, mask->width);
    uLongf packed_size = compressBound(size);
    g_autofree guint8 *packed = g_malloc(packed_size);
    compress(packed, &packed_size, rows, size);
    return g_base64_encode(packed, packed_size);
}

void mask_decode(const char *text, sps_mask *mask)
{
    gsize packed_size;
    g_autofree guint8 *packed = g_base64_decode(text, &packed_size);
    uLongf wanted = (uLongf)mask->width * (uLongf)mask->height;
    uLongf size = wanted;
    mask->stride = mask->width;
    mask->pixels = wanted / BEST_RATIO <= packed_size ? g_try_malloc(wanted) : NULL;
    if (!mask->pixels || uncompress(mask->pixels, &size, packed, packed_size) != Z_OK ||
        size != wanted) {
        g_free(mask->pixels);
        *mask = (sps_mask){0};
    }
}

static void store_painted(GKeyFile *file, const sps_painted *painted)
{
    g_key_file_set_integer_list(file, GROUP, "origin",
                                (int[]){painted->origin_x, painted->origin_y}, 2);
    if (painted->kind == SPS_PAINTED_UNKNOWN)
        return;
    if (painted->kind == SPS_PAINTED_INDEX) {
        g_key_file_set_integer(file, GROUP, "index", painted->index);
        return;
    }
    g_autofree char *color = color_format(painted->color);
    g_key_file_set_string(file, GROUP, "color", color);
    g_key_file_set_integer(file, GROUP, "alpha", painted->color.a);
    g_autofree char *solid = painted->solid.pixels ? mask_encode(&painted->solid) : NULL;
    if (solid)
        g_key_file_set_string(file, GROUP, "solid", solid);
}

GBytes *record_encode(const Record *record, const sps_image *image)
{
    if (record->painted.kind == SPS_PAINTED_UNKNOWN && record->frames == SPS_FRAMES_AUTO)
        return NULL;
    g_autoptr(GKeyFile) file = g_key_file_new();
    const sps_grid *grid = &record->grid;
    g_key_file_set_integer(file, GROUP, "version", VERSION);
    g_key_file_set_integer_list(file, GROUP, "size", (int[]){image->width, image->height}, 2);
    g_key_file_set_string(file, GROUP, "frames",
                          setting_find("frames")->choices[record->frames].nick);
    if (grid->columns)
        g_key_file_set_integer_list(file, GROUP, "grid",
                                    (int[]){grid->columns, grid->rows, grid->cell_width,
                                            grid->cell_height, grid->margin, grid->spacing},
                                    6);
    if (record->frames == SPS_FRAMES_LAYERS)
        g_key_file_set_integer(file, GROUP, "count", record->count);
    if (record->durations)
        g_key_file_set_integer_list(file, GROUP, "durations", record->durations, record->count);
    if (record->shadows_only)
        g_key_file_set_boolean(file, GROUP, "shadows-only", TRUE);
    if (record->sprites_height)
        g_key_file_set_integer(file, GROUP, "sprites-height", record->sprites_height);
    store_painted(file, &record->painted);

    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    return g_string_free_to_bytes(g_string_append(g_string_new_len(KEYWORD, sizeof KEYWORD), text));
}

gboolean restore_lengths(GKeyFile *file, const char *group, const char *key, int *lengths,
                         gsize count)
{
    gsize found = 0;
    g_autofree int *list = g_key_file_get_integer_list(file, group, key, &found, NULL);
    for (gsize i = 0; found == count && i < count; i++) {
        if (list[i] < 0 || list[i] > SPS_MAX_SIDE)
            return FALSE;
        lengths[i] = list[i];
    }
    return found == count;
}

static void restore_painted(GKeyFile *file, sps_painted *painted)
{
    g_autofree char *color = g_key_file_get_string(file, GROUP, "color", NULL);
    if (g_key_file_has_key(file, GROUP, "index", NULL)) {
        painted->kind = SPS_PAINTED_INDEX;
        painted->index = (guint8)g_key_file_get_integer(file, GROUP, "index", NULL);
    } else if (color && color_parse(color, &painted->color)) {
        painted->kind = SPS_PAINTED_COLOR;
        painted->color.a = (guint8)g_key_file_get_integer(file, GROUP, "alpha", NULL);
    }
}

static void restore_frames(GKeyFile *file, const sps_image *image, Record *record)
{
    Settings settings = settings_default();
    g_autofree char *frames = g_key_file_get_string(file, GROUP, "frames", NULL);
    if (!frames || !setting_parse(setting_find("frames"), frames, &settings, NULL))
        return;
    int cells[6] = {0};
    gboolean has_grid = restore_lengths(file, GROUP, "grid", cells, 6) && cells[0] && cells[1] &&
                        cells[2] && cells[3];
    int count = g_key_file_get_integer(file, GROUP, "count", NULL);
    gboolean is_stack =
        has_grid && count > 0 && count <= MIN(cells[0] * cells[1], SPS_MAX_FRAMES) && !cells[4] &&
        !cells[5] && cells[0] * cells[2] == image->width &&
        cells[1] * cells[3] == (record->sprites_height ? record->sprites_height : image->height);
    sps_frames kind = settings.core.frames;
    if ((kind == SPS_FRAMES_GRID && !has_grid) || (kind == SPS_FRAMES_LAYERS && !is_stack))
        return;
    record->frames = kind;
    record->grid = (sps_grid){cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]};
    if (kind != SPS_FRAMES_LAYERS)
        return;
    gsize found = 0;
    g_autofree int *durations = g_key_file_get_integer_list(file, GROUP, "durations", &found, NULL);
    for (gsize i = 0; i < found; i++)
        durations[i] = MAX(durations[i], 0);
    record->count = count;
    record->durations = found == (gsize)count ? g_steal_pointer(&durations) : NULL;
}

gboolean record_decode(const guint8 *data, gsize size, const sps_image *image, Record *record)
{
    if (size < sizeof KEYWORD || memcmp(data, KEYWORD, sizeof KEYWORD) != 0)
        return FALSE;
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (record->frames != SPS_FRAMES_AUTO || record->painted.kind != SPS_PAINTED_UNKNOWN ||
        !g_key_file_load_from_data(file, (const char *)data + sizeof KEYWORD, size - sizeof KEYWORD,
                                   0, NULL) ||
        g_key_file_get_integer(file, GROUP, "version", NULL) != VERSION)
        return TRUE;
    restore_painted(file, &record->painted);

    /* An editor may have cropped the image and kept the chunk. */
    int pair[2];
    if (!restore_lengths(file, GROUP, "size", pair, 2) || pair[0] != image->width ||
        pair[1] != image->height)
        return TRUE;
    record->shadows_only = g_key_file_get_boolean(file, GROUP, "shadows-only", NULL);
    if (restore_lengths(file, GROUP, "sprites-height", pair, 1) && pair[0] < image->height)
        record->sprites_height = pair[0];
    restore_frames(file, image, record);
    if (restore_lengths(file, GROUP, "origin", pair, 2)) {
        record->painted.origin_x = pair[0];
        record->painted.origin_y = pair[1];
    }
    g_autofree char *solid = g_key_file_get_string(file, GROUP, "solid", NULL);
    if (solid && record->painted.kind == SPS_PAINTED_COLOR) {
        record->painted.solid = (sps_mask){.width = image->width, .height = image->height};
        mask_decode(solid, &record->painted.solid);
    }
    return TRUE;
}
