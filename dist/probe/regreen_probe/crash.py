"""Reports an error that ends pytest before any test, such as a plugin that cannot be imported."""

from __future__ import annotations

import traceback

from .failures import failure
from .plan import WHOLE_SESSION
from .start import events, sources


def report_crash(error: BaseException) -> None:
    text = "".join(traceback.format_exception(type(error), error, error.__traceback__))
    message = "".join(traceback.format_exception_only(type(error), error)).strip()
    events.send("result", id=WHOLE_SESSION, seconds=0, **failure(message, text))
    events.send("done", finished=True, **sources.summary())
