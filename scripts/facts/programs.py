"""Installs the real programs of a line from conda-forge, and runs them where they can touch nothing."""

import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Programs:
    version: str
    folder: Path

    def sandboxed(self, command: list[str], scratch: Path | None = None) -> list[str]:
        """The command with a network of its own, no privileges, and nothing writable but `scratch` and /tmp."""
        mounts = ["--ro-bind", "/usr", "/usr", "--ro-bind", str(self.folder), str(self.folder)]
        for folder in ("/bin", "/lib", "/lib64"):
            mounts += ["--ro-bind-try", folder, folder]
        mounts += ["--bind", str(scratch), str(scratch)] if scratch else []
        environment = {"PATH": f"{self.folder}/bin:/usr/bin", "HOME": "/tmp/home", "KUBECONFIG": "/dev/null"}
        return [
            *["bwrap", "--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--hostname", "host", "--clearenv"],
            *[word for pair in environment.items() for word in ("--setenv", *pair)],
            *["--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp", *mounts, "--chdir", "/tmp", "--", *command],
        ]

    def ask(self, *command: str, scratch: Path | None = None, seconds: int = 60) -> str:
        """All that the command prints, whatever its exit code."""
        return subprocess.run(
            self.sandboxed(list(command), scratch),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=seconds,
            check=False,
        ).stdout


def install(version: str, parent: Path) -> Programs:
    folder = parent / version
    if not (folder / "bin/kube-apiserver").exists():
        packages = [f"kubernetes-server={version}", f"kubernetes-client={version}", "etcd"]
        subprocess.run(
            ["micromamba", "create", "-qy", "-p", folder, "--override-channels", "-c", "conda-forge", *packages],
            check=True,
        )
    return Programs(version, folder)
