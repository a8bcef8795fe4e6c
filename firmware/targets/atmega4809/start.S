/* From the reset to main(). The only interrupt is the one that ends hal_rest(). */
#include <avr/io.h>

#define USART3_RXC_VECTOR 37
#define USART3_CTRLA 0x0865

    .section .init0, "ax", @progbits
    rjmp reset
    .org 4 * USART3_RXC_VECTOR
    sts USART3_CTRLA, r1
    reti

reset:
    clr r1
    out _SFR_IO_ADDR(SREG), r1
    ldi r28, lo8(__stack)
    ldi r29, hi8(__stack)
    out _SFR_IO_ADDR(SPL), r28
    out _SFR_IO_ADDR(SPH), r29

/* libgcc has these in .init4. The compiler asks for them, but assembly with static data may not. */
    .global __do_copy_data, __do_clear_bss

    .section .init9, "ax", @progbits
    jmp main
