"""Reads kubeadm's phases, each of which is a command that takes some of its workflow's flags."""

import re
from collections.abc import Iterator

from .flags_go import Function, keyed_fields, pieces
from .flags_help import Commands, Flag
from .flags_values import evaluate

PHASE = re.compile(r"(?<!\])workflow\.Phase\{")


def named_flags(expression: str, function: Function) -> set[str | None]:
    """Too many where a function picks the flags by the phase's name."""
    places = [(expression, function), *((callee.body, callee) for callee, _ in function.calls(expression))]
    return {evaluate(name, place.file) for text, place in places for name in re.findall(r"\boptions\.\w+", text)}


def phases(expression: str, function: Function) -> Iterator[tuple[dict[str, str], Function]]:
    """The fields of the phases that an expression makes. A phase whose name is computed has no literal one."""
    if literal := re.match(r"(?:workflow\.Phase)?\{", expression):
        yield keyed_fields(expression, literal.end()), function
    elif items := re.match(r"\[\]workflow\.Phase\{", expression):
        for item in pieces(expression, items.end())[0]:
            yield from phases(item, function)
    elif callee := function.callee(expression.partition("(")[0] or "_"):
        for literal in PHASE.finditer(callee.body):
            yield keyed_fields(callee.body, literal.end()), callee
            break


def read_phases(expression: str, function: Function, parent: str, flags: dict[str, Flag]) -> Commands:
    commands: Commands = {}
    for fields, maker in phases(expression, function):
        name = evaluate(fields.get("Name", ""), maker.file)
        if name and fields.get("Hidden") != "true":
            scope = f"{parent} {name.split()[0]}"
            named = named_flags(fields.get("InheritFlags", ""), maker)
            commands[scope] = {name: flag for name, flag in flags.items() if name in named} | {"": Flag()}
            commands |= read_phases(fields.get("Phases", ""), maker, scope, flags)
    return commands


def phase_flags(function: Function, scope: str, flags: dict[str, Flag]) -> Commands:
    commands: Commands = {}
    for call in re.finditer(r"\.AppendPhase\(", function.body):
        commands |= read_phases(pieces(function.body, call.end())[0][0], function, f"{scope} phase", flags)
    return commands | {f"{scope} phase": {"": Flag()}} if commands else {}
