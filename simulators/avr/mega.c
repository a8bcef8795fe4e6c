/* The classic ATmega's peripherals, as far as the firmware uses them: port B, USART0, and Timer1
 * with its overflow interrupt. Addresses are the same on the ATmega328P and the ATmega2560. */
#include "machine.h"

/* clang-format off */
enum {
    DDRB = 0x24, PORTB, TIFR1 = 0x36, GPIOR0 = 0x3E, GPIOR1 = 0x4A, GPIOR2, TIMSK1 = 0x6F,
    TCCR1B = 0x81, TCNT1L = 0x84, TCNT1H,
    UCSR0A = 0xC0, UCSR0B, UCSR0C, UBRR0L = 0xC4, UBRR0H, UDR0,
};
enum {
    RXC = 0x80, UDRE = 0x20, RXEN = 0x10, TXEN = 0x08, FRAME_8N1 = 0x06,
    TOV = 0x01, TOIE = 0x01, CLOCK_DIV1 = 1, TRIGGER_PIN = 0x01,
};
/* clang-format on */

struct mega {
    uint8_t gpior[3], ddrb, portb;
    uint8_t ucsrb, ucsrc_change, ubrr[2]; /* UCSR0C is 8N1 after a reset */
    uint8_t tifr, timsk, tccrb, temp;
    uint16_t count;
    uint64_t counted_until; /* cycles */
};

/* The peripherals, with the timer brought up to now. */
static struct mega *now(struct machine *m) {
    struct mega *io = m->io;
    uint64_t count = io->count + (io->tccrb ? m->cpu.cycles - io->counted_until : 0);
    io->count = (uint16_t)count;
    io->tifr |= count >> 16 ? TOV : 0;
    io->counted_until = m->cpu.cycles;
    return io;
}

static struct usart usart(const struct machine *m) {
    const struct mega *io = m->io;
    return (struct usart){
        .clock_hz = m->external_hz,
        .cycles_per_bit = 16 * ((io->ubrr[1] << 8 | io->ubrr[0]) + 1),
        .receives = io->ucsrb & RXEN,
        .transmits = io->ucsrb & TXEN,
        .is_8n1 = !io->ucsrc_change,
    };
}

/* NULL unless the register only stores a byte. */
static uint8_t *plain_register(struct mega *io, uint16_t address) {
    switch (address) {
    case DDRB:   return &io->ddrb;
    case PORTB:  return &io->portb;
    case GPIOR0: return &io->gpior[0];
    case GPIOR1: return &io->gpior[1];
    case GPIOR2: return &io->gpior[2];
    case TIMSK1: return &io->timsk;
    case TCCR1B: return &io->tccrb;
    case TCNT1H: return &io->temp;
    case UCSR0B: return &io->ucsrb;
    case UBRR0L: return &io->ubrr[0];
    case UBRR0H: return &io->ubrr[1];
    default:     return NULL;
    }
}

static bool read_register(struct machine *m, uint16_t address, uint8_t *value) {
    struct mega *io = now(m);
    uint8_t *stored = plain_register(io, address);
    switch (address) {
    case TIFR1:  *value = io->tifr; return true;
    case TCNT1L: *value = (uint8_t)io->count, io->temp = (uint8_t)(io->count >> 8); return true;
    case UCSR0C: *value = io->ucsrc_change ^ FRAME_8N1; return true;
    case UDR0:   *value = serial_read(m, usart(m)); return true;
    case UCSR0A:
        *value =
            (serial_has_byte(m, usart(m)) ? RXC : 0) | (serial_may_send(m, usart(m)) ? UDRE : 0);
        return true;
    }
    if (stored)
        *value = *stored;
    return stored;
}

static bool write_register(struct machine *m, uint16_t address, uint8_t value) {
    struct mega *io = now(m);
    uint8_t *stored = plain_register(io, address);
    switch (address) {
    case TIFR1:  io->tifr &= ~value; return true;
    case TCNT1L: io->count = (uint16_t)(io->temp << 8 | value); return true;
    case UCSR0C: io->ucsrc_change = value ^ FRAME_8N1; return true;
    case UDR0:   serial_write(m, usart(m), value); return true;
    }
    if (stored)
        *stored = value;
    if (io->tccrb > CLOCK_DIV1 || io->timsk & ~TOIE || io->ucsrb & ~(RXEN | TXEN))
        machine_fault(m, "the mode 0x%02X of register 0x%04X is not modelled", value, address);
    m->trigger = io->ddrb & io->portb & TRIGGER_PIN;
    return stored;
}

static uint64_t interrupt_due(struct machine *m) {
    const struct mega *io = now(m);
    if (!io->timsk || !(io->tifr || io->tccrb))
        return UINT64_MAX;
    return m->cpu.cycles + (io->tifr ? 0 : 0x10000 - io->count);
}

static unsigned take_interrupt(struct machine *m) {
    now(m)->tifr = 0;
    return m->device->timer_vector;
}

static bool is_timer(uint16_t address) {
    enum { TIMER1_FIRST = 0x80, TIMER1_LAST = 0x8D };
    return address == TIFR1 || address == TIMSK1 ||
           (address >= TIMER1_FIRST && address <= TIMER1_LAST);
}

const struct peripherals mega_peripherals = {
    sizeof(struct mega), read_register, write_register, is_timer, interrupt_due, take_interrupt};
