/* Where the memories start. A target can have a file of this name in its own folder. */
__flash_start = 0x08000000;
__ram_start = 0x20000000;
