/* The XMEGA's peripherals, as far as the firmware uses them: the clock system, ports A and C,
 * USARTC0, and TCC0 and TCC1 with event channel 0. Addresses are those of avr-libc's headers. */
#include "machine.h"
#include "registers.h"

/* clang-format off */
enum {
    GPIO0 = 0x0000, GPIO3 = 0x0003, CLK_CTRL = 0x0040,
    OSC_CTRL = 0x0050, OSC_STATUS, OSC_XOSCCTRL, OSC_PLLCTRL = 0x0055,
    EVSYS_CH0MUX = 0x0180, PORTA = 0x0600, PORTC = 0x0640, TCC0 = 0x0800, TCC1 = 0x0840,
    USART_DATA = 0x08A0, USART_STATUS, USART_CTRLB = 0x08A4, USART_CTRLC, USART_BAUDA, USART_BAUDB,
};
enum { TC_CTRLA = 0x00, TC_CNTL = 0x20, TC_CNTH, TC_BYTES = 0x40 };
enum {
    SCLKSEL_RC2M = 0, SCLKSEL_XOSC = 3, RC2M = 0x01, XOSC = 0x08,
    CLKSEL_OFF = 0, CLKSEL_DIV1 = 1, CLKSEL_EVCH0 = 8, CHMUX_TCC0_OVF = 0xC0,
    RXCIF = 0x80, DREIF = 0x20, RXEN = 0x10, TXEN = 0x08, CLK2X = 0x04, FRAME_8N1 = 0x03,
    TRIGGER_PIN = 0x01, RX_PIN = 0x04, TX_PIN = 0x08,
};
/* clang-format on */

struct timer {
    uint8_t clksel, temp;
    uint16_t count;
};

struct xmega {
    uint8_t gpio[4];
    uint64_t unlocked_until, counted_until; /* cycles */
    uint8_t sclksel, xoscctrl, pllctrl, ch0mux;
    bool xosc_enabled, rc2m_disabled;
    struct port a, c;
    struct timer timers[2];
    uint8_t ctrlb, ctrlc_change, baud_a, baud_b; /* CTRLC is 8N1 after a reset */
};

static uint8_t oscillators_enabled(const struct xmega *x) {
    return (x->rc2m_disabled ? 0 : RC2M) | (x->xosc_enabled ? XOSC : 0);
}

/* The board has no crystal, so only XOSCCTRL = 0, an external clock, can become ready. */
static uint8_t oscillators_ready(const struct machine *m) {
    const struct xmega *x = m->io;
    return oscillators_enabled(x) & (m->external_hz > 0 && !x->xoscctrl ? RC2M | XOSC : RC2M);
}

static void select_clock(struct machine *m, uint8_t source) {
    struct xmega *x = m->io;
    if (source != SCLKSEL_RC2M && source != SCLKSEL_XOSC)
        machine_fault(m, "clock source %u is not modelled", source);
    else if (m->cpu.cycles < x->unlocked_until && oscillators_ready(m) & (source ? XOSC : RC2M))
        x->sclksel = source;
}

/* The oscillator that clocks the CPU cannot be stopped. */
static void enable_oscillators(struct machine *m, uint8_t value) {
    struct xmega *x = m->io;
    if (value & ~(RC2M | XOSC))
        machine_fault(m, "oscillators 0x%02X are not modelled", value);
    x->xosc_enabled = value & XOSC || x->sclksel == SCLKSEL_XOSC;
    x->rc2m_disabled = !(value & RC2M) && x->sclksel != SCLKSEL_RC2M;
}

static struct usart usart(const struct machine *m) {
    const struct xmega *x = m->io;
    double select = (x->baud_b & 0x0F) << 8 | x->baud_a;
    int scale = ((x->baud_b >> 4) ^ 8) - 8;
    double divisor = scale >= 0 ? (select + 1) * (1 << scale) : select / (1 << -scale) + 1;
    return (struct usart){
        .clock_hz = x->sclksel == SCLKSEL_XOSC ? m->external_hz : 2e6,
        .cycles_per_bit = divisor * (x->ctrlb & CLK2X ? 8 : 16),
        .receives = x->ctrlb & RXEN && !(x->c.dir & RX_PIN),
        .transmits = x->ctrlb & TXEN && x->c.dir & TX_PIN,
        .is_8n1 = !x->ctrlc_change,
    };
}

static struct port *port_at(struct xmega *x, uint16_t address) {
    if (within(address, PORTA, PORT_BYTES))
        return &x->a;
    return within(address, PORTC, PORT_BYTES) ? &x->c : NULL;
}

/* Brings both counters up to now, and returns the one at this address. */
static struct timer *timer_at(struct machine *m, uint16_t address) {
    struct xmega *x = m->io;
    uint64_t elapsed = m->cpu.cycles - x->counted_until, events = 0;
    for (struct timer *t = x->timers; t < x->timers + 2; t++) {
        uint64_t count = t->count + (t->clksel == CLKSEL_DIV1    ? elapsed
                                     : t->clksel == CLKSEL_EVCH0 ? events
                                                                 : 0);
        t->count = (uint16_t)count;
        events = x->ch0mux == CHMUX_TCC0_OVF ? count >> 16 : 0;
    }
    x->counted_until = m->cpu.cycles;
    return &x->timers[address >= TCC1];
}

static bool read_timer(struct timer *t, unsigned offset, uint8_t *value) {
    switch (offset) {
    case TC_CTRLA: *value = t->clksel; return true;
    case TC_CNTL:
    case TC_CNTH:  *value = wide_read(t->count, &t->temp, offset); return true;
    default:       return false;
    }
}

static bool write_timer(struct machine *m, struct timer *t, unsigned offset, uint8_t value) {
    if (offset == TC_CTRLA && value > CLKSEL_DIV1 && value != CLKSEL_EVCH0)
        machine_fault(m, "timer clock source %u is not modelled", value);
    switch (offset) {
    case TC_CTRLA: t->clksel = value; return true;
    case TC_CNTL:
    case TC_CNTH:  wide_write(&t->count, &t->temp, offset, value); return true;
    default:       return false;
    }
}

/* NULL unless the register only stores a byte. */
static uint8_t *plain_register(struct machine *m, uint16_t address) {
    struct xmega *x = m->io;
    switch (address) {
    case OSC_XOSCCTRL: return &x->xoscctrl;
    case OSC_PLLCTRL:  return &x->pllctrl;
    case EVSYS_CH0MUX: return timer_at(m, TCC0), &x->ch0mux;
    case USART_CTRLB:  return &x->ctrlb;
    case USART_BAUDA:  return &x->baud_a;
    case USART_BAUDB:  return &x->baud_b;
    default:           return address <= GPIO3 ? &x->gpio[address - GPIO0] : NULL;
    }
}

static bool read_register(struct machine *m, uint16_t address, uint8_t *value) {
    struct xmega *x = m->io;
    switch (address) {
    case CLK_CTRL:     *value = x->sclksel; return true;
    case OSC_CTRL:     *value = oscillators_enabled(x); return true;
    case OSC_STATUS:   *value = oscillators_ready(m); return true;
    case USART_CTRLC:  *value = x->ctrlc_change ^ FRAME_8N1; return true;
    case USART_DATA:   *value = serial_read(m, usart(m)); return true;
    case USART_STATUS: {
        struct usart now = usart(m);
        *value = (serial_has_byte(m, now) ? RXCIF : 0) | (serial_may_send(m, now) ? DREIF : 0);
        return true;
    }
    }
    if (within(address, TCC0, 2 * TC_BYTES))
        return read_timer(timer_at(m, address), address % TC_BYTES, value);
    struct port *port = port_at(x, address);
    uint8_t *stored = port ? port_register(port, address) : plain_register(m, address);
    if (stored)
        *value = *stored;
    return stored;
}

static bool write_register(struct machine *m, uint16_t address, uint8_t value) {
    struct xmega *x = m->io;
    switch (address) {
    case CLK_CTRL:    select_clock(m, value); return true;
    case OSC_CTRL:    enable_oscillators(m, value); return true;
    case USART_CTRLC: x->ctrlc_change = value ^ FRAME_8N1; return true;
    case USART_DATA:  serial_write(m, usart(m), value); return true;
    case CCP:         x->unlocked_until = ccp_unlock(m->cpu.cycles, value); return true;
    }
    if (within(address, TCC0, 2 * TC_BYTES))
        return write_timer(m, timer_at(m, address), address % TC_BYTES, value);
    struct port *port = port_at(x, address);
    uint8_t *stored = plain_register(m, address);
    if (port)
        port_write(port, address, value);
    if (stored)
        *stored = value;
    m->trigger = x->a.dir & x->a.out & TRIGGER_PIN;
    return port || stored;
}

static bool is_timer(uint16_t address) {
    return within(address, TCC0, 2 * TC_BYTES) || address == EVSYS_CH0MUX;
}

const struct peripherals xmega_peripherals = {.state_bytes = sizeof(struct xmega),
                                              .read = read_register,
                                              .write = write_register,
                                              .is_timer = is_timer};
