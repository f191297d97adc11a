"""Turns what was seen in each line into a table with one row for each change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from .lines import Line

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


def write_table(
    path: Path, title: str, traits: Sequence[str], histories: Mapping[Thing, History], lines: Sequence[Line]
) -> None:
    rows = [["name", "scope", "line", "status", "known", *traits]]
    for thing in sorted(histories):
        for when, state in changes(histories[thing], lines):
            rows.append(
                [thing.name, thing.scope, when, state.status, state.known, *(state.traits.get(t, "") for t in traits)]
            )
    if broken := [row for row in rows if any("\t" in cell or "\n" in cell for cell in row)]:
        raise ValueError(f"{path.name}: a cell holds a tab or a line break: {broken[0]}")
    text = "".join("\t".join(row).rstrip("\t") + "\n" for row in rows)
    path.write_text(f"# {title} Made by scripts/make-facts; docs/facts.md explains the columns.\n{text}")
