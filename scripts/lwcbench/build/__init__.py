"""From sources to an image: compiling, linking, and the memory that the result takes."""
