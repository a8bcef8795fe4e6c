/* Cycles per instruction, from tables 5-1 to 5-6 of the AVR Instruction Set Manual. */
#ifndef TIMING_H
#define TIMING_H

#include "instruction.h"

struct timing {
    uint8_t cycles[OP_COUNT]; /* where it differs between cores; else 0 */
    uint8_t io_load_saving;   /* LD, LDD and LDS are this much faster from an I/O register */
    uint8_t flash_load_cost;  /* and this much slower from mapped flash */
};

extern const struct timing timing_avre, timing_avrxm, timing_avrxt;

/* A taken branch adds one cycle to this, and a skip one for each word that it skips. */
uint8_t timing_cycles(const struct timing *timing, enum op op, unsigned return_bytes);

#endif
