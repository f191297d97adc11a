"""Hands out the programs and the source of each line, and fetches them on first use."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

from .lines import Line, read_lines
from .programs import Programs, install
from .trees import Tree


class Upstream:
    def __init__(self, cache: Path, clones: Mapping[str, Path]) -> None:
        self.lines = read_lines()
        self.cache = cache
        self._clones = clones

    def _repository(self, name: str) -> Path:
        folder = self._clones.get(name, self.cache / "repositories" / name)
        if not folder.exists():
            subprocess.run(["git", "clone", "--bare", f"https://github.com/{name}.git", folder], check=True)
        return folder

    def programs(self, line: Line) -> Programs | None:
        return install(line.programs, self.cache / "programs") if line.programs else None

    def tree(self, line: Line) -> Tree | None:
        return Tree(self._repository(line.repository), line.commit, line.folder) if line.repository else None

    def module(self, name: str, line: Line) -> Tree:
        """A staging module, such as "api" or "kubectl", from its own repository at the line's first release."""
        return Tree(self._repository(f"kubernetes/{name}"), f"v0.{line.minor}.0", module=name)
