"""How one implementation is called, where its kind leaves a choice."""

from lwcbench.model.record import Record

MOST_BUFFERS = 7  # as in firmware/harness/adapter.h


class NamedBuffer(Record):
    """A buffer that the statements of a function see."""

    name: str
    size: int
    is_secret: bool = False
    fixed: str | None = None  # in hexadecimal; without it, each run has other bytes
    expected: str | None = None  # what it must hold afterwards


class Form(Record):
    in_pieces: bool = False  # a hash with init, update and final
    lacks_ad: bool = False  # a cipher whose statements take no associated data
    is_detached: bool = False  # a signature that is passed apart from its message
    has_preparation: bool = False  # a function with `prepare`
    buffers: tuple[NamedBuffer, ...] = ()  # of a function


USUAL_FORM = Form()
