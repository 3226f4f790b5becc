/* A colour between the steps of a transform. */
#ifndef SPS_TONE_H
#define SPS_TONE_H

#include "spriteshadow/image.h"

/* Channels from 0 to 255, with the fractions that 16-bit art needs. */
typedef struct sps_tone {
    double r, g, b;
} sps_tone;

static inline sps_tone sps_tone_of(sps_color color)
{
    return (sps_tone){color.r, color.g, color.b};
}

static inline sps_color sps_tone_color(sps_tone tone, uint8_t alpha)
{
    return (sps_color){(uint8_t)(tone.r + 0.5), (uint8_t)(tone.g + 0.5), (uint8_t)(tone.b + 0.5),
                       alpha};
}

static inline sps_tone sps_tone_toward(sps_tone tone, sps_tone goal, double share)
{
    return (sps_tone){tone.r + (goal.r - tone.r) * share, tone.g + (goal.g - tone.g) * share,
                      tone.b + (goal.b - tone.b) * share};
}

/* Rec. 709's weights, on the encoded channels. */
static inline sps_tone sps_tone_grayed(sps_tone tone, double share)
{
    double luma = 0.2126 * tone.r + 0.7152 * tone.g + 0.0722 * tone.b;
    return sps_tone_toward(tone, (sps_tone){luma, luma, luma}, share);
}

#endif
