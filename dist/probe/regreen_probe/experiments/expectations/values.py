"""Finds the smallest edit that turns a written value into another."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Mapping, Sequence
from typing import Any

from regreen_probe.assertions.source_file import Edit, name_of_callee
from regreen_probe.assertions.stack import evaluate

from .lists import Item, edit_list, match_by_key, match_in_order
from .origins import Origins, Written
from .render import CannotUpdate, is_json, render, same
from .strings import edit_string

_TEXT_FUNCTIONS = ("dedent", "cleandoc")
_TEXT_METHODS = ("strip", "lstrip", "rstrip", "encode", "decode", "format", "replace")
_CONTAINERS = ("list", "tuple", "set", "frozenset", "sorted")


class ValueEditor:
    def __init__(self, origins: Origins) -> None:
        self.origins = origins

    def edit(self, start: Written, old: Any, new: Any) -> list[Edit]:
        """Edits the place where the old value is written, which need not be `start` itself."""
        if same(old, new):
            return []
        origins = list(self.origins.follow(start))
        is_direct = [each.node for each in origins] == [start.node]
        matching = origins if is_direct else [each for each in origins if _holds(each, old)]
        if not matching:
            raise CannotUpdate("the value is not written in the tests")
        return self.edit_here(max(matching, key=self.likeness_of_row), old, new)

    def likeness_of_row(self, origin: Written) -> int:
        """How many values of a row are among the test's variables. Several rows may expect the same value."""
        values = [value for each in self.origins.frames for value in each.frame.f_locals.values()]
        row = origin.row
        cells = [*getattr(row, "elts", ()), *getattr(row, "args", ()), *getattr(row, "values", ())]
        whole = [row] if row and hasattr(row, "lineno") else []
        return sum(
            any(_holds(origin.at(cell), value, exactly=True) for value in values) for cell in cells + whole
        )

    def edit_arguments(self, call: Written, old: Any, new: Any) -> list[Edit]:
        """`old` and `new` are pairs of positional and keyword arguments."""
        node = call.node
        if (
            not isinstance(node, ast.Call)
            or len(node.args) != len(old[0])
            or len(node.keywords) != len(old[1])
        ):
            raise CannotUpdate("the arguments are unpacked")
        items = [Item(each, each, "", value) for each, value in zip(node.args, old[0])]
        named = [Item(each, each.value, each.arg, old[1][each.arg]) for each in node.keywords]
        pairs = match_in_order(items, new[0]) + match_by_key(named, new[1])
        return edit_list(call, pairs, lambda key: f"{key}=" if key else "", self._edit_item)

    def _edit_item(self, item: Written, old: Any, new: Any) -> list[Edit]:
        """A shared constant inside a literal stays as it is, since it is usually the test's input too."""
        is_in_row = any(origin.row for origin in self.origins.follow(item._replace(row=None)))
        if isinstance(item.node, (ast.Name, ast.Attribute)) and not is_in_row:
            return [] if same(old, new) else [_replace(item, new)]
        return self.edit(item, old, new)

    def edit_here(self, place: Written, old: Any, new: Any) -> list[Edit]:
        node = place.node
        if isinstance(node, ast.Call):
            return self._edit_call(place, node, old, new)
        if isinstance(node, (ast.List, ast.Tuple, ast.Set, ast.Dict)):
            return self._edit_display(place, node, old, new)
        if _are_texts(old, new) and isinstance(node, (ast.Constant, ast.JoinedStr, ast.BinOp)):
            try:
                return edit_string(place, _text(old), _text(new))
            except CannotUpdate:
                pass
        is_computed = any(isinstance(each, (ast.Name, ast.Call)) for each in ast.walk(node))
        is_name = isinstance(old, type) or hasattr(type(old), "__members__") or is_json(place.file)
        if is_computed and not is_name:
            raise CannotUpdate("the value is computed")
        return [_replace(place, new)]

    def _edit_display(
        self, place: Written, node: ast.List | ast.Tuple | ast.Set | ast.Dict, old: Any, new: Any
    ) -> list[Edit]:
        parts = node.values if isinstance(node, ast.Dict) else node.elts
        is_unpacked = any(isinstance(each, ast.Starred) for each in parts) or None in getattr(
            node, "keys", ()
        )
        if is_unpacked or len(parts) != len(old):
            raise CannotUpdate("the items are unpacked")
        if not isinstance(new, Mapping if isinstance(old, dict) else type(old)) or not old or not new:
            return [_replace(place, new)]
        if isinstance(node, ast.Dict):
            items = [Item(key or part, part, *pair) for key, part, pair in zip(node.keys, parts, old.items())]
            start = place.file.span(node)[0]
            return edit_list(
                place, match_by_key(items, new), lambda key: f"{render(key, place, start)}: ", self._edit_item
            )
        if isinstance(node, ast.Set):
            old = [evaluate(each, place.names) for each in parts]
            new = [each for each in old if each in new] + sorted(set(new) - set(old), key=repr)
        if isinstance(node, ast.Tuple) and (len(new) == 1) != (len(old) == 1):
            return [_replace(place, new)]
        pairs = match_in_order([Item(part, part, "", value) for part, value in zip(parts, old)], new)
        return edit_list(place, pairs, lambda _: "", self._edit_item)

    def _edit_call(self, place: Written, node: ast.Call, old: Any, new: Any) -> list[Edit]:
        name = name_of_callee(node)
        first = place.at(node.args[0]) if node.args else place
        owner = place.at(node.func.value) if isinstance(node.func, ast.Attribute) else place
        if name == "approx":
            return self.edit(first, old.expected, rounded(new, lambda near: _approximates(place, near, new)))
        if name == "call" and hasattr(new, "kwargs"):
            return self.edit_arguments(place, old[-2:], new[-2:])
        if name == "join" and _are_texts(old, new) and (separator := evaluate(owner.node, place.names)):
            return self.edit(first, _value_of(first), type(_value_of(first))(new.split(separator)))
        if name in ("split", "splitlines") and all(isinstance(each, str) for each in new):
            glue = _value_of(first) if name == "split" and node.args else "\n" if name != "split" else " "
            return self._edit_text(owner, glue.join(old), glue.join(new))
        if _are_texts(old, new) and name in _TEXT_FUNCTIONS + _TEXT_METHODS:
            codec = "utf-8" if name == "encode" else "latin-1"
            return self._edit_text(place, _text(old, codec), _text(new, codec))
        if name in _CONTAINERS and node.args and isinstance(new, type(old)):
            return self.edit(first, _value_of(first), type(_value_of(first))(new))
        if name == "dict" and not node.args and isinstance(new, Mapping):
            return self.edit_arguments(place, ((), old), ((), new))
        if evaluate(node.func, place.names) is not type(old):
            raise CannotUpdate("the value is computed")
        return self._edit_constructor(place, node, old, new) or [_replace(place, new)]

    def _edit_constructor(self, place: Written, node: ast.Call, old: Any, new: Any) -> list[Edit]:
        """Edits the arguments that the object keeps as attributes of the same name."""
        if type(new) is not type(old):
            return []
        if len(node.args) == 1 and same(_value_of(place.at(node.args[0])), str(old)):
            return self.edit(place.at(node.args[0]), str(old), str(new))
        try:
            positional = list(inspect.signature(type(old)).parameters)
        except ValueError:
            return []
        given = [*zip(positional, node.args), *((each.arg or "", each.value) for each in node.keywords)]
        is_kept = [hasattr(new, name) and _holds(place.at(part), getattr(old, name)) for name, part in given]
        return [
            edit
            for (name, part), kept in zip(given, is_kept)
            if kept
            for edit in self._edit_item(place.at(part), getattr(old, name), getattr(new, name))
        ]

    def _edit_text(self, start: Written, old: str, new: str) -> list[Edit]:
        """Goes through calls such as `dedent(…)` and `….strip()` to the literal."""
        for place in self.origins.follow(start):
            node, name = place.node, name_of_callee(place.node)
            if isinstance(node, (ast.Constant, ast.JoinedStr)):
                return edit_string(place, old, new)
            if isinstance(node, ast.Call) and name in _TEXT_FUNCTIONS:
                return self._edit_text(place.at(node.args[0]), old, new)
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and name in _TEXT_METHODS:
                return self._edit_text(place.at(node.func.value), old, new)
        raise CannotUpdate("the text is computed")


def rounded(value: Any, is_close: Any) -> Any:
    """The value with as few decimals as `is_close` accepts."""

    def to(digits: int, part: Any) -> Any:
        if isinstance(part, Mapping):
            return {key: to(digits, each) for key, each in part.items()}
        if isinstance(part, Sequence) and not isinstance(part, (str, bytes)):
            return type(part)(to(digits, each) for each in part)  # type: ignore[call-arg]
        return round(float(part), digits) if isinstance(part, float) else part

    return next((near for digits in range(1, 16) if is_close(near := to(digits, value))), value)


def _approximates(call: Written, near: Any, actual: Any) -> bool:
    node: Any = call.node
    options = {each.arg: evaluate(each.value, call.names) for each in node.keywords}
    rest = [evaluate(each, call.names) for each in node.args[1:]]
    return same(evaluate(node.func, call.names)(near, *rest, **options), actual)


def _replace(place: Written, value: Any) -> Edit:
    return place.file.replace(place.node, render(value, place, place.file.span(place.node)[0]))


def _value_of(place: Written) -> Any:
    return evaluate(place.node, place.names)


def _holds(place: Written, value: Any, *, exactly: bool = False) -> bool:
    try:
        own = _value_of(place)
    except Exception:
        return False
    return (same(own, value) or repr(own) == repr(value)) and (not exactly or type(own) is type(value))


def _are_texts(old: object, new: object) -> bool:
    return any(isinstance(old, kind) and isinstance(new, kind) for kind in (str, bytes))


def _text(value: str | bytes, codec: str = "latin-1") -> str:
    return value.decode(codec) if isinstance(value, bytes) else value
