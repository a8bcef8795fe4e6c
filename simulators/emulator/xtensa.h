/* The instructions of the ESP8266's Xtensa LX106: the core set, with the options for code density,
 * 16-bit and 32-bit multiplication, and NSA. */
#ifndef XTENSA_H
#define XTENSA_H

#include "chip.h"

/* Beside a0 to a15, the decoder names these as if they were registers. */
enum { A0, A1, SAR = 16, ZERO, IMMEDIATE, NOWHERE, XTENSA_REGISTERS };

/* clang-format off */
enum xtensa_action {
    X_UNDECODED, X_ILLEGAL,
    /* result = a and b, combined */
    X_AND, X_OR, X_XOR, X_ADD, X_SUB, X_ABS, X_NSA, X_NSAU, X_EXTRACT, X_SRAI,
    X_FUNNEL, X_SRA, X_SET_RIGHT, X_SET_LEFT, X_MUL16U, X_MUL16S, X_MULL,
    X_MOVE_IF_ZERO, X_MOVE_IF_NEGATIVE,
    /* at a + offset */
    X_LOAD, X_LOAD_SIGNED, X_LOAD_LITERAL, X_STORE,
    /* result = the address of the next instruction */
    X_JUMP, X_CALL, X_JUMP_TO_A,
    /* by offset, if a and b are so */
    X_IF_EQUAL, X_IF_LESS, X_IF_BELOW, X_IF_NONE, X_IF_ALL, X_IF_BIT_CLEAR,
};
/* clang-format on */

struct xtensa_instruction {
    uint8_t action, result, a, b;
    uint8_t shift;      /* of a, to the left; X_EXTRACT and X_SRAI shift to the right */
    uint8_t data_bytes; /* of a load or a store */
    bool inverts;       /* the condition */
    uint8_t bytes;
    int32_t immediate, offset;
};

/* `code` is the next four bytes. */
struct xtensa_instruction xtensa_decode(uint32_t code);

void xtensa_run(struct chip *chip);
uint32_t xtensa_read_register(const struct chip *chip, unsigned number);

#endif
