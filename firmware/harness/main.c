/* The harness's commands. docs/protocol.md describes each. */
#include "hal.h"
#include "heap.h"
#include "meter.h"
#include "simpleserial.h"

#include <string.h>

enum { SIMPLESERIAL_VERSION = 3, BUILD_ID_BYTES = 8, PIECE_BYTES = 64 };

extern const uint8_t build_id[BUILD_ID_BYTES];

static struct request request;
static struct job job;

static uint32_t argument(uint8_t offset) {
    uint32_t value = 0;
    for (uint8_t i = 4; i--;)
        value = value << 8 | request.data[offset + i];
    return value;
}

/* A reply starts with the request's subcommand, by which the host tells it from a stale one. */
static enum status reply(const uint8_t *bytes, uint8_t count) {
    request.data[0] = request.subcommand;
    memcpy(request.data + 1, bytes, count);
    simpleserial_send('r', request.data, count + 1);
    return STATUS_OK;
}

static enum status reply_numbers(const uint32_t *values, uint8_t count) {
    uint8_t bytes[8];
    for (uint8_t i = 0; i < 4 * count; i++)
        bytes[i] = (uint8_t)(values[i / 4] >> 8 * (i % 4));
    return reply(bytes, 4 * count);
}

static size_t length_argument(uint8_t offset) {
    return argument(offset) < SIZE_MAX ? (size_t)argument(offset) : SIZE_MAX;
}

static enum status begin_job(void) {
    if (!adapter_entry(request.data[0]))
        return STATUS_BAD_ARGUMENT;
    job = (struct job){request.data[0], .message_bytes = length_argument(1),
                       .ad_bytes = length_argument(5)};
    enum status status = meter_reserve(&job, argument(9));
    return status ? status : reply_numbers((uint32_t[]){job.input_bytes, job.output_bytes}, 2);
}

static enum status write_input(void) {
    uint32_t offset = argument(0);
    uint8_t count = request.length - 4;
    if (offset > job.input_bytes || count > job.input_bytes - offset)
        return STATUS_BAD_ARGUMENT;
    memcpy(job.input + offset, request.data + 4, count);
    return reply_numbers(NULL, 0);
}

static enum status read_output(void) {
    uint32_t offset = argument(0);
    if (offset >= job.output_bytes)
        return STATUS_BAD_ARGUMENT;
    size_t rest = job.output_bytes - offset;
    return reply(job.output + offset, rest < PIECE_BYTES ? rest : PIECE_BYTES);
}

static enum status call(void) {
    uint32_t result = 0;
    enum status status = STATUS_OK;

    if (!job.output)
        return STATUS_BAD_ARGUMENT;
    if (request.command == 'c')
        meter_calibrate(&job);
    else if (request.command == 't')
        result = meter_cycles(&job);
    else
        status = meter_stack(&job, request.data[0], &result);
    return status ? status : reply_numbers(&result, 1);
}

#if HAS_HEAP
/* The buffers then lie just below the harness's stack, so the stack steps over them first. */
static enum status call_below_buffers(void) {
    if (!job.output)
        return STATUS_BAD_ARGUMENT;
    volatile uint8_t step[hal_free_end() - job.input];
    __asm__ volatile("" : : "r"(step));
    return call();
}

static enum status report_heap(void) {
    return reply_numbers(&(uint32_t){heap_peak - hal_free_start()}, 1);
}
#else
#define call_below_buffers call
#endif

static enum status identify(void) {
    return reply(build_id, BUILD_ID_BYTES);
}

static enum status report_version(void) {
    simpleserial_send('r', &(uint8_t){SIMPLESERIAL_VERSION}, 1);
    return STATUS_OK;
}

static enum status list_commands(void);

static const struct command {
    uint8_t name, shortest, longest;
    enum status (*run)(void);
} commands[] = {
    {'v', 0, 0, report_version},
    {'w', 0, 0, list_commands},
    {'i', 0, 0, identify},
    {'n', 13, 13, begin_job},
    {'m', 4, 4 + PIECE_BYTES, write_input},
    {'c', 0, 0, call_below_buffers},
    {'t', 0, 0, call_below_buffers},
    {'s', 1, 1, call_below_buffers},
    {'o', 4, 4, read_output},
#if HAS_HEAP
    {'h', 0, 0, report_heap},
#endif
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static enum status list_commands(void) {
    for (uint8_t i = 0; i < COMMAND_COUNT; i++)
        request.data[i] = commands[i].name;
    simpleserial_send('r', request.data, COMMAND_COUNT);
    return STATUS_OK;
}

static enum status dispatch(void) {
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++) {
        if (command->name != request.command)
            continue;
        if (request.length < command->shortest || request.length > command->longest)
            return STATUS_BAD_LENGTH;
        return command->run();
    }
    return STATUS_UNKNOWN_COMMAND;
}

int main(void) {
    hal_init();
    for (;;) {
        uint8_t status = simpleserial_receive(&request);
        if (status == STATUS_OK)
            status = dispatch();
        simpleserial_send('e', &status, 1);
    }
}
