/* A USART and the 8N1 line to the host, at the level of bytes and their timing. */
#ifndef SERIAL_H
#define SERIAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SERIAL_LINE_BYTES = 4096, /* that can wait in each direction */
    SERIAL_FIFO_BYTES = 3,    /* two in the buffer and one in the shift register */
};

/* What the chip's registers amount to. */
struct usart {
    double clock_hz, cycles_per_bit;
    bool receives, transmits, is_8n1, on_other_pins;
};

struct serial {
    double host_baud;
    uint8_t incoming[SERIAL_LINE_BYTES], fifo[SERIAL_FIFO_BYTES], outgoing[SERIAL_LINE_BYTES];
    size_t incoming_count, arrived_count, fifo_count, outgoing_count;
    uint64_t skipped_cycles;          /* by which the line's time is ahead of the CPU's */
    uint64_t incoming_since, sent_at; /* in the line's time */
    unsigned polls, empty_polls;      /* since the last byte; and of a silent line */
    bool is_watched;                  /* a trace is being recorded, so no wait may be cut short */
};

struct machine;

/* The host starts to send. Returns false if the line is still busy or the bytes are too many. */
bool serial_host_send(struct machine *m, const uint8_t *bytes, size_t count);

/* For the status register. Firmware that keeps polling a silent line makes the machine IDLE. */
bool serial_has_byte(struct machine *m, struct usart usart);
bool serial_may_send(struct machine *m, struct usart usart);

uint8_t serial_read(struct machine *m, struct usart usart);
void serial_write(struct machine *m, struct usart usart, uint8_t byte);

#endif
