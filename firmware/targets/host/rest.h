/* A process that waits for its input takes no time, and hal.c does just that. */
void hal_rest(void);
