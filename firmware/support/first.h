/* Every source of a stranger starts with this empty header. gcc loads a precompiled header, which
 * is an image of its own memory, only in place of a source's first one. */
