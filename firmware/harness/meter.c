#include "meter.h"
#include "guard.h"
#include "hal.h"
#include "heap.h"
#include "random.h"

#include <string.h>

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

/* The adapter may call the implementation before and after the measured call too. */
static void run_guarded(void (*step)(const struct job *), const struct job *job) {
    guard_run((entry_point)step, job, NULL);
}

static inline __attribute__((always_inline)) void call_guarded(entry_point entry,
                                                               const struct job *job) {
    guard_target = entry;
    guard_run((entry_point)adapter_call, (const void *)guard_entry, job);
}

static SHARED uint32_t timed_call(entry_point entry, const struct job *job) {
    if (layout.guarded) {
        hal_meter_start();
        call_guarded(entry, job);
        return hal_meter_stop();
    }
    hal_meter_start();
    adapter_call(entry, job);
    return hal_meter_stop();
}

void meter_calibrate(const struct job *job) {
    overhead_cycles = timed_call(bare_return, job);
}

uint32_t meter_cycles(const struct job *job) {
    if (!layout.in_place)
        memset(job->output, 0, job->output_bytes);
    for (uint8_t i = 0; i < job->part_count; i++)
        if (!IS_SENT(&job->input[i]))
            memset(job->input[i].start, 0, job->input[i].bytes);
    random_rewind();
    run_guarded(adapter_prepare, job);
    uint32_t cycles = timed_call(adapter_entry(job->operation), job) - overhead_cycles;
    run_guarded(adapter_finish, job);
    return cycles;
}

#if HAL_CAN_REST
/* The entry point lies in another object and is called by its address, so no call can be dropped.
 */
struct lap meter_loop(const struct job *job, uint32_t calls) {
    entry_point entry = adapter_entry(job->operation);
    struct lap lap = {0};
    static uint8_t turn;
    const struct job *given = job;
    struct job twin = *job;
    twin.output += buffers_to_twin();
    for (uint8_t i = 0; i < twin.part_count; i++)
        twin.input[i].start += buffers_to_twin();
    random_rewind();
    run_guarded(adapter_prepare, job);
#ifdef HAL_HAS_CLOCKS
    lap.cycles -= hal_cycles(), lap.nanoseconds -= hal_nanoseconds();
#endif
    while (calls--) {
        job = layout.twin && (turn ^= 1) ? &twin : given;
        random_rewind();
        if (layout.guarded)
            call_guarded(entry, job);
        else
            adapter_call(entry, job);
    }
#ifdef HAL_HAS_CLOCKS
    lap.nanoseconds += hal_nanoseconds(), lap.cycles += hal_cycles();
#endif
    return lap;
}
#endif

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
    call_guarded(entry, job);
    if (HAS_HEAP)
        floor = heap_peak; /* it may have grown */
    for (byte = skip_slabs(floor, top, paint); byte < top && *byte == paint; byte++)
        continue;
    return (uint8_t *)byte;
}

static bool is_painted(const uint8_t *zone, uint8_t paint) {
    for (uint8_t i = 0; i < MARGIN_BYTES; i++)
        if (zone[i] != paint)
            return false;
    return true;
}

static uint32_t clobbered_registers(void) {
    const register_value *change = guard_changes;
    uint32_t found = 0;
    for (uint32_t bit = 1; bit; bit <<= 1)
        if (bit & KEPT_MASK && *change++)
            found |= bit;
    return found;
}

enum status meter_inspect(const struct job *job, uint8_t paint, struct inspection *found) {
    painted_call(note_callers_stack, job, paint, hal_free_end());

    buffers_paint(job, paint);
    random_rewind();
    run_guarded(adapter_prepare, job);
    uint8_t *floor = HAS_HEAP ? heap_peak : buffers_end;
    uint8_t *lowest = painted_call(adapter_entry(job->operation), job, paint, floor);
    found->stack_bytes = lowest < callers_stack ? (uint32_t)(callers_stack - lowest) : 0;
    found->registers = clobbered_registers();
    found->damage = buffers_damage(job, paint);
    run_guarded(adapter_finish, job);

    if (lowest >= (HAS_HEAP ? heap_peak : floor) + MARGIN_BYTES)
        return STATUS_OK;
    /* A long overrun crosses the margin too, but unlike the stack it leaves paint further up. */
    bool overrun = !HAS_HEAP && !is_painted(job->output + job->output_bytes, paint) &&
                   is_painted(floor + HARNESS_STACK, paint);
    return overrun ? STATUS_OUTPUT_OVERRUN : STATUS_STACK_OVERFLOW;
}
