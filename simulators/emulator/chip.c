#include "chip.h"

#include <stdarg.h>
#include <string.h>

void chip_fault(struct chip *chip, const char *format, ...) {
    if (chip->stopped)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(chip->message, sizeof chip->message, format, arguments);
    va_end(arguments);
    chip->stopped = "fault";
}

uint32_t chip_code_at(const struct chip *chip, uint32_t address) {
    const uint8_t *bytes = chip->flash.bytes + (address - chip->flash.origin);
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline struct site *site_at(struct chip *chip, uint32_t address) {
    struct site *site = chip_site(chip, address);
    if (site->instruction.class == UNDECODED)
        site->instruction = chip->core->decode(chip_code_at(chip, address));
    return site;
}

void chip_refuse(struct chip *chip) {
    unsigned bytes = site_at(chip, chip->pc)->instruction.bytes;
    chip_fault(chip, "opcode 0x%0*X is not an instruction that this chip can run", 2 * (int)bytes,
               bits(chip_code_at(chip, chip->pc), 8 * bytes - 1, 0));
}

static uint32_t register_value(const struct chip *chip, unsigned number) {
    return number == NO_REGISTER ? 0 : chip->core->read_register(chip, number);
}

void chip_stray(struct chip *chip, const char *access, uint32_t address) {
    uint32_t sp = register_value(chip, chip->core->stack_pointer);
    uint32_t floor = symbols_address(&chip->symbols, "__heap_start");
    if (sp < floor)
        chip_fault(chip, "stack overflow: it reaches 0x%08X, below free RAM at 0x%08X", sp, floor);
    chip_fault(chip, "stray %s 0x%08X", access, address);
}

static bool is_watched(const struct chip *chip) {
    return chip->watch.mode && chip->trigger;
}

/* Only the timed code meets wait states, so that no figure depends on where the harness lies. */
static bool has_waits(const struct chip *chip, uint32_t address) {
    return chip->waits.line_bytes && chip->trigger && address < chip->harness_start;
}

/* Whether it lies in the frame or among the literals, whose bases are aligned and no secret. */
static bool has_fixed_base(const struct chip *chip, const struct operand *operand) {
    return operand->base == chip->core->stack_pointer || operand->base == PROGRAM_COUNTER;
}

static bool can_be_misaligned(const struct chip *chip, const struct operand *operand) {
    return operand->alignment > 1 && !has_fixed_base(chip, operand);
}

/* Any other operand is no input, and no secret can choose it. */
static bool can_vary(const struct chip *chip, const struct operand *operand) {
    return operand->bytes && (!has_fixed_base(chip, operand) || operand->index != NO_REGISTER);
}

static void follow_access(struct chip *chip, struct site *site, bool in_burst) {
    const struct operand *operand = &site->instruction.operand;
    uint32_t address = register_value(chip, operand->base) + (uint32_t)operand->offset +
                       (register_value(chip, operand->index) << operand->shift);
    if (operand->alignment && address % operand->alignment)
        chip_fault(chip, "unaligned %s of %u bytes at 0x%08X", operand->stores ? "store" : "load",
                   operand->bytes, address);
    if (is_watched(chip) && can_vary(chip, operand))
        watch_note(&chip->watch, operand->stores ? EVENT_WRITE : EVENT_READ, chip->pc, address,
                   operand->bytes);
    if (!has_waits(chip, chip->pc))
        return;
    if (address - chip->flash.origin < chip->flash.size)
        chip_count(chip, site, waits_for_data(&chip->waits, address, operand->bytes), 0);
    else if (!in_burst)
        chip_count(chip, site, chip->waits.ram_cycles, 0);
}

/* Some assembly parks the stack pointer and keeps data in its register. */
static void follow_stack(struct chip *chip) {
    uint32_t sp = register_value(chip, chip->core->stack_pointer);
    if (sp < chip->stack_low && sp >= chip->ram_start - chip->ram_bytes)
        chip->stack_low = sp;
}

/* The harness's own jump into the code is part of no figure. */
static void fetch(struct chip *chip, uint32_t address, bool jumped) {
    if (!has_waits(chip, address))
        return;
    struct site *site = chip_site(chip, address);
    if (chip->pc >= chip->harness_start)
        return waits_enter(&chip->waits, address, chip->cycles);
    unsigned bytes = site->instruction.bytes;
    chip_count(chip, site, waits_for_code(&chip->waits, address, bytes, jumped, chip->cycles), 0);
}

static void count_jump(struct chip *chip, struct site *from, uint32_t address) {
    bool is_split = address % 4 + chip_site(chip, address)->instruction.bytes > 4;
    bool within_code = chip->pc < chip->harness_start && address < chip->harness_start;
    bool is_slow = is_split && within_code && chip->core->minds_split_target;
    chip_count(chip, from, from->instruction.taken_cycles + is_slow, 0);
    if (is_watched(chip))
        watch_note(&chip->watch, EVENT_JUMP, chip->pc, address, 0);
    if (address == chip->pc)
        chip->stopped = "endless";
}

/* Counts the way from the last instruction to this one. Unicorn does not report an instruction
 * that fails its condition in an IT block. Those take a cycle each. */
void chip_arrive(struct chip *chip, uint32_t address) {
    if (chip->stopped)
        return;
    if (address - chip->flash.origin >= chip->flash.used)
        return chip_fault(chip, "stray jump to 0x%08X, outside the program", address);

    struct site *before = site_at(chip, chip->pc), *now = site_at(chip, address);
    const struct instruction *last = &before->instruction;
    const struct operand *operand = &now->instruction.operand;
    uint32_t next = chip->pc + last->bytes;
    bool is_checked = can_be_misaligned(chip, operand);
    bool jumped = last->taken_cycles && (address != next || !last->conditional);
    uint64_t cycles_before = chip->cycles;
    int pairing = 0;
    if (jumped) {
        count_jump(chip, before, address);
    } else if (next < address) {
        for (; next < address; next += site_at(chip, next)->instruction.bytes) {
            chip_count(chip, site_at(chip, next), 1, 1);
            fetch(chip, next, false);
        }
    } else {
        pairing = chip->core->pairing ? chip->core->pairing(last, &now->instruction) : 0;
    }
    fetch(chip, address, jumped);
    chip_count(chip, now, (unsigned)(now->instruction.cycles + pairing), 1);

    bool met_waits = chip->waits.line_bytes && chip->trigger;
    if ((jumped || next == address) && now->instruction.class != ABSENT && !is_checked &&
        !met_waits && !chip->stopped) {
        struct way *way = &chip->ways[address - chip->flash.origin];
        way->came_from = chip->pc, way->cycles = (uint8_t)(chip->cycles - cycles_before);
        way->is_plain =
            !jumped && !can_vary(chip, operand) && !last->may_move_stack && !chip->waits.line_bytes;
    }
    chip->pc = address;
    if (chip->trigger && last->may_move_stack)
        follow_stack(chip);
    bool in_burst = !jumped && last->operand.bytes && last->operand.stores == operand->stores;
    if (operand->bytes &&
        (is_checked || (is_watched(chip) && can_vary(chip, operand)) || has_waits(chip, address)))
        follow_access(chip, now, in_burst);
    if (now->instruction.class == ABSENT)
        chip_refuse(chip);
    else if (chip->cycles >= chip->until && !chip->stopped)
        chip->pause(chip, "running");
}

/* A real chip's RAM starts with whatever it holds. The stack pointer is for the core to load. */
void chip_run(struct chip *chip) {
    bool is_real = chip->registers->has_vectors;
    chip->pc = is_real ? chip_code_at(chip, chip->flash.origin + 4) & ~1u : chip->flash.origin;
    if (chip->pc - chip->flash.origin >= chip->flash.used) {
        chip->pc = chip->flash.origin;
        return chip_fault(chip, "the reset vector points outside the program");
    }
    memset(chip->ram, is_real ? 0xC3 : 0, chip->ram_bytes);
    registers_reset(chip);
    waits_empty_cache(&chip->waits);
    chip->core->run(chip);
}
