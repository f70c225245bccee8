"""Prepares for a program that a test is about to start, and that has no audit hook."""

from __future__ import annotations

import os
import re
from contextlib import suppress

# Bound now, because tests patch the modules.
from os import fsdecode
from os.path import abspath, basename, dirname, expanduser, expandvars, isdir, join

from .links import resolve
from .policy import VARIABLE, Policy, is_within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PROBE_FOLDER = dirname(dirname(abspath(__file__)))
_MOST_PAIRS = 1000


def words_of(command: Any) -> list[str]:
    """The words of a command. A shell line is split approximately, without a shell."""
    given = [command] if isinstance(command, (str, bytes, os.PathLike)) else command
    words = [[word, *re.findall(r"""[^\s"'<>|;&=()]+""", word)] for word in map(fsdecode, given)]
    return list(dict.fromkeys(part for parts in words for part in parts))


def make_named_files_private(policy: Policy, words: list[str], directory: str) -> None:
    # The current folder may be gone, which is no reason not to start the program.
    with suppress(OSError):
        paths = [join(directory, expanduser(expandvars(word))) for word in words]
        if policy.kernel["files"]:
            for path in paths:
                resolve(policy, path, copy="files")
            return
        # Nothing else stops a write through a link, so also make private what may be copied into a folder.
        folders = [path for path in (resolve(policy, path) for path in paths) if isdir(path)]
        pairs = [join(folder, basename(word)) for folder in folders[-3:] for word in words]
        for path in pairs[:_MOST_PAIRS]:
            resolve(policy, path)


def pass_on_sandbox(policy: Policy, words: list[str], environment: object) -> None:
    """Without kernel restrictions, a Python started with its own environment would not be sandboxed."""
    pythons = [word for word in words if re.search(r"(python[\d.]*|pytest)(\.exe)?$", word)]
    # A thin environment installs the sandbox itself.
    if policy.kernel["files"] or all(is_within(policy.tree, it) for it in pythons):
        return
    if isinstance(environment, dict):
        environment.setdefault(VARIABLE, policy.text)
        path = environment.get("PYTHONPATH", "")
        if isinstance(path, str) and _PROBE_FOLDER not in path:
            environment["PYTHONPATH"] = os.pathsep.join(filter(None, [_PROBE_FOLDER, path]))
