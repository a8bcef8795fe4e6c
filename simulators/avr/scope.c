#include "scope.h"

enum {
    SAMPLES_PER_CYCLE = 4,
    ADC_STEPS = 1024,
    SETTLING_CYCLES = 20 * POWER_COUPLING_CYCLES, /* after which the coupling has forgotten */
};

bool scope_arm(struct scope *scope, struct window window, double gain, uint64_t seed) {
    if (window.samples < 1 || window.samples > SCOPE_BUFFER_SAMPLES || window.decimate < 1 ||
        window.decimate > SCOPE_MAX_DECIMATE || window.offset > UINT32_MAX)
        return false;
    *scope = (struct scope){.phase = ARMED, .window = window, .gain = gain, .noise = seed};
    power_reset(&scope->power);
    return true;
}

/* Close to a standard normal, and the same on every machine: the sum of four uniform numbers,
 * cut from one output of SplitMix64 (Steele, Lea and Flood). */
static double next_noise(uint64_t *state) {
    uint64_t z = *state += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    z ^= z >> 31;
    double sum = (double)((z & 0xFFFF) + (z >> 16 & 0xFFFF) + (z >> 32 & 0xFFFF) + (z >> 48));
    return (sum / 0xFFFF - 2) * 1.7320508075688772;
}

static uint16_t convert(struct scope *scope, unsigned phase) {
    double noise = next_noise(&scope->noise) * POWER_NOISE / POWER_FITTED_GAIN;
    double sample = (power_signal(&scope->power, phase) + noise) * scope->gain;
    double code = (sample + 0.5) * ADC_STEPS + 0.5;
    return code < 0 ? 0 : code >= ADC_STEPS ? ADC_STEPS - 1 : (uint16_t)code;
}

/* In ADC clocks since the reset. */
static uint64_t next_sample_at(const struct scope *scope) {
    return SAMPLES_PER_CYCLE * scope->triggered_at + scope->window.offset +
           (uint64_t)scope->count * scope->window.decimate;
}

static void record(struct scope *scope, uint64_t cycle, struct activity activity) {
    power_feed(&scope->power, activity);
    while (scope->phase == RECORDING &&
           next_sample_at(scope) / SAMPLES_PER_CYCLE + POWER_LOOKAHEAD <= cycle) {
        scope->codes[scope->count] = convert(scope, next_sample_at(scope) % SAMPLES_PER_CYCLE);
        if (++scope->count == scope->window.samples)
            scope->phase = DISARMED;
    }
}

uint64_t scope_watch_from(const struct scope *scope) {
    if (scope->phase == DISARMED)
        return UINT64_MAX;
    uint64_t next = scope->phase == RECORDING ? next_sample_at(scope) / SAMPLES_PER_CYCLE : 0;
    return next > SETTLING_CYCLES ? next - SETTLING_CYCLES : 0;
}

void scope_trigger(struct scope *scope, uint64_t cycle) {
    if (scope->phase == ARMED) {
        scope->phase = RECORDING;
        scope->triggered_at = cycle;
    }
}

void scope_follow(struct scope *scope, const struct machine *m, const struct cpu *before) {
    unsigned steps = (unsigned)(m->cpu.cycles - before->cycles);
    for (unsigned step = 0; step < steps; step++)
        record(scope, before->cycles + step,
               power_activity(m->image, before->pc, m->cpu.pc, step, steps));
}
