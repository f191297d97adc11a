"""Asks the real programs which feature gates they accept."""

import re

from .gates_source import KUBEADM, gate_state
from .gobinary import SERVERS, compiled_text
from .programs import Programs
from .table import State, Thing

HELP = re.compile(r"(\w+)=true\|false \((?:(\w+) - )?default=(true|false)\)")
UNRECOGNIZED = re.compile(r"unrecognized feature gate: (\w+)")
LOCKED = re.compile(r"cannot set feature gate (\w+) to \w+, feature is locked to (true|false)")
WARNING = re.compile(r"Setting (GA|deprecated) feature gate (\w+)=")
SWITCHES = {"AllAlpha", "AllBeta"}


def gates_in_help(programs: Programs, *command: str) -> dict[str, State]:
    found = HELP.findall(programs.ask(*command, "--help"))
    if not found:
        raise ValueError(f"{command[0]} {programs.version} names no feature gate in its help")
    return {
        name: gate_state(stage or "ga", default, False, "measured")
        for name, stage, default in found
        if name not in SWITCHES
    }


def shown_gates(programs: Programs) -> dict[Thing, State]:
    """The help of a server leaves out the GA and deprecated gates, and kubeadm's some GA ones."""
    states = {Thing(name, KUBEADM): state for name, state in gates_in_help(programs, "kubeadm", "init").items()}
    for server in SERVERS:
        states |= {Thing(name): state for name, state in gates_in_help(programs, server).items()}
    return states


def set_gates(programs: Programs, server: str, values: dict[str, str]) -> str:
    setting = ",".join(f"{name}={value}" for name, value in sorted(values.items()))
    return programs.ask(server, f"--feature-gates={setting}", "--version")


def ask_server(programs: Programs, server: str, candidates: set[str]) -> dict[str, State]:
    """The candidates that the server accepts. It tells a default only where that is locked."""
    accepted = set(candidates)
    locks: dict[str, str] = {}
    for value in ("false", "true"):
        # A server may stop at the first gate that it refuses, so ask again without that one.
        while open_gates := accepted - locks.keys():
            answer = set_gates(programs, server, dict.fromkeys(open_gates, value))
            unrecognized, locked = UNRECOGNIZED.findall(answer), LOCKED.findall(answer)
            if not unrecognized and not locked:
                break
            accepted -= set(unrecognized)
            locks.update(locked)
    # The warnings come before any complaint about a gate's dependencies.
    answer = set_gates(programs, server, dict.fromkeys(accepted, "true") | locks) if accepted else ""
    stages = {name: stage for stage, name in WARNING.findall(answer)}
    if unclear := accepted - stages.keys():
        raise ValueError(f"{server} {programs.version} tells no stage for {sorted(unclear)}")
    return {name: gate_state(stages[name], locks.get(name, "?"), name in locks, "measured") for name in accepted}


def hidden_gates(programs: Programs, candidates: set[str]) -> dict[Thing, State]:
    """The candidates that any server accepts. None of them may be one that the help shows."""
    states: dict[str, State] = {}
    for server in ("kube-apiserver", "kube-scheduler", "kubelet"):
        # Some servers print their version before they look at the gates.
        if UNRECOGNIZED.search(set_gates(programs, server, {"NoSuchGate": "false"})):
            text = compiled_text(programs, server)
            states |= ask_server(programs, server, {name for name in candidates - set(states) if name.encode() in text})
    if not states:
        raise ValueError(f"no server of {programs.version} accepts a GA feature gate")
    return {Thing(name): state for name, state in states.items()}


def hidden_kubeadm_gates(programs: Programs, candidates: set[Thing]) -> dict[Thing, State]:
    """The candidates that kubeadm accepts. It hides only gates that have graduated and are on."""

    def accepts(name: str) -> bool:
        version = f"--kubernetes-version=v{programs.version}"
        answer = programs.ask("kubeadm", "config", "images", "list", f"--feature-gates={name}=true", version)
        return "unrecognized feature-gate" not in answer

    if accepts("NoSuchGate"):
        raise ValueError(f"kubeadm {programs.version} does not check its feature gates")
    return {thing: gate_state("ga", "true", False, "measured") for thing in candidates if accepts(thing.name)}
