"""Makes gates.tsv: the feature gates that the servers share, and kubeadm's own."""

from dataclasses import replace

from .gates_measured import hidden_gates, hidden_kubeadm_gates, shown_gates
from .gates_source import KUBEADM, gate_state, listed_gates, read_gates
from .lines import Line
from .table import History, Known, State, Thing, write_table
from .upstream import Upstream

Gates = dict[Line, dict[Thing, State]]
FEWEST_GATES = 100
# What upstream's own source has for gates that OpenShift changed in lines where no program can show it.
UPSTREAM_STATES = {
    **{("UnauthenticatedHTTP2DOSMitigation", m): gate_state("beta", "false", False, "source") for m in (26, 27, 28)},
    ("RetroactiveDefaultStorageClass", 28): gate_state("ga", "true", True, "source"),
    ("StructuredAuthenticationConfiguration", 28): State("gone", "source"),
}


def with_default(thing: Thing, state: State, line: Line, read: Gates) -> State:
    """No server tells the default of an unlocked GA or deprecated gate: take the nearest source with that stage."""
    if state.traits["default"] != "?":
        return state
    for near in sorted(read, key=lambda other: (abs(other.minor - line.minor), other)):
        other = read[near].get(thing)
        if other and other.traits["stage"] == state.traits["stage"]:
            return State(state.status, "source", {**state.traits, "default": other.traits["default"]})
    return state


def without_fork(thing: Thing, state: State, line: Line, read: Gates, measured: Gates) -> State:
    """OpenShift changes some defaults. Where a line with programs has the same source, they show upstream's."""
    if original := UPSTREAM_STATES.get((thing.name, line.minor)):
        return original
    for near in sorted(measured, key=lambda other: abs(other.minor - line.minor)):
        real = measured[near].get(thing)
        if real and read.get(near, {}).get(thing) == state and real.traits["stage"] == state.traits["stage"]:
            return replace(state, traits={**state.traits, "default": real.traits["default"]})
    return state


def is_leftover(thing: Thing, line: Line, read: Gates, measured: Gates) -> bool:
    """A library can go on declaring a gate that the servers have already dropped."""
    earlier = [other for other in measured if other < line]
    return (
        any(thing in measured[other] for other in earlier)
        and thing not in measured[earlier[-1]]
        and read.get(earlier[-1], {}).get(thing) == read[line][thing]
    )


def measure(upstream: Upstream, read: Gates) -> Gates:
    # A line without a tree still has the API server's library.
    read = read | {
        line: read_gates(upstream.module("apiserver", line), line) for line in set(upstream.lines) - set(read)
    }
    installed = {line: programs for line in upstream.lines if (programs := upstream.programs(line))}
    shown = {line: shown_gates(programs) for line, programs in installed.items()}
    candidates = {thing for states in [*read.values(), *shown.values()] for thing in states if not thing.scope}
    of_kubeadm = {thing for states in [*read.values(), *shown.values()] for thing in states if thing.scope}
    measured: Gates = {}
    for line, programs in installed.items():
        states = shown[line] | hidden_gates(programs, {thing.name for thing in candidates - shown[line].keys()})
        states |= hidden_kubeadm_gates(programs, of_kubeadm - shown[line].keys())
        measured[line] = {thing: with_default(thing, state, line, read) for thing, state in states.items()}
    return measured


def unlisted_gates(upstream: Upstream, newest: set[Thing]) -> set[Thing]:
    """The gates whose absence from a later line's list proves nothing."""
    tree = upstream.tree(upstream.lines[-1])
    listed = listed_gates(tree) if tree else set()
    if not listed:
        raise ValueError(f"gates: {upstream.lines[-1]} has no list of feature gates")
    return {thing for thing in newest if not thing.scope and thing.name not in listed}


def make(upstream: Upstream) -> None:
    read = {line: read_gates(tree, line) for line in upstream.lines if (tree := upstream.tree(line))}
    measured = measure(upstream, read)
    gates = {
        line: {
            thing: without_fork(thing, state, line, read, measured)
            for thing, state in states.items()
            if not is_leftover(thing, line, read, measured)
        }
        for line, states in read.items()
    } | measured
    unlisted = unlisted_gates(upstream, set(gates[upstream.lines[-1]]))
    histories: dict[Thing, History] = {thing: {} for states in gates.values() for thing in states}
    for line, states in gates.items():
        if len(states) < FEWEST_GATES:
            raise ValueError(f"gates: {line} has only {len(states)}")
        known: Known = "measured" if line in measured else "source"
        # A vendored tree lacks kubeadm.
        has_kubeadm = any(thing.scope == KUBEADM for thing in states)
        for thing, history in histories.items():
            if state := states.get(thing):
                mark = {"unlisted": "unlisted"} if thing in unlisted and state.status != "gone" else {}
                history[line] = replace(state, traits={**state.traits, **mark})
            elif has_kubeadm or thing.scope != KUBEADM:
                history[line] = State("gone", known)
    title = "Kubernetes' feature gates."
    write_table("gates", title, ("stage", "default", "locked", "unlisted"), histories, upstream.lines)
