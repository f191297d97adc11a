"""Infers a flag's state in a line without programs, from how its source differs from that of the measured lines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .flags_help import UNKNOWN
from .flags_states import with_default
from .table import State

GONE = State("gone", "source")


@dataclass(frozen=True)
class Anchor:
    """One flag in a measured line. `read` is None where the source lacks the program."""

    measured: State
    read: State | None

    @property
    def misread(self) -> bool:
        return self.read is None or (self.read.status == "gone") != (self.measured.status == "gone")


def meaning(state: State) -> tuple[str, str]:
    return state.status, state.traits.get("replacement", "")


def default(state: State) -> str:
    return state.traits.get("default", UNKNOWN)


def inferred_meaning(read: State, anchors: Sequence[Anchor]) -> State | None:
    """Where the source says what it said in a measured line, the program does what it did there."""
    alike = [anchor.measured for anchor in anchors if anchor.read and meaning(anchor.read) == meaning(read)]
    if len({meaning(state) for state in alike}) > 1:
        return None
    return alike[0] if alike else read


def inferred_default(read: State, anchors: Sequence[Anchor]) -> str | None:
    """A default that is read does not count if the same reading gets a measured one wrong."""
    having = [anchor for anchor in anchors if anchor.measured.status != "gone"]
    measured = {default(anchor.measured) for anchor in having}
    trusted = all(one.read and default(one.read) in (default(one.measured), UNKNOWN) for one in having)
    if trusted and default(read) != UNKNOWN:
        return default(read)
    return None if len(measured) > 1 else measured.pop() if measured else UNKNOWN


def infer(read: State, anchors: Sequence[Anchor]) -> State | None:
    """`anchors` are the measured line before and, if there is one, after. None means that the source cannot tell."""
    if read.status == "gone":
        return None if any(anchor.misread and anchor.measured.status != "gone" for anchor in anchors) else GONE
    # A definition that the real program refused comes from a fork's patch, or from code that it does not use.
    if any(anchor.read and anchor.misread and anchor.measured.status == "gone" for anchor in anchors):
        return None
    if anchors[0].misread and len(anchors) == 1:
        return None
    state, value = inferred_meaning(read, anchors), inferred_default(read, anchors)
    if state is None or (value is None and meaning(anchors[0].measured) == meaning(anchors[-1].measured)):
        return None
    return with_default(replace(state, known="source"), default(state) if value is None else value)
