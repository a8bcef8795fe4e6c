"""SimpleSerial's frames."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.bench.protocol import simpleserial
from lwcbench.errors import Glitch


def test_frames_match_those_of_the_chipwhisperer_package():
    assert simpleserial.request("\x01", 1, b"a\0c").hex(" ") == "05 01 01 03 61 03 63 0b 00"
    assert simpleserial.reply(bytes.fromhex("03 65 01 02 eb")) == ("e", b"\0")


@given(st.binary(max_size=252))
def test_a_frame_has_one_zero_and_gives_its_content_back(content):
    frame = simpleserial.pack(content)
    assert frame.index(0) == len(frame) - 1
    assert simpleserial.unpack(frame[:-1]) == content


@given(st.lists(st.integers(1, 255), min_size=1, max_size=60), st.data())
def test_a_changed_byte_is_noticed(content, data):
    frame = bytearray(simpleserial.pack(bytes(content))[:-1])
    frame[data.draw(st.integers(1, len(content)))] ^= data.draw(st.integers(1, 255))
    with pytest.raises(Glitch):
        simpleserial.unpack(bytes(frame))


@given(st.binary(max_size=20))
def test_noise_is_a_glitch_or_a_well_formed_reply(noise):
    try:
        command, data = simpleserial.reply(noise)
    except Glitch:
        return
    assert simpleserial.pack(bytes([ord(command), len(data)]) + data) == noise + b"\0"
