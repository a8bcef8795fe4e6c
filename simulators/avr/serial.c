#include "machine.h"

#include <string.h>

enum { BITS_PER_BYTE = 10, POLLS_UNTIL_IDLE = 16, POLLS_UNTIL_SKIP = 4 };

/* An 8N1 receiver loses the stop bit at about this error. */
static const double BAUD_TOLERANCE = 0.04;

static uint64_t byte_cycles(struct usart usart) {
    return (uint64_t)(BITS_PER_BYTE * usart.cycles_per_bit);
}

static uint64_t line_time(const struct machine *m) {
    return m->cpu.cycles + m->serial.skipped_cycles;
}

/* On a real line these give silence or garbage. Here they say why. */
static void check_line(struct machine *m, struct usart usart, bool enabled, const char *part) {
    double baud = usart.clock_hz / usart.cycles_per_bit, host = m->serial.host_baud;
    if (usart.on_other_pins)
        machine_fault(m, "the USART is not routed to the pins that the host is wired to");
    else if (!enabled)
        machine_fault(m, "the USART's %s is not enabled, or its pin points the wrong way", part);
    else if (!usart.is_8n1)
        machine_fault(m, "the USART is not set to asynchronous 8N1");
    else if (baud < host * (1 - BAUD_TOLERANCE) || baud > host * (1 + BAUD_TOLERANCE))
        machine_fault(m, "the USART runs at %.0f baud from a %.0f Hz clock, the host at %.0f baud",
                      baud, usart.clock_hz, host);
}

/* Takes in what has arrived since the firmware last looked. What overruns the FIFO is lost. */
static void catch_up(struct machine *m, struct usart usart) {
    struct serial *s = &m->serial;
    double elapsed_bits =
        (double)(line_time(m) - s->incoming_since) * s->host_baud / usart.clock_hz;
    for (; s->arrived_count < s->incoming_count &&
           BITS_PER_BYTE * (double)(s->arrived_count + 1) <= elapsed_bits;
         s->arrived_count++) {
        check_line(m, usart, usart.receives, "receiver");
        if (s->fifo_count < SERIAL_FIFO_BYTES)
            s->fifo[s->fifo_count++] = s->incoming[s->arrived_count];
    }
}

bool serial_host_send(struct machine *m, const uint8_t *bytes, size_t count) {
    struct serial *s = &m->serial;
    if (s->arrived_count < s->incoming_count || count > SERIAL_LINE_BYTES)
        return false;
    memcpy(s->incoming, bytes, count);
    s->incoming_count = count;
    s->arrived_count = 0;
    s->incoming_since = line_time(m);
    return true;
}

/* Firmware that keeps polling only waits for the line. Unless the bench is looking, the line moves
 * on by half a byte with each poll, which spares simulating most of the wait. */
static void hurry(struct machine *m, struct usart usart) {
    struct serial *s = &m->serial;
    if (++s->polls < POLLS_UNTIL_SKIP || m->trigger || s->is_watched || s->fifo_count)
        return;
    s->skipped_cycles += byte_cycles(usart) / 2;
}

bool serial_has_byte(struct machine *m, struct usart usart) {
    struct serial *s = &m->serial;
    hurry(m, usart);
    catch_up(m, usart);
    bool silent =
        !s->fifo_count && s->arrived_count == s->incoming_count && s->sent_at <= line_time(m);
    s->empty_polls = silent ? s->empty_polls + 1 : 0;
    if (s->empty_polls >= POLLS_UNTIL_IDLE && m->state == RUNNING)
        m->state = IDLE;
    return s->fifo_count > 0;
}

/* One byte may wait while another is shifted out. */
bool serial_may_send(struct machine *m, struct usart usart) {
    return m->serial.sent_at <= line_time(m) + byte_cycles(usart);
}

uint8_t serial_read(struct machine *m, struct usart usart) {
    struct serial *s = &m->serial;
    catch_up(m, usart);
    uint8_t byte = s->fifo[0];
    s->polls = 0;
    if (s->fifo_count)
        memmove(s->fifo, s->fifo + 1, --s->fifo_count);
    return byte;
}

void serial_write(struct machine *m, struct usart usart, uint8_t byte) {
    struct serial *s = &m->serial;
    check_line(m, usart, usart.transmits, "transmitter");
    if (s->outgoing_count == SERIAL_LINE_BYTES)
        machine_fault(m, "the firmware has sent more than %d bytes at once", SERIAL_LINE_BYTES);
    if (m->state == FAULT || !serial_may_send(m, usart))
        return;
    s->sent_at = (s->sent_at > line_time(m) ? s->sent_at : line_time(m)) + byte_cycles(usart);
    s->outgoing[s->outgoing_count++] = byte;
    s->polls = s->empty_polls = 0;
}
