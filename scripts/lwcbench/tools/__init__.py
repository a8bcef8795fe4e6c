"""Finding or fetching the programs that lwcbench needs: cross compilers, Unicorn and cc."""
