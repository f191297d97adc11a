"""Asks a real API server which kinds it serves."""

import json
import subprocess
from pathlib import Path

from .programs import Programs
from .table import Thing

EVERYTHING = ("--runtime-config=api/all=true", "--feature-gates=AllAlpha=true,AllBeta=true")


def served_kinds(programs: Programs, *flags: str) -> dict[Thing, list[str]]:
    """Each top-level kind that a server with these flags serves, with the Warning headers of a request for it."""
    probe = Path(__file__).with_name("apiserver_probe.py").read_text()
    command = programs.sandboxed(["/usr/bin/python3", "-", *flags])
    answer = subprocess.run(command, input=probe, capture_output=True, text=True, timeout=300, check=False)
    if answer.returncode:
        raise RuntimeError(f"kube-apiserver {programs.version} {' '.join(flags)}: {answer.stderr}")
    return {Thing(row["version"], row["kind"]): row["warnings"] for row in json.loads(answer.stdout)}
