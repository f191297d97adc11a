"""Gives real programs a configuration file, and sees whether they take it. Each stops right after reading it."""

import re
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import yaml

from .configs_source import group_of
from .programs import Programs
from .table import State, Thing

# Nothing listens here, on the sandbox's own loopback.
NOWHERE = "127.0.0.1:1"
FILE = "FILE"
GONE = State("gone", "measured")


def ask(programs: Programs, documents: list[dict[str, object]], *command: str) -> str:
    """The word FILE in the command stands for a file with the documents."""
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "config.yaml"
        file.write_text(yaml.safe_dump_all(documents))
        return programs.ask(*(str(file) if word == FILE else word for word in command), scratch=Path(scratch))


def judge(answer: str, *, refused: str, accepted: str, deprecated: str = "") -> State:
    """The keywords are patterns. A group in `deprecated` is the replacement."""
    if re.search(refused, answer):
        return GONE
    if not re.search(accepted, answer):
        raise ValueError(f"neither accepted nor refused:\n{answer}")
    if deprecated and (warning := re.search(deprecated, answer)):
        return State("deprecated", "measured", {"replacement": "".join(warning.groups())})
    return State("present", "measured")


def ask_kubeadm(programs: Programs, thing: Thing) -> State:
    # Without these two values, kubeadm looks up the newest release and the machine's address.
    kinds: dict[str, dict[str, object]] = {
        "ClusterConfiguration": {"kubernetesVersion": f"v{programs.version}"},
        "InitConfiguration": {"localAPIEndpoint": {"advertiseAddress": "192.0.2.1"}},
    }
    # The command ignores the other kinds, but first says whether it knows them.
    kinds.setdefault(thing.scope, {})
    documents = [{"apiVersion": thing.name, "kind": kind, **fields} for kind, fields in kinds.items()]
    return judge(
        ask(programs, documents, "kubeadm", "config", "images", "list", "--config", FILE),
        refused="old API spec|experimental API spec|unknown configuration|is registered for version",
        accepted="/kube-apiserver:",
        deprecated="deprecated API spec",
    )


def ask_scheduler(programs: Programs, thing: Thing) -> State:
    flags = ["--config", FILE, "--write-config-to=/tmp/written", f"--master=https://{NOWHERE}", "--secure-port=0"]
    return judge(
        ask(programs, [{"apiVersion": thing.name, "kind": thing.scope}], "kube-scheduler", *flags),
        refused="is registered for version",
        accepted="Wrote configuration",
        deprecated=r"KubeSchedulerConfiguration \w+ is deprecated",
    )


def ask_kubectl(programs: Programs, thing: Thing) -> State:
    plugin = {"apiVersion": thing.name, "command": "/usr/bin/false", "interactiveMode": "Never"}
    kubeconfig: dict[str, object] = {
        "clusters": [{"name": "probe", "cluster": {"server": f"https://{NOWHERE}"}}],
        "users": [{"name": "probe", "user": {"exec": plugin}}],
        "contexts": [{"name": "probe", "context": {"cluster": "probe", "user": "probe"}}],
        "current-context": "probe",
    }
    return judge(
        ask(programs, [kubeconfig], "kubectl", "--kubeconfig", FILE, "get", "--raw=/"),
        refused="invalid apiVersion",
        accepted="getting credentials",
    )


def ask_audit(programs: Programs, thing: Thing) -> State:
    # The server reads its admission file after the policy, and gives up there.
    server = [
        *["kube-apiserver", "--audit-policy-file", FILE, "--admission-control-config-file=/missing"],
        *[f"--etcd-servers=http://{NOWHERE}", "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1"],
        *["--service-account-key-file=key", "--service-account-signing-key-file=key", "--cert-dir=certificates"],
        *["--service-account-issuer=https://127.0.0.1", "--endpoint-reconciler-type=none"],
    ]
    policy: dict[str, object] = {"apiVersion": thing.name, "kind": thing.scope, "rules": [{"level": "None"}]}
    return judge(
        ask(programs, [policy], "sh", "-c", 'openssl genrsa -out key 2048 && exec "$@"', "sh", *server),
        refused="is registered for version",
        accepted="open /missing",
        deprecated=r'"audit\S+" is deprecated .* use "(\S+)"',
    )


def question_for(thing: Thing) -> Callable[[Programs, Thing], State] | None:
    if thing.scope == "KubeSchedulerConfiguration":
        return ask_scheduler
    questions = {"kubeadm.k8s.io": ask_kubeadm, "client.authentication.k8s.io": ask_kubectl, "audit.k8s.io": ask_audit}
    return questions.get(group_of(thing))


def measure_configs(programs: Programs, things: Iterable[Thing]) -> dict[Thing, State]:
    """Leaves out the things for which there is no question."""
    return {thing: question(programs, thing) for thing in things if (question := question_for(thing))}
