"""Any statements, with named buffers."""

import pytest

from lwcbench.bench.devices import simulated
from tests.support.submissions import write

MIX = "static void mix(unsigned char *out, const unsigned char *a, const unsigned char *b) {"
MIX += " for (int i = 0; i < 2; i++) out[i] = a[i] + b[i]; }"
BUFFERS = ["--secret", "key:0x01ff", "--public", "point:0x1002", "--buffer", "out:2"]
WAIT = "for (volatile long i = 0; i < {}; i++);"


@pytest.fixture
def run(tmp_path, measure):
    write(tmp_path / "lib", {"mix.h": MIX})
    usual = ["--target", "atmega328p", "--include", "mix.h", "--runs", "2"]
    return lambda *flags: measure(tmp_path / "lib", *usual, *flags)


def test_what_a_buffer_must_hold_decides(run):
    call = ["--call", "run: mix(out, key, point);"]
    (row,) = run(*BUFFERS, *call, "--expect", "out:0x1101").rows.itertuples()
    assert (row.kind, row.status, row.verified_by, row.findings) == (
        "function",
        "ok",
        "vectors",
        "",
    )

    wrong = run(*BUFFERS, *call, "--expect", "out:0x1102")
    assert "wrong out after run: got 1101, expected 1102" in wrong.text


def test_the_preparation_counts_in_no_figure(run):
    prepare = ["--call", f"prepare: char big[500]; memset(big, 1, 500); {WAIT.format(9999)}"]
    call = [*BUFFERS, "--call", "run: mix(out, key, point);"]
    figures = ["cycles", "rom_bytes", "ram_bytes"]
    assert run(*call, *prepare).rows[figures].equals(run(*call).rows[figures])


def test_a_secret_and_a_stray_write_are_found_and_a_public_branch_is_not(run):
    random = ["--secret", "key:2", "--public", "point:2", "--buffer", "out:2", "--call"]
    on = "if (*{} & 1) mix(out, key, point);"
    assert run(*random, on.format("point")).rows.findings[0] == "no-vectors"
    assert run(*random, on.format("key")).rows.findings[0] == "no-vectors secret-branch"
    assert "it writes next to its out" in run(*random, "out[2] = 1;").text


def test_the_limit_on_cycles_moves_and_slices_change_no_count(run, monkeypatch):
    call = ["--call", f"run: {WAIT.format(300_000)}"]
    (whole,) = run(*call).rows.itertuples()
    assert whole.verified_by == "nothing"  # it has no output
    assert "raise max_cycles (--max-cycles)" in run(*call, "--max-cycles", "1m").rows.reason[0]

    monkeypatch.setattr(simulated, "SLICE_CYCLES", 3_000_000)
    assert run(*call, "--max-cycles", "48m").rows.cycles[0] == whole.cycles


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--secret", "key"], "NAME:BYTES or NAME:0xHEX"),
        (["--secret", "key:0x123"], "two hexadecimal digits"),
        (["--secret", "key:1", "--buffer", "key:2"], "two buffers have the name key"),
        (["--buffer", "out:2", "--expect", "out:0x01"], "all 2 bytes of out"),
        (["--expect", "out:0x01"], "no `secret`, `public` or `buffer`"),
        (["--buffer", ",".join(f"b{n}:1" for n in range(8))], "over the limit of 7"),
    ],
)
def test_a_mistake_in_the_buffers_is_named(run, flags, words):
    assert words in run("--call", "run: ;", *flags).status
