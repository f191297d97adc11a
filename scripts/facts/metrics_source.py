"""Reads the definitions of metrics from Go source."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from .gosource import STRING_CALL, GoFile, GoSource, fields, split
from .trees import STAGING, Tree

LIBRARY = f"{STAGING}component-base/metrics"
LISTS = [f"{top}/instrumentation/documentation/documentation-list.yaml" for top in ("test", "hack/tools")]
DEFINES = re.compile(r"Opts\{|NewDesc\(")
OPTIONS = r"&?(?:\w+\.)?(?:Counter|Gauge|Histogram|Summary|TimingHistogram)Opts\{"
CONSTRUCTOR = re.compile(r"\bNew(\w*(?:Counter|Gauge|Histogram|Summary|Desc)\w*)\(")
# Examples and test helpers are in no program, and OpenShift keeps most of its code in files of its own.
NOT_SHIPPED = re.compile(r"/(sample-[\w-]+|examples?|testing|testutil|test|testdata)/|openshift|/patch_\w+\.go$")


@dataclass(frozen=True)
class Definition:
    """`words` are the string constants that a program with this metric must hold. `labels` is None if unresolved."""

    name: str
    folder: str
    words: tuple[str, ...]
    stage: str
    labels: frozenset[str] | None
    deprecated: int | None = None


def constants(file: GoFile, *expressions: str) -> tuple[str, ...]:
    """The pieces of text that these expressions leave in a program."""
    pieces: list[str] = []
    for expression in expressions:
        holder, expression = file.follow(expression)
        call = STRING_CALL.match(expression)
        for part in split(expression, start=call.end()) if call else [expression]:
            pieces += re.split(r"\\.|%[svq]|[^ -~]", holder.string(part) or "")
    return tuple(filter(None, pieces))


def stage_of(expression: str) -> str:
    return expression.rpartition(".")[2].lower() or "alpha"


def deprecation(file: GoFile, expression: str) -> int | None:
    version = file.string(expression)
    if version is None:
        raise ValueError(f"{file.path}: cannot read the version {expression}")
    return int(version.split(".")[1]) if version else None


def label_set(file: GoFile, lists: list[str], constant: str) -> frozenset[str] | None:
    holder, constant = file.follow(constant)
    keys = fields(constant, constant.index("{") + 1) if "{" in constant else {}
    found = [holder.strings(f"[]string{{{','.join(keys)}}}"), *map(file.strings, lists)]
    return None if None in found else frozenset(label for labels in found for label in labels or [])


def from_description(file: GoFile, arguments: list[str]) -> Iterator[Definition]:
    if len(arguments) == 6 and (name := file.string(arguments[0])):
        words = constants(file, arguments[1], arguments[0])
        labels = label_set(file, [arguments[2]], arguments[3])
        yield Definition(name, file.folder, words, stage_of(arguments[4]), labels, deprecation(file, arguments[5]))


def label_lists(constructor: str, arguments: list[str], position: int) -> list[str]:
    if "SampleAndWaterMark" in constructor:
        # These make two histograms, the second with the marks.
        added = ['"phase"'] * ("Pair" in constructor) + ['"mark"'] * (position == len(arguments) - 2)
        return [arguments[-1], f"[]string{{{','.join(added)}}}"]
    if constructor == "TimingRatioHistogramVec":
        return [f"[]string{{{','.join(arguments[1:])}}}"]
    return arguments[1:] if constructor.endswith("Vec") else []


def from_options(file: GoFile, constructor: str, arguments: list[str]) -> Iterator[Definition]:
    for position, argument in enumerate(arguments):
        if not (opening := re.match(OPTIONS, argument)):
            continue
        options = fields(argument, opening.end())
        parts = [file.string(options.get(key, '""')) for key in ("Namespace", "Subsystem", "Name")]
        if None in parts:
            continue
        yield Definition(
            "_".join(filter(None, parts)),
            file.folder,
            constants(file, options.get("Help", ""), options.get("Name", "")),
            stage_of(options.get("StabilityLevel", "")),
            label_set(file, label_lists(constructor, arguments, position), options.get("ConstLabels", "nil")),
            deprecation(file, options.get("DeprecatedVersion", '""')),
        )


def definitions_in(file: GoFile) -> Iterator[Definition]:
    for text in [*file.inlined_calls(CONSTRUCTOR), file.text]:
        for call in CONSTRUCTOR.finditer(text):
            arguments = split(text, start=call.end())
            if call[1] == "Desc":
                yield from from_description(file, arguments)
            else:
                yield from from_options(file, call[1], arguments)


def read_definitions(source: GoSource) -> dict[str, Definition]:
    definitions: dict[str, Definition] = {}
    for path, text in source.texts.items():
        if DEFINES.search(text) and not NOT_SHIPPED.search(path):
            for definition in definitions_in(source.file(path)):
                definitions.setdefault(definition.name, definition)
    return definitions


def hiding_periods(source: GoSource) -> dict[str, int]:
    """For how many lines a deprecated metric of each stage is still shown. The key "" stands for any other stage."""
    library = "".join(file.text for file in source.package(LIBRARY))
    if rule := re.search(r"^func deprecationPeriodMinorVersions\(.*?^\}", library, re.M | re.S):
        cases = re.findall(r"(?:case (.*)|default):\s+return (\d+)", rule[0])
        return {stage.strip().lower(): int(period) for stages, period in cases for stage in stages.split(",")}
    if "deprecatedVersion.LT(guardVersion)" not in library:
        raise ValueError("metrics: the rule for hiding deprecated metrics has changed")
    return {"": 1}


def listed_metrics(tree: Tree) -> dict[str, set[str]]:
    """The labels of each metric in upstream's list."""
    entries = yaml.safe_load(next(iter(tree.read_all(LISTS).values()), "[]"))
    return {
        "_".join(filter(None, map(entry.get, ("namespace", "subsystem", "name")))): set(entry.get("labels", ()))
        for entry in entries
    }
