"""Forces an expression to chosen values, and records what other expressions would have given there."""

from __future__ import annotations

import builtins
import sys
from types import FrameType
from typing import Any, Callable

from regreen_probe.sources import Sources

from .base import Experiment

# JSON and JavaScript represent integers up to this size exactly.
_LARGEST = 2**50


def _number(value: Any) -> int | None:
    return value if type(value) is int and abs(value) < _LARGEST else None


def _truth(value: Any) -> int | None:
    return int(bool(value))


class Forcing(Experiment):
    """The patch wraps the expression in `__regreen__(lambda: …)`. Each evaluation is a hit."""

    def __init__(self, request: dict[str, Any], sources: Sources) -> None:
        super().__init__(request, sources)
        self._read = _truth if request["truth"] else _number
        self._terms = [self._compile(term) for term in request["terms"]]
        self._hits: list[dict[str, object]] = []
        self._count = 0
        self._is_busy = False
        builtins.__regreen__ = self._hit  # type: ignore[attr-defined]

    def take_finding(self, test: str) -> object:
        finding = {"count": self._count, "hits": self._hits}
        self._hits, self._count = [], 0
        return finding

    @staticmethod
    def _compile(term: str) -> Any:
        try:
            return compile(f"({term})", "<term>", "eval")
        except SyntaxError:
            return None

    def _hit(self, expression: Callable[[], object]) -> object:
        if self._is_busy:
            return expression()
        at, self._count = self._count, self._count + 1
        value, original, error = None, None, None
        try:
            value = expression()
            original = self._read(value)
        except Exception as raised:
            error = raised
        is_forced = "value" in self.request and self.request.get("at", at) == at
        used = self.request["value"] if is_forced else original
        if at < self.request["most_hits"] or self.request.get("at") == at:
            self._hits.append({"original": original, "used": used, "terms": self._terms_in(sys._getframe(1))})
        if error and not is_forced:
            raise error
        return used if is_forced else value

    def _terms_in(self, frame: FrameType) -> list[int | None]:
        scope = {**frame.f_globals, **frame.f_locals} if self._terms else {}
        self._is_busy = True
        values = [self._evaluate(term, scope) for term in self._terms]
        self._is_busy = False
        return values

    def _evaluate(self, term: Any, scope: dict[str, Any]) -> int | None:
        try:
            return self._read(eval(term, scope))
        except Exception:
            return None
