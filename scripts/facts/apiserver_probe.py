"""Runs inside the sandbox: starts etcd and kube-apiserver on its private loopback, and prints what they serve as JSON.

The arguments are further flags for the server. The sandbox ends both programs when this script ends.
"""

import http.client
import json
import ssl
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

CLIENTS, PEERS, PORT = "http://127.0.0.1:2379", "http://127.0.0.1:2380", 6443
TOKEN = "probe"
START_SECONDS = 180
LOG = Path("log")


def start(flags: list[str]) -> subprocess.Popen[bytes]:
    subprocess.run(["openssl", "genrsa", "-out", "key", "2048"], check=True, capture_output=True)
    Path("tokens").write_text(f"{TOKEN},probe,probe,system:masters\n")
    etcd = [
        *["etcd", "--data-dir=etcd", f"--listen-client-urls={CLIENTS}", f"--advertise-client-urls={CLIENTS}"],
        *[f"--listen-peer-urls={PEERS}", f"--initial-advertise-peer-urls={PEERS}"],
        f"--initial-cluster=default={PEERS}",
    ]
    server = [
        *["kube-apiserver", f"--etcd-servers={CLIENTS}", "--cert-dir=certificates", "--token-auth-file=tokens"],
        *["--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", f"--secure-port={PORT}"],
        *["--service-account-key-file=key", "--service-account-signing-key-file=key"],
        *["--service-account-issuer=https://127.0.0.1", "--service-cluster-ip-range=10.0.0.0/24"],
        *["--endpoint-reconciler-type=none", *flags],
    ]
    with LOG.open("w") as log:
        subprocess.Popen(etcd, stdout=log, stderr=log)
        return subprocess.Popen(server, stdout=log, stderr=log)


def connect() -> http.client.HTTPSConnection:
    # The server has only just made up its certificate.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return http.client.HTTPSConnection("127.0.0.1", PORT, context=context, timeout=30)


def request(path: str, body: str | None = None) -> tuple[int, list[str], bytes]:
    """The status, the warnings and the answer."""
    connection = connect()
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    try:
        connection.request("POST" if body else "GET", path, body, headers)
        response = connection.getresponse()
        return response.status, response.headers.get_all("Warning", []), response.read()
    finally:
        connection.close()


def document(path: str) -> dict[str, Any]:
    return dict(json.loads(request(path)[2]))


def wait_for(server: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        try:
            # Discovery is complete once every built-in version has its APIService.
            if request("/healthz/autoregister-completion")[0] == 200:
                return
        except OSError:
            pass
        time.sleep(0.3)
    sys.exit(f"kube-apiserver did not start:\n{LOG.read_text(errors='replace')[-3000:]}")


def served() -> Iterator[dict[str, Any]]:
    versions = [version["groupVersion"] for group in document("/apis")["groups"] for version in group["versions"]]
    for version in ["v1", *versions]:
        root = f"/apis/{version}" if "/" in version else f"/api/{version}"
        for resource in document(root)["resources"]:
            if "/" in resource["name"]:
                continue
            path = f"{root}{'/namespaces/default' if resource['namespaced'] else ''}/{resource['name']}"
            # A refused request is warned about too.
            status, warnings, _ = request(path, "{") if "create" in resource["verbs"] else request(f"{path}/none")
            if status in (401, 403, 405, 429, 503):
                sys.exit(f"{path} answered {status}")
            yield {"version": version, "kind": resource["kind"], "warnings": warnings}


if __name__ == "__main__":
    wait_for(start(sys.argv[1:]))
    json.dump(list(served()), sys.stdout)
