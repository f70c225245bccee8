"""Has Hypothesis try a known failing example first, since it may not generate it again."""

from __future__ import annotations

import ast
import sys
from collections.abc import Generator
from typing import Any

import pytest

from .ids import id_of


def _arguments(call: str, function: Any) -> dict[str, object] | None:
    """None if the example cannot be read back, as when it holds an object whose repr is not code."""
    wanted = function.hypothesis._given_kwargs
    names = {**vars(sys.modules[function.__module__]), "nan": float("nan"), "inf": float("inf")}
    modules = {name: each for name, each in sys.modules.items() if name in ("datetime", "decimal", "uuid")}
    try:
        # A method's `self` is printed as <...>.
        text = "".join(
            line for line in call.splitlines(keepends=True) if not line.strip().startswith("self=<")
        )
        given = ast.parse(text, mode="eval").body
        keywords = [each for each in getattr(given, "keywords", []) if each.arg in wanted]
        arguments = {
            str(each.arg): eval(
                compile(ast.Expression(each.value), "<example>", "eval"), {**modules, **names}
            )
            for each in keywords
        }
    except Exception:
        return None
    return arguments if len(arguments) == len(wanted) else None


class PinnedExamples:
    def __init__(self, examples: dict[str, str]) -> None:
        self._examples = examples

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, Any, None]:
        function, call = getattr(item, "function", None), self._examples.get(id_of(item))
        is_given = hasattr(getattr(function, "hypothesis", None), "_given_kwargs")
        arguments = _arguments(call, function) if call and is_given else None
        if not arguments:
            yield
            return
        # The rows of a parametrized test share the function.
        own = list(vars(function).get("hypothesis_explicit_examples", []))
        sys.modules["hypothesis"].example(**arguments)(function)
        yield
        vars(function)["hypothesis_explicit_examples"] = own
