/* Every Alzette in the loop is inline. */
#define SPARKLE_SMALL 0
