/* The megaAVR 0-series' peripherals, as far as the firmware uses them: the clock's prescaler, ports
 * A and B, USART3, and TCB0 and TCA0 with event channel 0. Addresses are the ATmega4809's. The
 * bench's clock stands for the internal oscillator, whose frequency a fuse sets. */
#include "machine.h"
#include "registers.h"

/* clang-format off */
enum {
    GPIOR0 = 0x001C, GPIOR_COUNT = 4, SLPCTRL_CTRLA = 0x0050, MCLKCTRLB = 0x0061,
    EVSYS_CHANNEL0 = 0x0190, EVSYS_USERTCA0 = 0x01B3,
    PORTA = 0x0400, PORTB = 0x0420, USARTROUTEA = 0x05E2,
    USART_RXDATAL = 0x0860, USART_TXDATAL = 0x0862, USART_STATUS = 0x0864,
    USART_CTRLA = 0x0865, USART_CTRLB, USART_CTRLC, USART_BAUDL, USART_BAUDH,
    TCA_CTRLA = 0x0A00, TCA_EVCTRL = 0x0A09, TCA_CNTL = 0x0A20, TCA_CNTH,
    TCB_CTRLA = 0x0A80, TCB_CNTL = 0x0A8A, TCB_CNTH, TCB_CCMPL, TCB_CCMPH,
};
enum {
    PEN = 0x01, PRESCALER_DIV6 = 0x11, GENERATOR_TCB0 = 0xA0, USER_CHANNEL0 = 1,
    ENABLE = 0x01, CNTEI = 0x01, ROUTE_USART3 = 0xC0, ROUTE_USART3_ALT1 = 0x40,
    RXCIF = 0x80, DREIF = 0x20, RXEN = 0x80, TXEN = 0x40, CLK2X = 0x02, FRAME_8N1 = 0x03,
    TRIGGER_PIN = 0x01, TX_PIN = 0x10, RX_PIN = 0x20,
};
/* clang-format on */

struct timer {
    uint8_t ctrla, temp;
    uint16_t count;
};

struct mega0 {
    uint8_t gpior[GPIOR_COUNT];
    uint64_t unlocked_until, counted_until; /* cycles */
    uint8_t prescaler_change;               /* it divides by 6 after a reset */
    struct port a, b;
    uint8_t route, ctrlb, ctrlc_change, baud[2]; /* CTRLC is 8N1 after a reset */
    struct timer tca, tcb;
    uint16_t tcb_top;
    uint8_t sleep, ctrla; /* only stored, since SLEEP does nothing here */
    uint8_t channel0, tca_user, tca_evctrl;
};

/* TCB0 counts up to its top and starts again at 0. Returns how often it has reached the top. */
static uint64_t advance_tcb(struct mega0 *io, uint64_t cycles) {
    uint16_t to_top = io->tcb_top - io->tcb.count;
    uint32_t period = io->tcb_top + 1u;
    if (cycles < to_top) {
        io->tcb.count += (uint16_t)cycles;
        return 0;
    }
    io->tcb.count = (uint16_t)((io->tcb_top + cycles - to_top) % period);
    return (to_top > 0) + (cycles - to_top) / period;
}

/* The peripherals, with the timers brought up to now. */
static struct mega0 *now(struct machine *m) {
    struct mega0 *io = m->io;
    uint64_t elapsed = m->cpu.cycles - io->counted_until;
    uint64_t events = io->tcb.ctrla ? advance_tcb(io, elapsed) : 0;
    bool connected = io->channel0 == GENERATOR_TCB0 && io->tca_user == USER_CHANNEL0;
    if (io->tca.ctrla)
        io->tca.count += (uint16_t)(!io->tca_evctrl ? elapsed : connected ? events : 0);
    io->counted_until = m->cpu.cycles;
    return io;
}

static void set_prescaler(struct machine *m, uint8_t value) {
    struct mega0 *io = m->io;
    if (value & PEN && value != PRESCALER_DIV6)
        machine_fault(m, "the clock prescaler 0x%02X is not modelled", value);
    else if (m->cpu.cycles < io->unlocked_until)
        io->prescaler_change = value ^ PRESCALER_DIV6;
}

static struct usart usart(const struct machine *m) {
    const struct mega0 *io = m->io;
    double divisor = (io->baud[1] << 8 | io->baud[0]) / 64.0;
    return (struct usart){
        .clock_hz = m->external_hz / ((io->prescaler_change ^ PRESCALER_DIV6) & PEN ? 6 : 1),
        .cycles_per_bit = divisor * (io->ctrlb & CLK2X ? 8 : 16),
        .receives = io->ctrlb & RXEN && !(io->b.dir & RX_PIN),
        .transmits = io->ctrlb & TXEN && io->b.dir & TX_PIN,
        .is_8n1 = !io->ctrlc_change,
        .on_other_pins = (io->route & ROUTE_USART3) != ROUTE_USART3_ALT1,
    };
}

static struct port *port_at(struct mega0 *io, uint16_t address) {
    if (within(address, PORTA, PORT_BYTES))
        return &io->a;
    return within(address, PORTB, PORT_BYTES) ? &io->b : NULL;
}

/* NULL unless the register only stores a byte. */
static uint8_t *plain_register(struct mega0 *io, uint16_t address) {
    switch (address) {
    case EVSYS_CHANNEL0: return &io->channel0;
    case EVSYS_USERTCA0: return &io->tca_user;
    case USARTROUTEA:    return &io->route;
    case SLPCTRL_CTRLA:  return &io->sleep;
    case USART_CTRLA:    return &io->ctrla;
    case USART_CTRLB:    return &io->ctrlb;
    case USART_BAUDL:    return &io->baud[0];
    case USART_BAUDH:    return &io->baud[1];
    case TCA_CTRLA:      return &io->tca.ctrla;
    case TCA_EVCTRL:     return &io->tca_evctrl;
    case TCB_CTRLA:      return &io->tcb.ctrla;
    }
    return within(address, GPIOR0, GPIOR_COUNT) ? &io->gpior[address - GPIOR0] : NULL;
}

static bool read_register(struct machine *m, uint16_t address, uint8_t *value) {
    struct mega0 *io = now(m);
    switch (address) {
    case MCLKCTRLB:     *value = io->prescaler_change ^ PRESCALER_DIV6; return true;
    case TCA_CNTL:
    case TCA_CNTH:      *value = wide_read(io->tca.count, &io->tca.temp, address); return true;
    case TCB_CNTL:
    case TCB_CNTH:      *value = wide_read(io->tcb.count, &io->tcb.temp, address); return true;
    case TCB_CCMPL:
    case TCB_CCMPH:     *value = wide_read(io->tcb_top, &io->tcb.temp, address); return true;
    case USART_CTRLC:   *value = io->ctrlc_change ^ FRAME_8N1; return true;
    case USART_RXDATAL: *value = serial_read(m, usart(m)); return true;
    case USART_STATUS:
        *value =
            (serial_has_byte(m, usart(m)) ? RXCIF : 0) | (serial_may_send(m, usart(m)) ? DREIF : 0);
        return true;
    }
    struct port *port = port_at(io, address);
    uint8_t *stored = port ? port_register(port, address) : plain_register(io, address);
    if (stored)
        *value = *stored;
    return stored;
}

static bool write_register(struct machine *m, uint16_t address, uint8_t value) {
    struct mega0 *io = now(m);
    switch (address) {
    case CCP:           io->unlocked_until = ccp_unlock(m->cpu.cycles, value); return true;
    case MCLKCTRLB:     set_prescaler(m, value); return true;
    case TCA_CNTL:
    case TCA_CNTH:      wide_write(&io->tca.count, &io->tca.temp, address, value); return true;
    case TCB_CNTL:
    case TCB_CNTH:      wide_write(&io->tcb.count, &io->tcb.temp, address, value); return true;
    case TCB_CCMPL:
    case TCB_CCMPH:     wide_write(&io->tcb_top, &io->tcb.temp, address, value); return true;
    case USART_CTRLC:   io->ctrlc_change = value ^ FRAME_8N1; return true;
    case USART_TXDATAL: serial_write(m, usart(m), value); return true;
    }
    struct port *port = port_at(io, address);
    uint8_t *stored = plain_register(io, address);
    if (port)
        port_write(port, address, value);
    if (stored)
        *stored = value;
    if ((io->tca.ctrla | io->tcb.ctrla) & ~ENABLE || io->tca_evctrl & ~CNTEI ||
        io->ctrlb & ~(RXEN | TXEN | CLK2X) || (io->channel0 && io->channel0 != GENERATOR_TCB0))
        machine_fault(m, "the mode 0x%02X of register 0x%04X is not modelled", value, address);
    m->trigger = io->a.dir & io->a.out & TRIGGER_PIN;
    return port || stored;
}

static bool is_timer(uint16_t address) {
    enum { TCA_BYTES = 0x40, TCB_BYTES = 0x10 };
    return within(address, TCA_CTRLA, TCA_BYTES) || within(address, TCB_CTRLA, TCB_BYTES) ||
           address == EVSYS_CHANNEL0 || address == EVSYS_USERTCA0;
}

const struct peripherals mega0_peripherals = {.state_bytes = sizeof(struct mega0),
                                              .read = read_register,
                                              .write = write_register,
                                              .is_timer = is_timer};
