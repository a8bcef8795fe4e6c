/* A failed assert() ends here. An Xtensa's call cannot reach the address 0 that link.ld offers. */
__attribute__((weak)) void _exit(int status) {
    (void)status;
    __builtin_trap();
}

#define ENDS __attribute__((weak, alias("_exit")))
void getpid(int) ENDS, kill(int) ENDS;
