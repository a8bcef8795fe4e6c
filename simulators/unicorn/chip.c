#include "chip.h"

#include <stdarg.h>
#include <string.h>

enum { SERIAL = 0, TRIGGER = 4, CYCLES = 8, PAGE_BYTES = 4096 };

static void stop(struct chip *chip, const char *state) {
    if (!chip->stopped)
        chip->stopped = state;
    uc_emu_stop(chip->engine);
}

/* The first message stays. */
static __attribute__((format(printf, 2, 3))) void fault(struct chip *chip, const char *format,
                                                        ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!chip->stopped)
        vsnprintf(chip->message, sizeof chip->message, format, arguments);
    va_end(arguments);
    stop(chip, "fault");
}

static void wait_for_host(struct chip *chip, const char *state) {
    if (!chip->stopped)
        chip->pause(chip, state);
    if (chip->stopped)
        uc_emu_stop(chip->engine);
}

static uint32_t code_at(const struct chip *chip, uint32_t address) {
    const uint8_t *bytes = chip->flash.bytes + (address - chip->flash.origin);
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline struct site *site_at(struct chip *chip, uint32_t address) {
    struct site *site = &chip->sites[(address - chip->flash.origin) / 2];
    if (site->instruction.class == UNDECODED)
        site->instruction = chip->core->decode(code_at(chip, address));
    return site;
}

static void refuse(struct chip *chip) {
    uint32_t code = code_at(chip, chip->pc);
    int bytes = site_at(chip, chip->pc)->instruction.bytes;
    fault(chip, "opcode 0x%0*X is not an instruction that this chip can run", 2 * bytes,
          bytes == 2 ? code & 0xFFFF : code);
}

static void count(struct chip *chip, struct site *site, unsigned cycles, unsigned instructions) {
    chip->cycles += cycles;
    if (chip->trigger) {
        chip->triggered.cycles += cycles, chip->triggered.instructions += instructions;
        site->profile.cycles += cycles, site->profile.instructions += instructions;
    }
}

static uint32_t register_value(const struct chip *chip, unsigned number) {
    if (number == PROGRAM_COUNTER)
        return (chip->pc + 4) & ~3u;
    return number == NO_REGISTER ? 0 : chip->core->read_register(chip->engine, number);
}

static bool is_watched(const struct chip *chip) {
    return chip->watch.mode && chip->trigger;
}

/* The stack pointer is always aligned. */
static bool can_be_misaligned(const struct chip *chip, const struct operand *operand) {
    return operand->alignment > 1 && operand->base != chip->core->stack_pointer &&
           operand->base != PROGRAM_COUNTER;
}

static void check_access(struct chip *chip, const struct operand *operand) {
    uint32_t address = register_value(chip, operand->base) + (uint32_t)operand->offset +
                       (register_value(chip, operand->index) << operand->shift);
    if (operand->alignment && address % operand->alignment)
        fault(chip, "unaligned %s of %u bytes at 0x%08X", operand->stores ? "store" : "load",
              operand->bytes, address);
    if (is_watched(chip))
        watch_note(&chip->watch, operand->stores ? EVENT_WRITE : EVENT_READ, chip->pc, address,
                   operand->bytes);
}

/* Some assembly parks the stack pointer and keeps data in its register. */
static void follow_stack(struct chip *chip) {
    uint32_t sp = register_value(chip, chip->core->stack_pointer);
    if (sp < chip->stack_low && sp >= chip->ram_start - chip->ram_bytes)
        chip->stack_low = sp;
}

/* Counts the way from the last instruction to this one. Unicorn does not report an instruction
 * that fails its condition in an IT block. Those take a cycle each. */
static __attribute__((noinline)) void arrive(struct chip *chip, uint64_t address) {
    if (chip->stopped)
        return;
    if (address - chip->flash.origin >= chip->flash.used)
        return fault(chip, "stray jump to 0x%08X, outside the program", (uint32_t)address);

    struct site *before = site_at(chip, chip->pc), *now = site_at(chip, (uint32_t)address);
    const struct instruction *last = &before->instruction;
    uint32_t next = chip->pc + last->bytes;
    const struct operand *operand = &now->instruction.operand;
    bool is_checked = can_be_misaligned(chip, operand);
    int pairing = 0;
    if (last->taken_cycles && (address != next || !last->conditional)) {
        count(chip, before, last->taken_cycles, 0);
        if (is_watched(chip))
            watch_note(&chip->watch, EVENT_JUMP, chip->pc, (uint32_t)address, 0);
        if (before == now)
            return stop(chip, "endless");
    } else if (next < address) {
        for (; next < address; next += site_at(chip, next)->instruction.bytes)
            count(chip, site_at(chip, next), 1, 1);
    } else {
        pairing = chip->core->pairing(last, &now->instruction);
        if (next == address && now->instruction.class != ABSENT && !is_checked)
            before->next_cycles = (uint8_t)(now->instruction.cycles + pairing);
    }
    count(chip, now, (unsigned)(now->instruction.cycles + pairing), 1);

    chip->pc = (uint32_t)address;
    if (chip->trigger && last->may_move_stack)
        follow_stack(chip);
    if (is_checked || (operand->bytes && is_watched(chip)))
        check_access(chip, operand);
    if (now->instruction.class == ABSENT)
        refuse(chip);
    else if (chip->cycles >= chip->until)
        wait_for_host(chip, "running");
}

/* Unicorn calls this before each instruction. Most follow the last in a straight line, untimed. */
static void on_instruction(uc_engine *engine, uint64_t address, uint32_t bytes, void *data) {
    (void)engine, (void)bytes;
    struct chip *chip = data;
    const struct site *before = &chip->sites[(chip->pc - chip->flash.origin) / 2];
    uint64_t cycles = chip->cycles + before->next_cycles;
    bool straight = before->next_cycles && address == chip->pc + before->instruction.bytes;
    if (straight && !chip->trigger && !chip->stopped && cycles < chip->until)
        chip->pc = (uint32_t)address, chip->cycles = cycles;
    else
        arrive(chip, address);
}

/* Unicorn searches a page for code to translate anew at every store, unless it learns here that
 * the page was not fetched from. The mapped regions still decide what is allowed. */
static bool on_first_access(uc_engine *engine, uint64_t address, uc_mem_type type,
                            uc_tlb_entry *page, void *data) {
    const struct chip *chip = data;
    if (type != UC_MEM_FETCH && chip->core->after_hook)
        chip->core->after_hook(engine);
    page->paddr = address;
    page->perms = type == UC_MEM_FETCH ? UC_PROT_ALL : UC_PROT_READ | UC_PROT_WRITE;
    return true;
}

static void on_exception(uc_engine *engine, uint32_t number, void *data) {
    (void)number;
    struct chip *chip = data;
    if (!chip->core->complete || !chip->core->complete(engine, code_at(chip, chip->pc)))
        refuse(chip);
}

static bool on_stray_access(uc_engine *engine, uc_mem_type type, uint64_t address, int size,
                            int64_t value, void *data) {
    (void)engine, (void)size, (void)value;
    struct chip *chip = data;
    uint32_t sp = register_value(chip, chip->core->stack_pointer);
    uint32_t floor = symbols_address(&chip->symbols, "__heap_start");
    bool jumps = type == UC_MEM_FETCH_UNMAPPED || type == UC_MEM_FETCH_PROT;
    const char *access = jumps ? "jump to" : type == UC_MEM_READ_UNMAPPED ? "read of" : "write to";
    if (sp < floor)
        fault(chip, "stack overflow: it reaches 0x%08X, below free RAM at 0x%08X", sp, floor);
    fault(chip, "stray %s 0x%08X", access, (uint32_t)address);
    return false;
}

static uint64_t read_register(uc_engine *engine, uint64_t offset, unsigned size, void *data) {
    (void)engine, (void)size;
    struct chip *chip = data;
    struct line *line = &chip->incoming;
    if (offset == CYCLES)
        return (uint32_t)chip->cycles;
    if (offset != SERIAL)
        fault(chip, "read of an unmodelled I/O register");
    while (!chip->stopped && line->taken == line->count)
        wait_for_host(chip, "idle");
    return chip->stopped ? 0 : line->bytes[line->taken++];
}

static bool in_meter(const struct chip *chip) {
    return strstr(symbols_function(&chip->symbols, chip->pc), "hal_meter_");
}

static void set_trigger(struct chip *chip, bool high) {
    if (high && !chip->trigger)
        chip->stack_top = chip->stack_low = register_value(chip, chip->core->stack_pointer);
    chip->trigger = high;
}

static void write_register(uc_engine *engine, uint64_t offset, unsigned size, uint64_t value,
                           void *data) {
    (void)engine, (void)size;
    struct chip *chip = data;
    if (offset != SERIAL && offset <= CYCLES && !in_meter(chip))
        fault(chip, "it changes the timer that counts its cycles, or the trigger");
    else if (offset == TRIGGER)
        set_trigger(chip, value);
    else if (offset != SERIAL)
        fault(chip, "write to an unmodelled I/O register");
    else if (chip->outgoing.count == LINE_BYTES)
        fault(chip, "the firmware has sent more than %d bytes at once", LINE_BYTES);
    else
        chip->outgoing.bytes[chip->outgoing.count++] = (uint8_t)value;
}

/* This hook slows down every store in its range, so RAM has none. arrive() refuses a jump there. */
static uc_err forbid(struct chip *chip, uint32_t first, uint32_t last) {
    uc_hook hook;
    return uc_hook_add(chip->engine, &hook, UC_HOOK_MEM_INVALID, on_stray_access, chip, first,
                       last);
}

static uc_err assemble(struct chip *chip) {
    const struct flash *flash = &chip->flash;
    uint32_t ram = chip->ram_start, ram_bytes = chip->ram_bytes;
    uint32_t registers = symbols_address(&chip->symbols, "bench_registers");
    uc_engine *uc = chip->engine;
    uc_hook hook;
    uc_err error;
    (void)((error = uc_ctl_set_cpu_model(uc, chip->core->cpu_model)) ||
           (error = uc_mem_map(uc, flash->origin, flash->size, UC_PROT_READ | UC_PROT_EXEC)) ||
           (error = uc_mem_write(uc, flash->origin, flash->bytes, flash->size)) ||
           (error = uc_mem_map_ptr(uc, ram, ram_bytes, UC_PROT_ALL, chip->ram)) ||
           (error = uc_mmio_map(uc, registers, PAGE_BYTES, read_register, chip, write_register,
                                chip)) ||
           (error = uc_ctl_tlb_mode(uc, UC_TLB_VIRTUAL)) ||
           (error = uc_hook_add(uc, &hook, UC_HOOK_TLB_FILL, on_first_access, chip, 1, 0)) ||
           (error = uc_hook_add(uc, &hook, UC_HOOK_CODE, on_instruction, chip, 1, 0)) ||
           (error = uc_hook_add(uc, &hook, UC_HOOK_INTR, on_exception, chip, 1, 0)) ||
           (error = forbid(chip, 0, ram - 1)) ||
           (error = forbid(chip, ram + ram_bytes, UINT32_MAX)) ||
           (error = uc_context_alloc(uc, &chip->at_reset)) ||
           (error = uc_context_save(uc, chip->at_reset)));
    return error;
}

/* The engine outlives a reset, so that it need not translate the code again. */
static uc_err reset(struct chip *chip) {
    chip->pc = chip->flash.origin;
    memset(chip->ram, 0, chip->ram_bytes);
    if (chip->at_reset)
        return uc_context_restore(chip->engine, chip->at_reset);
    uc_err error = uc_open(chip->core->arch, chip->core->mode, &chip->engine);
    if (error)
        chip->stopped = "fault",
        snprintf(chip->message, sizeof chip->message, "%s", uc_strerror(error));
    return error ? error : assemble(chip);
}

void chip_run(struct chip *chip) {
    uc_err error = reset(chip);
    if (!error)
        error = uc_emu_start(chip->engine, chip->pc | chip->core->entry_bits, UINT32_MAX, 0, 0);
    if (chip->stopped)
        return;
    if (error == UC_ERR_INSN_INVALID || !error)
        refuse(chip);
    else
        fault(chip, "%s", uc_strerror(error));
}
