#include "check.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    MOST_MESSAGES = 10
};

static int failures;
static uint64_t last_seed;
static uint64_t state;

bool check_that(bool holds, const char *text, const char *file, int line)
{
    if (!holds && failures++ < MOST_MESSAGES)
        printf("# %s:%d: %s (seed %" PRIu64 ")\n", file, line, text, last_seed);
    return holds;
}

bool check_range(double value, double low, double high, const char *text, const char *file,
                 int line)
{
    bool holds = value >= low && value <= high;
    if (!holds && failures < MOST_MESSAGES)
        printf("# %g is not within %g to %g\n", value, low, high);
    return check_that(holds, text, file, line);
}

int check_run(const check_case *cases, size_t count)
{
    bool any_failed = false;
    printf("1..%u\n", (unsigned)count);
    for (size_t i = 0; i < count; i++) {
        failures = 0;
        check_seed(1);
        cases[i].run();
        printf("%s %u - %s\n", failures ? "not ok" : "ok", (unsigned)i + 1, cases[i].name);
        fflush(stdout);
        any_failed |= failures != 0;
    }
    return any_failed;
}

void check_seed(uint64_t seed)
{
    last_seed = state = seed;
}

/* SplitMix64. */
static uint64_t next_random(void)
{
    uint64_t z = state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

int32_t random_int(int32_t low, int32_t high)
{
    return (int32_t)(low + (int64_t)(next_random() % (uint64_t)((int64_t)high - low + 1)));
}

double random_real(double low, double high)
{
    return low + (high - low) * (double)(next_random() >> 11) / (double)(1ULL << 53);
}
