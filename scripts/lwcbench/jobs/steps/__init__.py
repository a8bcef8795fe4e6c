"""What the jobs run: one function for each stage, which reads files and writes files."""
