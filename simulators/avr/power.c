#include "power.h"

void power_reset(struct power *power) {
    *power = (struct power){0};
    for (int f = 0; f < POWER_FEATURES; f++)
        power->level[f] = 1;
}

static unsigned distance(const struct image *image, uint32_t a, uint32_t b) {
    return (unsigned)__builtin_popcount(image_word(image, a) ^ image_word(image, b));
}

struct activity power_activity(const struct image *image, uint32_t from, uint32_t to, unsigned step,
                               unsigned steps) {
    enum op op = image->program[from].op;
    struct activity activity = {OTHER, step, steps, 0};

    if (op >= OP_RET)
        activity.kind = RETURN;
    else if (op >= OP_RCALL)
        activity.kind = CALL;
    else if (op >= OP_RJMP)
        activity.kind = steps > 1 ? JUMP : OTHER;
    else if (op >= OP_ST)
        activity.kind = STORE;
    else if (op >= OP_LD)
        activity.kind = LOAD;

    /* The next instruction is fetched in the last cycle. One that has two words, or jumps,
     * also fetches the word behind it in the first. */
    bool fetches_twice = image->program[from].words == 2 || activity.kind >= JUMP;
    if (step == steps - 1)
        activity.fetch_distance = distance(image, fetches_twice ? from + 1 : from, to);
    else if (step == 0 && fetches_twice)
        activity.fetch_distance = distance(image, from, from + 1);
    return activity;
}

void power_feed(struct power *power, struct activity a) {
    /* The same features, in the same order, as in tools/fit_power_model.py. */
    const double feature[POWER_FEATURES] = {
        a.fetch_distance,
        a.kind == LOAD && a.step + 1 == a.steps,
        a.kind == LOAD && a.step + 2 == a.steps,
        a.kind == STORE && a.step + 1 == a.steps,
        a.kind == CALL && a.step > 0,
        a.kind == RETURN && a.step > 0,
        a.step > 0,
    };
    power->newest = (power->newest + 1) % POWER_TAPS;
    for (int f = 0; f < POWER_FEATURES; f++) {
        /* The coupling removes the added 1, which keeps `level` from decaying into denormals. */
        double change = feature[f] + 1 - power->level[f];
        power->history[power->newest][f] = change;
        power->level[f] += change / POWER_COUPLING_CYCLES;
    }
}

double power_signal(const struct power *power, unsigned phase) {
    double signal = power_clock[phase];
    for (unsigned tap = 0; tap < POWER_TAPS; tap++) {
        const double *cycle = power->history[(power->newest + POWER_TAPS - tap) % POWER_TAPS];
        for (int f = 0; f < POWER_FEATURES; f++)
            signal += power_weight[phase][tap][f] * cycle[f];
    }
    return signal / POWER_FITTED_GAIN;
}
