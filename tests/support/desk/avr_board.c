/* avr_board DEVICE FLASH LOADER: an Arduino in simavr, from an external reset on, and no faster
 * than a real one. Standard input is its serial port. FLASH is a file that it maps, and its byte
 * after the chip's flash says whether the core is awake. LOADER is the loader's address. */
#define _DEFAULT_SOURCE
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { CLOCK_HZ = 16000000, SLICE_CYCLES = 4000, MCUSR = 0x54, EXTRF = 2 };

static int is_full;

static void on_output(avr_irq_t *irq, uint32_t byte, void *unused) {
    (void)irq, (void)unused;
    (void)!write(STDIN_FILENO, &(uint8_t){(uint8_t)byte}, 1);
}

static void on_flow(avr_irq_t *irq, uint32_t value, void *full) {
    (void)irq, (void)value;
    is_full = full != NULL;
}

static void skip_sleep(avr_t *avr, avr_cycle_count_t cycles) {
    (void)avr, (void)cycles;
}

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    avr_t *avr = argc == 4 ? avr_make_mcu_by_name(argv[1]) : NULL;
    if (!avr)
        return EXIT_FAILURE;
    avr_init(avr);
    avr->frequency = CLOCK_HZ, avr->sleep = skip_sleep;
    avr->flash =
        mmap(NULL, avr->flashend + 2, PROT_READ | PROT_WRITE, MAP_SHARED, open(argv[2], O_RDWR), 0);
    avr->pc = avr->reset_pc = (avr_flashaddr_t)atoi(argv[3]);
    avr->data[MCUSR] = EXTRF;

    uint32_t no_flags = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
    avr_irq_t *uart = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), 0);
    avr_irq_register_notify(uart + UART_IRQ_OUTPUT, on_output, NULL);
    avr_irq_register_notify(uart + UART_IRQ_OUT_XON, on_flow, NULL);
    avr_irq_register_notify(uart + UART_IRQ_OUT_XOFF, on_flow, avr);

    for (double due = seconds(); getppid() != 1;) {
        avr_cycle_count_t start = avr->cycle;
        while (avr->cycle - start < SLICE_CYCLES)
            if (avr_run(avr) >= cpu_Done)
                return EXIT_FAILURE;
        avr->flash[avr->flashend + 1] = avr->state != cpu_Sleeping;
        for (uint8_t byte; !is_full && read(STDIN_FILENO, &byte, 1) == 1;)
            avr_raise_irq(uart + UART_IRQ_INPUT, byte);
        due += (double)(avr->cycle - start) / CLOCK_HZ;
        double ahead = due - seconds();
        if (ahead > 0.001)
            usleep((useconds_t)(ahead * 1e6));
    }
}
