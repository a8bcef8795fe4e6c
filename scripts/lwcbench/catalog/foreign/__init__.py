"""Other people's code as they keep it: layouts, archives, SUPERCOP and formats of vectors."""
