/* Eight bytes at a time. */
#ifndef SPS_WORDS_H
#define SPS_WORDS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    SPS_WORD = sizeof(uint64_t),
    SPS_WORD_BITS = 8 * SPS_WORD,
    SPS_STRIDE = 4 * SPS_WORD, /* bytes that are skipped in one step */
};

/* The first byte is the lowest, on every machine. */
static inline uint64_t sps_word_at(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

static inline uint64_t sps_word_of(uint8_t byte)
{
    return byte * UINT64_C(0x0101010101010101);
}

/* The top bit of each byte that is over `limit`, which is under 128. */
static inline uint64_t sps_bytes_over(uint64_t word, uint8_t limit)
{
    uint64_t carried = (word & sps_word_of(0x7f)) + sps_word_of((uint8_t)(0x7f - limit));
    return (carried | word) & sps_word_of(0x80);
}

/* The word at `x`, with zeros for what lies from `end` on. */
static inline uint64_t sps_word_before(const uint8_t *row, int32_t x, int32_t end)
{
    if (x + SPS_WORD <= end)
        return sps_word_at(row + x);
    uint64_t word = 0;
    while (end > x)
        word = word << 8 | row[--end];
    return word;
}

/* Bytes are all alike if they equal themselves moved by one. */
static inline bool sps_bytes_are_all(const uint8_t *bytes, int32_t count, int32_t value)
{
    return count <= 0 || (bytes[0] == value && memcmp(bytes, bytes + 1, (size_t)count - 1) == 0);
}

/* The next two need a word that is not zero. */
static inline int32_t sps_leading_zero_bytes(uint64_t word)
{
    return __builtin_ctzll(word) / 8;
}

static inline int32_t sps_trailing_zero_bytes(uint64_t word)
{
    return __builtin_clzll(word) / 8;
}

static inline bool sps_stride_is_all(const uint8_t *bytes, uint8_t value)
{
    uint64_t others = 0;
    for (int i = 0; i < SPS_STRIDE; i += SPS_WORD)
        others |= sps_word_at(bytes + i) ^ sps_word_of(value);
    return !others;
}

/* The first byte from `x` on that is not `value`, or `end`. */
static inline int32_t sps_skip_bytes(const uint8_t *row, int32_t x, int32_t end, uint8_t value)
{
    while (x + SPS_STRIDE <= end && sps_stride_is_all(row + x, value))
        x += SPS_STRIDE;
    for (; x + SPS_WORD <= end; x += SPS_WORD) {
        uint64_t others = sps_word_at(row + x) ^ sps_word_of(value);
        if (others)
            return x + sps_leading_zero_bytes(others);
    }
    while (x < end && row[x] == value)
        x++;
    return x;
}

#endif
