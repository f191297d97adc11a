"""Reads Kubernetes' source at one commit of a git repository, under upstream's own paths."""

import subprocess
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

STAGING = "staging/src/k8s.io/"


class Tree:
    """`folder` is where the repository keeps Kubernetes: "" for its root, or "vendor" for vendored modules.

    With `module`, the repository is that one staging module, such as kubernetes/api.
    """

    def __init__(self, repository: Path, commit: str, folder: str = "", module: str = "") -> None:
        self._git = ["git", "-C", str(repository)]
        self._commit = commit
        self._folder = folder
        self._module = module

    def _upstream_path(self, path: str) -> str:
        if self._module:
            return f"{STAGING}{self._module}/{path}"
        if self._folder != "vendor":
            return path.removeprefix(f"{self._folder}/")
        if path.startswith("vendor/k8s.io/kubernetes/"):
            return path.removeprefix("vendor/k8s.io/kubernetes/")
        return path.replace("vendor/k8s.io/", STAGING, 1) if path.startswith("vendor/k8s.io/") else path

    @cached_property
    def _blobs(self) -> dict[str, str]:
        command = [*self._git, "ls-tree", "-r", "-z", self._commit, "--", self._folder or "."]
        entries = (entry.split("\t", 1) for entry in subprocess.check_output(command, text=True).split("\0") if entry)
        return {self._upstream_path(path): about.split()[2] for about, path in entries}

    def paths(self, *folders: str, ending: str = "") -> list[str]:
        return sorted(path for path in self._blobs if path.startswith(folders) and path.endswith(ending))

    def read_all(self, paths: Iterable[str]) -> dict[str, str]:
        """Leaves out the files that the tree lacks."""
        wanted = [path for path in paths if path in self._blobs]
        request = "".join(f"{self._blobs[path]}\n" for path in wanted).encode()
        answer = subprocess.check_output([*self._git, "cat-file", "--batch"], input=request)
        texts: dict[str, str] = {}
        position = 0
        for path in wanted:
            start = answer.index(b"\n", position) + 1
            header = answer[position:start].split()
            position = start
            if header[1] != b"missing":
                texts[path] = answer[start : start + int(header[2])].decode(errors="replace")
                position += int(header[2]) + 1
        return texts

    def read(self, path: str) -> str | None:
        return self.read_all([path]).get(path)

    def go_files(self, *folders: str) -> dict[str, str]:
        return self.read_all(path for path in self.paths(*folders, ending=".go") if not path.endswith("_test.go"))
