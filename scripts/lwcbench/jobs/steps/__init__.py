"""What the rules run: one module for each rule, whose `main` reads files and writes files."""
