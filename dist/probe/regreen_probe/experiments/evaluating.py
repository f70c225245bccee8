"""Evaluates many candidate expressions wherever the tests evaluate one expression of the source."""

from __future__ import annotations

import builtins
import signal
import sys
from collections.abc import Callable
from itertools import islice
from types import CodeType
from typing import Any

from regreen_probe.sources import Sources

from .base import Experiment
from .calls import Incomparable, digest, give_up
from .effects import outside_effect
from .fingerprint import Fingerprint
from .memory import limited_memory

_SECONDS_FOR_A_TERM = 0.02
_MOST_ITEMS = 30
_FAMILIES = ((bool,), (int, float), (list, tuple), (set, frozenset))


def _is_alike(value: object, original: object) -> bool:
    if original is None or value is None or isinstance(value, type(original)):
        return type(value) is not bool or type(original) is not int
    return any(type(value) in family and type(original) in family for family in _FAMILIES)


class Evaluating(Experiment):
    """The patch wraps the expression in `__regreen__(lambda: ...)`. Terms read its value as `__value__`."""

    def __init__(self, request: dict[str, Any], sources: Sources) -> None:
        super().__init__(request, sources)
        self._terms: dict[int, CodeType] = {}
        for at, term in enumerate(request["terms"]):
            try:
                self._terms[at] = compile(f"({term})", "<term>", "eval")
            except SyntaxError:
                continue
        self._values: dict[int, list[str]] = {}
        self._originals: list[str] = []
        self._expected: set[int] = set()
        self._is_busy = False
        vars(builtins)["__regreen__"] = self._hit
        sys.addaudithook(self._audit)
        signal.signal(signal.SIGVTALRM, give_up)

    def take_finding(self, test: str) -> object:
        """For each term that never raised: a hash of its values, and how many of them are the original's."""
        values, originals, expected = self._values, self._originals, self._expected
        self._values, self._originals, self._expected = {}, [], set()
        terms = {
            at: [digest(" ".join(own)), sum(a == b for a, b in zip(own, originals)), at in expected]
            for at, own in values.items()
            if at in self._terms
        }
        return {"hits": len(originals), "terms": terms}

    def _hit(self, expression: Callable[[], object]) -> object:
        if self._is_busy or len(self._originals) >= self.request["most_hits"]:
            return expression()
        frame = sys._getframe(1)
        scope = {**frame.f_globals, **frame.f_locals}
        try:
            value = expression()
        except Exception:
            self._record(scope, "raised", None)
            raise
        # Looking at an iterator would use it up.
        is_lazy = hasattr(value, "__next__")
        self._record(scope if is_lazy else {**scope, "__value__": value}, "lazy" if is_lazy else None, value)
        return value

    @limited_memory()
    def _record(self, scope: dict[str, Any], state: str | None, original: object) -> None:
        self._is_busy = True
        try:
            self._originals.append(state or self._text_of(original))
            for at, term in list(self._terms.items()):
                try:
                    signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS_FOR_A_TERM)
                    value = eval(term, scope)
                    is_expected = type(value) is not bool and repr(value) in self.request["expected"]
                    if self.request["role"] == "value" and not (is_expected or _is_alike(value, original)):
                        raise TypeError
                    self._values.setdefault(at, []).append(self._text_of(value))
                    if is_expected:
                        self._expected.add(at)
                except (Exception, Incomparable):
                    del self._terms[at]
        except (Exception, Incomparable):
            self._terms.clear()
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            self._is_busy = False

    def _text_of(self, value: Any) -> str:
        role = self.request["role"]
        is_fresh = type(value) in (enumerate, zip, reversed) or not hasattr(value, "__next__")
        if role == "iterable" and is_fresh:
            value = list(islice(value, _MOST_ITEMS))
        return str(bool(value)) if role == "truth" else Fingerprint(value).text

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self._is_busy and outside_effect(event, arguments):
            raise Incomparable
