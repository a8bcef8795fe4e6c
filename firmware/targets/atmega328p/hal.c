/* A classic ATmega, as on an Arduino Uno or Mega: USART0, Timer1, and a trigger on PB0. */
#include "hal.h"

#include <avr/interrupt.h>
#include <avr/io.h>

enum {
    BAUD_SELECT = 3,        /* baud = clock / (16 * (3 + 1)): 250000 at 16 MHz */
    OVERFLOW_TURNS = 12000, /* of time_delay(), in which the timer overflows once */
};

/* The chip cannot cascade its timers, so an interrupt counts the overflows. It always takes the
 * same time, which is taken off the count. The timer does not run while the stack is measured. */
static volatile uint32_t overflows; /* with 16 bits, the result would not wrap at 2^32 */
static uint8_t interrupt_cycles;

ISR(TIMER1_OVF_vect) {
    overflows++;
}

/* Each turn of the loop takes 6 cycles. It is one piece of code, so that nothing else differs. */
static __attribute__((noinline, noclone)) uint32_t time_delay(uint16_t turns) {
    hal_meter_start();
    __asm__ volatile("1: rjmp .+0\n sbiw %0, 1\n brne 1b" : "+w"(turns));
    return hal_meter_stop();
}

void hal_init(void) {
    UBRR0 = BAUD_SELECT;
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = _BV(RXEN0) | _BV(TXEN0);
    TIMSK1 = _BV(TOIE1);
    interrupt_cycles =
        (uint8_t)(time_delay(1 + OVERFLOW_TURNS) - time_delay(1) - 6UL * OVERFLOW_TURNS);
    DDRB = _BV(PB0);
}

uint8_t hal_read(void) {
    loop_until_bit_is_set(UCSR0A, RXC0);
    return UDR0;
}

void hal_write(uint8_t byte) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = byte;
}

__attribute__((noinline)) void hal_meter_start(void) {
    overflows = 0;
    TCNT1 = 0;
    TIFR1 = _BV(TOV1);
    PORTB = _BV(PB0);
    TCCR1B = _BV(CS10);
    sei();
}

__attribute__((noinline)) uint32_t hal_meter_stop(void) {
    cli();
    uint16_t low = TCNT1;
    uint8_t flags = TIFR1;
    TCCR1B = 0;
    PORTB = 0;
    /* An overflow that still waits belongs to the count if it came before the reading. */
    uint32_t high = overflows + (flags & _BV(TOV1) && low < 0x8000);
    return (high << 16 | low) - overflows * interrupt_cycles;
}
