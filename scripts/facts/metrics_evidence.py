"""Gathers what the source and the programs of one line say about metrics."""

from dataclasses import dataclass, replace

from .gobinary import SERVERS, compiled_text
from .gosource import GoSource
from .lines import Line
from .metrics_cadvisor import FOLDER as CADVISOR
from .metrics_cadvisor import read_cadvisor
from .metrics_source import Definition, hiding_periods, read_definitions
from .programs import Programs
from .upstream import Upstream

FEWEST_METRICS = 250


@dataclass
class Evidence:
    """`complete` is false for source that lacks packages. `compiled` is None for a line without programs."""

    definitions: dict[str, Definition]
    folders: set[str]
    complete: bool
    periods: dict[str, int]
    compiled: set[Definition] | None = None


def read_line(upstream: Upstream, line: Line) -> Evidence:
    if tree := upstream.tree(line):
        source = GoSource(tree)
        definitions = read_definitions(source)
        for name, borrowed in read_cadvisor(tree, source).items():
            # The kubelet's resource endpoint reuses some of cAdvisor's names.
            own = definitions.get(name, borrowed)
            definitions[name] = replace(own, labels=own.labels and own.labels | (borrowed.labels or set()))
        if len(definitions) < FEWEST_METRICS:
            raise ValueError(f"metrics: {line} has only {len(definitions)}")
        return Evidence(definitions, {*source.folders, CADVISOR}, line.folder != "vendor", hiding_periods(source))
    source = GoSource(upstream.module("apiserver", line))
    return Evidence(read_definitions(source), set(source.folders), False, {})


def words_missing(programs: Programs, words: set[str]) -> set[str]:
    for server in SERVERS:
        text = compiled_text(programs, server)
        words = {word for word in words if word.encode() not in text}
    return words


def fork_metrics(evidence: list[Evidence]) -> set[str]:
    """The metrics that no real program has, although it has the others of their package."""
    real = {definition.name for seen in evidence for definition in seen.compiled or ()}
    added: set[str] = set()
    for seen in evidence:
        own = set(seen.definitions.values())
        linked = {definition.folder for definition in own & (seen.compiled or set())}
        added |= {definition.name for definition in own if definition.folder in linked}
    return added - real


def drop_fork(evidence: list[Evidence], fork_labels: set[str]) -> None:
    def original(definition: Definition) -> Definition:
        return replace(definition, labels=definition.labels and definition.labels - fork_labels)

    added = fork_metrics(evidence)
    for seen in evidence:
        seen.definitions = {name: original(d) for name, d in seen.definitions.items() if name not in added}
        seen.compiled = seen.compiled and set(map(original, seen.compiled))


def gather(upstream: Upstream) -> dict[Line, Evidence]:
    evidence = {line: read_line(upstream, line) for line in upstream.lines}
    every = {definition for seen in evidence.values() for definition in seen.definitions.values()}
    words = {word for definition in every for word in definition.words}
    periods: dict[str, int] = {}
    expected_labels: set[str] = set()
    real_labels: set[str] = set()
    for line, seen in evidence.items():
        seen.periods = periods = seen.periods or periods
        if programs := upstream.programs(line):
            labels = {label for definition in seen.definitions.values() for label in definition.labels or ()}
            missing = words_missing(programs, words | labels)
            seen.compiled = {definition for definition in every if missing.isdisjoint(definition.words)}
            expected_labels.update(*(d.labels or () for d in seen.definitions.values() if d in seen.compiled))
            real_labels |= labels - missing
    # OpenShift also adds labels to upstream's metrics.
    drop_fork(list(evidence.values()), fork_labels=expected_labels - real_labels)
    return evidence
