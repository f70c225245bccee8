"""A patch as it arrives in a request: for each file, the lines to replace."""

from __future__ import annotations

from base64 import b64decode
from typing import Any, NamedTuple


class Hunk(NamedTuple):
    """Lines count from 0, and `end` is past the last."""

    start: int
    end: int
    added: bytes


def edits_of(request: dict[str, Any]) -> dict[str, list[Hunk]]:
    return {
        path: [Hunk(start, end, b64decode(added)) for start, end, added in hunks]
        for path, hunks in request["edits"].items()
    }


def read_lines(filename: str) -> list[bytes]:
    with open(filename, "rb") as file:
        return file.readlines()


def edited(lines: list[bytes], hunks: list[Hunk], offset: int = 0) -> bytes:
    """`lines` start at line `offset` of the file."""
    result = list(lines)
    for start, end, added in reversed(hunks):
        result[start - offset : end - offset] = [added]
    return b"".join(result)
