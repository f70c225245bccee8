"""What a test process may access. Mirrors `Policy` in src/runner/isolation/sandbox.ts."""

from __future__ import annotations

import json
import os

# Bound now, because tests patch the modules.
from os import close, write
from os import open as open_descriptor
from os.path import normcase, splitdrive

# Saved, because the sandbox wraps os.path.realpath to hide its links from the tests.
true_realpath = os.path.realpath

VARIABLE = "REGREEN_SANDBOX"
_APPENDING = os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_BINARY", 0)


def is_within(folder: str, path: str) -> bool:
    return (normcase(path) + os.sep).startswith(normcase(folder).rstrip(os.sep) + os.sep)


class Policy:
    def __init__(self, text: str) -> None:
        given = json.loads(text)
        self.text = text
        self.checkout: str = given["checkout"]
        self.scratch: str = given["scratch"]
        self.tree: str = given["tree"]
        """The folder that holds the private counterpart of each path."""
        self.original: str = given["original"]
        """A path to the user's checkout that works even when the copy is mounted over it."""
        self.private_folders: list[str] = given["privateFolders"]
        """HOME and similar folders of the user's."""
        self.mounted: bool = given["mounted"]
        self.in_place: bool = given["inPlace"]
        self.writable: list[str] | None = given["writable"]
        """None allows everything."""
        self.read_only: list[str] = given["readOnly"]
        self.kernel: dict[str, bool] = given["kernel"]
        """Which of `files`, `connections` and `namespace` the kernel enforces."""
        self.network: str = given["network"]
        self.service_ports: list[int] = given["servicePorts"]
        self.service_networks: list[str] = given["serviceNetworks"]
        self.proxy_ports: list[int] = given["proxyPorts"]
        self.write_log: str = given["writeLog"]
        self.network_log: str = given["networkLog"]

    def private_path(self, path: str) -> str:
        if is_within(self.original, path):
            path = self.checkout + path[len(self.original) :]
        drive, rest = splitdrive(path)
        return self.tree + (os.sep + "".join(filter(str.isalnum, drive)) if drive else "") + rest

    def public_text(self, text: str) -> str:
        return text.replace(self.private_path(self.checkout), self.checkout)


def append_line(log: str, text: str) -> None:
    try:
        descriptor = open_descriptor(log, _APPENDING, 0o600)
    except OSError:
        return
    try:
        write(descriptor, text.encode(errors="replace") + b"\n")
    finally:
        close(descriptor)
