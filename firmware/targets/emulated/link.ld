/* The memory of every emulated chip. The build takes its sizes from target.yaml, and the emulator
 * takes all of it from the symbols. */
__flash_start = 0x08000000;
__ram_start = 0x20000000;
__ram_end = __ram_start + __ram_bytes;
bench_registers = 0x40000000;

/* A failed assert() ends in these, and so in a stray jump. */
PROVIDE(_exit = 0);
PROVIDE(getpid = 0);
PROVIDE(kill = 0);

ENTRY(_start)

SECTIONS {
    .text __flash_start : { *(.start) *(.text .text.*) }
    .rodata : {
        *(.rodata .rodata.* .srodata .srodata.*)
        . = ALIGN(4);
        __constructors_start = .;
        KEEP(*(.preinit_array SORT_BY_INIT_PRIORITY(.init_array.*)))
        KEEP(*(.init_array .ctors))
        __constructors_end = .;
    }
    __data_load = ALIGN(8);

    .data __ram_start : AT(__data_load) { *(.data .data.* .sdata .sdata.*) }
    __data_end = __ram_start + ALIGN(SIZEOF(.data), 8);
    .bss __data_end : { *(.bss .bss.* .sbss .sbss.* COMMON) }
    .noinit (NOLOAD) : { *(.noinit .noinit.*) }
    __heap_start = ALIGN(MAX(., __data_end + SIZEOF(.bss)), 8);

    /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame .fini_array* .dtors) }
}
