/* The first bank of RAM has a mirror just below the second, which makes the two one block. */
__flash_start = 0x00080000;
__ram_start = 0x20070000;
