"""Makes configs.tsv: the configuration APIs that Kubernetes' programs read from files."""

from .configs_measured import measure_configs
from .configs_source import group_of, read_configs, unreadable_groups
from .table import History, State, Thing, write_table
from .upstream import Upstream

# No tree that has kubeadm is old enough to register these.
OLD_KUBEADM = {
    Thing(f"kubeadm.k8s.io/{version}", kind)
    for version in ("v1beta1", "v1beta2")
    for kind in ("ClusterConfiguration", "ClusterStatus", "InitConfiguration", "JoinConfiguration")
}


def make(upstream: Upstream) -> None:
    trees = {line: upstream.tree(line) for line in upstream.lines}
    read = {line: read_configs(upstream, line, tree) for line, tree in trees.items()}
    histories: dict[Thing, History] = {thing: {} for thing in sorted(OLD_KUBEADM.union(*read.values()))}
    for line, tree in trees.items():
        unreadable = unreadable_groups(tree)
        states = {thing: State("gone", "source") for thing in histories if group_of(thing) not in unreadable}
        states |= read[line]
        if programs := upstream.programs(line):
            states |= measure_configs(programs, histories)
        for thing, state in states.items():
            histories[thing][line] = state
    title = "The configuration APIs that Kubernetes' programs read."
    write_table("configs", title, ("replacement",), histories, upstream.lines)
