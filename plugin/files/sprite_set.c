#include "files/sprite_set.h"

#include "common/context.h"
#include "common/messages.h"
#include "common/text.h"
#include "files/quantize.h"

static void set_free(gpointer set)
{
    sps_sprites_clear(set);
    g_free(set);
}

GBytes *sprite_set_encode(const Art *art, sps_sprites_source source, int most, GError **error)
{
    sps_context context = core_context(1);
    sps_sprites set = {0};
    source.image = art->image;
    sps_status status = sps_sprites_build(&context, &source, &set);
    if (status == SPS_ERROR_TOO_MANY_COLORS && most) {
        g_autoptr(Art) colors = art_in_true_color(art, SPS_RGBA8, error);
        g_autoptr(Art) reduced = colors ? quantize_art(colors, most, error) : NULL;
        return reduced ? sprite_set_encode(reduced, source, 0, error) : NULL;
    }
    if (status == SPS_ERROR_TOO_MANY_COLORS) {
        fail(error, _("A sprite set holds 256 colors, counting each alpha, and this art has more. "
                      "Set “colors” to reduce them."));
        return NULL;
    }
    return check_status(status, NULL, error)
               ? g_bytes_new_with_free_func(set.bytes, set.size, set_free,
                                            g_memdup2(&set, sizeof set))
               : NULL;
}

GBytes *sprite_set_open(const char *path, sps_sprites *set, GError **error)
{
    g_autoptr(GBytes) bytes = read_file(path, error);
    if (!bytes)
        return NULL;
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    return check_status(sps_sprites_open(size ? data : "", size, set), NULL, error)
               ? g_steal_pointer(&bytes)
               : NULL;
}

Art *sprite_set_frame(const sps_sprites *set, size_t index, GError **error)
{
    sps_sprite sprite;
    sps_sprites_get(set, index, &sprite);
    /* Without a transparent entry, only true colour can fill what was trimmed away. */
    gboolean trimmed = sprite.image.width != sprite.width || sprite.image.height != sprite.height;
    int pixel_size = trimmed && set->clear_index == SPS_NO_INDEX ? SPS_RGBA8 : SPS_INDEXED;
    g_autoptr(Art) art =
        art_new(MAX(sprite.width, 1), MAX(sprite.height, 1), pixel_size, NULL, error);
    if (!art)
        return NULL;
    art->palette = set->palette;
    return check_status(sps_sprites_untrim(set, index, &art->image), NULL, error)
               ? g_steal_pointer(&art)
               : NULL;
}
