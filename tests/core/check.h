/* A TAP reporter and seeded random numbers: the core's tests need nothing but libc. */
#ifndef CHECK_H
#define CHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct check_case {
    const char *name;
    void (*run)(void);
} check_case;

/* Both mark the running case as failed, and give false if they did. */
#define CHECK(condition) check_that((condition), #condition, __FILE__, __LINE__)
#define CHECK_RANGE(value, low, high)                                                              \
    check_range((double)(value), (double)(low), (double)(high), #value, __FILE__, __LINE__)
#define CHECK_EQUAL(value, expected) CHECK_RANGE(value, expected, expected)

/* clang-format off */
#define CASE(function) {#function, function}
/* clang-format on */

/* Defines main() from a list of CASE()s. */
#define CHECK_MAIN(...)                                                                            \
    int main(void)                                                                                 \
    {                                                                                              \
        static const check_case cases[] = {__VA_ARGS__};                                           \
        return check_run(cases, sizeof cases / sizeof *cases);                                     \
    }

bool check_that(bool holds, const char *text, const char *file, int line);
bool check_range(double value, double low, double high, const char *text, const char *file,
                 int line);
int check_run(const check_case *cases, size_t count);

/* Restarts the random numbers. A failure names the last seed. */
void check_seed(uint64_t seed);

/* Both ends included. */
int32_t random_int(int32_t low, int32_t high);
double random_real(double low, double high);

#endif
