/* The cycles of a five-stage Xtensa. No table of them is published, so these are the rules of such
 * a pipeline: a jump is decided two stages after its fetch, and a load's value comes a cycle late.
 */
#include "xtensa.h"

static uint32_t bit_of(unsigned number) {
    return number < SAR ? 1u << number : 0;
}

static enum class class_of(const struct xtensa_instruction *x) {
    bool returns = x->action == X_JUMP_TO_A && x->a == A0;
    if (x->action == X_ILLEGAL)
        return ABSENT;
    if (x->action >= X_JUMP)
        return x->result == A0 || returns ? CALL : BRANCH;
    if (x->data_bytes)
        return x->action == X_STORE ? STORE : LOAD;
    return x->action >= X_MUL16U && x->action <= X_MULL ? MULTIPLY : ALU;
}

static struct instruction decode_lx7(uint32_t code) {
    struct xtensa_instruction x = xtensa_decode(code);
    uint8_t base = x.action == X_LOAD_LITERAL ? PROGRAM_COUNTER : x.a;
    return (struct instruction){
        class_of(&x),
        .bytes = x.bytes,
        .cycles = 1,
        .taken_cycles = x.action >= X_JUMP ? 2 : 0,
        .conditional = x.action >= X_IF_EQUAL,
        .reads = bit_of(x.a) | bit_of(x.b),
        .writes = bit_of(x.result),
        .may_move_stack = x.result == A1,
        .operand = {x.data_bytes, 0, x.action == X_STORE, base, NO_REGISTER, 0, x.offset},
    };
}

/* Unlike the ESP32-S3's core, it faults on an unaligned access. */
static struct instruction decode_lx106(uint32_t code) {
    struct instruction found = decode_lx7(code);
    found.operand.alignment = found.operand.bytes;
    return found;
}

static int pairing(const struct instruction *before, const struct instruction *now) {
    return before->class == LOAD && before->writes & now->reads;
}

#define XTENSA                                                                                     \
    .stack_pointer = A1, .run = xtensa_run, .read_register = xtensa_read_register,                 \
    .pairing = pairing, .minds_split_target = true

const struct core lx106 = {"lx106", XTENSA, .decode = decode_lx106};
const struct core lx7 = {"lx7", XTENSA, .decode = decode_lx7};
