/* After linking, the build writes the id here. It is the start of the SHA-256 of the image that
 * still has these zeros. */
#include <stdint.h>

const uint8_t build_id[8] = {0};
