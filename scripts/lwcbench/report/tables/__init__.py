"""The tables, and their forms for the terminal, Markdown, LaTeX and CSV."""
