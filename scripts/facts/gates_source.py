"""Reads the feature gates from the Go source that registers them."""

import re
from collections.abc import Iterator

import yaml

from .gosource import GoFile, GoSource, fields
from .lines import Line
from .table import Known, State, Thing
from .trees import Tree

KUBEADM = "kubeadm"
KUBEADM_FOLDER = "cmd/kubeadm/"
LIST = "test/compatibility_lifecycle/reference/versioned_feature_list.yaml"
GATE_FILE = re.compile(r"/features/\w+\.go$|/kube_features\.go$")
# OpenShift keeps the gates that it adds in files of their own.
FORK_FILE = re.compile(r"/(openshift|patch)\w*\.go$")
GATE_MAP = re.compile(r"(?:map\[[\w.]*Feature\][\w.]*(?:FeatureSpec|VersionedSpecs)|= FeatureList)\{(?=\s+[\w.]+:)")
SPECIFICATION = re.compile(r"\{(?=[^{}]*\bPreRelease:)")


def gate_state(stage: str, default: str, locked: bool, known: Known) -> State:
    deprecated = stage.lower() == "deprecated"
    traits = {"stage": "" if deprecated else stage.lower(), "default": default, "locked": "locked" if locked else ""}
    return State("deprecated" if deprecated else "present", known, traits)


def minor_of(expression: str) -> int:
    found = re.search(r'"1\.(\d+)', expression)
    return int(found[1]) if found else 0


def gates_in(file: GoFile, line: Line) -> Iterator[tuple[str, State]]:
    # kubeadm declares locks, but its own parser does not look at them.
    enforces_locks = not file.path.startswith(KUBEADM_FOLDER) or ".LockToDefault" in file.text
    for opening in GATE_MAP.finditer(file.text):
        for key, value in fields(file.text, opening.end()).items():
            name = file.string(key)
            specifications = [fields(value, found.end()) for found in SPECIFICATION.finditer(value)]
            if not name or not specifications:
                raise ValueError(f"{file.path} in {line}: cannot read the feature gate {key}")
            # By default a server stays compatible with the line before its own.
            reached = [
                specification
                for specification in specifications
                if minor_of(specification.get("Version", "")) <= line.minor
                and minor_of(specification.get("MinCompatibilityVersion", "")) < line.minor
            ]
            for last in reached[-1:]:
                default = file.follow(last.get("Default", "false"))[1]
                if default not in ("true", "false"):
                    raise ValueError(f"{file.path} in {line}: cannot read the default of {key}")
                locked = enforces_locks and last.get("LockToDefault") == "true"
                yield name, gate_state(last["PreRelease"].rpartition(".")[2], default, locked, "source")


def read_gates(tree: Tree, line: Line) -> dict[Thing, State]:
    """Leaves out what is gone."""
    source = GoSource(tree)
    return {
        Thing(name, KUBEADM if path.startswith(KUBEADM_FOLDER) else ""): state
        for path in source.texts
        if GATE_FILE.search(path) and not FORK_FILE.search(path)
        for name, state in gates_in(source.file(path), line)
    }


def listed_gates(tree: Tree) -> set[str]:
    return {gate["name"] for gate in yaml.safe_load(tree.read(LIST) or "[]")}
