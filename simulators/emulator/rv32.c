/* Cycles from "Pipeline Details" in the user manual of the OpenHW Group's CV32E40X, a four-stage
 * core, without wait states. */
#include "in_unicorn.h"
#include "zbb.h"

/* clang-format off */
enum {
    OP_LOAD = 0x03, OP_FENCE = 0x0F, OP_IMMEDIATE = 0x13, OP_AUIPC = 0x17, OP_STORE = 0x23,
    OP_REGISTER = 0x33, OP_LUI = 0x37, OP_BRANCH = 0x63, OP_JALR = 0x67, OP_JAL = 0x6F,
};
/* clang-format on */
enum { RA = 1, SP = 2, MULDIV = 1 };

static uint32_t x(uc_engine *engine, unsigned number) {
    uint32_t value = 0;
    uc_reg_read(engine, UC_RISCV_REG_X0 + (int)number, &value);
    return value;
}

static uint32_t read_register(const struct chip *chip, unsigned number) {
    return x(chip->engine, number);
}

static struct operand operand(uint32_t code, bool stores) {
    uint32_t low = stores ? bits(code, 11, 7) : bits(code, 24, 20);
    return (struct operand){
        .bytes = (uint8_t)(1 << bits(code, 13, 12)),
        .stores = stores,
        .base = (uint8_t)bits(code, 19, 15),
        .index = NO_REGISTER,
        .offset = signed_bits(bits(code, 31, 25) << 5 | low, 11, 0),
    };
}

/* Unicorn also runs other extensions, which these cores must refuse. */
static struct instruction decode(uint32_t code) {
    uint32_t rd = 1u << bits(code, 11, 7) & ~1u, rs1 = 1u << bits(code, 19, 15);
    uint32_t rs2 = 1u << bits(code, 24, 20);
    struct instruction i = {ALU, .bytes = 4, .cycles = 1, .reads = rs1, .writes = rd};

    switch (bits(code, 6, 0)) {
    case OP_FENCE:
    case OP_LUI:
    case OP_AUIPC:     i.reads = 0; break;
    case OP_IMMEDIATE: break;
    case OP_REGISTER:  i.class = bits(code, 31, 25) == MULDIV ? ABSENT : ALU, i.reads |= rs2; break;
    case OP_LOAD:      i.class = LOAD, i.operand = operand(code, false); break;
    case OP_STORE:
        i.class = STORE, i.reads |= rs2, i.writes = 0;
        i.operand = operand(code, true);
        break;
    case OP_BRANCH:
        i.class = BRANCH, i.reads |= rs2, i.writes = 0;
        i.taken_cycles = 2, i.conditional = true;
        break;
    case OP_JAL:
        i.class = rd ? CALL : BRANCH, i.reads = 0;
        i.taken_cycles = 1;
        break;
    case OP_JALR:
        i.class = rd || rs1 == 1u << RA ? CALL : BRANCH;
        i.taken_cycles = 1, i.pairs = true;
        break;
    default: i.class = ABSENT;
    }
    i.may_move_stack = i.writes == 1u << SP;
    return i;
}

/* A loaded value comes a cycle late, and JALR needs its register a cycle early. */
static int pairing(const struct instruction *before, const struct instruction *now) {
    return before->writes & now->reads ? (before->class == LOAD) + now->pairs : 0;
}

static bool complete_zbb(uc_engine *engine, uint32_t code) {
    uint32_t a = x(engine, bits(code, 19, 15));
    uint32_t b = x(engine, bits(code, 24, 20)), result;
    if (!zbb_result(code, a, b, &result))
        return false;
    if (bits(code, 11, 7))
        uc_reg_write(engine, UC_RISCV_REG_X0 + (int)bits(code, 11, 7), &result);
    return true;
}

#define E31 .arch = UC_ARCH_RISCV, .mode = UC_MODE_RISCV32, .cpu_model = UC_CPU_RISCV32_SIFIVE_E31
#define RV32                                                                                       \
    .stack_pointer = SP, .code_shift = 1, .run = unicorn_run, .read_register = read_register,      \
    .decode = decode, .pairing = pairing

const struct core rv32i = {"rv32i", RV32, .unicorn = &(const struct unicorn_model){E31}};
const struct core rv32i_zbb = {
    "rv32i-zbb", RV32, .unicorn = &(const struct unicorn_model){E31, .complete = complete_zbb}};
