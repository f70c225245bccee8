"""Finds the two values that a failed assertion compared, and which of them the test expects."""

from __future__ import annotations

import ast
import re
from typing import Any, NamedTuple

from .source_file import FUNCTIONS, name_of_callee
from .stack import ProjectFrame, evaluate

_EXPECTED = re.compile(r"expect|want|^exp\b|^exp_|golden|correct|desired|approx|snapshot", re.IGNORECASE)
_ACTUAL = re.compile(r"actual|^got|result|^res$|obtained", re.IGNORECASE)

_KIND_OF_OPERATOR: dict[type, str] = {ast.Eq: "equal", ast.Is: "equal", ast.In: "in"}
_KIND_OF_METHOD = {
    "assertAlmostEqual": "close",
    "assertCountEqual": "same-items",
    "assertIn": "in",
    "assertIs": "equal",
    "assertRegex": "matches",
}

_LONGEST_REPR = 10_000

compared: list[tuple[Any, Any]] = []
"""The operands that pytest last explained. It is the only way to get them without running them again."""


class Operand(NamedTuple):
    node: ast.expr
    value: Any


class Comparison(NamedTuple):
    kind: str
    expected: Operand
    actual: Operand
    is_certain: bool
    """False if only convention says which side is the expected one."""


def comparison_at(place: ProjectFrame, *, may_run: bool) -> Comparison | None:
    """With `may_run`, an operand whose value was not kept is evaluated again."""
    statement = place.statement
    found = _of_assert(statement, place, may_run) if isinstance(statement, ast.Assert) else _of_method(place)
    if not found:
        return None
    kind, left, right = found
    if kind in ("in", "matches", "startswith", "endswith"):
        expected, actual = (left, right) if kind == "in" else (right, left)
        return Comparison(kind, expected, actual, True)
    if may_run and kind == "equal":
        left, right = _unwrapped(left, right, place)
    lead = _looks_expected(right.node, place) - _looks_expected(left.node, place)
    return Comparison(kind, right, left, lead > 0) if lead >= 0 else Comparison(kind, left, right, True)


def describe(comparison: Comparison | None) -> dict[str, str] | None:
    if not comparison or not comparison.is_certain or comparison.kind not in ("equal", "close", "same-items"):
        return None
    return {"expected": shown(comparison.expected.value), "actual": shown(comparison.actual.value)}


def shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= _LONGEST_REPR else f"{text[:_LONGEST_REPR]}..."


def _of_assert(
    statement: ast.Assert, place: ProjectFrame, may_run: bool
) -> tuple[str, Operand, Operand] | None:
    def operand(node: ast.expr) -> Operand:
        if not may_run and any(isinstance(each, ast.Call) for each in ast.walk(node)):
            raise LookupError("The value was not kept.")
        return Operand(node, evaluate(node, place.names))

    test = statement.test
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        test = next((part for part in test.values if not operand(part).value), test)
    name = name_of_callee(test)
    if (
        isinstance(test, ast.Call)
        and isinstance(test.func, ast.Attribute)
        and name in ("startswith", "endswith")
    ):
        return name, operand(test.func.value), operand(test.args[0])
    if not isinstance(test, ast.Compare) or len(test.ops) > 1 or type(test.ops[0]) not in _KIND_OF_OPERATOR:
        return None
    nodes = (test.left, test.comparators[0])
    is_rewritten = "@pytest_ar" in place.frame.f_globals and compared
    left, right = map(Operand, nodes, compared[-1]) if is_rewritten else map(operand, nodes)
    return _KIND_OF_OPERATOR[type(test.ops[0])], left, right


def _of_method(place: ProjectFrame) -> tuple[str, Operand, Operand] | None:
    """For unittest's methods, and functions such as NumPy's `assert_equal`."""
    call = place.statement.value if isinstance(place.statement, ast.Expr) else None
    if not place.callee or not isinstance(call, ast.Call) or len(call.args) < 2:
        return None
    code = place.callee.f_code
    is_equality = re.fullmatch(r"assert(?!_?not|.*almost)\w*equals?", code.co_name, re.IGNORECASE)
    kind = _KIND_OF_METHOD.get(code.co_name) or (is_equality and "equal")
    if not kind:
        return None
    names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
    left, right = (Operand(node, place.callee.f_locals[name]) for node, name in zip(call.args[:2], names))
    return kind, left, right


def _unwrapped(left: Operand, right: Operand, place: ProjectFrame) -> tuple[Operand, Operand]:
    """In `normalize(result) == normalize(expected)`, the value that is written down is the argument."""
    one, other = left.node, right.node
    if (
        not isinstance(one, ast.Call)
        or not isinstance(other, ast.Call)
        or ast.dump(one.func) != ast.dump(other.func)
    ):
        return left, right
    arguments = [*one.args, *other.args]
    # If both arguments are written down, the function is the code under test.
    if sorted(_looks_expected(each, place) > 0 for each in arguments) != [False, True]:
        return left, right
    first, second = (Operand(each, evaluate(each, place.names)) for each in arguments)
    return first, second


def _looks_expected(node: ast.expr, place: ProjectFrame) -> int:
    """Positive for a value that the test has written down, and negative for one that it has computed."""
    if not any(isinstance(each, ast.Name) for each in ast.walk(node)):
        return 3
    if isinstance(node, (ast.List, ast.Tuple, ast.Set, ast.Dict, ast.JoinedStr)):
        return 1
    name = name_of_callee(node) or getattr(node, "attr", None) or getattr(node, "id", "")
    if _EXPECTED.search(name):
        return 2
    if not isinstance(node, ast.Name):
        return -1
    function = next((each for each in place.file.ancestors(node) if isinstance(each, FUNCTIONS)), None)
    values = [
        each.value
        for each in (ast.walk(function) if function else ())
        if isinstance(each, ast.Assign)
        and any(
            getattr(part, "id", "") == name
            for target in each.targets
            for part in getattr(target, "elts", [target])
        )
    ]
    if values:
        return -1 if isinstance(values[-1], (ast.Call, ast.Await, ast.Subscript, ast.Attribute)) else 1
    return 0 if _ACTUAL.search(name) else 1
