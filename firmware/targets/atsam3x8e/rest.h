/* A pending interrupt wakes the core even while interrupts are masked, so it needs no handler. */
#include "registers.h"

static inline void hal_rest(void) {
    __asm__ volatile("cpsid i");
    UART_IER = RXRDY;
    NVIC_ISER0 = 1 << ID_UART;
    while (!(UART_SR & RXRDY))
        __asm__ volatile("wfi");
    UART_IDR = RXRDY;
    NVIC_ICER0 = 1 << ID_UART;
    NVIC_ICPR0 = 1 << ID_UART;
}
