"""The manual's recipes for Rust and CMake, as they stand there, and the other C libraries."""

import os
import re
import subprocess

import pytest

from lwcbench.model import csvfile
from lwcbench.model.paths import ROOT
from lwcbench.tools import toolchain
from tests.support.submissions import FOLD, GOOD, SIGNATURE, hashing, submit, write
from tests.support.toy_keys import suite

MANUAL = (ROOT / "docs/guide/own-builds.md").read_text()


def follow(heading, folder, known):
    """Write the section's files, and run its commands with these vectors."""
    section = MANUAL.partition(f"### {heading}\n")[2].partition("\n### ")[0]
    *files, commands = re.findall(r"(?s)```\w+\n(.*?)```", section)
    write(folder, {text.split()[1]: text for text in files})
    script = commands.replace("./run ", "").rstrip() + f" --vectors {known} --out out.csv"
    path = f"{toolchain.named('arm').locate().parent}:{os.environ['PATH']}"
    subprocess.run(["bash", "-ec", script], cwd=folder, env=os.environ | {"PATH": path}, check=True)
    (row,) = csvfile.read(folder / "out.csv").itertuples()
    assert (row.status, row.verified_by) == ("ok", "vectors")
    return row


def test_a_rust_crate(tmp_path):
    known = suite(
        tmp_path / "known.json", [{"msg": bytes(range(16)).hex(), "md": bytes(range(16)).hex()}]
    )
    row = follow("A Rust crate", tmp_path, known)
    assert row.compiler.startswith("rustc ")
    archive = tmp_path / "target/thumbv7em-none-eabi/release/libfold.a"
    assert row.rom_bytes < 2000 < archive.stat().st_size / 100


def test_a_cmake_project(tmp_path):
    files = {"include/fold.h": f"void fold{SIGNATURE};"}
    files["src/fold.c"] = f'#include "fold.h"\nvoid fold{SIGNATURE} {{ {FOLD} }}\nchar idle[5000];'
    write(tmp_path, files)
    known = suite(tmp_path / "known.json", [{"msg": "00" * 16, "md": bytes(range(16)).hex()}])
    assert follow("A CMake project", tmp_path, known).ram_bytes < 100


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_each_c_library_is_named_and_has_its_own_memcpy_and_heap(tmp_path, measure, compiler):
    body = "char *copy = malloc(n + 1); assert(copy); memcpy(copy, in, n); "
    body += f"in = (void *)copy; {FOLD} free(copy); "
    body += 'if (n == 5000) printf("%d", *out), exit(1);'
    headers = "".join(f"#include <{n}.h>\n" for n in ("assert", "stdio", "stdlib", "string"))
    folder, rows = submit(tmp_path, GOOD | hashing(body, headers)), {}
    for name in ("picolibc", "newlib", "newlib-nano"):
        flags = ["--target", "cortex-m4", "--bytes", "1024", "--libc", name, "--compiler", compiler]
        (rows[name],) = measure(folder, *flags).rows.itertuples()
        assert rows[name].status == "ok"
        assert rows[name].heap_bytes > 1024
        assert re.search(rf" with {name} \d+\.\d+", rows[name].compiler)
    assert rows["newlib"].cycles < rows["picolibc"].cycles  # it copies words
    assert rows["newlib-nano"].rom_bytes < rows["newlib"].rom_bytes


def test_the_timer_of_the_smallest_chip_wraps_on_16_megabytes(tmp_path, measure):
    """Every piece takes the same time, so the cycles lie on a straight line."""
    calls = ["context: char", "init: *context = 0;", "final: *out = *context;"]
    calls.append("update: for (size_t i = 0; i < inlen; i++) { *context += in[i]; WAIT; }")
    write(tmp_path / "lib", {"wait.h": "#define WAIT for (volatile char n = 30; n; n--)"})
    flags = ["--include", "wait.h", "-D", "CRYPTO_BYTES=1", *(f"--call={call}" for call in calls)]
    flags += ["--target", "atmega328p", "--runs", "1", "--chunk", "256", "--bytes", "1k,2k,16m"]
    one, two, all_of_them = measure(
        tmp_path / "lib", *flags, "--tolerate", "ignores-input"
    ).rows.cycles
    assert all_of_them == one + (16 * 1024 - 1) * (two - one) > 2**32
