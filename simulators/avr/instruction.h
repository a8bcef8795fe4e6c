/* Instructions as the core runs them: decoded once, when the image is loaded. */
#ifndef INSTRUCTION_H
#define INSTRUCTION_H

#include <stdint.h>

/* The mnemonics of the AVR Instruction Set Manual (DS40002198), split where timing differs.
 * The timing tables and the power model rely on the order of the groups. */
/* clang-format off */
#define FOR_EACH_OP(X) \
    X(INVALID) X(ERASED) X(ABSENT) X(SPM) X(HANG) X(NOP) \
    X(ADD) X(ADC) X(SUB) X(SUBI) X(SBC) X(SBCI) X(CP) X(CPI) X(CPC) X(ADIW) X(SBIW) \
    X(AND) X(ANDI) X(OR) X(ORI) X(EOR) X(COM) X(NEG) X(INC) X(DEC) \
    X(LSR) X(ROR) X(ASR) X(SWAP) X(BSET) X(BCLR) X(BST) X(BLD) \
    X(MUL) X(MULS) X(MULSU) X(FMUL) X(FMULS) X(FMULSU) \
    X(MOV) X(MOVW) X(LDI) X(IN) X(OUT) X(SBI) X(CBI) \
    X(LD) X(LD_INC) X(LD_DEC) X(LDD) X(LDS) X(POP) X(LPM) X(ELPM) \
    X(ST) X(ST_INC) X(ST_DEC) X(STD) X(STS) X(PUSH) \
    X(RJMP) X(JMP) X(IJMP) X(EIJMP) X(BRBS) X(BRBC) \
    X(CPSE) X(SBRC) X(SBRS) X(SBIC) X(SBIS) \
    X(RCALL) X(CALL) X(ICALL) X(EICALL) X(RET) X(RETI)
/* clang-format on */

#define ENUMERATE(name) OP_##name,
enum op { FOR_EACH_OP(ENUMERATE) OP_COUNT };

/* One addition counts both cycles and instructions: the cycles in the upper half of a sum. */
#define CYCLE ((int64_t)1 << 32)

struct instruction {
    const void *handler; /* where core_run() has its op */
    int64_t cost;        /* 1 and its CYCLEs, without a taken branch or a skip */
    uint32_t k;          /* a constant, an offset, a data address or a target's word address */
    uint8_t op;
    uint8_t d;     /* the register that is written, stored or tested */
    uint8_t r;     /* a second register, a pointer's low register or a bit number */
    uint8_t words; /* its length */
};

struct device;

/* `address` counts words. `next` is the word after `word`, which some instructions include. */
struct instruction decode(const struct device *device, uint32_t address, uint16_t word,
                          uint16_t next);

#endif
