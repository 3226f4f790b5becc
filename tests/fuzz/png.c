/* PNG files, whose animations we take apart ourselves: what is read survives being written. */
#include <string.h>
#include <zlib.h>

#include "files/png_file.h"
#include "front_end.h"

enum {
    SIGNATURE_SIZE = 8,
    CHUNK_FRAMING = 12, /* length, name and checksum */
    MOST_PIXELS = 1 << 14,
};

/* Else hardly any mutation would get past the first chunk that it touched. */
static GBytes *with_sound_checksums(const uint8_t *data, size_t size)
{
    guint8 *file = g_memdup2(data, size);
    for (size_t at = SIGNATURE_SIZE; at + CHUNK_FRAMING <= size;) {
        guint32 number;
        memcpy(&number, file + at, sizeof number);
        size_t length = GUINT32_FROM_BE(number);
        if (length > size - at - CHUNK_FRAMING)
            break;
        number = GUINT32_TO_BE(crc32(0, file + at + 4, 4 + length));
        at += CHUNK_FRAMING + length;
        memcpy(file + at - sizeof number, &number, sizeof number);
    }
    return g_bytes_new_take(file, size);
}

static void require_round_trip(const Art *art)
{
    g_autoptr(GBytes) file = png_encode(&art->image, art, &art->record, NULL);
    REQUIRE(file);
    g_autoptr(Art) again = png_decode(file, NULL);
    REQUIRE(again && again->image.width == art->image.width);
    REQUIRE(again->image.height == art->image.height && again->record.count == art->record.count);
    g_autoptr(Art) before = art_in_true_color(art, SPS_RGBA8, NULL);
    g_autoptr(Art) after = art_in_true_color(again, SPS_RGBA8, NULL);
    REQUIRE(memcmp(before->image.pixels, after->image.pixels, art_pixels(art) * SPS_RGBA8) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    g_autoptr(GBytes) file = with_sound_checksums(data, size);
    if (png_count_pixels(file) > MOST_PIXELS)
        return -1;
    g_autoptr(Art) art = png_decode(file, &error);
    if (require_outcome(art != NULL, &error))
        require_round_trip(art);
    return 0;
}
