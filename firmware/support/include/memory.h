/* An old name, which avr-libc lacks. */
#include <string.h>
