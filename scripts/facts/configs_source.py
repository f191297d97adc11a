"""Reads which configuration APIs each program registers."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from .apis_lifecycle import read_lifecycles
from .lines import Line
from .table import State, Thing
from .trees import STAGING, Tree
from .upstream import Upstream

# The staging modules with their folders. Their own repositories are unpatched, and reach every line.
MODULES = {
    "apiserver": ("pkg/apis/apiserver/", "pkg/apis/audit/", "pkg/apis/config/", "pkg/admission/plugin/"),
    "kube-proxy": ("config/",),
    "kube-scheduler": ("config/",),
    "kubectl": ("pkg/config/",),
    "kubelet": ("config/", "pkg/apis/credentialprovider/"),
    "pod-security-admission": ("admission/api/",),
}
FIRST_MINOR = {"kubectl": 33, "pod-security-admission": 22}
# The groups that are read from the line's tree, each with a folder that holds its packages.
TREE_FOLDERS = {
    "client.authentication.k8s.io": f"{STAGING}client-go/pkg/apis/clientauthentication/",
    "eventratelimit.admission.k8s.io": "plugin/pkg/admission/",
    "kubeadm.k8s.io": "cmd/kubeadm/app/apis/kubeadm/",
    "podtolerationrestriction.admission.k8s.io": "plugin/pkg/admission/",
}
# Schemes also hold lists, the arguments of plugins and what programs write for themselves.
WRITTEN_BY_USERS = re.compile(
    r"\w*Config(uration)?|Policy|Preference|WebhookAdmission|ExecCredential|CredentialProvider(Request|Response)"
)
GROUP = re.compile(r'\b(\w*)GroupName\s*= "(.*)"')
TYPES = re.compile(r"AddKnownTypes\((\w*)SchemeGroupVersion,(.*?)\)", re.S)
RENAMED_TYPE = re.compile(r'AddKnownTypeWithName\((\w*)SchemeGroupVersion\.WithKind\("(\w+)"\)')
SCHEDULER_WARNING = re.compile(r"KubeSchedulerConfiguration (v\w+) is deprecated")

PRESENT = State("present", "source")
DEPRECATED = State("deprecated", "source", {"replacement": ""})


def group_of(thing: Thing) -> str:
    return thing.name.partition("/")[0]


def registered(tree: Tree, folders: tuple[str, ...]) -> Iterator[Thing]:
    for path, text in tree.read_all(tree.paths(*folders, ending="/register.go")).items():
        version = PurePosixPath(path).parent.name
        if not re.match(r"v\d", version):
            continue
        # A package can have a second group, whose Go names then start with a word of their own.
        groups = dict(GROUP.findall(text))
        kinds = [(word, kind) for word, types in TYPES.findall(text) for kind in re.findall(r"&(\w+)\{", types)]
        for word, kind in kinds + RENAMED_TYPE.findall(text):
            if WRITTEN_BY_USERS.fullmatch(kind):
                yield Thing(f"{groups[word]}/{version}", kind)


def read_module(upstream: Upstream, name: str, line: Line) -> dict[Thing, State]:
    module = upstream.module(name, line)
    folders = tuple(f"{STAGING}{name}/{folder}" for folder in MODULES[name])
    states = dict.fromkeys(registered(module, folders), PRESENT)
    if not states:
        raise ValueError(f"kubernetes/{name} registers no configuration in {line}")
    lifecycles = read_lifecycles(module, folders)
    for thing, minor in lifecycles.deprecated.items():
        if thing in states and line.minor >= minor:
            states[thing] = State("deprecated", "source", {"replacement": lifecycles.replacements.get(thing, "")})
    return states


def kubeadm_versions(tree: Tree, table: str) -> set[str]:
    """The versions in one of the tables that kubeadm checks a file against: oldKnown, experimental or deprecated."""
    if not tree.paths("cmd/kubeadm/"):
        return set()
    pattern = rf"{table}APIVersions := map\[string\](?:string|struct\{{\}})\{{(\}}|.*?\n\t\}})"
    found = re.search(pattern, tree.read("cmd/kubeadm/app/util/config/common.go") or "", re.S)
    if not found:
        raise ValueError(f"kubeadm has no table {table}APIVersions")
    return set(re.findall(r'"(kubeadm\.k8s\.io/\w+)"', found[1]))


def deprecated_versions(tree: Tree) -> set[str]:
    """The versions that kubeadm or the scheduler warns about."""
    warnings = SCHEDULER_WARNING.findall("".join(tree.go_files("cmd/kube-scheduler/app/options/").values()))
    return kubeadm_versions(tree, "deprecated") | {f"kubescheduler.config.k8s.io/{version}" for version in warnings}


def read_configs(upstream: Upstream, line: Line, tree: Tree | None) -> dict[Thing, State]:
    """Leaves out what is gone, and the groups that cannot be read."""
    states: dict[Thing, State] = {}
    for name in MODULES:
        if line.minor >= FIRST_MINOR.get(name, 0):
            states |= read_module(upstream, name, line)
    if tree:
        refused = kubeadm_versions(tree, "oldKnown") | kubeadm_versions(tree, "experimental")
        things = registered(tree, tuple(TREE_FOLDERS.values()))
        states |= {thing: PRESENT for thing in things if thing.name not in refused}
        deprecated = deprecated_versions(tree)
        states |= {thing: DEPRECATED for thing in states if thing.name in deprecated}
    return states


def unreadable_groups(tree: Tree | None) -> set[str]:
    unreadable = {group for group, folder in TREE_FOLDERS.items() if not (tree and tree.paths(folder))}
    if unreadable and tree and tree.paths("cmd/kubeadm/"):
        raise ValueError(f"the source of {min(unreadable)} has moved")
    return unreadable
