/* An interpreter, since Unicorn has no Xtensa. */
#include "xtensa.h"

#include <stdlib.h>
#include <string.h>

struct machine {
    uint32_t registers[XTENSA_REGISTERS];
    struct xtensa_instruction code[]; /* one for each byte of the program */
};

uint32_t xtensa_read_register(const struct chip *chip, unsigned number) {
    const struct machine *machine = chip->engine;
    return number == PROGRAM_COUNTER ? (chip->pc + 3) & ~3u : machine->registers[number];
}

static bool within(uint32_t address, unsigned bytes, uint32_t start, uint32_t size) {
    return address - start <= size - bytes;
}

static uint32_t load(struct chip *chip, uint32_t address, unsigned bytes) {
    const uint8_t *from = NULL;
    if (within(address, bytes, chip->ram_start, chip->ram_bytes))
        from = chip->ram + (address - chip->ram_start);
    else if (within(address, bytes, chip->flash.origin, chip->flash.size))
        from = chip->flash.bytes + (address - chip->flash.origin);
    else if (within(address, bytes, chip->registers->pages[0], REGISTERS_BYTES))
        return registers_read(chip, address);
    else
        chip_stray(chip, "read of", address);

    uint32_t value = 0;
    while (from && bytes--)
        value = value << 8 | from[bytes];
    return value;
}

static void store(struct chip *chip, uint32_t address, unsigned bytes, uint32_t value) {
    if (within(address, bytes, chip->ram_start, chip->ram_bytes))
        for (unsigned i = 0; i < bytes; i++)
            chip->ram[address - chip->ram_start + i] = (uint8_t)(value >> 8 * i);
    else if (within(address, bytes, chip->registers->pages[0], REGISTERS_BYTES))
        registers_write(chip, address, value);
    else
        chip_stray(chip, "write to", address);
}

static uint32_t leading_zeros(uint32_t value) {
    return value ? (uint32_t)__builtin_clz(value) : 32;
}

/* Returns the address of the next instruction. */
static inline uint32_t execute(struct chip *chip, const struct xtensa_instruction *i) {
    uint32_t *registers = ((struct machine *)chip->engine)->registers;
    registers[IMMEDIATE] = (uint32_t)i->immediate;
    uint32_t a = registers[i->a], b = registers[i->b], *result = &registers[i->result];
    uint32_t offset = (uint32_t)i->offset, next = chip->pc + i->bytes;
    uint32_t far = chip->pc + 4 + offset;
    uint32_t if_so = i->inverts ? next : far, if_not = i->inverts ? far : next;

    switch ((enum xtensa_action)i->action) {
    case X_UNDECODED:
    case X_ILLEGAL:   break; /* the chip has refused it */
    case X_AND:       *result = a & b; break;
    case X_OR:        *result = a << i->shift | b; break;
    case X_XOR:       *result = a ^ b; break;
    case X_ADD:       *result = (a << i->shift) + b; break;
    case X_SUB:       *result = (a << i->shift) - b; break;
    case X_ABS:       *result = b >> 31 ? -b : b; break;
    case X_NSA:       *result = leading_zeros(a >> 31 ? ~a : a) - 1; break;
    case X_NSAU:      *result = leading_zeros(a); break;
    case X_EXTRACT:   *result = a >> i->shift & b; break;
    case X_SRAI:      *result = (uint32_t)((int32_t)a >> i->shift); break;
    case X_FUNNEL:    *result = (uint32_t)(((uint64_t)a << 32 | b) >> registers[SAR]); break;
    case X_SRA:       *result = (uint32_t)((int64_t)(int32_t)a >> registers[SAR]); break;
    case X_SET_RIGHT: *result = (a << i->shift) % 32; break;
    case X_SET_LEFT:  *result = 32 - (a << i->shift) % 32; break;
    case X_MUL16U:    *result = (a & 0xFFFF) * (b & 0xFFFF); break;
    case X_MUL16S:    *result = (uint32_t)((int16_t)a * (int16_t)b); break;
    case X_MULL:      *result = a * b; break;

    case X_MOVE_IF_ZERO:     *result = (b == 0) != i->inverts ? a : *result; break;
    case X_MOVE_IF_NEGATIVE: *result = b >> 31 != i->inverts ? a : *result; break;

    case X_LOAD:         *result = load(chip, a + offset, i->data_bytes); break;
    case X_LOAD_SIGNED:  *result = (uint32_t)(int16_t)load(chip, a + offset, 2); break;
    case X_LOAD_LITERAL: *result = load(chip, ((chip->pc + 3) & ~3u) + offset, 4); break;
    case X_STORE:        store(chip, a + offset, i->data_bytes, b); break;

    case X_JUMP:         return far;
    case X_CALL:         *result = next; return far & ~3u;
    case X_JUMP_TO_A:    *result = next; return a;
    case X_IF_EQUAL:     return a == b ? if_so : if_not;
    case X_IF_LESS:      return (int32_t)a < (int32_t)b ? if_so : if_not;
    case X_IF_BELOW:     return a < b ? if_so : if_not;
    case X_IF_NONE:      return !(a & b) ? if_so : if_not;
    case X_IF_ALL:       return !(~a & b) ? if_so : if_not;
    case X_IF_BIT_CLEAR: return !(a >> b % 32 & 1) ? if_so : if_not;
    }
    return next;
}

void xtensa_run(struct chip *chip) {
    struct machine *machine = chip->engine;
    if (!machine)
        machine = calloc(1, sizeof *machine + chip->flash.used * sizeof *machine->code);
    if (!machine)
        return chip_fault(chip, "the emulator is out of memory");
    chip->engine = machine;
    memset(machine->registers, 0, sizeof machine->registers);

    for (uint32_t pc = chip->pc; chip_step(chip, pc);) {
        struct xtensa_instruction *instruction = &machine->code[pc - chip->flash.origin];
        if (instruction->action == X_UNDECODED)
            *instruction = xtensa_decode(chip_code_at(chip, pc));
        pc = execute(chip, instruction);
    }
}
