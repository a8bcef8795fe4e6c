/* What a ChipWhisperer sees of an XMEGA's supply current: a linear model of the CPU's activity,
 * behind the input's AC coupling. It knows instructions and their fetches, not data. */
#ifndef POWER_H
#define POWER_H

#include "machine.h"
#include "power_model.h"

/* One cycle, as in the table that the model was fitted with. */
struct activity {
    enum { OTHER, LOAD, STORE, JUMP, CALL, RETURN } kind;
    unsigned step, steps;
    unsigned fetch_distance; /* between the word fetched now and the one before; 0 without fetch */
};

struct power {
    double level[POWER_FEATURES];               /* what the coupling capacitor holds */
    double history[POWER_TAPS][POWER_FEATURES]; /* a ring, after the coupling */
    unsigned newest;
};

void power_reset(struct power *power);

/* Cycle `step` of the instruction at `from`, which took `steps` cycles and led to `to`. */
struct activity power_activity(const struct image *image, uint32_t from, uint32_t to, unsigned step,
                               unsigned steps);

void power_feed(struct power *power, struct activity activity);

/* The signal at unit gain, without noise, POWER_LOOKAHEAD cycles before the one fed last. */
double power_signal(const struct power *power, unsigned phase);

#endif
