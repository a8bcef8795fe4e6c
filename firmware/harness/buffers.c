/* Free RAM, from low to high: the input's parts, the output, a margin, and the stack.
 * With a heap it is: the heap, a margin, the call's stack, the buffers, the harness's stack. */
#include "buffers.h"
#include "hal.h"
#include "heap.h"

#include <string.h>

enum { GUARD_BYTES = 16 }; /* after the output, beyond the room */
#ifdef __linux__
enum { ALIGNMENT = 16 }; /* as malloc() would give it */
#else
enum { ALIGNMENT = 4 };
#endif

struct layout layout;
uint8_t *buffers_start, *buffers_end;
static unsigned checksums[MOST_PARTS];

static size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

static uint32_t placed(uint32_t at, bool odd) {
    return (at + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT + odd;
}

/* The parts that have a buffer of their own. */
static uint8_t separate_parts(const struct job *job) {
    return job->part_count - layout.in_place;
}

/* Returns the bytes that the buffers take. The pointers are good only if they fit. */
static uint32_t lay_out(struct job *job, uintptr_t start) {
    struct part *part = job->input;
    uint32_t at = layout.room;
    for (uint8_t i = 0; i < separate_parts(job); i++, part++) {
        at = placed(at, layout.odd >> i & 1);
        part->start = (uint8_t *)(start + (uintptr_t)at);
        at = at + part->bytes + layout.room;
    }
    at = placed(at + layout.room + job->header_bytes, layout.odd & ODD_OUTPUT);
    job->output = (uint8_t *)(start + (uintptr_t)at - job->header_bytes);

    size_t bytes = job->output_bytes - job->header_bytes;
    if (layout.in_place) {
        part->start = job->output + job->header_bytes;
        bytes = larger(bytes, part->bytes);
    }
#if HAL_CAN_REST
    if (layout.twin)
        return 2 * placed(at + bytes + layout.room + GUARD_BYTES, false);
#endif
    return at + bytes + layout.room + GUARD_BYTES;
}

/* Whether a length is so large that the sizes have wrapped. Those of a wide job cannot. */
#ifdef WIDE_JOBS
#define overflows(job, spare) false
#else
#define overflows(job, spare) ((job)->message_bytes > (spare) || (job)->ad_bytes > (spare))
#endif

enum status buffers_reserve(struct job *job, uint32_t stack_bytes) {
    uintptr_t start = (uintptr_t)(HAS_HEAP ? heap_peak : hal_free_start());
    uint32_t spare = (uintptr_t)hal_free_end() - start;

    adapter_size(job);
    struct part *last = &job->input[job->part_count - 1];
    last->bytes -= layout.cut < last->bytes ? layout.cut : last->bytes;
    uint32_t bytes = lay_out(job, start), needed = ALIGNMENT + bytes + MARGIN_BYTES + HARNESS_STACK;
    if (overflows(job, spare) || stack_bytes > spare || needed + stack_bytes > spare) {
        *job = (struct job){0};
        return STATUS_NO_ROOM;
    }
    if (HAS_HEAP)
        start += spare - needed;
    start += -start % ALIGNMENT;
    lay_out(job, start);
    buffers_start = (uint8_t *)start, buffers_end = buffers_start + bytes;
    return STATUS_OK;
}

uint8_t *buffers_input(const struct job *job, uint32_t offset) {
    for (const struct part *part = job->input; part < job->input + job->part_count; part++) {
        if (!IS_SENT(part))
            continue;
        if (offset < part->bytes)
            return part->start + offset;
        offset -= part->bytes;
    }
    return NULL;
}

#ifdef WIDE_JOBS
uint8_t *buffers_output(const struct job *job, uint32_t offset) {
    if (offset < job->output_bytes)
        return job->output + offset;
    offset -= job->output_bytes;
    for (const struct part *part = job->input; part < job->input + job->part_count; part++) {
        if (!part->is_result)
            continue;
        if (offset < part->bytes)
            return part->start + offset;
        offset -= part->bytes;
    }
    return NULL;
}
#endif

/* The call may write there. */
#define IS_IN_RESULT(part, byte)                                                                   \
    (IS_RESULT(part) && (size_t)((byte) - (part)->start) < (part)->bytes)

/* Of a part and the room after it. The first part also has the room before it. */
static unsigned checksum(const struct job *job, uint8_t index) {
    const uint8_t *byte = index ? job->input[index].start : buffers_start;
    const uint8_t *end =
        index + 1 < job->part_count ? job->input[index + 1].start : job->output - layout.room;
    unsigned sum = 0;
    while (byte < end) {
        if (IS_IN_RESULT(&job->input[index], byte))
            byte += job->input[index].bytes;
        else
            sum = (sum << 5) + sum + *byte++;
    }
    return sum;
}

void buffers_paint(const struct job *job, uint8_t paint) {
    uint8_t *gap = buffers_start;
    for (const struct part *part = job->input; part < job->input + job->part_count; part++) {
        memset(gap, paint, (size_t)(part->start - gap));
        gap = part->start + (IS_SENT(part) ? part->bytes : 0);
    }
    memset(gap, paint, (size_t)(buffers_end - gap));
    for (uint8_t i = 0; i < job->part_count; i++)
        checksums[i] = checksum(job, i);
}

/* How far from `edge` the paint has changed, looking `count` bytes in one direction. */
static uint8_t reach(const uint8_t *edge, int8_t direction, uint8_t count, uint8_t paint) {
    while (count && edge[direction * (count - 1)] == paint)
        count--;
    return count;
}

struct damage buffers_damage(const struct job *job, uint8_t paint) {
    struct damage damage = {0};
    if (layout.in_place)
        return damage;
    const uint8_t *start = job->output + job->header_bytes, *end = job->output + job->output_bytes;
    damage.past_output = reach(end, 1, layout.room + GUARD_BYTES, paint);
    damage.before_output = reach(start - 1, -1, layout.room + job->header_bytes, paint);
    for (uint8_t i = 0; i < job->part_count; i++)
        damage.parts |= (checksums[i] != checksum(job, i)) << i;
    return damage;
}
