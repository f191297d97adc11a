"""Reads the kinds that Kubernetes' API packages declare, and when each is deprecated and removed."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from .table import Thing
from .trees import STAGING, Tree

FOLDERS = (f"{STAGING}api/", f"{STAGING}apiextensions-apiserver/pkg/apis/", f"{STAGING}kube-aggregator/pkg/apis/")
GROUP = re.compile(r'^const GroupName = "(.*)"', re.M)
KIND = re.compile(r"&(\w+)\{\}")
STEP = re.compile(r"func \(in \*(\w+)\) APILifecycle(Deprecated|Removed)\(.*\n\s*return 1, (\d+)")
REPLACEMENT = re.compile(
    r'func \(in \*(\w+)\) APILifecycleReplacement\(.*\n.*Group: "(.*)", Version: "(.*)", Kind: "(.*)"'
)


def api_version(group: str, version: str) -> str:
    return f"{group}/{version}" if group else version


def replacement_of(thing: Thing, version: str, kind: str) -> str:
    # Upstream names IngressClassList as the replacement of IngressClass.
    return version if kind.removesuffix("List") == thing.scope else f"{version} {kind}"


@dataclass
class Lifecycles:
    """`packages` maps a Go import path to its API version. `deprecated` and `removed` hold minor versions."""

    packages: dict[str, str] = field(default_factory=dict)
    kinds: set[Thing] = field(default_factory=set)
    deprecated: dict[Thing, int] = field(default_factory=dict)
    removed: dict[Thing, int] = field(default_factory=dict)
    replacements: dict[Thing, str] = field(default_factory=dict)


def read_lifecycles(tree: Tree, folders: tuple[str, ...] = FOLDERS) -> Lifecycles:
    found = Lifecycles()
    files = tree.read_all(tree.paths(*folders, ending="lifecycle.go"))
    for path, text in tree.read_all(tree.paths(*folders, ending="/register.go")).items():
        folder = PurePosixPath(path).parent
        group = GROUP.search(text)
        if not group or not re.match(r"v\d", folder.name):
            continue
        version = api_version(group[1], folder.name)
        found.packages[str(folder).replace(STAGING, "k8s.io/")] = version
        found.kinds |= {Thing(version, kind) for kind in KIND.findall(text)}
        lifecycle = "".join(text for path, text in files.items() if PurePosixPath(path).parent == folder)
        for kind, step, minor in STEP.findall(lifecycle):
            (found.deprecated if step == "Deprecated" else found.removed)[Thing(version, kind)] = int(minor)
        for kind, new_group, new_version, new_kind in REPLACEMENT.findall(lifecycle):
            thing = Thing(version, kind)
            found.replacements[thing] = replacement_of(thing, api_version(new_group, new_version), new_kind)
    return found
