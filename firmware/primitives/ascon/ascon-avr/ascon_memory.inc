/* The whole state in memory, where a mode can reach any byte through a pointer. Byte i of the word
 * xj is at Y + STATE_BYTES - 8 j - i. If Y is the stack pointer, x3 and x4 lie where ascon_rounds
 * wants them. */
#include "ascon_state.inc"

STATE_BYTES = 40

#ifdef __AVR_3_BYTE_PC__
RETURN_ADDRESS_BYTES = 3
#else
RETURN_ADDRESS_BYTES = 2
#endif

.macro first_constant rounds
    ldi CONSTANT, CONSTANT_END + \rounds * CONSTANT_STEP
.endm
