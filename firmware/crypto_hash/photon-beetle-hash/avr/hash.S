/* PHOTON-Beetle-Hash[32]: 16 bytes go in without a permutation, then 4 bytes after each.
 *
 * The state stays bit-sliced from start to end. Between permutations, rows 4 to 7 remain in
 * r0 - r15, and rows 0 to 3, which are all that the message and the digest touch, lie on the stack.
 */
#include "avr.inc"
#include "photon256.inc"

#define ROW_BYTES 4
#define OUTER_ROWS 4
#define OUTER_BYTES (OUTER_ROWS * ROW_BYTES)

/* The frame, as offsets from the stack pointer, which Y copies. */
#define OUTER 1 /* rows 0 to 3, plane by plane */
#define SCRATCH (OUTER + OUTER_BYTES) /* the permutation's */
#define DOMAIN (SCRATCH + 1) /* 1 or 2, and 0 once half of the digest is out */
#define IN (DOMAIN + 1)
#define END (IN + 2)
#define OUT (END + 2)
#define FRAME_BYTES (OUT + 1)

#define planes 16 /* four registers */
#define byte 20
#define count 21
#define rows 22
#define pad 23
#define end 24 /* two registers */
#define cursor 26 /* X */

.macro find_frame
    get_stack_pointer PAIR_Y
    movw ZL, YL
    adiw ZL, OUTER
.endm

.macro compare_with_end
    cp XL, end
    cpc XH, end + 1
.endm

/* XORs the message at X into `rows` rows at Z. Past its end come `pad` and then zeros. */
.macro absorb
.Labsorb_row:
    ldi count, ROW_BYTES
.Labsorb_byte:
    compare_with_end
    brne 1f
    mov byte, pad
    clr pad
    rjmp 2f
1:  ld byte, X+
2:  .irp p, 0, 1, 2, 3, 0, 1, 2, 3
        lsr byte
        rol planes + \p
    .endr
    dec count
    brne .Labsorb_byte
    .irp p, 0, 1, 2, 3
        ld byte, Z
        eor byte, planes + \p
        st Z+, byte
    .endr
    dec rows
    brne .Labsorb_row
.endm

/* Writes the outer rows at Z to X as bytes. */
.macro squeeze
    ldi rows, OUTER_ROWS
.Lsqueeze_row:
    .irp p, 0, 1, 2, 3
        ld planes + \p, Z+
    .endr
    ldi count, ROW_BYTES
.Lsqueeze_byte:
    .irp p, 0, 1, 2, 3, 0, 1, 2, 3
        lsl planes + \p
        ror byte
    .endr
    st X+, byte
    dec count
    brne .Lsqueeze_byte
    dec rows
    brne .Lsqueeze_row
.endm

/* XORs 32 times the domain value into the last byte: bits 1 and 2 of the last cell. */
.macro add_domain
    ldd byte, Y + DOMAIN
    ldi count, LAST_COLUMN
    sbrc byte, 0
    eor PLANE(7, 1), count
    sbrc byte, 1
    eor PLANE(7, 2), count
.endm

.macro permute
    clr byte
    std Y + SCRATCH, byte
    .irp row, 0, 1, 2, 3
        .irp p, 0, 1, 2, 3
            pop PLANE(\row, \p)
        .endr
    .endr
    call photon256_permute
    .irp row, 3, 2, 1, 0
        .irp p, 3, 2, 1, 0
            push PLANE(\row, \p)
        .endr
    .endr
    find_frame
.endm

/* out arrives in r25:r24, in in r23:r22, and the 16 bits of inlen that can be set in r15:r14. */
    .section .text.crypto_hash, "ax", @progbits
    .global crypto_hash
    .type crypto_hash, @function
crypto_hash:
    save_registers
    push_pair 24
    movw XL, r22
    movw end, r14

    /* The domain value is 2 for 16 bytes, and for more if the last block is short. */
    ldi byte, 1
    sbiw end, OUTER_BYTES
    brlo 2f
    breq 1f
    andi end, ROW_BYTES - 1
    breq 2f
1:  ldi byte, 2

    /* The empty message is not even padded. */
2:  ldi pad, 1
    movw end, r14
    sbiw end, 0
    brne 1f
    clr pad

1:  add end, XL
    adc end + 1, XH
    push_pair end
    push_pair cursor
    push byte
    ldi count, SCRATCH
1:  push r1
    dec count
    brne 1b
    clr r0
    .irp pair, 2, 4, 6, 8, 10, 12, 14
        movw \pair, r0
    .endr
    find_frame
    ldi rows, OUTER_ROWS

.Labsorb:
    absorb
    store_pair IN, cursor, Y
    compare_with_end
    brne .Lpermute
    add_domain
.Lpermute:
    permute
    load_pair cursor, IN, Y
    load_pair end, END, Y
    compare_with_end
    breq .Lsqueeze
    ldi rows, 1
    ldi pad, 1
    rjmp .Labsorb

.Lsqueeze:
    load_pair cursor, OUT, Y
    squeeze
    store_pair OUT, cursor, Y
    ldd byte, Y + DOMAIN
    std Y + DOMAIN, rows /* which is 0 */
    cpse byte, rows
    rjmp .Lpermute

    ldi count, FRAME_BYTES
1:  pop r0
    dec count
    brne 1b
    restore_registers
    clr r24
    clr r25
    ret
    .size crypto_hash, . - crypto_hash
