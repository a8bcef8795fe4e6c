#include "watch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void sight(struct sighting *sighting, struct event event) {
    if (!sighting->seen)
        *sighting = (struct sighting){true, event};
}

static void record(struct watch *watch, struct event event) {
    if (watch->count < MOST_EVENTS)
        watch->events[watch->count++] = event;
    else
        watch->too_long = true;
}

/* Both calls have run straight on from the same place, so of two different events the one at the
 * lower address came first, and the other call has passed it by. That is a branch not taken, or a
 * load or a store that failed its condition. */
static void compare(struct watch *watch, struct event now) {
    while (!watch->other_branch.seen && watch->compared < watch->count) {
        struct event then = watch->events[watch->compared];
        struct event first = then.pc < now.pc ? then : now;
        if (then.pc != now.pc || then.address != now.address)
            sight(first.kind == EVENT_JUMP ? &watch->other_branch : &watch->other_address, first);
        watch->compared += then.pc <= now.pc;
        if (then.pc >= now.pc)
            return;
    }
}

void watch_note(struct watch *watch, enum event_kind kind, uint32_t pc, uint32_t address,
                unsigned bytes) {
    struct event event = {pc, kind, address};
    if (watch->mode == WATCH_RECORDS)
        record(watch, event);
    else
        compare(watch, event);

    if (address >= watch->fenced_end || address + bytes <= watch->lowest_fenced)
        return;
    for (const struct fence *f = watch->fences; f < watch->fences + watch->fence_count; f++) {
        if (address < f->to && address + bytes > f->from && kind == f->kind) {
            event.address = address > f->from ? address : f->from;
            sight(kind == EVENT_READ ? &watch->fenced_read : &watch->fenced_write, event);
        }
    }
}

static bool begin(struct watch *watch, bool records, const char *fences) {
    /* The system gives it memory only as it fills. */
    struct event *events = watch->events ? watch->events : malloc(MOST_EVENTS * sizeof *events);
    if (!events)
        return false;
    if (records)
        *watch = (struct watch){WATCH_RECORDS, .events = events};
    else
        *watch = (struct watch){WATCH_COMPARES, events, watch->count, .too_long = watch->too_long};

    struct fence f;
    char kind;
    for (int used; watch->fence_count < MOST_FENCES; fences += used) {
        if (sscanf(fences, " %c %" SCNu32 " %" SCNu32 "%n", &kind, &f.from, &f.to, &used) != 3)
            break;
        f.kind = kind == 'r' ? EVENT_READ : EVENT_WRITE;
        if (!watch->fence_count || f.from < watch->lowest_fenced)
            watch->lowest_fenced = f.from;
        if (f.to > watch->fenced_end)
            watch->fenced_end = f.to;
        watch->fences[watch->fence_count++] = f;
    }
    return true;
}

static void print(const char *name, const struct sighting *s, const struct symbols *symbols) {
    uint32_t pc = s->event.pc;
    if (s->seen)
        printf("%s,%" PRIu32 ",%" PRIu32 ",%s;", name, pc, s->event.address,
               symbols_function(symbols, pc));
}

bool watch_obey(struct watch *watch, const char *line, const struct symbols *symbols) {
    char mode[8];
    int used;
    if (sscanf(line, "watch %7s%n", mode, &used) == 1) {
        bool began = begin(watch, !strcmp(mode, "record"), line + used);
        fputs(began ? "ok" : "error: out of memory", stdout);
        return true;
    }
    if (strcmp(line, "seen\n"))
        return false;
    watch->mode = WATCH_OFF;
    fputs(watch->too_long ? "part;" : "whole;", stdout);
    print("branch", &watch->other_branch, symbols);
    print("address", &watch->other_address, symbols);
    print("read", &watch->fenced_read, symbols);
    print("write", &watch->fenced_write, symbols);
    return true;
}
