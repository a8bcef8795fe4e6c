"""The `lwcbench` command: one module for each subcommand, and the reading of spreadsheets."""
