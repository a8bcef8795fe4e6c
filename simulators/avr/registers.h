/* The kinds of register that the XMEGA and the megaAVR 0-series have in common. */
#ifndef REGISTERS_H
#define REGISTERS_H

#include <stdbool.h>
#include <stdint.h>

static inline bool within(uint16_t address, uint16_t first, uint16_t count) {
    return address >= first && address < first + count;
}

/* The key, written to CCP, opens the protected registers for a moment. */
enum { CCP = 0x0034, CCP_IOREG = 0xD8, CCP_CYCLES = 4 };

/* The cycle at which they close again. */
static inline uint64_t ccp_unlock(uint64_t cycle, uint8_t key) {
    return key == CCP_IOREG ? cycle + 1 + CCP_CYCLES : 0;
}

/* DIR and OUT are each followed by their SET, CLR and TGL. */
enum { PORT_OUT = 4, PORT_BYTES = 8 };

struct port {
    uint8_t dir, out;
};

static inline uint8_t *port_register(struct port *port, uint16_t address) {
    return address & PORT_OUT ? &port->out : &port->dir;
}

static inline void port_write(struct port *port, uint16_t address, uint8_t value) {
    uint8_t *stored = port_register(port, address);
    const uint8_t written[4] = {value, *stored | value, *stored & ~value, *stored ^ value};
    *stored = written[address % 4];
}

/* A 16-bit register goes through its timer's TEMP: read the low byte first, and write it first. */
static inline uint8_t wide_read(uint16_t wide, uint8_t *temp, uint16_t address) {
    if (address % 2)
        return *temp;
    *temp = (uint8_t)(wide >> 8);
    return (uint8_t)wide;
}

static inline void wide_write(uint16_t *wide, uint8_t *temp, uint16_t address, uint8_t value) {
    if (address % 2)
        *wide = (uint16_t)(value << 8 | *temp);
    else
        *temp = value;
}

#endif
