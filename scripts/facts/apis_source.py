"""Reads from Kubernetes' tree which kinds its API server serves."""

import json
import re
from collections.abc import Iterator

from .apis_lifecycle import Lifecycles, api_version, read_lifecycles
from .lines import Line
from .table import Known, State, Thing
from .trees import STAGING, Tree

# These two servers are part of kube-apiserver, and enable all that they have.
EXTENSION_SERVERS = (
    f"{STAGING}apiextensions-apiserver/pkg/apiserver/apiserver.go",
    f"{STAGING}kube-aggregator/pkg/registry/apiservice/rest/storage_apiservice.go",
)
IMPORT = re.compile(r'^\t(?:(\w+) )?"(k8s\.io/.*?([^/]+))"$', re.M)
INSTALLED_VERSION = re.compile(r"VersionedResourcesStorageMap\[(\w+)\.SchemeGroupVersion")
STORED = re.compile(
    r'resource := "(\w+)"; .*ResourceEnabled\((\w+).*\n(?:\s*if .*Gate\.Enabled\(\w*features\.(\w+)\) \{)?'
)
DEFAULT_LIST = re.compile(r"EnabledByDefault\w* = \[\]schema\.GroupVersion\w*\{\n(.*?)\n\t\}", re.S)
DEFAULT_ENTRY = re.compile(r'^\s*(\w+)\.SchemeGroupVersion(?:\.WithResource\("(\w+)"\))?,', re.M)


def resource_name(kind: str) -> str:
    name = kind.lower()
    if name.endswith("s"):
        return f"{name}es" if name.endswith(("ss", "us")) else name
    return re.sub(r"(?<![aeiou])y$", "ie", name) + "s"


def imported_versions(text: str, lifecycles: Lifecycles) -> dict[str, str]:
    # The server's own package for a version has the same name as the public one.
    imports = IMPORT.findall(text.replace('"k8s.io/kubernetes/pkg/apis/', '"k8s.io/api/'))
    return {alias or name: lifecycles.packages[path] for alias, path, name in imports if path in lifecycles.packages}


def aggregated_kinds(tree: Tree) -> set[Thing]:
    """What upstream's aggregated discovery file lists, or nothing if the tree has none."""
    groups = json.loads(tree.read("api/discovery/aggregated_v2.json") or '{"items": []}')["items"]
    return {
        Thing(api_version(group["metadata"].get("name", ""), version["version"]), resource["responseKind"]["kind"])
        for group in groups
        for version in group["versions"]
        for resource in version["resources"]
    }


def discovered_kinds(tree: Tree) -> set[Thing]:
    core = json.loads(tree.read("api/discovery/api__v1.json") or '{"resources": []}')["resources"]
    return aggregated_kinds(tree) | {Thing("v1", row["kind"]) for row in core if "/" not in row["name"]}


def stored_kinds(tree: Tree, lifecycles: Lifecycles) -> Iterator[tuple[Thing, str]]:
    """Each kind that has storage, with the feature gate that it needs, if any."""
    kinds = {(thing.name, resource_name(thing.scope)): thing for thing in lifecycles.kinds}
    paths = [path for path in tree.paths("pkg/registry/") if re.search(r"/rest/\w+(?<!_test)\.go$", path)]
    for text in tree.read_all([*paths, *EXTENSION_SERVERS]).values():
        versions = imported_versions(text, lifecycles)
        # One function can make the storage of all versions of a group.
        installed = [versions[alias] for alias in INSTALLED_VERSION.findall(text) if alias in versions]
        for resource, alias, gate in STORED.findall(text):
            for version in [versions[alias]] if alias in versions else installed:
                if (version, resource) in kinds:
                    yield kinds[version, resource], gate


def enabled_kinds(tree: Tree, lifecycles: Lifecycles) -> set[Thing]:
    """The kinds that need no --runtime-config."""
    enabled = {(version, "") for path, version in lifecycles.packages.items() if not path.startswith("k8s.io/api/")}
    for text in tree.go_files("pkg/controlplane/").values():
        versions = imported_versions(text, lifecycles)
        for entries in DEFAULT_LIST.findall(text):
            enabled |= {(versions[alias], resource) for alias, resource in DEFAULT_ENTRY.findall(entries)}
    return {kind for kind in lifecycles.kinds if enabled & {(kind.name, ""), (kind.name, resource_name(kind.scope))}}


def gate_is_on(gate: str, tree: Tree) -> bool:
    for text in tree.go_files("pkg/features/").values():
        # The entry is one specification, or a list of them with the newest last.
        entry = re.search(rf"^\t(?:\w+\.)?{gate}: +\{{(Default.*?\}}|\n.*?\n\t\}})", text, re.M | re.S)
        if entry and (defaults := re.findall(r"\bDefault: (true|false)", entry[1])):
            return bool(defaults[-1] == "true")
    raise ValueError(f"no default for the feature gate {gate}")


def read_apis(tree: Tree, line: Line) -> dict[Thing, State]:
    """Leaves out what is gone."""
    lifecycles = read_lifecycles(tree)
    if not lifecycles.removed:
        raise ValueError(f"the source of {line} states no kind's removal")
    gates = dict(stored_kinds(tree, lifecycles))
    enabled = enabled_kinds(tree, lifecycles)
    discovered = discovered_kinds(tree)
    known: Known = "data" if discovered else "source"
    states: dict[Thing, State] = {}
    for thing in discovered or gates:
        # The server drops a kind at its removal, even if the code is still there.
        if line.minor >= lifecycles.removed.get(thing, line.minor + 1):
            continue
        default = thing in enabled and (not gates.get(thing) or gate_is_on(gates[thing], tree))
        traits = {"default": str(default).lower()}
        if line.minor >= lifecycles.deprecated.get(thing, line.minor + 1):
            states[thing] = State("deprecated", known, traits | {"replacement": lifecycles.replacements.get(thing, "")})
        else:
            states[thing] = State("present", known, traits)
    return states
