/* Times two ways to do the same work, turn about, and prints a row of the table. */
#ifndef TIMING_H
#define TIMING_H

typedef struct contender {
    const char *name;
    void (*run)(void *data);
    void *data;
} contender;

/* `target` is the least that the peer's time over ours should be, or 0. */
void race(const char *work, contender ours, contender peer, double target);

#endif
