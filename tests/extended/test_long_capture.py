"""A call that lasts seconds, on the virtual ChipWhisperer, whose scope takes its real time."""

from lwcbench.bench import wirings
from lwcbench.bench.connection import connect
from lwcbench.bench.devices import lite
from tests.support import avr, builds

# 13 million turns of 4 cycles
LONG = "movw r26, r24; ldi r18, 32; 0: st X+, r1; dec r18; brne 0b;"
LONG += "ldi r18, 200; 1: ldi r24, 0xE8; ldi r25, 0xFD; 2: sbiw r24, 1; brne 2b; dec r18; brne 1b"


def test_a_call_of_52_million_cycles_is_traced_whole(rig, tmp_path, monkeypatch):
    """Its second window goes on for 6.5 s after the call, and the package then sleeps for 6.8 s."""
    with connect(
        wirings.chipwhisperer(avr.XMEGA, None), builds.hash_in_assembly(tmp_path, LONG)
    ) as bench:
        bench.device.flash()
        meter = builds.meter(bench)
        monkeypatch.setattr(lite, "CALL_SECONDS", 5)
        run = meter.run(1, builds.hashing(b""), None)
    assert run.cycles > 52_000_000
    assert (run.trace.windows, run.trace.decimate, run.retries) == (2, 8191, [])
    assert len(run.trace.codes) == len(range(0, run.trace.trig_count, 8191))
