/* For code that includes SUPERCOP's own header, in which this is a function. */
void crypto_declassify(const void *bytes, unsigned long long count) {
    (void)bytes, (void)count;
}
