/* The ATmega4809's memories. To the linker, the data space starts at 0x800000. */
OUTPUT_ARCH(avr:103)

MEMORY {
    text : ORIGIN = 0, LENGTH = __flash_bytes
    data : ORIGIN = 0x802800, LENGTH = __ram_bytes
}

__mapped_flash = 0x804000;
__stack = ORIGIN(data) + LENGTH(data) - 1;
PROVIDE(__heap_end = 0); /* malloc() then stops short of the stack */

SECTIONS {
    .text : {
        KEEP(*(SORT(.init[0-9])))
        __ctors_start = .;
        KEEP(*(.ctors))
        __ctors_end = .;
        __dtors_start = .; /* no destructor runs, since main() never returns */
        __dtors_end = .;
        *(.progmem*)
        . = ALIGN(2);
        *(.trampolines .jumptables* .lowtext* .text)
        . = ALIGN(2);
        *(.text.*)
        . = ALIGN(2);
        KEEP(*(.fini9)) /* libgcc's exit() */
        KEEP(*(.fini0))
    } > text

    /* Constants stay in flash, and loads find them at its address in the data space. */
    .rodata __mapped_flash + . : { *(.rodata*) } AT> text

    .data : {
        __data_start = .;
        *(.data*)
        __data_end = .;
    } > data AT> text
    __data_load_start = LOADADDR(.data);

    .bss (NOLOAD) : {
        __bss_start = .;
        *(.bss* COMMON)
        __bss_end = .;
    } > data AT> data

    /DISCARD/ : { *(.dtors) }

    .noinit (NOLOAD) : {
        *(.noinit*)
        __heap_start = .;
    } > data AT> data
}
