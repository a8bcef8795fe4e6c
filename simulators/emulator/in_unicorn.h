/* Running a core's code in the Unicorn emulator. */
#ifndef IN_UNICORN_H
#define IN_UNICORN_H

#include "chip.h"

#include <unicorn/unicorn.h>

struct unicorn_model {
    uc_arch arch;
    uc_mode mode;
    int cpu_model;
    unsigned entry_bits; /* of the address at which it starts */

    /* Carries out an instruction that Unicorn lacks. May be NULL, or return false. */
    bool (*complete)(uc_engine *engine, uint32_t code);
    /* Undoes what Unicorn has left wrong by calling a hook amid an instruction. May be NULL. */
    void (*after_hook)(uc_engine *engine);
};

void unicorn_run(struct chip *chip);

#endif
