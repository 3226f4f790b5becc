/* The pixels that a palette call looks at. */
#ifndef SPS_SCOPE_H
#define SPS_SCOPE_H

#include "base/colors.h"
#include "spriteshadow/palette.h"

static inline sps_scope sps_scope_or_default(const sps_scope *scope)
{
    return scope ? *scope : (sps_scope){0};
}

/* Checks the image too. */
static inline sps_status sps_scope_check(const sps_scope *scope, const sps_image *image)
{
    sps_status status = sps_image_check_colors(image);
    if (status != SPS_OK || !scope)
        return status;
    if (scope->key_tolerance < 0 || scope->key_tolerance > 255)
        return SPS_ERROR_SETTING;
    sps_image selection = sps_mask_as_image(&scope->selection);
    if (!selection.pixels)
        return SPS_OK;
    return sps_same_size(&selection, image) ? sps_image_check(&selection) : SPS_ERROR_ARGUMENT;
}

/* NULL without a selection. */
static inline const uint8_t *sps_scope_row(const sps_scope *scope, int32_t y)
{
    return scope->selection.pixels ? sps_mask_row(&scope->selection, y) : NULL;
}

static inline bool sps_is_selected(const uint8_t *scope_row, int32_t x)
{
    return !scope_row || scope_row[x] >= 128;
}

static inline bool sps_scope_is_key(const sps_scope *scope, sps_color color)
{
    return scope->keyed && sps_color_distance(color, scope->key) <= scope->key_tolerance;
}

#endif
