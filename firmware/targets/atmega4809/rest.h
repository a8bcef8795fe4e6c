/* The idle mode stops the core and leaves the serial port running. start.S has its interrupt. */
#include "registers.h"

static inline void hal_rest(void) {
    USART3_CTRLA = RXCIE;
    SLPCTRL_CTRLA = SEN;
    while (!(USART3_STATUS & RXCIF))
        __asm__ volatile("sei\n sleep\n cli"); /* no interrupt comes between the first two */
    SLPCTRL_CTRLA = 0;
    USART3_CTRLA = 0;
}
