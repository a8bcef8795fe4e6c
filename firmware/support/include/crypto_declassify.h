/* One of the headers that SUPERCOP supplies. It marks a secret as public. */
#pragma once

#define crypto_declassify(bytes, count) ((void)(bytes), (void)(count))
