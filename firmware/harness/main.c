/* The harness's commands. docs/internals/protocol.md describes each. */
#include "constructors.h"
#include "hal.h"
#include "heap.h"
#include "meter.h"
#include "random.h"
#include "simpleserial.h"

#include <string.h>

#if HAL_CAN_REST
#include "rest.h"
#endif

enum { SIMPLESERIAL_VERSION = 3, BUILD_ID_BYTES = 8, PIECE_BYTES = 64, JOB_BYTES = 13 };
enum { MOST_ROOM = 200 };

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
    uint8_t bytes[12];
    for (uint8_t i = 0; i < 4 * count; i++)
        bytes[i] = (uint8_t)(values[i / 4] >> 8 * (i % 4));
    return reply(bytes, 4 * count);
}

static job_length length_argument(uint8_t offset) {
    const job_length longest = (job_length)UINT32_MAX;
    return argument(offset) < longest ? (job_length)argument(offset) : longest;
}

static enum status begin_job(void) {
    struct layout wanted = {0};
    memcpy(&wanted, request.data + JOB_BYTES, request.length - JOB_BYTES);
    if (!adapter_entry(request.data[0]) || wanted.room > MOST_ROOM || wanted.in_place > 1)
        return STATUS_BAD_ARGUMENT;
    layout = wanted;
    job = (struct job){request.data[0], .message_bytes = length_argument(1),
                       .ad_bytes = length_argument(5)};
    enum status status = buffers_reserve(&job, argument(9));

    uint32_t sent = 0, results = 0;
    for (uint8_t i = 0; i < job.part_count; i++) {
        sent += IS_SENT(&job.input[i]) ? job.input[i].bytes : 0;
        results += IS_RESULT(&job.input[i]) ? job.input[i].bytes : 0;
    }
    return status ? status : reply_numbers((uint32_t[]){sent, job.output_bytes + results}, 2);
}

static enum status write_input(void) {
    uint32_t offset = argument(0);
    for (uint8_t i = 4; i < request.length; i++) {
        uint8_t *byte = buffers_input(&job, offset++);
        if (!byte)
            return STATUS_BAD_ARGUMENT;
        *byte = request.data[i];
    }
    return reply_numbers(NULL, 0);
}

static enum status report_address(void) {
    if (request.data[0] >= job.part_count)
        return STATUS_BAD_ARGUMENT;
    return reply_numbers(&(uint32_t){(uintptr_t)job.input[request.data[0]].start}, 1);
}

#ifdef WIDE_JOBS
static enum status read_output(void) {
    uint32_t offset = argument(0);
    uint8_t count = 0, *byte;
    while (count < PIECE_BYTES && (byte = buffers_output(&job, offset + count)))
        request.data[++count] = *byte;
    if (!count)
        return STATUS_BAD_ARGUMENT;
    request.data[0] = request.subcommand;
    simpleserial_send('r', request.data, count + 1);
    return STATUS_OK;
}
#else
static enum status read_output(void) {
    uint32_t offset = argument(0);
    if (offset >= job.output_bytes)
        return STATUS_BAD_ARGUMENT;
    size_t rest = job.output_bytes - offset;
    return reply(job.output + offset, rest < PIECE_BYTES ? rest : PIECE_BYTES);
}
#endif

static enum status inspect(void) {
    struct inspection found;
    enum status status = meter_inspect(&job, request.data[0], &found);
    if (status)
        return status;
    const struct damage *d = &found.damage;
    uint32_t damage = (uint32_t)d->parts << 16 | (uint32_t)d->before_output << 8 | d->past_output;
    if (request.command == 'k')
        return reply_numbers((uint32_t[]){found.stack_bytes, found.registers, damage}, 3);
    return d->past_output ? STATUS_OUTPUT_OVERRUN : reply_numbers(&found.stack_bytes, 1);
}

#if HAL_CAN_REST
static enum status loop(void) {
    struct lap lap = meter_loop(&job, argument(0));
    return reply((const uint8_t *)&lap, sizeof lap);
}

static enum status duplicate(void) {
    if (!job.output || !layout.twin)
        return STATUS_BAD_ARGUMENT;
    memcpy(buffers_start + buffers_to_twin(), buffers_start, buffers_to_twin());
    return reply_numbers(NULL, 0);
}

static enum status rest(void) {
    hal_rest();
    return reply_numbers(NULL, 0);
}
#endif

static enum status call(void) {
    if (!job.output)
        return STATUS_BAD_ARGUMENT;
    if (request.command == 't')
        return reply_numbers(&(uint32_t){meter_cycles(&job)}, 1);
#if HAL_CAN_REST
    if (request.command == 'l')
        return loop();
#endif
    if (request.command != 'c')
        return inspect();
    meter_calibrate(&job);
    return reply_numbers(&(uint32_t){0}, 1);
}

#if HAS_HEAP
/* The buffers then lie just below the harness's stack, so the stack steps over them first. */
static enum status call_below_buffers(void) {
    if (!job.output)
        return STATUS_BAD_ARGUMENT;
    volatile uint8_t step[hal_free_end() - buffers_start];
    __asm__ volatile("" : : "r"(step));
    return call();
}

static enum status report_heap(void) {
    return reply_numbers(&(uint32_t){heap_peak - hal_free_start()}, 1);
}
#else
#define call_below_buffers call
#endif

#ifdef WITH_CONSTRUCTORS
static enum status report_constructors(void) {
    return reply_numbers(&constructor_stack_bytes, 1);
}
#endif

#ifdef WITH_RANDOM
static enum status give_coins(void) {
    random_seed(request.data);
    return reply_numbers(NULL, 0);
}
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
    {'n', JOB_BYTES, JOB_BYTES + sizeof layout, begin_job},
    {'m', 4, 4 + PIECE_BYTES, write_input},
    {'c', 0, 0, call_below_buffers},
    {'t', 0, 0, call_below_buffers},
    {'s', 1, 1, call_below_buffers},
    {'o', 4, 4, read_output},
    {'k', 1, 1, call_below_buffers},
    {'a', 1, 1, report_address},
#if HAL_CAN_REST
    {'l', 4, 4, call_below_buffers},
    {'z', 0, 0, rest},
    {'d', 0, 0, duplicate},
#endif
#if HAS_HEAP
    {'h', 0, 0, report_heap},
#endif
#ifdef WITH_CONSTRUCTORS
    {'b', 0, 0, report_constructors},
#endif
#ifdef WITH_RANDOM
    {'g', COINS_BYTES, COINS_BYTES, give_coins},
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
