/* The constants that stay in flash. A target can have a file of this name in its own folder. */
*(.rodata .rodata.* .srodata .srodata.*)
