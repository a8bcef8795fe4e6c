/* What all Cortex-M cores share: their registers, and the addresses that instructions use. */
#ifndef THUMB_H
#define THUMB_H

#include "core.h"

enum { SP = 13, LR = 14, PC = 15 };

/* `code` is the next four bytes. */
static inline bool thumb_is_wide(uint32_t code) {
    return bits(code, 15, 11) > 0x1C;
}

/* Sets the instruction's length, operand and may_move_stack, as ARMv7-M has them. */
void thumb_describe(struct instruction *instruction, uint32_t code);

uint32_t thumb_read_register(uc_engine *engine, unsigned number);

/* Unicorn stores the state of an IT block for a hook's sake, and would take it for that of the next
 * block of code. The block that is running has its conditions built in. */
void thumb_forget_condition(uc_engine *engine);

#endif
