/* The rounds of the Ascon permutation, on the state that ascon_state.inc lays out.
 *
 * Three of the five words fit into registers, and each layer changes which three. The S-box reads
 * x3 and x4 from memory and sends y1 and y2 there; the linear layer finishes y3, y4 and y0 where
 * they lie, and only then fetches the other two. So a layer loads and stores just two words.
 *
 *                         bank X0   bank X1   bank X2   STACKED_X3   STACKED_X4   pushed
 *     before the S-box      x0        x1        x2         x3           x4
 *     after it              y3        y4        y0                      y1          y2
 *
 * The linear layer needs a fourth bank for its first and last word. That bank includes Z, which is
 * no loss because the stack pointer restores it in two cycles. */
#include "ascon_state.inc"

SPARE = 26 /* the fourth bank, which wraps round from r31 to r0 */

/* Outside the two steps that need the whole of that bank: */
ZERO = 28
TEMP = 29

/* The register that holds byte i, modulo 8, of a bank. */
#define BYTE(bank, i) (((bank) + ((i) & 7)) & 31)

/* What lies between the stack pointer and the caller's: the return address and the constant. */
#ifdef __AVR_3_BYTE_PC__
DEPTH = 4
#else
DEPTH = 3
#endif

/* Byte i of all five words. With a = x0 ^ x4, c = x1 ^ x2 and e = x3 ^ x4, each output is one
 * AND or OR and one XOR away. x3 and x4 are loaded side by side, so that one MOVW copies both. */
.macro substitute
    x4 = 26
    e = 27
    a = 28
    y1 = 29
    ldd x4, Z + DEPTH + STACKED_X4 - i
    ldd e, Z + DEPTH + STACKED_X3 - i
    movw a, x4
    eor a, X0 + i
    eor e, x4
    eor X2 + i, X1 + i /* c */

    eor y1, X1 + i /* y1 = ((x3 ^ x1) | c) ^ a */
    or y1, X2 + i
    eor y1, a
    std Z + DEPTH + STACKED_X4 - i, y1

    and x4, e /* y2 = ~((x4 & e) ^ c) */
    eor x4, X2 + i
    com x4
    push x4

    or X0 + i, e /* y3 = (x0 | e) ^ c */
    eor X0 + i, X2 + i

    eor X2 + i, a /* y0 = ((c ^ a) | x1) ^ e */
    or X2 + i, X1 + i
    eor X2 + i, e

    com a /* y4 = (x1 & ~a) ^ e */
    and X1 + i, a
    eor X1 + i, e
.endm

.macro copy to, from
    for_i 4, movw BYTE(\to, 2 * i), BYTE(\from, 2 * i)
.endm

/* to ^= from >>> 8 * bytes */
.macro xor to, from, bytes
    for_i 8, eor BYTE(\to, i), BYTE(\from, i + \bytes)
.endm

/* The rotations by one bit. The two that go through the T flag need no other register. */
.macro rotate_left bank
    lsl BYTE(\bank, 0)
    for_i 7, rol BYTE(\bank, i + 1)
    adc BYTE(\bank, 0), ZERO
.endm

.macro rotate_left_by_flag bank
    bst BYTE(\bank, 7), 7
    for_i 8, rol BYTE(\bank, i)
    bld BYTE(\bank, 0), 0
.endm

.macro rotate_right bank
    bst BYTE(\bank, 0), 0
    for_i 8, ror BYTE(\bank, 7 - i)
    bld BYTE(\bank, 7), 7
.endm

/* to = from >>> 20. A product with 16 is a byte shifted by four bits across two registers. Those of
 * the odd bytes tile the result, and those of the even bytes fill the gaps. */
.macro rotate_right_20 to, from
    ldi TEMP, 16
    .irp n, 1, 3, 5, 7
        mul BYTE(\from, \n), TEMP
        movw BYTE(\to, \n - 3), r0
    .endr
    .irp n, 0, 2, 4, 6
        mul BYTE(\from, \n), TEMP
        or BYTE(\to, \n - 3), r0
        or BYTE(\to, \n - 2), r1
    .endr
.endm

/* Runs from the round whose constant is in CONSTANT to the last. Changes every register. */
    .section .text.ascon_rounds, "ax", @progbits
    .global ascon_rounds
    .type ascon_rounds, @function
ascon_rounds:
    eor X2, CONSTANT
    push CONSTANT
    get_stack_pointer PAIR_Z
    .irp column, 0, 1, 2, 3, 4, 5, 6, 7
        i = \column
        substitute
    .endr

    /* x3 = y3 ^ y3 >>> 17 ^ y3 >>> 10 */
    copy SPARE, X0
    rotate_right SPARE
    xor X0, SPARE, 2
    rotate_right SPARE
    xor X0, SPARE, 1
    get_stack_pointer PAIR_Z /* which y2 has made eight bytes deeper */
    for_i 8, std Z + 8 + DEPTH + STACKED_X3 - i, X0 + i

    /* x4 = y4 >>> 7 ^ y4 ^ y4 >>> 41, which builds up one byte too high in its bank */
    clr ZERO
    copy X0, X1
    rotate_left X0
    xor X0, X1, -1
    rotate_right X1
    xor X0, X1, 4
    for_i 8, ldd X1 + i, Z + 8 + DEPTH + STACKED_X4 - i
    for_i 8, std Z + 8 + DEPTH + STACKED_X4 - i, BYTE(X0, i + 1)

    /* x0 = y0 ^ y0 >>> 28 ^ y0 >>> 19 */
    rotate_right_20 X0, X2
    xor X2, X0, 1
    rotate_left X0
    xor X0, X2, 0

    /* x1 = y1 ^ y1 >>> 39 ^ y1 >>> 61 */
    copy X2, X1
    rotate_left X2
    xor X1, X2, 5
    rotate_left X2
    rotate_left X2
    xor X1, X2, 0

    /* x2 = y2 >>> 6 ^ y2 ^ y2 >>> 1 */
    for_i 8, pop X2 + 7 - i
    copy SPARE, X2
    rotate_left_by_flag SPARE
    rotate_left_by_flag SPARE
    xor SPARE, X2, -1
    rotate_right X2
    xor X2, SPARE, 1

    pop CONSTANT
    subi CONSTANT, CONSTANT_STEP
    cpi CONSTANT, CONSTANT_END
    breq .Ldone
    rjmp ascon_rounds
.Ldone:
    ret
    .size ascon_rounds, . - ascon_rounds
