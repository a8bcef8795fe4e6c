/* An STM32F303 on a ChipWhisperer: the scope's clock, USART1, and a trigger on PA12. The registers
 * have the names of the reference manual, RM0316. */
#include "hal.h"
#include "core.h"

#define RCC_CR REGISTER(0x40021000)
#define RCC_CFGR REGISTER(0x40021004)
#define RCC_AHBENR REGISTER(0x40021014)
#define RCC_APB2ENR REGISTER(0x40021018)
enum { HSEON = 1 << 16, HSERDY = 1 << 17, HSEBYP = 1 << 18, SW_HSE = 1, SWS_HSE = 1 << 2 };
enum { IOPAEN = 1 << 17, USART1EN = 1 << 14 };

#define GPIOA_MODER REGISTER(0x48000000)
#define GPIOA_BSRR REGISTER(0x48000018)
#define GPIOA_AFRH REGISTER(0x48000024)
enum { OUTPUT = 1, ALTERNATE = 2, AF_USART1 = 7 };

#define USART1_CR1 REGISTER(0x40013800)
#define USART1_CR3 REGISTER(0x40013808)
#define USART1_BRR REGISTER(0x4001380C)
#define USART1_ISR REGISTER(0x4001381C)
#define USART1_RDR REGISTER(0x40013824)
#define USART1_TDR REGISTER(0x40013828)
enum { UE = 1, RE = 1 << 2, TE = 1 << 3, OVRDIS = 1 << 12, RXNE = 1 << 5, TXE = 1 << 7 };

enum { TX_PIN = 9, RX_PIN = 10, TRIGGER_PIN = 12, CYCLES_PER_BIT = 32 };

static uint32_t started;

void hal_init(void) {
    RCC_CR |= HSEBYP; /* the pin has a clock on it, not a crystal */
    RCC_CR |= HSEON;
    hal_wait_for(&RCC_CR, HSERDY);
    RCC_CFGR = SW_HSE;
    hal_wait_for(&RCC_CFGR, SWS_HSE);

    RCC_AHBENR |= IOPAEN;
    RCC_APB2ENR |= USART1EN;
    hal_start_counter(); /* which also gives those two clocks the time to start */
    GPIOA_AFRH |= AF_USART1 << 4 * (TX_PIN - 8) | AF_USART1 << 4 * (RX_PIN - 8);
    GPIOA_MODER |= ALTERNATE << 2 * TX_PIN | ALTERNATE << 2 * RX_PIN | OUTPUT << 2 * TRIGGER_PIN;

    USART1_BRR = CYCLES_PER_BIT;
    USART1_CR3 = OVRDIS; /* otherwise one overrun would stop all reception */
    USART1_CR1 = UE | RE | TE;
}

uint8_t hal_read(void) {
    hal_wait_for(&USART1_ISR, RXNE);
    return (uint8_t)USART1_RDR;
}

void hal_write(uint8_t byte) {
    hal_wait_for(&USART1_ISR, TXE);
    USART1_TDR = byte;
}

void hal_meter_start(void) {
    GPIOA_BSRR = 1 << TRIGGER_PIN;
    started = DWT_CYCCNT;
}

uint32_t hal_meter_stop(void) {
    uint32_t now = DWT_CYCCNT;
    GPIOA_BSRR = 1 << (16 + TRIGGER_PIN);
    return now - started;
}
