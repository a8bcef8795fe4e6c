/* crypto_hash() for Esch256: a sponge on Sparkle384, whose blocks enter through the linear map M.
 *
 * The state is on the stack. Z and Y point at its left and right half throughout, and are the only
 * registers that outlast a permutation.
 */
#include "avr.inc"

#define RATE 16
#define HALF_BYTES 24
#define SLIM_STEPS 7
#define BIG_STEPS 11

#define byte 18
#define count 19
#define domain 20
#define length 24 /* two registers */
#define cursor 26 /* X */
#define left_half 30 /* Z */

.macro point_at_last_push low
    get_stack_pointer \low
    adiw \low, 1
.endm

/* Overwrites X and `byte`. */
.macro drop bytes
    get_stack_pointer PAIR_X
    adiw XL, \bytes
    set_stack_pointer PAIR_X, byte
.endm

/* Injects the block at X and permutes. */
.macro absorb steps
    ldi r24, 16 * (\steps - 1)
    call sparkle384_absorb
.endm

/* out arrives in r25:r24, in in r23:r22, and the 16 bits of inlen that can be set in r15:r14. */
    .section .text.crypto_hash, "ax", @progbits
    .global crypto_hash
    .type crypto_hash, @function
crypto_hash:
    save_registers
    ldi count, 2 * HALF_BYTES / 4
1:  .rept 4
        push r1
    .endr
    dec count
    brne 1b
    point_at_last_push left_half
    movw YL, ZL
    adiw YL, HALF_BYTES
    push_pair 24
    movw XL, r22
    movw length, r14
    rjmp .Lnext_block

    /* Absorb every block but the last. */
.Lblock:
    sbiw length, RATE
    push_pair length
    push_pair cursor
    absorb SLIM_STEPS
    pop_pair cursor
    pop_pair length
    adiw XL, RATE
.Lnext_block:
    clr r1
    cpi length, RATE + 1
    cpc length + 1, r1
    brsh .Lblock

    /* Push the last, from its end, padded if it is short. The domain value says which. */
    add XL, length
    adc XH, r1
    ldi domain, 2
    ldi count, RATE
    sub count, length
    breq .Lpush_message
    ldi domain, 1
    rjmp 2f
1:  push r1
2:  dec count
    brne 1b
    ldi byte, 0x80
.Lpush_byte:
    push byte
.Lpush_message:
    dec length
    brmi 1f
    ld byte, -X
    rjmp .Lpush_byte
1:  ldd byte, Z + HALF_BYTES - 1
    eor byte, domain
    std Z + HALF_BYTES - 1, byte
    point_at_last_push cursor
    absorb BIG_STEPS
    drop RATE

    /* Squeeze. The digest's second half first serves as a block of zeros, which injects nothing. */
    pop_pair cursor
    rcall esch_extract
    push_pair cursor
    clr r1
    ldi count, RATE / 2
1:  st X+, r1
    st X+, r1
    dec count
    brne 1b
    sbiw XL, RATE
    absorb SLIM_STEPS
    pop_pair cursor
    rcall esch_extract

    drop (2 * HALF_BYTES)
    restore_registers
    clr r24
    clr r25
    ret
    .size crypto_hash, . - crypto_hash

/* Copies the rate to X, and advances X. */
    .type esch_extract, @function
esch_extract:
    ldi count, RATE
1:  ld byte, Z+
    st X+, byte
    dec count
    brne 1b
    sbiw ZL, RATE
    ret
    .size esch_extract, . - esch_extract
