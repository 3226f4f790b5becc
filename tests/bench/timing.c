#include "timing.h"

#include <glib.h>
#include <stdio.h>

enum {
    SAMPLE_MICROSECONDS = 5000,
    RACE_MICROSECONDS = 700000,
    FEWEST_ROUNDS = 3,
};

/* Milliseconds a run, over as many runs as fill one sample. */
static double sample(contender runner)
{
    gint64 start = g_get_monotonic_time();
    gint64 elapsed = 0;
    int runs = 0;
    for (int batch = 1; elapsed < SAMPLE_MICROSECONDS; batch *= 2) {
        for (int i = 0; i < batch; i++)
            runner.run(runner.data);
        runs += batch;
        elapsed = g_get_monotonic_time() - start;
    }
    return (double)elapsed / 1000 / runs;
}

/* The least time is the one that the rest of the machine disturbed least. */
void race(const char *work, contender ours, contender peer, double target)
{
    double our_time = G_MAXDOUBLE;
    double peer_time = G_MAXDOUBLE;
    gint64 end = g_get_monotonic_time() + RACE_MICROSECONDS;
    for (int round = 0; round < FEWEST_ROUNDS || g_get_monotonic_time() < end; round++) {
        double ours_now = sample(ours);
        double peer_now = sample(peer);
        our_time = MIN(our_time, ours_now);
        peer_time = MIN(peer_time, peer_now);
    }
    printf("%s\t%s\t%g\t%s\t%g\t%g\n", work, ours.name, our_time, peer.name, peer_time, target);
    fflush(stdout);
}
