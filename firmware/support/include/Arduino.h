/* As much of Arduino's core as a library of algorithms tends to use. There are no pins, the
 * clock stands still, and what is printed is dropped. */
#pragma once

#include <avr/pgmspace.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __AVR__
#include <avr/interrupt.h>
#endif

typedef uint8_t byte;
typedef unsigned int word;
typedef bool boolean;

enum { BIN = 2, OCT = 8, DEC = 10, HEX = 16 };

#define F(text) (text)
#define bit(place) (1UL << (place))
#define bitRead(value, place) (((value) >> (place)) & 1)
#define bitSet(value, place) ((value) |= bit(place))
#define bitClear(value, place) ((value) &= ~bit(place))
#define bitWrite(value, place, on) ((on) ? bitSet(value, place) : bitClear(value, place))
#define lowByte(value) ((uint8_t)(value))
#define highByte(value) ((uint8_t)((value) >> 8))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define constrain(value, low, high) min(max(value, low), high)

/* clang-format off */
static inline unsigned long millis(void) { return 0; }
static inline unsigned long micros(void) { return 0; }
static inline void delay(unsigned long milliseconds) { (void)milliseconds; }
static inline void yield(void) {}

#ifdef __cplusplus
extern "C++" { /* older avr-gcc puts a system header into extern "C" */
struct SilentSerial {
    template <typename... Any> size_t print(Any...) const { return 0; }
    template <typename... Any> size_t println(Any...) const { return 0; }
    template <typename... Any> size_t write(Any...) const { return 0; }
};
static const SilentSerial Serial = {};
}
#endif
/* clang-format on */
