/* What all Cortex-M cores share: their registers, and the addresses that instructions use. */
#ifndef THUMB_H
#define THUMB_H

#include "in_unicorn.h"

enum { SP = 13, LR = 14, PC = 15 };

/* `code` is the next four bytes. */
static inline bool thumb_is_wide(uint32_t code) {
    return bits(code, 15, 11) > 0x1C;
}

/* Whether the first halfword is that of a floating-point unit's load or store. */
static inline bool thumb_moves_floats(uint32_t first) {
    return bits(first, 15, 9) == 0x76 && first & 0x01A0;
}

/* Sets the instruction's length, operand and may_move_stack, as ARMv7-M has them. */
void thumb_describe(struct instruction *instruction, uint32_t code);

uint32_t thumb_read_register(const struct chip *chip, unsigned number);

/* Unicorn stores the state of an IT block for a hook's sake, and would take it for that of the next
 * block of code. The block that is running has its conditions built in. */
void thumb_forget_condition(uc_engine *engine);

/* The fields of a struct core, but for its name and its cycles. */
#define THUMB_CORE(cpu)                                                                            \
    .stack_pointer = SP, .code_shift = 1, .run = unicorn_run,                                      \
    .read_register = thumb_read_register, .unicorn = &(const struct unicorn_model) {               \
        UC_ARCH_ARM, UC_MODE_THUMB, cpu, .entry_bits = 1, .after_hook = thumb_forget_condition     \
    }

#endif
