/* Reads a sprite set in place. Opening checks every record, so that nothing later has to. */
#include "spriteshadow/sprites.h"

#include <string.h>

#include "base/memory.h"
#include "base/views.h"
#include "sprites/format.h"
#include "spriteshadow/palette.h"

static sps_rect stored_rect(const uint8_t *record)
{
    return (sps_rect){sps_get16(record + SPS_RECORD_TRIM_X), sps_get16(record + SPS_RECORD_TRIM_Y),
                      sps_get16(record + SPS_RECORD_STORED_WIDTH),
                      sps_get16(record + SPS_RECORD_STORED_HEIGHT)};
}

static sps_rect whole_rect(const uint8_t *record)
{
    return (sps_rect){0, 0, sps_get16(record + SPS_RECORD_WIDTH),
                      sps_get16(record + SPS_RECORD_HEIGHT)};
}

static bool name_is_sound(const sps_sprites *sprites, uint32_t start)
{
    size_t size = (size_t)(sprites->indices - sprites->names);
    if (start >= size)
        return false;
    size_t rest = size - start;
    return memchr(sprites->names + start, 0, rest > SPS_MAX_NAME ? SPS_MAX_NAME + 1 : rest);
}

static bool record_is_sound(const sps_sprites *sprites, const uint8_t *record)
{
    sps_rect stored = stored_rect(record);
    sps_rect whole = whole_rect(record);
    int64_t end = sps_get32(record + SPS_RECORD_START) + sps_rect_area(stored);
    bool trimmed = sps_rect_area(stored) < sps_rect_area(whole);
    return sps_size_fits(whole.width, whole.height) && sps_rect_right(stored) <= whole.width &&
           sps_rect_bottom(stored) <= whole.height &&
           (!trimmed || sprites->clear_index != SPS_NO_INDEX) &&
           end <= sprites->bytes + sprites->size - sprites->indices &&
           name_is_sound(sprites, sps_get32(record + SPS_RECORD_NAME)) &&
           sps_get32(record + SPS_RECORD_DURATION) <= INT32_MAX &&
           sps_get32(record + SPS_RECORD_ANIMATION) <= sprites->count;
}

static sps_status check_records(const sps_sprites *sprites)
{
    int64_t area = 0;
    for (size_t i = 0; i < sprites->count; i++) {
        const uint8_t *record = sprites->records + i * SPS_RECORD_SIZE;
        if (!record_is_sound(sprites, record))
            return SPS_ERROR_SPRITES_DAMAGED;
        area += sps_rect_area(whole_rect(record));
    }
    return area > SPS_MAX_PIXELS ? SPS_ERROR_TOO_MANY_FRAMES : SPS_OK;
}

static sps_status read_header(const uint8_t *bytes, size_t size, sps_sprites *sprites)
{
    int32_t colors = sps_get16(bytes + SPS_HEADER_COLORS);
    uint32_t count = sps_get32(bytes + SPS_HEADER_FRAMES);
    uint64_t records = SPS_HEADER_SIZE + (uint64_t)colors * sizeof(sps_color);
    uint64_t names = records + (uint64_t)count * SPS_RECORD_SIZE;
    uint64_t indices = names + sps_get32(bytes + SPS_HEADER_NAMES_SIZE);
    uint64_t end = indices + sps_get32(bytes + SPS_HEADER_INDICES_SIZE);
    if (colors < 1 || colors > 256 || count < 1 || end > size)
        return SPS_ERROR_SPRITES_DAMAGED;
    if (count > SPS_MAX_FRAMES)
        return SPS_ERROR_TOO_MANY_FRAMES;

    *sprites = (sps_sprites){bytes,
                             (size_t)end,
                             count,
                             .palette.count = colors,
                             .clear_index = SPS_NO_INDEX,
                             .records = bytes + records,
                             .names = bytes + names,
                             .indices = bytes + indices};
    memcpy(sprites->palette.colors, bytes + SPS_HEADER_SIZE, (size_t)colors * sizeof(sps_color));
    int32_t clear = sps_get16(bytes + SPS_HEADER_CLEAR_INDEX);
    if (clear == SPS_NO_CLEAR_INDEX)
        return SPS_OK;
    sprites->clear_index = clear;
    return clear < colors && !sprites->palette.colors[clear].a ? SPS_OK : SPS_ERROR_SPRITES_DAMAGED;
}

static bool is_two_level(const sps_sprites *sprites)
{
    for (int32_t i = 0; i < sprites->palette.count; i++)
        if (i != sprites->clear_index && sprites->palette.colors[i].a != 255)
            return false;
    return true;
}

sps_status sps_sprites_open(const void *bytes, size_t size, sps_sprites *sprites)
{
    if (!sprites || (size && !bytes))
        return SPS_ERROR_ARGUMENT;
    *sprites = (sps_sprites){0};
    const uint8_t *header = bytes;
    if (size < SPS_MAGIC_SIZE || memcmp(header, SPS_MAGIC, SPS_MAGIC_SIZE) != 0)
        return SPS_ERROR_NOT_SPRITES;
    if (size < SPS_HEADER_SIZE)
        return SPS_ERROR_SPRITES_DAMAGED;
    if (sps_get32(header + SPS_HEADER_VERSION) != SPS_FORMAT_VERSION)
        return SPS_ERROR_SPRITES_VERSION;
    sps_status status = read_header(header, size, sprites);
    if (status == SPS_OK)
        status = check_records(sprites);
    if (status == SPS_OK)
        sprites->two_level = is_two_level(sprites);
    else
        *sprites = (sps_sprites){0};
    return status;
}

void sps_sprites_clear(sps_sprites *sprites)
{
    if (!sprites)
        return;
    sps_release(&sprites->owner, sprites->storage);
    *sprites = (sps_sprites){0};
}

sps_status sps_sprites_get(const sps_sprites *sprites, size_t index, sps_sprite *sprite)
{
    if (!sprites || index >= sprites->count || !sprite)
        return SPS_ERROR_ARGUMENT;
    const uint8_t *record = sprites->records + index * SPS_RECORD_SIZE;
    sps_rect stored = stored_rect(record);
    sps_rect whole = whole_rect(record);
    uint8_t *pixels = (uint8_t *)sprites->indices + sps_get32(record + SPS_RECORD_START);
    *sprite = (sps_sprite){
        .image = {pixels, stored.width, stored.height, stored.width, SPS_INDEXED,
                  &sprites->palette},
        .trim_x = stored.x,
        .trim_y = stored.y,
        .width = whole.width,
        .height = whole.height,
        .animation = (int32_t)sps_get32(record + SPS_RECORD_ANIMATION) - 1,
        .duration = (int32_t)sps_get32(record + SPS_RECORD_DURATION),
        .name = (const char *)sprites->names + sps_get32(record + SPS_RECORD_NAME),
    };
    return SPS_OK;
}

sps_status sps_sprites_untrim(const sps_sprites *sprites, size_t index, const sps_image *target)
{
    sps_sprite sprite;
    if (sps_sprites_get(sprites, index, &sprite) != SPS_OK || sps_image_check(target) != SPS_OK ||
        (target->pixel_size != SPS_INDEXED && target->pixel_size != SPS_RGBA8))
        return SPS_ERROR_ARGUMENT;
    bool has_clear = sprites->clear_index != SPS_NO_INDEX;
    uint8_t clear = has_clear ? (uint8_t)sprites->clear_index : 0;
    if (target->pixel_size == SPS_INDEXED) {
        sps_image_fill(target, &clear);
        return sps_image_copy(target, sprite.trim_x, sprite.trim_y, &sprite.image, SPS_FLIP_NONE);
    }
    sps_image_fill(target, has_clear ? &sprites->palette.colors[clear] : &(sps_color){0});
    sps_image place = sps_image_crop(
        target, (sps_rect){sprite.trim_x, sprite.trim_y, sprite.image.width, sprite.image.height});
    sps_image shown = sps_image_crop(&sprite.image, (sps_rect){0, 0, place.width, place.height});
    return sps_image_to_rgba8(&shown, &place);
}
