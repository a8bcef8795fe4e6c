"""Code that relies on its owner's linker, C library or language."""

import pytest

from lwcbench.build import footprint
from lwcbench.model.image import Image
from tests.support.submissions import API, FOLD, GOOD, SIGNATURE, hashing, submit

TARGETS = ["atmega328p", "atmega4809", "cortex-m3", "rv32i"]
SECTIONS = """
__attribute__((section(".noinit"))) volatile char scratch[100];
__attribute__((section(".fast_data"))) volatile char three[20] = {3};
__attribute__((section(".fast_code"), noinline)) int plus(int a, int b) { return a + b; }
static volatile int four;
__attribute__((constructor)) static void start(void) { four = 4; }
"""
CLASSES = f"""
#include <Arduino.h>
struct Step {{ virtual int size() const = 0; virtual ~Step() {{}} }};
struct Fixed : Step {{ int n; Fixed(int n) : n(n) {{}} int size() const {{ return n; }} }};
Fixed global(millis() + 9);
int crypto_hash{SIGNATURE} {{
    Step *made = new Fixed(7);
    Serial.println("hashing");
    {FOLD}
    *out += made->size() + global.size() - 16;
    delete made;
    return 0;
}}
"""


@pytest.mark.parametrize("target", TARGETS)
def test_own_sections_and_constructors_work_and_count_once(tmp_path, verified, target):
    body = f"{FOLD} scratch[n % 100] = 1; *out += plus(three[0], four) - 7;"
    submit(tmp_path, hashing(body, SECTIONS))
    assert verified(target).reason == ""
    measured = footprint.measure(Image.open(tmp_path / "build"))
    assert measured.static_ram_bytes == 100 + 20 + (2 if "mega" in target else 4)


@pytest.mark.parametrize("target", TARGETS)
def test_cxx_with_objects_on_the_heap(tmp_path, verified, target):
    submit(tmp_path, API | {"hash.cpp": CLASSES})
    record = verified(target)
    assert (record.reason, record.uses_heap) == ("", True)


@pytest.mark.parametrize("target", TARGETS)
def test_the_heaps_peak_is_part_of_the_ram(tmp_path, measure, target):
    """The first block is freed and used again, and the last one leaks."""
    body = f"free(taken(300)); free(taken(200)); taken(1); {FOLD}"
    before = (
        "#include <stdlib.h>\nvoid *volatile kept; void *taken(int n) { return kept = malloc(n); }"
    )
    (row,) = measure(submit(tmp_path, hashing(body, before)), "--target", target).rows.itertuples()
    assert row.status == "ok", row.reason
    assert 300 < row.heap_bytes <= 324  # with the allocator's header and padding
    assert 0 < row.ram_bytes - row.heap_bytes - row.stack_bytes < 40


def test_files_that_the_hash_does_not_link_are_not_in_the_papers_figures(tmp_path, verified):
    figures = []
    for files in [GOOD, GOOD | {"aead.c": "char state[99]; int seal(int i) { return state[i]; }"}]:
        submit(tmp_path, files)
        assert verified().ok
        measured = footprint.measure(Image.open(tmp_path / "build"))
        figures.append((measured.rom_paper_bytes, measured.ram_paper_bytes))
    assert figures[0] == figures[1]


def test_assembly_for_another_architecture_is_passed_over_and_a_typo_is_not(tmp_path, verified):
    thumb = ".syntax unified\n.global crypto_hash\ncrypto_hash: ldr r0, [r1]\n"
    submit(tmp_path, API | {"hash.S": thumb})
    assert verified().status == "passed-over"
    submit(tmp_path, API | {"hash.S": ".global crypto_hash\ncrypto_hash: ldi r24, 0\nrte\n"})
    assert verified().status == "build-failed"
