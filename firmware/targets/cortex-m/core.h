/* The registers of an ARMv7-M core that the HALs use, under the architecture manual's names. */
#ifndef CORE_H
#define CORE_H

#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))

#define DWT_CTRL REGISTER(0xE0001000)
#define DWT_CYCCNT REGISTER(0xE0001004)
#define NVIC_ISER0 REGISTER(0xE000E100)
#define NVIC_ICER0 REGISTER(0xE000E180)
#define NVIC_ICPR0 REGISTER(0xE000E280)
#define DEMCR REGISTER(0xE000EDFC)
enum { CYCCNTENA = 1, TRCENA = 1 << 24 };

/* The counter has 32 bits and the core's own clock, so it needs no interrupt. */
static inline void hal_start_counter(void) {
    DEMCR |= TRCENA;
    DWT_CTRL |= CYCCNTENA;
}

static inline void hal_wait_for(volatile uint32_t *status, uint32_t bits) {
    while ((*status & bits) != bits)
        continue;
}

#endif
