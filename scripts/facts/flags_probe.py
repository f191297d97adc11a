"""Asks the real programs of one line for their help, and whether they take a flag that the help hides."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .flags_help import Flag
from .programs import Programs

# One of these suits each type of flag. A flag says that it is deprecated only when its value is valid.
VALUES = ("1", "1s", "127.0.0.1", "127.0.0.0/8", "", "a=1", "a:1", "1-2", "false")
UNKNOWN_FLAG = re.compile(r"unknown flag: --([\w.-]+)")
INVALID_VALUE = re.compile(r'invalid argument \\?"[^"]*" for \\?"(?:-\w, )?--([\w.-]+)')
WARNING = re.compile(r"^Flag --([\w.-]+) has been deprecated, (.*)", re.M)


@dataclass(frozen=True)
class Probe:
    programs: Programs
    cache: Path

    def help(self, scope: str, *flags: str) -> str:
        """With --help, a program stops as soon as it has parsed its arguments."""
        # This command is help itself, and prints nothing with --help.
        command = [*scope.split(), *flags, *([] if scope == "kubectl options" else ["--help"])]
        kept = self.cache / self.programs.version / hashlib.sha256(" ".join(command).encode()).hexdigest()
        if not kept.exists():
            answer = self.programs.ask(*command)
            if not answer or answer.startswith("bwrap:"):
                raise RuntimeError(f"{scope} {self.programs.version} did not run: {answer}")
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.with_suffix(".part").write_text(answer)
            kept.with_suffix(".part").replace(kept)
        return kept.read_text()

    def has_command(self, scope: str) -> bool:
        """An unknown command gets an error, or the help of its parent."""
        answer = self.help(scope)
        return "unknown command" not in answer[:200] and answer != self.help(scope.rpartition(" ")[0])

    def accepted(self, scope: str, names: Iterable[str]) -> dict[str, Flag]:
        """Those of the names that the command takes. Each run can refuse only one."""
        attempts = dict.fromkeys(sorted(names), 0)
        while attempts:
            answer = self.help(scope, *(f"--{name}={VALUES[attempt]}" for name, attempt in attempts.items()))
            if unknown := UNKNOWN_FLAG.search(answer):
                del attempts[unknown[1]]
            elif invalid := INVALID_VALUE.search(answer):
                name = invalid[1]
                attempts[name] += 1
                if attempts[name] == len(VALUES):
                    raise ValueError(f"{scope} {self.programs.version}: no value suits --{name}")
            elif re.search(r"^(Usage:|The following options)", answer, re.M):
                warnings = dict(WARNING.findall(answer))
                return {name: Flag(warning=warnings.get(name, "")) for name in attempts}
            else:
                raise ValueError(f"{scope} {self.programs.version}: unexpected answer: {answer[:300]}")
        return {}
