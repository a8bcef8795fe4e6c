/* Free RAM, from low to high: input, output, guard, margin, and what is left for the stack.
 * With a heap it is: heap, margin, the call's stack, input, output, guard, the harness's stack. */
#include "meter.h"
#include "hal.h"
#include "heap.h"

#include <stdbool.h>
#include <string.h>

enum {
    GUARD_BYTES = 16,                    /* a write here came from the output's side */
    MARGIN_BYTES = 16,                   /* a write here came from the stack's side */
    HARNESS_STACK = 64 * sizeof(void *), /* the most that the harness needs below meter_reserve() */
    ALIGNMENT = _Alignof(uint32_t),
};

/* The compiler may not specialise these for one entry point: calibration needs the same code. */
#define SHARED __attribute__((noinline, noclone))

static uint32_t overhead_cycles;
static uint8_t *callers_stack;

static SHARED void bare_return(void) {
}

/* It has no frame of its own. */
static SHARED void note_callers_stack(void) {
    callers_stack = hal_free_end() + HAL_RETURN_BYTES;
}

enum status meter_reserve(struct job *job, uint32_t stack_bytes) {
    uint32_t room = (uint32_t)(hal_free_end() - (HAS_HEAP ? heap_peak : hal_free_start()));
    uint32_t needed = ALIGNMENT - 1 + GUARD_BYTES + MARGIN_BYTES + HARNESS_STACK;

    adapter_size(job);
    needed += (uint32_t)job->input_bytes + job->output_bytes;
    if (job->message_bytes > room || job->ad_bytes > room || stack_bytes > room ||
        needed + stack_bytes > room) {
        *job = (struct job){0};
        return STATUS_NO_ROOM;
    }
    job->input = hal_free_start();
    if (HAS_HEAP)
        job->input += (size_t)(hal_free_end() - needed - job->input) / ALIGNMENT * ALIGNMENT;
    job->output = job->input + job->input_bytes;
    job->output += -(uintptr_t)(job->output + job->header_bytes) % ALIGNMENT;
    return STATUS_OK;
}

static SHARED uint32_t timed_call(entry_point entry, const struct job *job) {
    hal_meter_start();
    adapter_call(entry, job);
    return hal_meter_stop();
}

void meter_calibrate(const struct job *job) {
    overhead_cycles = timed_call(bare_return, job);
}

uint32_t meter_cycles(const struct job *job) {
    memset(job->output, 0, job->output_bytes);
    adapter_prepare(job);
    uint32_t cycles = timed_call(adapter_entry(job->operation), job) - overhead_cycles;
    adapter_finish(job);
    return cycles;
}

#if UINTPTR_MAX > UINT16_MAX
/* A 32-bit chip has a hundred times the RAM to paint, so most of it goes a slab at a time. These
 * have no frame of their own, which would lie in the paint. Both return where they stopped. */
#define INLINE static inline __attribute__((always_inline))
#define EACH_WORD _Pragma("GCC unroll 16") for (unsigned i = 0; i < SLAB_BYTES / 4; i++)

enum { SLAB_BYTES = 64 };
typedef volatile uint32_t __attribute__((may_alias)) word;

INLINE volatile uint8_t *paint_slabs(volatile uint8_t *byte, volatile uint8_t *top, uint8_t paint) {
    for (; byte < top && (uintptr_t)byte % sizeof(word); byte++)
        *byte = paint;
    for (; top - byte >= SLAB_BYTES; byte += SLAB_BYTES)
        EACH_WORD((word *)byte)[i] = paint * 0x01010101u;
    return byte;
}

INLINE volatile uint8_t *skip_slabs(volatile uint8_t *byte, volatile uint8_t *top, uint8_t paint) {
    for (; byte < top && (uintptr_t)byte % sizeof(word); byte++)
        if (*byte != paint)
            return byte;
    for (; top - byte >= SLAB_BYTES; byte += SLAB_BYTES) {
        uint32_t changed = 0;
        EACH_WORD changed |= ((word *)byte)[i] ^ paint * 0x01010101u;
        if (changed)
            break;
    }
    return byte;
}
#else
#define paint_slabs(byte, top, paint) (byte)
#define skip_slabs(byte, top, paint) (byte)
#endif

/* Paints from `floor` up to this frame. Returns the lowest byte that the call changed. */
static SHARED uint8_t *painted_call(entry_point entry, const struct job *job, uint8_t paint,
                                    uint8_t *floor) {
    volatile uint8_t *top = hal_free_end(), *byte;
    for (byte = paint_slabs(floor, top, paint); byte < top; byte++)
        *byte = paint;
    adapter_call(entry, job);
    if (HAS_HEAP)
        floor = heap_peak; /* it may have grown */
    for (byte = skip_slabs(floor, top, paint); byte < top && *byte == paint; byte++)
        continue;
    return (uint8_t *)byte;
}

static bool is_painted(const uint8_t *zone, uint8_t paint) {
    for (uint8_t i = 0; i < GUARD_BYTES; i++)
        if (zone[i] != paint)
            return false;
    return true;
}

enum status meter_stack(const struct job *job, uint8_t paint, uint32_t *depth) {
    uint8_t *guard = job->output + job->output_bytes, *floor = guard + GUARD_BYTES;
    painted_call(note_callers_stack, job, paint, hal_free_end());

    adapter_prepare(job);
    memset(job->output, paint, job->output_bytes + GUARD_BYTES);
    if (HAS_HEAP)
        floor = heap_peak;
    uint8_t *lowest = painted_call(adapter_entry(job->operation), job, paint, floor);
    *depth = lowest < callers_stack ? (uint32_t)(callers_stack - lowest) : 0;
    adapter_finish(job);

    if (HAS_HEAP && !is_painted(guard, paint))
        return STATUS_OUTPUT_OVERRUN;
    if (HAS_HEAP)
        return lowest >= heap_peak + MARGIN_BYTES ? STATUS_OK : STATUS_STACK_OVERFLOW;

    /* A long overrun crosses the margin too, but unlike the stack it leaves paint further up. */
    bool margin_whole = lowest >= floor + MARGIN_BYTES;
    if (!is_painted(guard, paint) && (margin_whole || is_painted(floor + HARNESS_STACK, paint)))
        return STATUS_OUTPUT_OVERRUN;
    return margin_whole ? STATUS_OK : STATUS_STACK_OVERFLOW;
}
