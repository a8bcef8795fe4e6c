/* void crypto_permute(void *state): twelve rounds on the ten words of ascon_state.inc. */
#include "ascon_state.inc"

begin_function crypto_permute
    enter 4, ra
    sw a0, 0(sp)
    each_word lw, a0, 0, STATE_WORDS
    convert_complemented
    permute ROUNDS
    lw a0, 0(sp)
    convert_complemented
    each_word sw, a0, 0, STATE_WORDS
    leave ra
end_function crypto_permute
