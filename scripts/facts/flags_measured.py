"""Measures the commands and flags of the lines that have real programs."""

from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

from .flags_help import UNKNOWN, Commands, Flag, shown_commands, shown_flags
from .flags_probe import Probe
from .flags_source import ROOTS
from .lines import Line, read_table
from .upstream import Upstream

PARALLEL_RUNS = 4
KLOG_FLAGS = (
    "add-dir-header alsologtostderr alsologtostderrthreshold legacy-stderr-threshold-behavior log-backtrace-at log-dir "
    "log-file log-file-max-size log-flush-frequency logtostderr one-output skip-headers skip-log-headers "
    "stderrthreshold v vmodule"
)
COMMAND_WARNING = " is deprecated, "
Candidates = Mapping[str, Iterable[str]]


def program_of(scope: str) -> str:
    return scope.partition(" ")[0]


def is_own(name: str, flag: Flag, shared: Mapping[str, Flag]) -> bool:
    """A flag under the name of a shared one counts if its default differs, as that of `kubectl debug --profile`."""
    return not name or name not in shared or flag.default not in (UNKNOWN, shared[name].default)


def seeds() -> dict[str, list[str]]:
    """What is hidden in the first line already, where no source would name it."""
    names = {program: [*KLOG_FLAGS.split(), "help", "version"] for program in ROOTS}
    for row in read_table(Path(__file__).parent / "flags_seeds.tsv"):
        names.setdefault(row["scope"], []).extend(row["names"].split())
    return names


class Survey:
    """All that is known so far of one line's programs."""

    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self._asked: set[tuple[str, str]] = set()
        self.commands: Commands = {}

    def _add_command(self, scope: str) -> None:
        text = self._probe.help(scope)
        first_line = text.partition("\n")[0]
        warning = first_line if first_line.startswith("Command ") and COMMAND_WARNING in first_line else ""
        flags = shown_flags(program_of(scope), self._probe.help("kubectl options") if scope == "kubectl" else text)
        self.commands[scope] = self._own(scope, flags) | {"": Flag(warning=warning)}
        if scope in ROOTS:
            self.commands[scope].setdefault("help", Flag(default="false"))
        for name in shown_commands(text):
            self._find_command(f"{scope} {name}")

    def _own(self, scope: str, flags: dict[str, Flag]) -> dict[str, Flag]:
        shared = self.commands[program_of(scope)] if " " in scope else {}
        return {name: flag for name, flag in flags.items() if is_own(name, flag, shared)}

    def _find_command(self, scope: str) -> bool:
        if scope not in self.commands and (scope, "") not in self._asked:
            self._asked.add((scope, ""))
            parent = scope.rpartition(" ")[0]
            exists = not parent or (self._find_command(parent) and self._probe.has_command(scope))
            if exists and scope not in self.commands:
                self._add_command(scope)
        return scope in self.commands

    def ask(self, candidates: Candidates) -> None:
        for scope in sorted(candidates):
            if self._find_command(scope):
                known = self.commands[scope].keys() | self.commands[program_of(scope)].keys()
                names = {name for name in candidates[scope] if name not in known and (scope, name) not in self._asked}
                self._asked |= {(scope, name) for name in names}
                self.commands[scope] |= self._probe.accepted(scope, names)

    def add_shadowing(self, reading: Commands) -> None:
        """Older help leaves out a command's own flag if a shared one has its name."""
        for scope in reading.keys() & self.commands.keys() - ROOTS.keys():
            shared = self.commands[program_of(scope)]
            shadowing = {name: flag for name, flag in reading[scope].items() if name and name in shared}
            self.commands[scope] = self._own(scope, shadowing) | self.commands[scope]


def measure_flags(upstream: Upstream, readings: Mapping[Line, Commands]) -> dict[Line, Commands]:
    """Each line is asked about all that its source defines and all that a neighbouring line takes."""
    surveys = {
        line: Survey(Probe(programs, upstream.cache / "flags"))
        for line in upstream.lines
        if (programs := upstream.programs(line))
    }

    def start(line: Line) -> None:
        surveys[line].ask(seeds() if line == min(surveys) else {root: [] for root in ROOTS})
        surveys[line].ask(readings[line])
        surveys[line].add_shadowing(readings[line])

    with ThreadPoolExecutor(PARALLEL_RUNS) as pool:
        list(pool.map(start, surveys))
    # Whether "_" passes for "-" has changed back and forth, so a neighbour's refusal of such a name proves nothing.
    for program in ROOTS:
        underscored = {name for survey in surveys.values() for name in survey.commands[program] if "_" in name}
        for survey in surveys.values():
            survey.ask({program: underscored})
    forwards = list(pairwise(surveys.values()))
    backwards = [(later, earlier) for earlier, later in reversed(forwards)]
    for neighbour, survey in [*forwards, *backwards, *forwards]:
        survey.ask(neighbour.commands)
    return {line: survey.commands for line, survey in surveys.items()}
