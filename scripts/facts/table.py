"""Turns what was seen in each line into a table with one row for each change."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from .lines import FACTS, Line, read_table

Status = Literal["present", "deprecated", "ignored", "hidden", "gone"]
Known = Literal["measured", "data", "source"]


@dataclass(frozen=True, order=True)
class Thing:
    name: str
    scope: str = ""


@dataclass(frozen=True)
class State:
    """`traits` are the table's other columns. How a state is known does not make it another state."""

    status: Status
    known: Known = field(compare=False)
    traits: Mapping[str, str] = field(default_factory=dict)


# A line is left out where nothing could be learnt of the thing. Where it is known not to exist, it is "gone".
History = dict[Line, State]


def changes(history: History, lines: Sequence[Line]) -> list[tuple[str, State]]:
    """Each new state with its line, or with the span "1.26..1.29" where the lines before it are unknown."""
    found: list[tuple[str, State]] = []
    unknown_since: Line | None = None
    for line in lines:
        state = history.get(line)
        if state is None:
            unknown_since = unknown_since or line
            continue
        if state != found[-1][1] if found else state.status != "gone":
            found.append((f"{unknown_since}..{line}" if unknown_since else str(line), state))
        unknown_since = None
    return found


def pinned(when: str, pins: list[dict[str, str]], status: Status) -> dict[str, str] | None:
    """Takes from `pins` the one that says in which line of a span the thing got this status."""
    first, _, last = when.partition("..")
    for pin in pins if last else []:
        if pin["status"] == status and int(first[2:]) <= int(pin["line"][2:]) <= int(last[2:]):
            pins.remove(pin)
            return pin
    return None


def write_table(
    name: str, title: str, traits: Sequence[str], histories: Mapping[Thing, History], lines: Sequence[Line]
) -> None:
    """Writes NAME.tsv. The rows of pins/NAME.tsv, if there is one, narrow spans to the line that a note names."""
    pins: defaultdict[Thing, list[dict[str, str]]] = defaultdict(list)
    pins_file = Path(__file__).parent / f"pins/{name}.tsv"
    for row in read_table(pins_file) if pins_file.exists() else []:
        pins[Thing(row["name"], row["scope"])].append(row)
    rows = [["name", "scope", "line", "status", "known", *traits]]
    for thing in sorted(histories):
        for when, state in changes(histories[thing], lines):
            pin = pinned(when, pins[thing], state.status)
            line, known = (pin["line"], f"note {pin['pull']}") if pin else (when, state.known)
            rows.append(
                [thing.name, thing.scope, line, state.status, known, *(state.traits.get(t, "") for t in traits)]
            )
    if unused := [pin for left in pins.values() for pin in left]:
        raise ValueError(f"{pins_file}: no span fits {unused[0]}")
    if broken := [row for row in rows if any("\t" in cell or "\n" in cell for cell in row)]:
        raise ValueError(f"{name}.tsv: a cell holds a tab or a line break: {broken[0]}")
    text = "".join("\t".join(row).rstrip("\t") + "\n" for row in rows)
    (FACTS / f"{name}.tsv").write_text(
        f"# {title} Made by scripts/make-facts; docs/facts.md explains the columns.\n{text}"
    )
