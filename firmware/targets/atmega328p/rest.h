/* The idle mode stops the core and leaves the serial port running, whose interrupt ends it. */
#include <avr/interrupt.h>
#include <avr/sleep.h>

#ifndef USART0_RX_vect
#define USART0_RX_vect USART_RX_vect
#endif

ISR(USART0_RX_vect) {
    UCSR0B = _BV(RXEN0) | _BV(TXEN0);
}

static inline void hal_rest(void) {
    cli();
    UCSR0B |= _BV(RXCIE0);
    sleep_enable();
    sei(); /* no interrupt comes before the next instruction, so none is missed */
    sleep_cpu();
    cli();
    sleep_disable();
}
