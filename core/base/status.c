#include "spriteshadow/base.h"

const char *sps_status_text(sps_status status)
{
    switch (status) {
    case SPS_OK:
        return "success";
    case SPS_ERROR_ARGUMENT:
        return "an argument is NULL or describes no valid image";
    case SPS_ERROR_MEMORY:
        return "out of memory";
    case SPS_ERROR_SETTING:
        return "a setting is out of range";
    case SPS_ERROR_TOO_SOFT:
        return "blur and penumbra add up to more than 100";
    case SPS_ERROR_SOURCE_TOO_LARGE:
        return "the source is over 32768 pixels a side or 2^28 in all";
    case SPS_ERROR_RESULT_TOO_LARGE:
        return "the result would be over 32768 pixels a side or 2^28 in all";
    case SPS_ERROR_TOO_MANY_FRAMES:
        return "there are over 65536 frames, or over 2^28 pixels in them";
    case SPS_ERROR_EMPTY:
        return "the source is empty";
    case SPS_ERROR_BELOW_GROUND:
        return "nothing lies above the ground line";
    case SPS_ERROR_BLURRED_AWAY:
        return "the blur leaves nothing of the shadow";
    case SPS_ERROR_GRID_MISFIT:
        return "the grid does not fit the image";
    case SPS_ERROR_NO_GRID:
        return "no grid was found and no cell size given";
    case SPS_ERROR_NO_ATLAS:
        return "the source has no atlas";
    case SPS_ERROR_NO_ANIMATION:
        return "the source is not a stack of frames";
    case SPS_ERROR_FRAME_OUTSIDE:
        return "a frame lies outside the image";
    case SPS_ERROR_SHEET_OR_SPRITE:
        return "the source may be a sheet or one sprite";
    case SPS_ERROR_TOO_MANY_COLORS:
        return "there are over 256 colours";
    case SPS_ERROR_NOT_INDEXED:
        return "a setting needs indexed art";
    case SPS_ERROR_NO_SUCH_INDEX:
        return "a swap names an index past the end of the palette";
    case SPS_ERROR_PALETTE_TOO_SHORT:
        return "the palette to map to has too few colours";
    case SPS_ERROR_NOT_SPRITES:
        return "the data is not a sprite set";
    case SPS_ERROR_SPRITES_VERSION:
        return "the sprite set is of an unknown version";
    case SPS_ERROR_SPRITES_DAMAGED:
        return "the sprite set is cut short or damaged";
    }
    return "unknown status";
}
