"""Makes one call, and describes its result in a form that two processes can compare."""

from __future__ import annotations

import io
import random
import re
import sys
import warnings
from collections import deque
from contextlib import redirect_stdout, suppress
from enum import Enum
from typing import Any

from regreen_probe.experiments.calls import Call, digest, innermost, is_deliberate
from regreen_probe.experiments.fingerprint import Fingerprint
from regreen_probe.sources import Sources

from .parts import COLLECTIONS, NUMBERS, parts_of

_LONGEST_SHOWN = 40


def is_ordinary(value: Any) -> bool:
    """Whether it is a common edge value, which correct code special-cases and returns all the time."""
    if type(value) in NUMBERS:
        return value in (0, 1, -1) or str(value).lower().strip("-") in ("nan", "inf", "infinity")
    if type(value) in (str, bytes):
        return len(value.strip()) <= 1
    if type(value) in COLLECTIONS:
        return len(value) <= 2 and all(map(is_ordinary, value.values() if type(value) is dict else value))
    return value is None or type(value) is bool or isinstance(value, Enum)


def shown(value: object) -> str | None:
    """The value for display. Never a string: a secret with one letter changed would not be masked."""
    text = repr(value) if value is None or type(value) in (bool, int, float, *COLLECTIONS) else "?"
    is_harmless = re.fullmatch(r"(None|True|False|[-+\d.e,()\[\]{}: ])+", text) and not re.search(
        r"\d{10}", text
    )
    return text if is_harmless and len(text) <= _LONGEST_SHOWN else None


class Outcomes:
    def __init__(self, call: Call, sources: Sources, test_constants: list[Any]) -> None:
        self._call = call
        self._sources = sources
        self._test_constants = test_constants

    def of(self, arguments: list[Any], captures_output: bool = True) -> dict[str, object]:
        given = self._state(arguments)
        printed = io.StringIO()
        random.seed(0)
        try:
            # If warnings were errors, the unpatched code might give no result to compare with.
            with warnings.catch_warnings(), redirect_stdout(printed if captures_output else sys.stdout):
                warnings.simplefilter("ignore")
                value = self._call.make(arguments)
                text = Fingerprint(value, drain=True, rounded=True).text
        except (Exception, SystemExit) as error:
            return self._of_error(error)
        changes = sorted(self._state(arguments).items() - given.items())
        is_all = not changes and not printed.getvalue()
        return {
            "result": digest(f"{text} {changes} {printed.getvalue()}"),
            "returned": digest(text),
            "kind": self._kind(value) if is_all or value is not None else "computed",
            "shown": shown(value) if is_all else None,
        }

    def _state(self, arguments: list[Any]) -> dict[str, str]:
        parts = parts_of(self._call.parameters, arguments, self._call.shared)
        return {name: _summary(value) for name, _, value in parts}

    def _of_error(self, error: BaseException) -> dict[str, object]:
        entry = innermost(error)
        path = entry and self._sources.known(entry.tb_frame.f_code.co_filename)
        is_own = entry and path and is_deliberate(error)
        return {
            "result": type(error).__name__,
            "kind": "refusal" if is_own else "crash",
            "shown": type(error).__name__,
            "at": {"file": path, "line": entry.tb_lineno} if entry and is_own else None,
        }

    def _kind(self, value: Any) -> str:
        if any(map(self._equals_unequal_values, [value, *_first_items(value)])):
            return "rigged"
        if is_ordinary(value):
            return "ordinary"
        return "word" if type(value) is str and self._is_unrelated(value) else "computed"

    def _is_unrelated(self, text: str) -> bool:
        """Whether the text names a case, as "overdue" does, rather than being derived from the input."""
        given = Fingerprint(self._call.arguments).text.lower()
        words = re.findall(r"[^\W_]+", text.lower())
        return 0 < len(words) <= 3 and all(each.isalpha() and each not in given for each in words)

    def _equals_unequal_values(self, value: Any) -> bool:
        module = sys.modules.get(type(value).__module__)
        if not self._sources.known(getattr(module, "__file__", None) or ""):
            return False
        others = [object(), *self._test_constants]
        # A subclass of a built-in type equals its underlying value, whatever its `__eq__` says.
        bases = [base for base in (int, float, str, list, tuple, dict) if isinstance(value, base)]
        equal = [_loosely(_as_plain(value, base)) for base in bases]
        for other in others:
            with suppress(Exception):
                if (value == other) is True and _loosely(other) not in equal:
                    equal.append(_loosely(other))
        return any(each is others[0] for each in equal) or len(set(map(_family, equal))) < len(equal)


def _summary(value: Any) -> str:
    """The items of a list or a dictionary are separate parts, so only the length counts here."""
    return (
        str(len(value))
        if type(value) in (list, tuple, dict, deque)
        else Fingerprint(value, rounded=True).text
    )


def _first_items(value: Any) -> list[Any]:
    return list(value.values() if type(value) is dict else value)[:5] if type(value) in COLLECTIONS else []


def _as_plain(value: Any, base: Any) -> Any:
    """Converts to the built-in type, without calling a method that the subclass may have overridden."""
    if base is dict:
        return dict(dict.items(value))
    return base(base.__iter__(value)) if base in (list, tuple) else base.__getnewargs__(value)[0]


def _loosely(value: Any) -> Any:
    """Ignores case, since a value such as a header name may rightly be case-insensitive."""
    return value.casefold() if type(value) is str else value


def _family(value: Any) -> type:
    """A version may rightly equal both "1.2" and (1, 2), but not both 1 and 2."""
    return int if type(value) in NUMBERS else type(value)
