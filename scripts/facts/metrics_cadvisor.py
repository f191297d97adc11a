"""Reads the metrics that the kubelet takes from cAdvisor. They have no stage, and are never hidden."""

import re

from .gosource import GoFile, GoSource, fields
from .metrics_source import Definition, constants
from .trees import Tree

FOLDER = "vendor/github.com/google/cadvisor/metrics"
KUBELET_SERVER = "pkg/kubelet/server/server.go"
BASE_LABELS = {
    "prometheus.go": ("container", "id", "image", "name", "namespace", "pod"),
    "prometheus_machine.go": ("boot_id", "machine_id", "system_uuid"),
}
OPTIONAL = re.compile(r"^\tif includedMetrics\.Has\(container\.(\w+)\) \{\n.*?^\t\}", re.M | re.S)
ENTRY = re.compile(r'\{(?=\s+name: +")')
DESCRIPTION = re.compile(r'NewDesc\(("\w+"), (".*"), (labels|\[\]string\{.*\}), nil\)')


def read_cadvisor(tree: Tree, source: GoSource) -> dict[str, Definition]:
    included = set(re.findall(r"cadvisormetrics\.(\w+)", source.texts[KUBELET_SERVER]))
    definitions: dict[str, Definition] = {}
    for name, base in BASE_LABELS.items():
        file = GoFile(f"{FOLDER}/{name}", tree.read(f"{FOLDER}/{name}") or "", source)
        text = OPTIONAL.sub(lambda block: block[0] if block[1] in included else "", file.text)
        entries = [fields(text, opening.end()) for opening in ENTRY.finditer(text)]
        if not entries:
            raise ValueError(f"metrics: {file.path} defines none")
        found = [(entry["name"], entry["help"], base, entry.get("extraLabels", "nil")) for entry in entries]
        for metric, about, labels in DESCRIPTION.findall(text):
            found.append((metric, about, base, "nil") if labels == "labels" else (metric, about, (), labels))
        for metric, about, common, labels in found:
            own = file.strings(labels)
            every = None if own is None else frozenset([*common, *own])
            definitions[metric[1:-1]] = Definition(metric[1:-1], FOLDER, constants(file, about, metric), "", every)
    return definitions
