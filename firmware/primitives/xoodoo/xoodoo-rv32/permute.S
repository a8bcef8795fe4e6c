/* void crypto_permute(void *state): twelve rounds on twelve lanes, plane 0 first. */
#include "xoodoo_state.inc"

begin_function crypto_permute
    enter 4, ra, XOODOO_SAVED
    sw a0, 0(sp)
    each_word lw, a0, 0, STATE_WORDS
    convert_state
    jal xoodoo_rounds
    lw a0, 0(sp)
    convert_state
    each_word sw, a0, 0, STATE_WORDS
    leave ra, XOODOO_SAVED
end_function crypto_permute
