"""A table in LaTeX that fits an article's page, with no package but booktabs."""

import textwrap

from lwcbench.report.tables import escape

LINES_PER_PAGE = 52
LINE_CHARS, GAP_CHARS = 90, 2  # what a line of \scriptsize holds, and the space between columns
SHORT_CHARS = 14  # a column of text no longer than this is never wrapped


def _lines(heading: str) -> list[str]:
    """Its first word, and the rest in lines that are no wider than a short column."""
    first, _, rest = heading.partition(" ")
    return [first, *textwrap.wrap(rest, SHORT_CHARS, break_long_words=False)]


def _wrapped_columns(headings: list[str], rows: list[list[str]]) -> dict[int, float]:
    """If the table is too wide, the share of the line that each of its wrapped columns gets.

    The longest column gives way first, but never gets narrower than its heading.
    """
    least = [max(map(len, _lines(heading))) for heading in headings]
    natural = [max([least[n], *(len(row[n]) for row in rows)]) for n in range(len(headings))]
    widths = [min(width, LINE_CHARS) for width in natural]
    long = [n for n, width in enumerate(natural) if width > SHORT_CHARS]
    for _ in range(sum(widths) + GAP_CHARS * len(widths) - LINE_CHARS):
        if able := [n for n in long if widths[n] > least[n]]:
            widths[max(able, key=widths.__getitem__)] -= 1
    return {n: widths[n] / LINE_CHARS for n in long if widths[n] < natural[n]}


def table(
    caption: str, label: str, headings: list[str], rows: list[list[str]], numeric: list[bool]
) -> str:
    sides = ["r" if is_number else "l" for is_number in numeric]
    wrapped = _wrapped_columns(headings, rows)

    def heading(words: str, side: str) -> str:
        return rf"\shortstack[{side}]{{" + r"\\".join(map(escape.latex, _lines(words))) + "}"

    def cell(column: int, content: str) -> str:
        escaped = escape.latex(content)
        if column not in wrapped:
            return escaped
        return rf"\parbox[t]{{{wrapped[column]:.2f}\linewidth}}{{\raggedright {escaped}\strut}}"

    lines = [r"% Needs \usepackage{booktabs}"]
    per_page = LINES_PER_PAGE // (2 if wrapped else 1)
    for start in range(0, max(len(rows), 1), per_page):
        page = rows[start : start + per_page]
        lines += [
            r"\begin{table}",
            r"  \centering\scriptsize\setlength{\tabcolsep}{3pt}",
            rf"  \caption{{{escape.latex(caption)}{' (Continued.)' if start else ''}}}\smallskip",
            *([] if start else [rf"  \label{{tab:{label}}}"]),
            rf"  \begin{{tabular}}{{{''.join(sides)}}}",
            r"    \toprule",
            rf"    {' & '.join(map(heading, headings, sides))} \\",
            r"    \midrule",
            *(rf"    {' & '.join(map(cell, range(len(row)), row))} \\" for row in page),
            r"    \bottomrule",
            r"  \end{tabular}",
            r"\end{table}",
        ]
    return "\n".join(lines) + "\n"
