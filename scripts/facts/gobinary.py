"""Reads the text that is compiled into a program, without running it."""

import re
import struct

from .programs import Programs

SERVERS = ("kube-apiserver", "kube-scheduler", "kube-controller-manager", "kubelet", "kube-proxy")


def compiled_text(programs: Programs, program: str) -> bytes:
    """The long printable runs of the constant data. Go lays its strings end to end, so only `in` makes sense."""
    data = (programs.folder / "bin" / program).read_bytes()
    if not data.startswith(b"\x7fELF\x02\x01"):
        raise ValueError(f"{program} {programs.version} is not a 64-bit little-endian ELF file")
    table, size, count, names = struct.unpack_from("<Q10xHHH", data, 0x28)
    sections = [struct.unpack_from("<I20xQQ", data, table + index * size) for index in range(count)]
    for name, start, length in sections:
        if data.startswith(b".rodata\0", sections[names][1] + name):
            return b"\0".join(re.findall(rb"[\t\n -~]{100,}", data[start : start + length]))
    raise ValueError(f"{program} {programs.version} has no constant data")
