"""A failure, as the fields of an event."""

from __future__ import annotations

from regreen_sandbox import take_refused_write

from .sources import Sources

_LONGEST_TEXT = 20_000
_LONGEST_TERSE_MESSAGE = 300


def _clip(text: str) -> str:
    half = _LONGEST_TEXT // 2
    return text if len(text) <= _LONGEST_TEXT else f"{text[:half]}\n[... cut ...]\n{text[-half:]}"


def failure(message: str, traceback: str) -> dict[str, object]:
    return {
        "outcome": "failed",
        "message": _clip(message),
        "traceback": _clip(traceback),
        "refusedWrite": take_refused_write(),
    }


def terse_failure(error: BaseException, sources: Sources) -> tuple[str, str]:
    """A short message, and the checkout's frames. Of most candidates, nobody reads why they failed."""
    frames = []
    entry = error.__traceback__
    while entry:
        path = sources.known(entry.tb_frame.f_code.co_filename)
        if path:
            frames.append(f"{path}:{entry.tb_lineno}:")
        entry = entry.tb_next
    try:
        text = str(error)[:_LONGEST_TERSE_MESSAGE]
    except Exception:
        text = ""
    return f"{type(error).__name__}: {text}", "\n".join(frames)
