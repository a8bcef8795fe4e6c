/* void gift128_encrypt_words(uint32_t block[4], const uint32_t round_keys[80])
 *
 * Slice 0 is held complemented, which spares the S-box its NOT. It becomes slice 3, where the
 * round's constant complements it back. */
#include "armv7m.inc"
#include "gift_frames.inc"

#define TEMP r4
#define V r5
#define U r6
#define CONSTANT r7
#define KEYS r12
#define CONSTANTS lr
#define LOW_PAIRS r8 /* 0x5555 */
#define KEYS_END r9

/* Slices 0 and 3 change places. This also fetches what the round adds. */
.macro sub_cells s0, s1, s2, s3
    ldr V, [KEYS], #4
    ldr U, [KEYS], #4
    ldr CONSTANT, [CONSTANTS], #4
    bic TEMP, \s2, \s0
    eors \s1, TEMP
    and TEMP, \s1, \s3
    eors \s0, TEMP
    orn TEMP, \s1, \s0
    eors \s2, TEMP
    eors \s3, \s2
    eors \s1, \s3
    bic TEMP, \s1, \s0
    eors \s2, TEMP
.endm

/* Rotates each field of `width` bits right. Adding a key on the way costs nothing. */
.macro turn slice, width, bits, key
    and TEMP, \slice, #0xFFFFFFFF / ((1 << \width) - 1) * ((1 << \bits) - 1)
    eors \slice, TEMP
    .ifb \key
        lsrs \slice, #\bits
    .else
        eor \slice, \key, \slice, lsr #\bits
    .endif
    eor \slice, \slice, TEMP, lsl #\width - \bits
.endm

/* Swaps neighbouring bits in the half that starts at bit `half`. */
.macro swap_pairs slice, half
    eor TEMP, \slice, \slice, lsr #1
    and TEMP, TEMP, LOW_PAIRS, lsl #\half
    eors \slice, TEMP
    eor \slice, \slice, TEMP, lsl #1
.endm

.macro reverse_words
    .irp word, r0, r1, r2, r3
        rev \word, \word
    .endr
.endm

begin_function gift128_encrypt_words
    push {r0, r4-r9, lr}
    mov KEYS, r1
    add KEYS_END, r1, #8 * ROUNDS
    adr CONSTANTS, .Lconstants
    movw LOW_PAIRS, #0x5555
    ldm r0, {r0-r3}
    reverse_words
    mvns r0, r0

.Lfive_rounds:
    sub_cells r0, r1, r2, r3
    turn r3, 4, 1
    turn r1, 4, 2, V
    turn r2, 4, 3, U
    eors r0, CONSTANT

    sub_cells r3, r1, r2, r0
    turn r0, 16, 4
    rev16 r1, r1
    eors r1, V
    turn r2, 16, 12, U
    eors r3, CONSTANT

    sub_cells r0, r1, r2, r3
    swap_pairs r3, 0
    ror r3, r3, #16
    turn r1, 2, 1, V
    swap_pairs r2, 16
    eor r2, U, r2, ror #16
    eors r0, CONSTANT

    sub_cells r3, r1, r2, r0
    turn r0, 8, 6
    turn r1, 8, 4, V
    turn r2, 8, 2, U
    eors r3, CONSTANT

    sub_cells r0, r1, r2, r3
    eors CONSTANT, r0
    ror r0, r3, #24
    eor r1, V, r1, ror #16
    eor r2, U, r2, ror #8
    mov r3, CONSTANT
    cmp KEYS, KEYS_END
    bne .Lfive_rounds

    mvns r0, r0
    reverse_words
    pop {TEMP}
    stm TEMP!, {r0-r3}
    pop {r4-r9, pc}

    .balign 4
.Lconstants:
    round_constants 0xFFFFFFFF
end_function gift128_encrypt_words
