#include "files/palette_file.h"

#include <string.h>

#include "common/messages.h"
#include "common/text.h"
#include "files/png_file.h"
#include "settings/lines.h"
#include "settings/settings.h"

enum {
    ACT_COLORS_SIZE = 768,
    ACT_TRAILER_SIZE = 4
};

typedef struct {
    enum {
        FORM_UNKNOWN,
        FORM_GIMP,
        FORM_JASC,
        FORM_HEX
    } form;
    int channels;
    int header_lines; /* JASC's version and count */
    int promised;
    sps_palette *palette;
} Lines;

static gboolean add_color(sps_palette *palette, sps_color color, GError **error)
{
    if (palette->count == G_N_ELEMENTS(palette->colors))
        return fail(error, _("A palette may have 256 colors at most."));
    palette->colors[palette->count++] = color;
    return TRUE;
}

static gboolean starts_with(const char *line, const char *start)
{
    return g_ascii_strncasecmp(line, start, strlen(start)) == 0;
}

static gboolean take_channel(const char **line, guint8 *channel)
{
    char *end;
    gint64 value = g_ascii_strtoll(*line, &end, 10);
    if (end == *line || value < 0 || value > 255 || (*end && !g_ascii_isspace(*end)))
        return FALSE;
    *channel = (guint8)value;
    *line = end;
    return TRUE;
}

/* A name may follow the numbers. JASC's form has none, and Aseprite puts alpha there. */
static gboolean read_numbers(const Lines *lines, const char *line, GError **error)
{
    guint8 channels[4] = {0, 0, 0, 255};
    for (int i = 0; i < lines->channels; i++)
        if (!take_channel(&line, &channels[i]))
            return fail(error, _("Expected %d numbers from 0 to 255."), lines->channels);
    if (lines->form == FORM_JASC)
        take_channel(&line, &channels[3]);
    return add_color(lines->palette,
                     (sps_color){channels[0], channels[1], channels[2], channels[3]}, error);
}

static gboolean read_hex(const Lines *lines, const char *line, GError **error)
{
    sps_color color;
    if (!color_parse(starts_with(line, "0x") ? line + 2 : line, &color))
        return fail(error, _("Expected a color such as ff8800."));
    return add_color(lines->palette, color, error);
}

static gboolean read_gimp_line(Lines *lines, const char *line, GError **error)
{
    if (starts_with(line, "Channels:"))
        lines->channels = strpbrk(line + strlen("Channels:"), "Aa") ? 4 : 3;
    else if (*line != '#' && !starts_with(line, "Name:") && !starts_with(line, "Columns:"))
        return read_numbers(lines, line, error);
    return TRUE;
}

static gboolean read_line(char *line, gpointer data, GError **error)
{
    Lines *lines = data;
    if (lines->form == FORM_UNKNOWN) {
        lines->form = starts_with(line, "GIMP Palette") ? FORM_GIMP : FORM_HEX;
        lines->form = starts_with(line, "JASC-PAL") ? FORM_JASC : lines->form;
        if (lines->form != FORM_HEX)
            return TRUE;
    }
    if (lines->form == FORM_GIMP)
        return read_gimp_line(lines, line, error);
    if (lines->form == FORM_HEX)
        return starts_comment(line) || read_hex(lines, line, error);
    if (lines->header_lines++ >= 2)
        return read_numbers(lines, line, error);
    return lengths_parse(line, ",", &lines->promised, 1) || fail(error, _("Expected a number."));
}

static gboolean read_text(GBytes *bytes, sps_palette *palette, GError **error)
{
    /* Names of colours come in any encoding, and are not needed. */
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size && memchr(data, 0, size))
        return fail(error, _("This is not a .gpl, JASC .pal, .hex, .act or PNG palette."));
    g_autofree char *text = text_of(bytes);
    Lines lines = {.channels = 3, .palette = palette};
    if (!read_lines(text, read_line, &lines, error))
        return FALSE;
    if (lines.form == FORM_JASC && palette->count != lines.promised)
        return fail(error, _("The header promises %d colors, but there are %d."), lines.promised,
                    palette->count);
    return TRUE;
}

/* 256 colours, and perhaps how many count and which is transparent. */
static gboolean read_act(GBytes *bytes, sps_palette *palette, GError **error)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    if (size != ACT_COLORS_SIZE && size != ACT_COLORS_SIZE + ACT_TRAILER_SIZE)
        return fail(error, _("An .act file has 768 or 772 bytes."));
    const guint8 *trailer =
        size > ACT_COLORS_SIZE ? data + ACT_COLORS_SIZE : (const guint8 *)"\1\0\377\377";
    int count = trailer[0] << 8 | trailer[1];
    palette->count = count >= 1 && count <= 256 ? count : 256;
    for (int i = 0; i < palette->count; i++, data += 3)
        palette->colors[i] =
            (sps_color){data[0], data[1], data[2], i == (trailer[2] << 8 | trailer[3]) ? 0 : 255};
    return TRUE;
}

/* The colours that it shows, in reading order. In a strip of single pixels each one is an entry,
 * since two entries of a target palette may well be equal. */
static gboolean read_png(GBytes *bytes, sps_palette *palette, GError **error)
{
    g_autoptr(Art) file = png_decode(bytes, error);
    g_autoptr(Art) art = file ? art_in_true_color(file, SPS_RGBA8, error) : NULL;
    if (!art)
        return FALSE;
    int count = art->image.width * art->image.height;
    if (MIN(art->image.width, art->image.height) == 1 && count <= 256) {
        memcpy(palette->colors, art->image.pixels, count * sizeof(sps_color));
        palette->count = count;
        return TRUE;
    }
    sps_swatches swatches = {.by = SPS_BY_RGB, .most = 256};
    sps_status status = sps_swatches_add(NULL, &swatches, &art->image, NULL);
    if (status == SPS_OK && swatches.count)
        status = sps_swatches_palette(&swatches, palette);
    sps_swatches_clear(&swatches);
    if (status == SPS_ERROR_TOO_MANY_COLORS)
        return fail(error, _("A palette may have 256 colors at most."));
    return check_status(status, NULL, error);
}

static gboolean read_any(const char *path, sps_palette *palette, GError **error)
{
    g_autoptr(GBytes) bytes = read_small_file(path, error);
    if (!bytes)
        return FALSE;
    if (has_extension(path, ".png"))
        return read_png(bytes, palette, error);
    return has_extension(path, ".act") ? read_act(bytes, palette, error)
                                       : read_text(bytes, palette, error);
}

gboolean palette_read(const char *path, sps_palette *palette, GError **error)
{
    *palette = (sps_palette){0};
    gboolean read = read_any(path, palette, error) &&
                    (palette->count || fail(error, _("The palette has no colors.")));
    return read || blame_file(error, path);
}
