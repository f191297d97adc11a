"""Makes flags.tsv: the commands and flags that Kubernetes' programs take."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from .flags_anchored import Anchor, infer
from .flags_help import Commands
from .flags_measured import is_own, measure_flags, program_of
from .flags_source import ROOTS, read_flags
from .flags_states import continued, state_of, with_known_default
from .lines import Line
from .table import History, Known, State, Thing, write_table
from .upstream import Upstream

FEWEST_FLAGS = 30


class Findings:
    """What one method found in one line."""

    def __init__(self, commands: Commands, known: Known) -> None:
        self.known = known
        self.programs = {program_of(scope) for scope in commands}
        self.states: dict[Thing, State] = {}
        for program in self.programs:
            scopes = [scope for scope in commands if program_of(scope) == program]
            names = {name for scope in scopes for name in commands[scope]}
            if len(names) < FEWEST_FLAGS:
                raise ValueError(f"flags: too few flags of {program} ({known})")
            self.states |= {
                Thing(name and f"--{name}", scope): state_of(name, flag, known, names)
                for scope in scopes
                for name, flag in commands[scope].items()
                if (is_own(name, flag, commands[program]) if scope != program else name) and "openshift" not in name
            }

    def state(self, thing: Thing) -> State | None:
        if program_of(thing.scope) not in self.programs:
            return None
        return self.states.get(thing, State("gone", self.known))


def anchor_lines(line: Line, measured: Sequence[Line]) -> list[Line]:
    return [other for other in measured if other < line][-1:] + [other for other in measured if other > line][:1]


def history_of(thing: Thing, measured: Mapping[Line, Findings], read: Mapping[Line, Findings]) -> History:
    history: History = {}
    previous = None
    for line, findings in measured.items():
        if state := findings.state(thing):
            history[line] = previous = continued(state, previous)
    for line in sorted(read.keys() - measured.keys()):
        anchors = [Anchor(history[other], read[other].state(thing)) for other in anchor_lines(line, list(measured))]
        reading = read[line].state(thing)
        if reading and (state := infer(reading, anchors)):
            previous = history[max(other for other in history if other < line)]
            history[line] = with_known_default(state, previous)
    return history


def end_with_commands(histories: dict[Thing, History]) -> None:
    """Where a command is gone, so is all below it, whether or not the source showed that."""
    for thing, history in histories.items():
        words = thing.scope.split()
        for length in range(2, len(words) + 1):
            command = histories.get(Thing("", " ".join(words[:length])), {})
            history |= {line: state for line, state in command.items() if state.status == "gone"}


def fall_back_on_shared(histories: dict[Thing, History]) -> None:
    """A command that loses a flag of its own still takes the shared flag of that name."""
    for thing, history in histories.items():
        shared = histories.get(Thing(thing.name, program_of(thing.scope)), {})
        for earlier, line in pairwise(sorted(history)):
            if history[line].status == "gone" != history[earlier].status:
                history[line] = shared.get(line, history[line])


def learn(readings: Mapping[Line, Commands], measurements: Mapping[Line, Commands]) -> dict[Thing, History]:
    measured = {line: Findings(commands, "measured") for line, commands in measurements.items()}
    read = {line: Findings(commands, "source") for line, commands in readings.items()}
    things = {thing for findings in [*measured.values(), *read.values()] for thing in findings.states}
    histories = {thing: history_of(thing, measured, read) for thing in things}
    fall_back_on_shared(histories)
    end_with_commands(histories)
    return histories


def make(upstream: Upstream) -> None:
    readings = {line: read_flags(upstream, line) for line in upstream.lines}
    if missing := ROOTS.keys() - readings[upstream.lines[-1]].keys():
        raise ValueError(f"flags: the source of {upstream.lines[-1]} lacks {sorted(missing)}")
    histories = learn(readings, measure_flags(upstream, readings))
    title = "The commands and flags that Kubernetes' programs take."
    write_table("flags", title, ("default", "replacement"), histories, upstream.lines)
