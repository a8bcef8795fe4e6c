#if defined(__AVR__)
#include "guard/avr.inc"
#elif defined(__arm__)
#include "guard/arm.inc"
#elif defined(__aarch64__)
#include "guard/aarch64.inc"
#elif defined(__x86_64__)
#include "guard/x86_64.inc"
#elif defined(__riscv)
#include "guard/riscv.inc"
#elif defined(__XTENSA__)
#include "guard/xtensa.inc"
#else
#error "guard/ has no file for this architecture"
#endif
