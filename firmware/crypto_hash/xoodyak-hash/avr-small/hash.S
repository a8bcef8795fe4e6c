/* Xoodyak in hash mode, in little flash. The state is on the stack, at Y. */
#include "api.h"
#include "avr.inc"

RATE = 16
LANES = 12
STATE_BYTES = 48
#if CRYPTO_BYTES != 32
#error "The digest is two blocks."
#endif

/* The arguments. No memory holds a message whose length needs more than the low 16 bits. */
OUT = 24
IN = 22
INLEN = 14

END_IN = 24 /* Z runs up to it */
COUNT = 18
ONE = 19

.macro compare_with_end
    cp ZL, END_IN
    cpc ZH, END_IN + 1
.endm

.macro add_to_state byte
    ld r0, X
    eor r0, \byte
    st X+, r0
.endm

    .section .text.crypto_hash, "ax", @progbits
    .global crypto_hash
    .type crypto_hash, @function
crypto_hash:
    save_registers

    /* The zero state, with plane 1 complemented and the mark of the first block in byte 47. */
    ldi COUNT, LANES - 1
.Lclear_lane:
    clr r0
    sbrc COUNT, 2
    com r0
    for_i 4, push r0
    dec COUNT
    brpl .Lclear_lane
    get_stack_pointer PAIR_Y
    adiw YL, 1
    inc r0
    std Y + STATE_BYTES - 1, r0

    push_pair OUT
    movw ZL, IN
    movw END_IN, IN
    add END_IN, INLEN
    adc END_IN + 1, INLEN + 1
    clt /* set once the first half of the digest is out */

.Lblock:
    movw XL, YL
    ldi COUNT, RATE
.Labsorb_byte:
    compare_with_end
    breq .Lpad
    ld r1, Z+
    add_to_state r1
    dec COUNT
    brne .Labsorb_byte
.Lpad:
    ldi ONE, 0x01
    add_to_state ONE
    push_pair PAIR_Z
    call xoodoo_rounds_small
    pop_pair PAIR_Z
    compare_with_end
    brne .Lblock

    pop_pair PAIR_X
    ldi COUNT, RATE
.Lsqueeze_byte:
    ld r0, Y+
    st X+, r0
    dec COUNT
    brne .Lsqueeze_byte
    brts .Ldone

    /* An empty block comes between the halves. */
    set
    sbiw YL, RATE
    push_pair PAIR_X
    rjmp .Lblock

.Ldone:
    adiw YL, STATE_BYTES - RATE - 1
    set_stack_pointer PAIR_Y, r0
    restore_registers
    clr r24
    clr r25
    ret
    .size crypto_hash, . - crypto_hash
