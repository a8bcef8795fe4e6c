/* Moves blocks between registers and memory of any alignment. A block that is short or misaligned
 * passes through a buffer at sp. */
#include "rv32.inc"

#define BLOCK_BYTES 16
#define BLOCK_BUFFER_BYTES 20 /* a block, and a word for the pad byte after a full one */

/* Copies bytes until `to` reaches `end`, which is above it. Advances both pointers. */
.macro copy_bytes to, from, end, temp
.Lcopy\@:
    lbu \temp, 0(\from)
    addi \from, \from, 1
    sb \temp, 0(\to)
    addi \to, \to, 1
    bne \to, \end, .Lcopy\@
.endm

/* Writes `count` bytes from `in`, then the pad byte, to the buffer. Advances `in`. */
.macro buffer_padded in, count, pad, cursor, temp
    mv \cursor, sp
    beqz \count, .Lpad\@
    add \count, \count, sp
    copy_bytes \cursor, \in, \count, \temp
.Lpad\@:
    li \temp, \pad
    sb \temp, 0(\cursor)
.endm

/* Reads the next block of the `remaining` bytes at `in` as little-endian words, and advances `in`.
 * A short block is filled up with the pad byte and zeros. */
.macro read_block w0, w1, w2, w3, in, remaining, pad
    sltiu \w0, \remaining, BLOCK_BYTES
    andi \w1, \in, 3
    or \w1, \w1, \w0
    beqz \w1, .Ldirect\@
    each_word sw, sp, 0, zero, zero, zero, zero
    li \w1, BLOCK_BYTES
    beqz \w0, .Lcounted\@
    mv \w1, \remaining
.Lcounted\@:
    buffer_padded \in, \w1, \pad, \w2, \w3
    each_word lw, sp, 0, \w0, \w1, \w2, \w3
    j .Lread\@
.Ldirect\@:
    each_word lw, \in, 0, \w0, \w1, \w2, \w3
    addi \in, \in, BLOCK_BYTES
.Lread\@:
.endm

/* Writes four little-endian words to `out`, and advances it. */
.macro write_block w0, w1, w2, w3, out, cursor, end, temp
    andi \temp, \out, 3
    beqz \temp, .Ldirect\@
    each_word sw, sp, 0, \w0, \w1, \w2, \w3
    mv \cursor, sp
    addi \end, \out, BLOCK_BYTES
    copy_bytes \out, \cursor, \end, \temp
    j .Lwritten\@
.Ldirect\@:
    each_word sw, \out, 0, \w0, \w1, \w2, \w3
    addi \out, \out, BLOCK_BYTES
.Lwritten\@:
.endm
