/* Small arithmetic, some of which libm would turn into a call on baseline x86-64. */
#ifndef SPS_NUMBERS_H
#define SPS_NUMBERS_H

#include <stdint.h>

#define SPS_PI 3.14159265358979323846

typedef struct sps_point {
    double x, y;
} sps_point;

static inline int32_t sps_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t sps_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t sps_clamp(int32_t value, int32_t low, int32_t high)
{
    return sps_min(sps_max(value, low), high);
}

/* Bytes stay bytes, so that a vector holds many. */
static inline uint8_t sps_min_byte(uint8_t a, uint8_t b)
{
    return a < b ? a : b;
}

static inline uint8_t sps_max_byte(uint8_t a, uint8_t b)
{
    return a > b ? a : b;
}

static inline double sps_fmin(double a, double b)
{
    return a < b ? a : b;
}

static inline double sps_fmax(double a, double b)
{
    return a > b ? a : b;
}

static inline double sps_fclamp(double value, double low, double high)
{
    return sps_fmin(sps_fmax(value, low), high);
}

static inline float sps_fminf(float a, float b)
{
    return a < b ? a : b;
}

static inline float sps_fmaxf(float a, float b)
{
    return a > b ? a : b;
}

static inline float sps_fclampf(float value, float low, float high)
{
    return sps_fminf(sps_fmaxf(value, low), high);
}

/* The next three need a result that fits 32 bits. */
static inline int32_t sps_floor(double value)
{
    int32_t whole = (int32_t)value;
    return whole - (value < whole);
}

static inline int32_t sps_ceil(double value)
{
    return -sps_floor(-value);
}

static inline int32_t sps_round(double value)
{
    return sps_floor(value + 0.5);
}

/* a · b / 255, rounded, for bytes. */
static inline uint8_t sps_scale_byte(uint32_t a, uint32_t b)
{
    uint16_t product = (uint16_t)(a * b + 128);
    return (uint8_t)((uint16_t)(product + (product >> 8)) >> 8);
}

#endif
