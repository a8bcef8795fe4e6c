/* An ATSAM3X8E on an Arduino Due: the UART behind its programming port, and the core's counter. */
#include "hal.h"
#include "registers.h"

enum {
    TRIGGER_PIN = 1 << 25,         /* PB25, the board's D2 */
    SERIAL_PINS = 1 << 8 | 1 << 9, /* PA8 and PA9, which the UART has once the port lets go */
    BAUD_DIVISOR = 21,             /* baud = clock / (16 * 21): 250000 at 84 MHz */
};

static uint32_t started;

static void hal_select_clock(uint32_t choice) {
    PMC_MCKR = choice;
    hal_wait_for(&PMC_SR, MCKRDY);
}

/* The crystal's 12 MHz times 14, halved. The data sheet asks for the prescaler before the source.
 */
static void hal_run_at_84_mhz(void) {
    EEFC0_FMR = 4 * FWS;
    EEFC1_FMR = 4 * FWS;
    const uint32_t crystal_on = KEY | 8 * MOSCXTST | MOSCRCEN | MOSCXTEN;
    CKGR_MOR = crystal_on;
    hal_wait_for(&PMC_SR, MOSCXTS);
    CKGR_MOR = crystal_on | MOSCSEL;
    hal_wait_for(&PMC_SR, MOSCSELS);
    CKGR_PLLAR = ONE | (14 - 1) * MULA | 63 * PLLACOUNT | 1 * DIVA;
    hal_wait_for(&PMC_SR, LOCKA);
    hal_select_clock(PRES_CLK_2 | CSS_MAIN_CLK);
    hal_select_clock(PRES_CLK_2 | CSS_PLLA_CLK);
}

void hal_init(void) {
    WDT_MR = WDDIS; /* it runs from the reset on, and would restart the chip after 16 s */
    hal_run_at_84_mhz();
    hal_start_counter();
    PMC_PCER0 = 1 << ID_UART;
    PIOA_PDR = SERIAL_PINS;
    UART_MR = PAR_NO;
    UART_BRGR = BAUD_DIVISOR;
    UART_CR = RXEN | TXEN;
    PIOB_OER = TRIGGER_PIN;
}

uint8_t hal_read(void) {
    hal_wait_for(&UART_SR, RXRDY);
    return (uint8_t)UART_RHR;
}

void hal_write(uint8_t byte) {
    hal_wait_for(&UART_SR, TXRDY);
    UART_THR = byte;
}

void hal_meter_start(void) {
    PIOB_SODR = TRIGGER_PIN;
    started = DWT_CYCCNT;
}

uint32_t hal_meter_stop(void) {
    uint32_t now = DWT_CYCCNT;
    PIOB_CODR = TRIGGER_PIN;
    return now - started;
}
