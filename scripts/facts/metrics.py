"""Makes metrics.tsv: the metrics that Kubernetes' programs show."""

from dataclasses import replace

from .lines import Line
from .metrics_evidence import Evidence, gather
from .metrics_source import Definition, listed_metrics
from .table import History, Known, State, Status, Thing, write_table
from .upstream import Upstream

# Late patch releases, which the trees are, renamed this label. The programs of 1.29 still have the old name.
LABELS_BEFORE_BACKPORT = {("apiserver_storage_size_bytes", minor): "cluster" for minor in (28, 29)}


def state_of(definition: Definition, line: Line, seen: Evidence, known: Known) -> State:
    status: Status = "present"
    if definition.deprecated is not None and line.minor >= definition.deprecated:
        period = seen.periods.get(definition.stage, seen.periods[""])
        status = "hidden" if line.minor >= definition.deprecated + period else "deprecated"
    labels = "?" if definition.labels is None else ",".join(sorted(definition.labels))
    labels = LABELS_BEFORE_BACKPORT.get((definition.name, line.minor), labels)
    return State(status, known, {"stage": definition.stage, "labels": labels})


def has_double(definition: Definition, compiled: set[Definition]) -> bool:
    """Whether the same text could be there for another metric, such as this one under an older or newer name."""
    return any(
        all(any(word in longer for longer in other.words) for word in definition.words)
        for other in compiled
        if other.name != definition.name
    )


def measured_state(near: list[Definition], line: Line, seen: Evidence) -> State | None:
    """A program tells only that it has a metric. The rest is known if the definitions that fit it agree."""
    compiled = seen.compiled or set()
    fitting = [definition for definition in near if definition in compiled]
    if not fitting:
        return State("gone", "measured")
    if len(near) == 1 and has_double(near[0], compiled):
        return None
    # A later definition still says in which line the metric was deprecated.
    deprecated = fitting[-1].deprecated
    first, *others = (state_of(replace(d, deprecated=deprecated), line, seen, "measured") for d in fitting)
    return first if all(first == other for other in others) else None


def is_new_package(folder: str, line: Line, evidence: dict[Line, Evidence]) -> bool:
    """Whether the package first appears later in a vendored tree, which would have had it earlier too."""
    first = min(other for other, seen in evidence.items() if folder in seen.folders)
    return first > line and not evidence[first].complete


def learn(name: str, line: Line, evidence: dict[Line, Evidence]) -> State | None:
    seen = evidence[line]
    if name in seen.definitions:
        return state_of(seen.definitions[name], line, seen, "source")
    earlier = [e.definitions[name] for other, e in evidence.items() if other < line and name in e.definitions]
    later = [e.definitions[name] for other, e in evidence.items() if other > line and name in e.definitions]
    near = earlier[-1:] + later[:1]
    missing = {definition.folder for definition in near} - seen.folders
    if seen.complete or not missing:
        return State("gone", "source")
    # Some metrics belong to programs that are not measured, such as the cloud controller manager.
    if seen.compiled and missing & {d.folder for other in evidence.values() for d in other.compiled or ()}:
        return measured_state(near, line, seen)
    return State("gone", "source") if all(is_new_package(folder, line, evidence) for folder in missing) else None


def history_of(name: str, evidence: dict[Line, Evidence], unlisted: bool) -> History:
    history: History = {}
    labels = "?"
    for line in evidence:
        state = learn(name, line, evidence)
        if state and state.status != "gone":
            labels = labels if state.traits["labels"] == "?" else state.traits["labels"]
            state = replace(state, traits={**state.traits, "labels": labels, "unlisted": "unlisted" * unlisted})
        if state:
            history[line] = state
    return history


def unlisted_metrics(upstream: Upstream, newest: dict[str, Definition]) -> set[str]:
    """The metrics that the newest list lacks or gives other labels, so that a later list proves nothing of them."""
    tree = upstream.tree(upstream.lines[-1])
    listed = listed_metrics(tree) if tree else {}
    if not listed:
        raise ValueError(f"metrics: {upstream.lines[-1]} has no list of metrics")
    relabelled = {name for name, metric in newest.items() if metric.labels and listed.get(name) != set(metric.labels)}
    return (newest.keys() - listed.keys()) | relabelled


def make(upstream: Upstream) -> None:
    evidence = gather(upstream)
    unlisted = unlisted_metrics(upstream, evidence[upstream.lines[-1]].definitions)
    names = {name for seen in evidence.values() for name in seen.definitions}
    histories = {Thing(name): history_of(name, evidence, name in unlisted) for name in names}
    write_table("metrics", "Kubernetes' metrics.", ("stage", "labels", "unlisted"), histories, upstream.lines)
