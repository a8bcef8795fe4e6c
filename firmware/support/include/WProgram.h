/* The name that Arduino.h had before version 1.0. */
#pragma once
#include "Arduino.h"
