"""Makes apis.tsv: the kinds that the API server serves, by group and version."""

from dataclasses import replace

from .apis_measured import measure_apis
from .apis_source import aggregated_kinds, read_apis
from .lines import Line
from .table import History, State, Thing, write_table
from .upstream import Upstream

FEWEST_DEFAULT_KINDS = 50


def learn(upstream: Upstream, line: Line) -> dict[Thing, State]:
    if programs := upstream.programs(line):
        states = measure_apis(programs)
    else:
        tree = upstream.tree(line)
        states = read_apis(tree, line) if tree else {}
    if sum(state.traits["default"] == "true" for state in states.values()) < FEWEST_DEFAULT_KINDS:
        raise ValueError(f"apis: too few kinds are served by default in {line}")
    return states


def unlisted_kinds(upstream: Upstream, newest: set[Thing]) -> set[Thing]:
    """The kinds whose absence from a later line's aggregated discovery file proves nothing."""
    tree = upstream.tree(upstream.lines[-1])
    listed = aggregated_kinds(tree) if tree else set()
    if not listed:
        raise ValueError(f"apis: {upstream.lines[-1]} has no aggregated discovery file")
    return newest - listed


def make(upstream: Upstream) -> None:
    served = {line: learn(upstream, line) for line in upstream.lines}
    unlisted = unlisted_kinds(upstream, set(served[upstream.lines[-1]]))
    histories: dict[Thing, History] = {thing: {} for states in served.values() for thing in states}
    for line, states in served.items():
        gone = State("gone", next(iter(states.values())).known)
        for thing, history in histories.items():
            state = states.get(thing, gone)
            if thing in unlisted and state != gone:
                state = replace(state, traits={**state.traits, "unlisted": "true"})
            history[line] = state
    title = "The kinds that Kubernetes' API server serves."
    write_table("apis", title, ("default", "replacement", "unlisted"), histories, upstream.lines)
