"""A failure, as the fields of an event."""

from __future__ import annotations

import re
from subprocess import CalledProcessError

from regreen_sandbox import refusal_behind, take_refused_write

from .assertions.comparisons import comparison_at, describe
from .assertions.stack import SourceFiles
from .sources import Sources

_LONGEST_TEXT = 20_000
_LONGEST_TERSE_MESSAGE = 300


def _clip(text: str) -> str:
    half = _LONGEST_TEXT // 2
    return text if len(text) <= _LONGEST_TEXT else f"{text[:half]}\n[... cut ...]\n{text[-half:]}"


def failure(message: str, traceback: str) -> dict[str, object]:
    if refusal := refusal_behind(message):
        traceback += f"\nE   {refusal}"
    return {
        "outcome": "failed",
        "message": _clip(message),
        "traceback": _clip(traceback),
        "refusedWrite": take_refused_write(),
    }


def comparison_in(error: BaseException, files: SourceFiles) -> dict[str, object]:
    """What a failed assertion expected and what it got, as a field of an event."""
    try:
        place = files.frames_of(error.__traceback__)[-1] if isinstance(error, AssertionError) else None
        return {"comparison": describe(place and comparison_at(place, may_run=False))}
    except Exception:
        # The tests' values may raise anything when they are printed.
        return {}


def refusal_in(stderr: str, error: BaseException | None) -> str:
    """A line to append to the traceback, if a program that the test started could not write a file."""
    captured = error.stderr if isinstance(error, CalledProcessError) else None
    said = stderr + (captured.decode(errors="replace") if isinstance(captured, bytes) else captured or "")
    lines = re.findall(r"(?m)^.{0,1000}(?:Read-only file system|Permission denied).{0,1000}", said)
    return f"\nE   {lines[-1]}" if lines else ""


def terse_failure(error: BaseException, sources: Sources) -> tuple[str, str]:
    """A short message and the checkout's frames. That is enough for candidates, whose failures go unread."""
    frames = []
    entry = error.__traceback__
    while entry:
        path = sources.known(entry.tb_frame.f_code.co_filename)
        if path:
            frames.append(f"{path}:{entry.tb_lineno}:")
        entry = entry.tb_next
    try:
        text = str(error)
    except Exception:
        text = ""
    if len(text) > _LONGEST_TERSE_MESSAGE:
        # The dots let a secret that is cut short be recognized and masked.
        text = f"{text[:_LONGEST_TERSE_MESSAGE]}..."
    return f"{type(error).__name__}: {text}", "\n".join(frames)
