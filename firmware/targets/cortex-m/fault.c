/* After a fault, the host learns of it at once and need not wait for its deadline. */
#include "simpleserial.h"

_Noreturn void hal_fault(void) {
    simpleserial_send('e', &(uint8_t){STATUS_FAULT}, 1);
    for (;;)
        continue;
}
