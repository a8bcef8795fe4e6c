/* None stay in flash, because this chip can read its flash only by whole words. */
