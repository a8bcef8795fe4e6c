"""The `lwcbench` command: its arguments, and what each subcommand prints."""
