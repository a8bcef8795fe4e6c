#include "in_unicorn.h"

static void heed_stop(uc_engine *engine, const struct chip *chip) {
    if (chip->stopped)
        uc_emu_stop(engine);
}

/* Out of line, so that the usual step saves no registers. */
static __attribute__((noinline)) void arrive(uc_engine *engine, struct chip *chip,
                                             uint32_t address) {
    chip_arrive(chip, address);
    heed_stop(engine, chip);
}

static void on_instruction(uc_engine *engine, uint64_t address, uint32_t bytes, void *data) {
    (void)bytes;
    if (!chip_step_as_before(data, (uint32_t)address))
        arrive(engine, data, (uint32_t)address);
}

/* Unicorn searches a page for code to translate anew at every store, unless it learns here that
 * the page was not fetched from. The mapped regions still decide what is allowed. */
static bool on_first_access(uc_engine *engine, uint64_t address, uc_mem_type type,
                            uc_tlb_entry *page, void *data) {
    const struct unicorn_model *model = ((const struct chip *)data)->core->unicorn;
    if (type != UC_MEM_FETCH && model->after_hook)
        model->after_hook(engine);
    page->paddr = address;
    page->perms = type == UC_MEM_FETCH ? UC_PROT_ALL : UC_PROT_READ | UC_PROT_WRITE;
    return true;
}

static void on_exception(uc_engine *engine, uint32_t number, void *data) {
    (void)number;
    struct chip *chip = data;
    const struct unicorn_model *model = chip->core->unicorn;
    if (!model->complete || !model->complete(engine, chip_code_at(chip, chip->pc)))
        chip_refuse(chip);
    heed_stop(engine, chip);
}

static bool on_stray_access(uc_engine *engine, uc_mem_type type, uint64_t address, int size,
                            int64_t value, void *data) {
    (void)size, (void)value;
    bool jumps = type == UC_MEM_FETCH_UNMAPPED || type == UC_MEM_FETCH_PROT;
    const char *access = jumps ? "jump to" : type == UC_MEM_READ_UNMAPPED ? "read of" : "write to";
    chip_stray(data, access, (uint32_t)address);
    uc_emu_stop(engine);
    return false;
}

struct page {
    struct chip *chip;
    uint32_t start;
};

static uint64_t on_read(uc_engine *engine, uint64_t offset, unsigned size, void *data) {
    (void)size;
    const struct page *page = data;
    uint32_t value = registers_read(page->chip, page->start + (uint32_t)offset);
    heed_stop(engine, page->chip);
    return value;
}

static void on_write(uc_engine *engine, uint64_t offset, unsigned size, uint64_t value,
                     void *data) {
    (void)size;
    const struct page *page = data;
    registers_write(page->chip, page->start + (uint32_t)offset, (uint32_t)value);
    heed_stop(engine, page->chip);
}

static uc_err map_registers(struct chip *chip) {
    static struct page pages[MOST_PAGES];
    uc_err error = UC_ERR_OK;
    for (size_t i = 0; !error && chip->registers->pages[i]; i++) {
        struct page *page = &pages[i];
        *page = (struct page){chip, chip->registers->pages[i]};
        error =
            uc_mmio_map(chip->engine, page->start, REGISTERS_BYTES, on_read, page, on_write, page);
    }
    return error;
}

/* This hook slows down every store in its range, so RAM has none. The chip refuses a jump there. */
static uc_err forbid(struct chip *chip, uint32_t first, uint32_t last) {
    uc_hook hook;
    return uc_hook_add(chip->engine, &hook, UC_HOOK_MEM_INVALID, on_stray_access, chip, first,
                       last);
}

static uc_err assemble(struct chip *chip, uc_context **at_reset) {
    const struct unicorn_model *model = chip->core->unicorn;
    const struct flash *flash = &chip->flash;
    uint32_t ram = chip->ram_start, ram_bytes = chip->ram_bytes;
    uc_engine *uc;
    uc_err error = uc_open(model->arch, model->mode, &uc);
    if (error)
        return error;
    chip->engine = uc;
    uc_hook hook;
    (void)((error = uc_ctl_set_cpu_model(uc, model->cpu_model)) ||
           (error = uc_mem_map(uc, flash->origin, flash->size, UC_PROT_READ | UC_PROT_EXEC)) ||
           (error = uc_mem_write(uc, flash->origin, flash->bytes, flash->used)) ||
           (error = uc_mem_map_ptr(uc, ram, ram_bytes, UC_PROT_ALL, chip->ram)) ||
           (error = map_registers(chip)) || (error = uc_ctl_tlb_mode(uc, UC_TLB_VIRTUAL)) ||
           (error = uc_hook_add(uc, &hook, UC_HOOK_TLB_FILL, on_first_access, chip, 1, 0)) ||
           (error = uc_hook_add(uc, &hook, UC_HOOK_CODE, on_instruction, chip, 1, 0)) ||
           (error = uc_hook_add(uc, &hook, UC_HOOK_INTR, on_exception, chip, 1, 0)) ||
           (error = forbid(chip, 0, ram - 1)) ||
           (error = forbid(chip, ram + ram_bytes, UINT32_MAX)) ||
           (error = uc_context_alloc(uc, at_reset)) || (error = uc_context_save(uc, *at_reset)));
    return error;
}

/* Unicorn returns at a WFI. The firmware polls its port next, and so waits for the host. */
static bool can_wake_up(struct chip *chip) {
    enum { WFI = 0xBF30 };
    bool sleeps = !chip->stopped && (uint16_t)chip_code_at(chip, chip->pc) == WFI;
    return sleeps && chip->registers->wakes && chip->registers->wakes(chip);
}

/* The engine outlives a reset, so that it need not translate the code again. */
void unicorn_run(struct chip *chip) {
    static uc_context *at_reset;
    uc_err error =
        at_reset ? uc_context_restore(chip->engine, at_reset) : assemble(chip, &at_reset);
    if (!error && chip->registers->has_vectors)
        error = uc_reg_write(chip->engine, UC_ARM_REG_SP, chip->flash.bytes);
    unsigned entry_bits = chip->core->unicorn->entry_bits;
    if (!error)
        error = uc_emu_start(chip->engine, chip->pc | entry_bits, UINT32_MAX, 0, 0);
    while (!error && can_wake_up(chip))
        error = uc_emu_start(chip->engine, (chip->pc + 2) | entry_bits, UINT32_MAX, 0, 0);
    if (error == UC_ERR_INSN_INVALID || !error)
        chip_refuse(chip);
    else
        chip_fault(chip, "%s", uc_strerror(error));
}
