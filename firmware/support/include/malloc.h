/* An old name, which avr-libc lacks. */
#include <stdlib.h>
