/* The name that the ESP cores for Arduino have for this header. */
#pragma once
#include <avr/pgmspace.h>
