/* Ascon's constants for a bit-interleaved state, in which one register holds the even bits of a
 * 64-bit word and another its odd bits. A 64-bit rotation is then two 32-bit rotations. */
#ifndef ASCON_HALVES_INC
#define ASCON_HALVES_INC

#define ROUNDS 12
#define ROUND_CONSTANT(round) (0xF0 - 15 * (round))

/* Sets the symbols .Leven and .Lodd to the halves of a 64-bit constant. */
.macro split_constant value
    .set .Leven, 0
    .set .Lodd, 0
    .set .Lbit, 0
    .rept 32
        .set .Leven, .Leven | ((((\value) >> (2 * .Lbit)) & 1) << .Lbit)
        .set .Lodd, .Lodd | ((((\value) >> (2 * .Lbit + 1)) & 1) << .Lbit)
        .set .Lbit, .Lbit + 1
    .endr
.endm

.macro split_round_constant round
    split_constant (ROUND_CONSTANT(\round))
.endm

#endif
