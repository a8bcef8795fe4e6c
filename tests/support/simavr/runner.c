/* runner DEVICE IMAGE.bin [REQUEST.hex ...]: runs an image in simavr, our independent oracle.
 * Without requests it runs to a jump to itself and prints what avrsim's `state` prints.
 * Otherwise it sends each request to USART0 and prints the two frames that answer it. */
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static int frames;

static void step(avr_t *avr) {
    int state = avr_run(avr);
    if (state == cpu_Crashed || state == cpu_Done)
        exit(EXIT_FAILURE);
}

static void print_bytes(const uint8_t *bytes, int count) {
    putchar(' ');
    for (int i = 0; i < count; i++)
        printf("%02x", bytes[i]);
}

static void run_to_the_end(avr_t *avr) {
    for (avr_flashaddr_t before = 1; before != avr->pc; step(avr))
        before = avr->pc;
    unsigned sreg = 0;
    for (int bit = 0; bit < 8; bit++)
        sreg |= (unsigned)!!avr->sreg[bit] << bit;
    printf("%" PRIu64 " %u %u %u", avr->cycle, avr->pc, avr->data[R_SPL] | avr->data[R_SPH] << 8,
           sreg);
    print_bytes(avr->data, 32);
    print_bytes(avr->data + avr->ioend + 1, avr->ramend - avr->ioend);
}

static void on_output(avr_irq_t *irq, uint32_t byte, void *unused) {
    (void)irq, (void)unused;
    printf("%02x", byte);
    frames += !byte;
}

static void run_for(avr_t *avr, int cycles) {
    for (avr_cycle_count_t end = avr->cycle + cycles; avr->cycle < end;)
        step(avr);
}

static void converse(avr_t *avr, char **requests) {
    uint32_t no_flags = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
    avr_irq_t *uart = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), 0);
    avr_irq_register_notify(uart + UART_IRQ_OUTPUT, on_output, NULL);
    for (; *requests; requests++) {
        unsigned byte;
        frames = 0;
        for (const char *hex = *requests; sscanf(hex, "%2x", &byte) == 1; hex += 2) {
            run_for(avr, 20000);
            avr_raise_irq(uart + UART_IRQ_INPUT, byte);
        }
        while (frames < 2)
            step(avr);
        putchar('\n');
    }
}

int main(int argc, char **argv) {
    avr_t *avr = argc > 2 ? avr_make_mcu_by_name(argv[1]) : NULL;
    FILE *image = avr ? fopen(argv[2], "rb") : NULL;
    if (!image)
        return EXIT_FAILURE;
    avr_init(avr);
    avr->frequency = 16000000;
    if (!fread(avr->flash, 1, avr->flashend + 1, image))
        return EXIT_FAILURE;
    if (argc == 3)
        run_to_the_end(avr);
    else
        converse(avr, argv + 3);
    return EXIT_SUCCESS;
}
