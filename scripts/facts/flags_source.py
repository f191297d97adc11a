"""Reads a program's commands and flags from its source, by following the calls from its root command."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from .flags_go import Function, Source, keyed_fields, pieces
from .flags_help import UNKNOWN, Commands, Flag
from .flags_phases import phase_flags
from .flags_values import default_of, evaluate, message
from .lines import Line
from .trees import STAGING
from .upstream import Upstream

SERVERS = ("kube-apiserver", "kube-controller-manager", "kube-scheduler", "kube-proxy", "kubelet")
ROOTS = {server: f"cmd/{server}/app" for server in SERVERS} | {
    "kubeadm": "cmd/kubeadm/app/cmd",
    "kubectl": f"{STAGING}kubectl/pkg/cmd",
}
COMMAND = re.compile(r"&cobra\.Command\{")
HANDLES_FLAGS = re.compile(r"cobra\.Command|[fF]lagSet|^(NewOptions\w*|initFlags)\(")
DEFINITION = re.compile(
    r"(PersistentFlags\(\))?\.((?:Bool|String|U?[iI]nt|Float|Duration|IP)(?:\d+|Slice|Array|To[A-Z][a-z]+\d*)*)?"
    r"(Var)?(PF?)?\("
)
DEPRECATION = re.compile(r'\.MarkDeprecated\(|\.Lookup\(([\w."-]+)\)\.Deprecated = (.*)')
# The servers take over some flags of their libraries by name.
BORROWED = re.compile(r'\b(?:pflagR|globalflag\.R|r)egister(Deprecated)?\(.*?, "([\w-]+)"')
NAME_LOOP = re.compile(r"^(\t+)for _, (\w+) := range \[\]string\{(.*?)\} \{\n(.*?)^\1\}", re.M | re.S)
# Only an environment variable turns such a part of kubectl on.
OPT_IN = re.compile(r"^(\t+)if [\w.]+\.IsEnabled\(\) \{\n.*?^\1\}", re.M | re.S)
RUN = re.compile(r"^(\t+)\w*RunE?: +func.*?^\1\},", re.M | re.S)


@dataclass
class Found:
    flags: dict[str, Flag] = field(default_factory=dict)
    inherited: set[str] = field(default_factory=set)
    warnings: dict[str, str] = field(default_factory=dict)
    subcommands: list[Function] = field(default_factory=list)
    visited: set[Function] = field(default_factory=set)


def definitions(function: Function, text: str, program: str) -> Iterator[tuple[str, Flag, bool]]:
    """Each flag's name and description, and whether subcommands inherit it."""
    for call in DEFINITION.finditer(text):
        persistent, value_type, variable, shorthand = call.groups()
        arguments = pieces(text, call.end())[0][bool(variable) :]
        if not (value_type or variable) or len(arguments) != 2 + bool(value_type) + bool(shorthand):
            continue
        if name := evaluate(arguments[0], function.file):
            default = default_of(arguments[-2], value_type, function.file, program) if value_type else UNKNOWN
            yield name.replace("_", "-"), Flag(message(arguments[-1], function), "", default), bool(persistent)
    for deprecated, borrowed in BORROWED.findall(text):
        yield borrowed.replace("_", "-"), Flag(warning=message("deprecated", function) if deprecated else ""), False


def unrolled(loop: re.Match[str]) -> str:
    """The body of a loop over names, once for each."""
    return "".join(re.sub(rf"\b{loop[2]}(?=,)", name, loop[4]) for name in re.findall(r'"[\w-]+"', loop[3])) or loop[0]


def gather(function: Function, text: str, program: str, found: Found, persistent: bool = False) -> None:
    text = NAME_LOOP.sub(unrolled, text)
    # The kubelet deprecates all flags that its configuration file replaces, but for a few.
    wholesale = re.search(r"(?s)VisitAll.*\bf\.Deprecated = (\w+)", text) if "NewFlagSet" in text else None
    for name, flag, inherited in definitions(function, text, program):
        found.flags.setdefault(name, flag)
        if inherited or persistent:
            found.inherited.add(name)
        if wholesale and not re.search(rf'"{name}": +true', text):
            found.warnings.setdefault(name, message(wholesale[1], function))
    for call in DEPRECATION.finditer(text):
        name, warning = call.groups() if call[1] else pieces(text, call.end())[0]
        found.warnings[evaluate(name, function.file) or ""] = message(warning, function) or "deprecated"
    # What a command does when it runs defines no flags, and would lead into most of Kubernetes.
    text = RUN.sub("", text)
    for callee, call in function.calls(text):
        if callee in found.visited or not HANDLES_FLAGS.search(callee.name + callee.signature):
            continue
        found.visited.add(callee)
        if COMMAND.search(callee.body):
            found.subcommands.append(callee)
        else:
            inherited = persistent or "PersistentFlags()" in "".join(pieces(text, call.end())[0])
            gather(callee, OPT_IN.sub("", callee.body), program, found, inherited)


def command_name(use: str, function: Function) -> str | None:
    text = message(use, function)
    name = re.match(r"[a-z][\w-]*", text)
    return name[0] if name else None


def read_command(function: Function, parent: str, inherited: dict[str, Flag], program: str) -> Commands:
    """A function that makes several commands makes the first the parent of the others."""
    body = OPT_IN.sub("", function.body)
    literals = list(COMMAND.finditer(body))
    starts = [0, *(literal.start() for literal in literals[1:])]
    commands: Commands = {}
    subcommands: list[tuple[Function, str]] = []
    for literal, start, end in zip(literals, starts, [*starts[1:], len(body)], strict=True):
        fields = keyed_fields(body, literal.end())
        name = command_name(fields.get("Use", ""), function) if parent else program
        if not name:
            break
        found = Found(visited={function})
        gather(function, body[start:end], program, found)
        flags = inherited | {
            name: replace(flag, warning=found.warnings.get(name, flag.warning)) for name, flag in found.flags.items()
        }
        scope = f"{parent} {name}".strip()
        commands[scope] = flags | {"": Flag(warning=message(fields.get("Deprecated", '""'), function))}
        variable = re.search(r"(\w+) :?= $", body[: literal.start()])
        adopts = start == 0 or (variable and f"{variable[1]}.AddCommand(" in body[start:end])
        subcommands += [(subcommand, scope if adopts else parent) for subcommand in found.subcommands]
        if start == 0:
            parent, inherited = scope, inherited | {name: flags[name] for name in found.inherited}
            commands |= phase_flags(function, scope, flags)
    for subcommand, scope in subcommands:
        commands |= read_command(subcommand, scope, inherited, program)
    return commands


def read_program(source: Source, program: str) -> Commands:
    """Nothing if the source lacks the program."""
    package = source.package(ROOTS[program])
    roots = [
        function
        for name, function in package.functions.items()
        if re.fullmatch(r"New\w+Command", name) and COMMAND.search(function.body)
    ]
    if package.files and len(roots) != 1:
        raise ValueError(f"flags: {ROOTS[program]} has {len(roots)} root commands")
    return read_command(roots[0], "", {}, program) if roots else {}


def read_flags(upstream: Upstream, line: Line) -> Commands:
    tree = upstream.tree(line)
    servers = Source([tree] if tree else [])
    client = Source([upstream.module(name, line) for name in ("kubectl", "cli-runtime")])
    commands: Commands = {}
    for program in ROOTS:
        commands |= read_program(client if program == "kubectl" else servers, program)
    return commands
