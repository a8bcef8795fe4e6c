/* Cycles from "Pipeline Details" in the user manual of the OpenHW Group's CV32E40X, a four-stage
 * core, without wait states. */
#include "core.h"
#include "zbb.h"

/* clang-format off */
enum {
    OP_LOAD = 0x03, OP_FENCE = 0x0F, OP_IMMEDIATE = 0x13, OP_AUIPC = 0x17, OP_STORE = 0x23,
    OP_REGISTER = 0x33, OP_LUI = 0x37, OP_BRANCH = 0x63, OP_JALR = 0x67, OP_JAL = 0x6F,
};
/* clang-format on */
enum { RA = 1, MULDIV = 1 };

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
    case OP_LOAD:      i.class = LOAD; break;
    case OP_STORE:     i.class = STORE, i.reads |= rs2, i.writes = 0; break;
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
    return i;
}

/* A loaded value comes a cycle late, and JALR needs its register a cycle early. */
static int pairing(const struct instruction *before, const struct instruction *now) {
    return before->writes & now->reads ? (before->class == LOAD) + now->pairs : 0;
}

static bool complete_zbb(uc_engine *engine, uint32_t code) {
    uint32_t a = 0, b = 0, result;
    uc_reg_read(engine, UC_RISCV_REG_X0 + (int)bits(code, 19, 15), &a);
    uc_reg_read(engine, UC_RISCV_REG_X0 + (int)bits(code, 24, 20), &b);
    if (!zbb_result(code, a, b, &result))
        return false;
    if (bits(code, 11, 7))
        uc_reg_write(engine, UC_RISCV_REG_X0 + (int)bits(code, 11, 7), &result);
    return true;
}

#define RV32                                                                                       \
    .arch = UC_ARCH_RISCV, .mode = UC_MODE_RISCV32, .cpu_model = UC_CPU_RISCV32_SIFIVE_E31,        \
    .stack_pointer = UC_RISCV_REG_SP, .decode = decode, .pairing = pairing

const struct core rv32i = {"rv32i", RV32};
const struct core rv32i_zbb = {"rv32i-zbb", RV32, .complete = complete_zbb};
