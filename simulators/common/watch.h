/* Follows the jumps and the addresses of a call. It compares them with those of an earlier call,
 * and notes accesses to ranges that the host has fenced off. */
#ifndef WATCH_H
#define WATCH_H

#include "symbols.h"

#include <stdbool.h>

enum { MOST_FENCES = 32, MOST_EVENTS = 1 << 25 };
enum event_kind { EVENT_JUMP, EVENT_READ, EVENT_WRITE };

struct event {
    uint32_t pc : 30, kind : 2;
    uint32_t address; /* of the data, or of the jump's target */
};

struct watch {
    enum { WATCH_OFF, WATCH_RECORDS, WATCH_COMPARES } mode;
    struct event *events; /* of the recorded call */
    size_t count, compared;
    bool too_long;

    struct fence {
        enum event_kind kind;
        uint32_t from, to;
    } fences[MOST_FENCES];
    size_t fence_count;
    uint32_t lowest_fenced, fenced_end;

    /* The first of each. */
    struct sighting {
        bool seen;
        struct event event;
    } other_branch, other_address, fenced_read, fenced_write;
};

/* Only jumps that are taken are events. */
void watch_note(struct watch *watch, enum event_kind kind, uint32_t pc, uint32_t address,
                unsigned bytes);

/* Prints the answer, without a newline, if the line is the command `watch` or `seen`. */
bool watch_obey(struct watch *watch, const char *line, const struct symbols *symbols);

#endif
