/* crypto_hash() for the Ascon hashes. The state stays in registers from the first block to the last.
 * The parameters are those of ascon-sponge-avr. Blocks move byte by byte, which suits any alignment
 * and either byte order. With Zbb, sorting them into the halves does two stages of interleaving. */
#include "api.h"
#include "ascon_state.inc"
#include "rv32_blocks.inc"

#define RATE 8

#define OUT s0
#define IN s1
#define REMAINING s2

#ifdef __riscv_zbb
#define NIBBLES s3
#define PAIRS s4
#define BITS s5
#define SAVED ra, s0, s1, s2, s3, s4, s5
#define BYTE_OF_WORD(half, i) (2 * (i) + (half))
#else
#define SAVED ra, s0, s1, s2
#define BYTE_OF_WORD(half, i) (4 * (half) + (i))
#endif

/* The place in a block of byte i of half 0 or 1. */
#define PLACE(half, i) (BYTE_OF_WORD(half, i) ^ (7 - 7 * ASCON_LITTLE_ENDIAN))

.macro gather half, which
    lbu \half, PLACE(\which, 0)(IN)
    lbu TEMP, PLACE(\which, 1)(IN)
    lbu ROUND, PLACE(\which, 2)(IN)
    lbu ROUNDS_END, PLACE(\which, 3)(IN)
    slli TEMP, TEMP, 8
    slli ROUND, ROUND, 16
    slli ROUNDS_END, ROUNDS_END, 24
    .irp byte, TEMP, ROUND, ROUNDS_END
        or \half, \half, \byte
    .endr
.endm

.macro scatter half, which
    sb \half, PLACE(\which, 0)(OUT)
    .irp i, 1, 2, 3
        srli \half, \half, 8
        sb \half, PLACE(\which, \i)(OUT)
    .endr
.endm

begin_function crypto_hash
    enter RATE, SAVED
    mv OUT, a0
    mv IN, a1
    addi REMAINING, a2, -RATE /* after the next block */
#ifdef __riscv_zbb
    li NIBBLES, STAGE_MASK(4)
    li PAIRS, STAGE_MASK(2)
    li BITS, STAGE_MASK(1)
#endif
    set_word 0, A0, B0, ASCON_X0
    set_word 1, A1, B1, ASCON_X1
    set_word 2, A2, B2, ASCON_X2
    set_word 3, A3, B3, ASCON_X3
    set_word 4, A4, B4, ASCON_X4
    bgez REMAINING, .Labsorb

    /* The last block has 0 to 7 bytes, and is padded on the stack. */
.Llast_block:
    each_word sw, sp, 0, zero, zero
    addi SPARE_A, REMAINING, RATE
    buffer_padded IN, SPARE_A, (0x80 - 0x7F * ASCON_LITTLE_ENDIAN), SPARE_B, TEMP
    mv IN, sp
.Labsorb:
    gather SPARE_A, 0
    gather SPARE_B, 1
#ifdef __riscv_zbb
    exchange 4, NIBBLES
    exchange 2, PAIRS
    exchange 1, BITS
#endif
    xor A0, A0, SPARE_A
    xor B0, B0, SPARE_B
    permute ROUNDS
    bltz REMAINING, .Labsorbed
    addi IN, IN, RATE
    addi REMAINING, REMAINING, -RATE
    bgez REMAINING, .Labsorb
    j .Llast_block

.Labsorbed:
    li REMAINING, CRYPTO_BYTES
    j .Lextract
.Lsqueeze:
    permute ROUNDS
.Lextract:
    mv SPARE_A, A0
    mv SPARE_B, B0
#ifdef __riscv_zbb
    exchange 1, BITS
    exchange 2, PAIRS
    exchange 4, NIBBLES
#endif
    scatter SPARE_A, 0
    scatter SPARE_B, 1
    addi OUT, OUT, RATE
    addi REMAINING, REMAINING, -RATE
    bnez REMAINING, .Lsqueeze

    li a0, 0
    leave SAVED
end_function crypto_hash

.if ASCON_B != ROUNDS
    .error "Every permutation has twelve rounds here."
.endif
