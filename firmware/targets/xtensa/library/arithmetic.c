/* The routines that Debian's libgcc leaves out, because an ESP8266 has them in its mask ROM. They
 * are weak, so that other code may bring its own. */
#include <stdint.h>

#define ROUTINE __attribute__((weak))

ROUTINE uint64_t __umulsidi3(uint32_t a, uint32_t b) {
    uint32_t a_low = a & 0xFFFF, a_high = a >> 16, b_low = b & 0xFFFF, b_high = b >> 16;
    uint32_t first = a_high * b_low + (a_low * b_low >> 16);
    uint32_t second = a_low * b_high + (first & 0xFFFF);
    uint32_t high = a_high * b_high + (first >> 16) + (second >> 16);
    return (uint64_t)high << 32 | a * b;
}

ROUTINE uint64_t __muldi3(uint64_t a, uint64_t b) {
    uint32_t across = (uint32_t)a * (uint32_t)(b >> 32) + (uint32_t)(a >> 32) * (uint32_t)b;
    return __umulsidi3((uint32_t)a, (uint32_t)b) + ((uint64_t)across << 32);
}

/* Long division. It returns the quotient, and leaves the remainder in *rest. */
#define DIVISION(name, type, leading_zeros)                                                        \
    static inline type name(type *rest, type divisor) {                                            \
        type quotient = 0;                                                                         \
        if (divisor && *rest >= divisor) {                                                         \
            int steps = leading_zeros(divisor) - leading_zeros(*rest);                             \
            for (divisor <<= steps; steps-- >= 0; divisor >>= 1) {                                 \
                quotient <<= 1;                                                                    \
                if (*rest >= divisor)                                                              \
                    *rest -= divisor, quotient++;                                                  \
            }                                                                                      \
        }                                                                                          \
        return quotient;                                                                           \
    }

DIVISION(divide_32, uint32_t, __builtin_clz)
DIVISION(divide_64, uint64_t, __builtin_clzll)

ROUTINE uint32_t __udivsi3(uint32_t a, uint32_t b) {
    return divide_32(&a, b);
}

ROUTINE uint32_t __umodsi3(uint32_t a, uint32_t b) {
    divide_32(&a, b);
    return a;
}

ROUTINE uint64_t __udivdi3(uint64_t a, uint64_t b) {
    return divide_64(&a, b);
}

ROUTINE uint64_t __umoddi3(uint64_t a, uint64_t b) {
    divide_64(&a, b);
    return a;
}

ROUTINE int32_t __divsi3(int32_t a, int32_t b) {
    uint32_t size =
        __udivsi3(a < 0 ? -(uint32_t)a : (uint32_t)a, b < 0 ? -(uint32_t)b : (uint32_t)b);
    return (int32_t)((a < 0) != (b < 0) ? -size : size);
}

ROUTINE int64_t __divdi3(int64_t a, int64_t b) {
    uint64_t size =
        __udivdi3(a < 0 ? -(uint64_t)a : (uint64_t)a, b < 0 ? -(uint64_t)b : (uint64_t)b);
    return (int64_t)((a < 0) != (b < 0) ? -size : size);
}
