"""Escaping, so that a user's text stays text in Markdown and in LaTeX."""

import re

from lwcbench.model.text import one_line

_LATEX = {
    **{char: f"\\{char}" for char in "&%$#_{}"},
    **{char: f"{{{char}}}" for char in "[]*"},  # they would be arguments after \\
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    "µ": r"\textmu{}",
    "±": r"\textpm{}",
}


def markdown(text: str) -> str:
    entities = one_line(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*_\[\]|$~]", r"\\\g<0>", entities)


def latex(text: str) -> str:
    escaped = "".join(_LATEX.get(char, char) for char in one_line(text))
    return re.sub("-(?=-)", "-{}", escaped)
