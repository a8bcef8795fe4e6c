/* A ChipWhisperer-Lite's capture path: trigger, gain, noise, 10-bit ADC, decimation and buffer.
 * It samples four times per CPU cycle. */
#ifndef SCOPE_H
#define SCOPE_H

#include "power.h"

enum { SCOPE_BUFFER_SAMPLES = 24573, SCOPE_MAX_DECIMATE = 8192 };

struct window {
    uint64_t offset; /* ADC clocks after the trigger */
    unsigned decimate, samples;
};

struct scope {
    enum { DISARMED, ARMED, RECORDING } phase;
    struct window window;
    double gain;
    uint64_t noise;
    struct power power;

    uint64_t triggered_at; /* cycles */
    unsigned count;
    uint16_t codes[SCOPE_BUFFER_SAMPLES];
};

/* Returns false if the Lite cannot record this window. */
bool scope_arm(struct scope *scope, struct window window, double gain, uint64_t seed);

/* The cycle from which the scope has to follow every instruction. */
uint64_t scope_watch_from(const struct scope *scope);

/* The trigger has risen. */
void scope_trigger(struct scope *scope, uint64_t cycle);

/* The machine has run one instruction since `before`. */
void scope_follow(struct scope *scope, const struct machine *m, const struct cpu *before);

#endif
