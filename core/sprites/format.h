/* The layout of a .sps file. docs/sps-format.md is the specification. */
#ifndef SPS_FORMAT_H
#define SPS_FORMAT_H

#include <stdint.h>

#define SPS_MAGIC "\x89SPS\r\n\x1a\n"

enum {
    SPS_MAGIC_SIZE = sizeof SPS_MAGIC - 1,
    SPS_FORMAT_VERSION = 1,
    SPS_NO_CLEAR_INDEX = 0xffff,
};

/* Byte offsets. */
enum {
    SPS_HEADER_VERSION = 8,
    SPS_HEADER_COLORS = 12,
    SPS_HEADER_CLEAR_INDEX = 14,
    SPS_HEADER_FRAMES = 16,
    SPS_HEADER_NAMES_SIZE = 20,
    SPS_HEADER_INDICES_SIZE = 24,
    SPS_HEADER_SIZE = 28,
};

enum {
    SPS_RECORD_START = 0,
    SPS_RECORD_NAME = 4,
    SPS_RECORD_STORED_WIDTH = 8,
    SPS_RECORD_STORED_HEIGHT = 10,
    SPS_RECORD_TRIM_X = 12,
    SPS_RECORD_TRIM_Y = 14,
    SPS_RECORD_WIDTH = 16,
    SPS_RECORD_HEIGHT = 18,
    SPS_RECORD_DURATION = 20,
    SPS_RECORD_ANIMATION = 24, /* plus one, so that zero is none */
    SPS_RECORD_SIZE = 28,
};

static inline int32_t sps_get16(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

static inline uint32_t sps_get32(const uint8_t *bytes)
{
    return (uint32_t)sps_get16(bytes) | (uint32_t)sps_get16(bytes + 2) << 16;
}

static inline void sps_put16(uint8_t *bytes, int32_t value)
{
    bytes[0] = (uint8_t)value;
    bytes[1] = (uint8_t)(value >> 8);
}

static inline void sps_put32(uint8_t *bytes, uint32_t value)
{
    sps_put16(bytes, (int32_t)(value & 0xffff));
    sps_put16(bytes + 2, (int32_t)(value >> 16));
}

#endif
