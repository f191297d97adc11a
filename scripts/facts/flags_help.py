"""Reads the commands and flags that a program's help shows."""

import re
from dataclasses import dataclass

UNKNOWN = "?"
LONGEST_DEFAULT = 200

PFLAG_ENTRY = re.compile(
    r"^(?: {6}|  -\w, )--([\w.-]+)((?: \S+)*)\S*(?: {2,}(.*(?:\n(?: {8}|\t).*|\n(?=\n {8}))*))?$", re.M
)
PFLAG_DEFAULT = re.compile(r"\(default ((?:(?!\(default ).)*?)\)(?: \(DEPRECATED: .*)?$")
KUBECTL_ENTRY = re.compile(r"^ +(?:-\w, )?--([\w.-]+)=('.*?'|\S*?):(?: (.*)|((?:\n\t.*)*))$", re.M)
COMMAND_SECTION = re.compile(r"^[\w ]*Commands(?: \(\w+\))?:\n((?:  .*\n)+)", re.M)


@dataclass(frozen=True)
class Flag:
    """`warning` is its deprecation message. A hidden flag shows neither `usage` nor `default`."""

    usage: str = ""
    warning: str = ""
    default: str = UNKNOWN


# Each command's flags by name, without the dashes. The empty name stands for the command itself.
Commands = dict[str, dict[str, Flag]]


def normal_default(text: str) -> str:
    text = text.strip("\"'")
    if len(text) > LONGEST_DEFAULT:
        return UNKNOWN
    if text in ("0", "0s", "[]", "<nil>", ":0"):
        return ""
    text = text.replace("/tmp/home", "~")
    # Go prints a map in any order.
    if re.fullmatch(r"\[?([^,]+[=<][^,]+,)+[^,]+", text):
        entries = ",".join(sorted(text.strip("[]").split(",")))
        return f"[{entries}]" if text.startswith("[") else entries
    return text


def pflag_flags(text: str) -> dict[str, Flag]:
    flags = {}
    for name, value_type, about in PFLAG_ENTRY.findall(text):
        about = " ".join(about.split())
        default = PFLAG_DEFAULT.search(about)
        usage, _, warning = about.partition("(DEPRECATED: ")
        zero = "" if value_type else "false"
        flags[name] = Flag(usage, warning[:-1], normal_default(default[1]) if default else zero)
    return flags


def kubectl_flags(text: str) -> dict[str, Flag]:
    options = re.split(r"^(?:Options:|The following options .*)$", text, flags=re.M)[1:]
    return {
        name: Flag(" ".join((beside + below).split()), "", normal_default(default))
        for name, default, beside, below in KUBECTL_ENTRY.findall("".join(options))
    }


def shown_flags(program: str, text: str) -> dict[str, Flag]:
    return kubectl_flags(text) if program == "kubectl" else pflag_flags(text[text.find("Usage:\n") :])


def shown_commands(text: str) -> list[str]:
    rows = "".join(COMMAND_SECTION.findall(text))
    return [name for name in re.findall(r"^  ([a-z][\w.-]*)", rows, re.M) if name != "help"]
