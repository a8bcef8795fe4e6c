"""The figure that shows what a narrow timer does to cycle counts."""

from lwcbench.analysis import tolerated
from lwcbench.claims.judge import subject_rows
from lwcbench.model import text
from lwcbench.report.figures import canvas
from lwcbench.report.figures.canvas import Sheet
from lwcbench.report.figures.gallery import Entry
from lwcbench.report.figures.scene import Scene

TITLE = "Cycles per byte, and the ceiling of a {}-bit timer"


def draw(scene: Scene, _: Entry) -> Sheet:
    file, results = scene.claims, scene.results
    assert file and file.method
    method, names = file.method, list(file.subjects)
    length, modulus = int(file.where["message_bytes"]), 2**method.counter_bits
    rows, ceiling = subject_rows(file, results.metrics, names, {}), modulus / length
    caveat = method.caveat_for(rows["implementation"])
    footer = [
        f"Ours: {results.origin(rows)}." if len(rows) else "The study has none of these builds.",
        *tolerated.notes(rows),
        caveat,
    ]
    notes = [
        f"The ceiling is {modulus:,} / {length} = {ceiling:,.0f} cycles per byte.",
        *filter(None, [method.witness_note, *rows["note"].unique()]),
    ]
    drawn = canvas.new(TITLE.format(method.counter_bits), 1.5 + 0.5 * len(names), footer, notes)
    axes = drawn.subplots()

    published = {name: values["cpb"] for name, values in file.published.items()}
    witnessed = {name: cycles / length for name, cycles in method.witness_cycles.items()}
    # Label, values, marker, whether it is filled, and its lane within the row.
    series = [
        ("Published", published, "s", True, -0.2),
        ("Ours, wrapped", dict(rows["cycles"] % modulus / length), "o", False, 0.2),
        ("Ours", dict(rows["cpb"]), "o", True, 0.2),
        (method.witness, witnessed, "D", False, -0.2),
    ]
    for label, values, marker, filled, lane in series:
        for name, value in values.items():
            colour, y = rows["colour"].get(name, canvas.GREY), names.index(name) + lane
            axes.plot(value, y, marker, color=colour, mfc=colour if filled else "white", mew=1.3)
            shift, align = (-7, "right") if value < ceiling else (7, "left")
            axes.annotate(
                text.number(round(value)),
                (value, y),
                (shift, 0),
                textcoords="offset points",
                ha=align,
                va="center",
                fontsize="small",
            )
        axes.plot([], [], marker, color=canvas.GREY, mfc=None if filled else "white", label=label)

    every = [value for _, values, *_ in series for value in values.values() if value > 0]
    room = 2 if canvas.is_narrow() else 1  # for the values
    left, right = min(every) / (2 * room), max(every) * 2.6 * room
    axes.set(xscale="log", xlim=(left, right), ylim=(len(names) - 0.5, -0.9))
    axes.axvspan(left, ceiling, color="#F0F0F0", zorder=0)
    axes.axvline(ceiling, color="black", linewidth=0.8, linestyle="--")
    axes.text(ceiling * 1.05, -0.65, f"ceiling: {ceiling:,.0f}", fontsize="small", va="center")
    axes.hlines(
        [n + 0.5 for n in range(len(names) - 1)], *axes.get_xlim(), "#DDDDDD", linewidth=0.6
    )
    axes.set_yticks(range(len(names)), tolerated.on(names, rows.reindex(names)))
    axes.tick_params(axis="y", length=0)
    axes.set_xlabel("cycles per byte, log scale")
    canvas.log_axis(axes.xaxis)
    axes.legend(
        loc="lower center",
        bbox_to_anchor=(0.45, 1),
        ncols=2 if canvas.is_narrow() else 4,
        fontsize="small",
        columnspacing=1,
    )
    return drawn
