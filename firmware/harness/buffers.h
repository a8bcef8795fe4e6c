/* Where a job's buffers lie, and what a call has done to the memory around them. */
#ifndef BUFFERS_H
#define BUFFERS_H

#include "adapter.h"
#include "hal.h"
#include "status.h"

#include <stdbool.h>

enum { ODD_OUTPUT = 0x80 };

/* As the host asks for it. With all zeros, the buffers are aligned and close together. */
struct layout {
    uint8_t room;     /* the spare bytes before and after each buffer */
    uint8_t odd;      /* a bit for each part that is to start at an odd address, and ODD_OUTPUT */
    uint8_t in_place; /* whether the last part lies where the output does */
    uint8_t cut;      /* the bytes by which the last part is too short */
    uint8_t guarded;  /* whether timed calls go through the guard too */
#if HAL_CAN_REST
    uint8_t twin; /* whether a second set of buffers follows, so that a loop can take turns */
#endif
};

/* What a call has changed that is not its own. */
struct damage {
    uint8_t past_output, before_output; /* how far, in bytes */
    uint8_t parts;                      /* a bit for each, with the room around it */
};

extern struct layout layout;
extern uint8_t *buffers_start, *buffers_end;

/* Lays the job's buffers out in free RAM, if that leaves the implementation `stack_bytes`. On
 * failure the job is left empty. */
enum status buffers_reserve(struct job *job, uint32_t stack_bytes);

#if HAL_CAN_REST
/* How far each buffer's twin lies behind it, or 0 if there are none. */
static inline size_t buffers_to_twin(void) {
    return layout.twin ? (size_t)(buffers_end - buffers_start) / 2 : 0;
}
#endif

/* The byte at this offset of the joined parts, or NULL. */
uint8_t *buffers_input(const struct job *job, uint32_t offset);

/* Likewise, of the output and the results. Only with WIDE_JOBS. */
uint8_t *buffers_output(const struct job *job, uint32_t offset);

/* Fills all but the input with `paint`. After the call, buffers_damage() tells what has changed. */
void buffers_paint(const struct job *job, uint8_t paint);
struct damage buffers_damage(const struct job *job, uint8_t paint);

enum {
    MARGIN_BYTES = 16,                   /* a write here came from the stack's side */
    HARNESS_STACK = 64 * sizeof(void *), /* the most that it needs below buffers_reserve() */
};

#endif
