"""Writes a value as source code, in the style of the file that it goes into."""

from __future__ import annotations

import enum
import json
import math
import re
import sys
from types import ModuleType
from typing import Any

from regreen_probe.assertions.source_file import SourceFile

from .origins import Written

_LONGEST_LINE = 88
_MOST_ITEMS = 200
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", dict: "{}"}


class CannotUpdate(Exception):
    """The expectation is not written in a way that an edit could change."""


def same(one: object, other: object) -> bool:
    try:
        return bool(one == other)
    except Exception:
        return False


def is_json(file: SourceFile) -> bool:
    return not file.path.endswith(".py")


def render(value: Any, place: Written, offset: int) -> str:
    """The text of a value that will start at the offset."""
    indent = place.file.indent_at(offset)
    column = offset - place.file.text.rfind("\n", 0, offset)
    return _wrapped(value, place, indent, column)


def escaped(text: str, quote: str, *, as_ascii: bool = False) -> str:
    def escape(character: str) -> str:
        if character in (quote[0], "\\"):
            return f"\\{character}"
        is_plain = character.isprintable() and (character.isascii() or not as_ascii)
        return character if is_plain else ascii(character)[1:-1]

    return "".join(map(escape, text))


def name_for(thing: Any, names: dict[str, Any]) -> str:
    """How the file can refer to a class without a new import."""
    name = str(thing.__name__)
    if getattr(sys.modules["builtins"], name, None) is thing:
        return name
    own = [alias for alias, value in names.items() if value is thing and alias.isidentifier()]
    if own:
        return name if name in own else own[0]
    modules = {
        alias: each for alias, each in names.items() if isinstance(each, ModuleType) and "@" not in alias
    }
    for alias, module in modules.items():
        if vars(module).get(name) is thing:
            return f"{alias}.{name}"
    for alias, module in modules.items():
        if thing.__module__.startswith(f"{module.__name__}."):
            return f"{alias}{thing.__module__[len(module.__name__) :]}.{name}"
    raise CannotUpdate(name)


def _wrapped(value: Any, place: Written, indent: str, column: int) -> str:
    kind = next((each for each in _BRACKETS if isinstance(value, each)), None)
    if not kind or hasattr(value, "_fields") or (kind is set and not value):
        return _single(value, place)
    if len(value) > _MOST_ITEMS:
        raise CannotUpdate("too many items")
    inner = indent + ("\t" if "\t" in indent else "    ")
    keys = [f"{_wrapped(key, place, inner, 0)}: " for key in value] if kind is dict else [""] * len(value)
    members = value.values() if kind is dict else sorted(value, key=repr) if kind is set else value
    items = [key + _wrapped(each, place, inner, len(inner + key)) for key, each in zip(keys, members)]
    opening, closing = tuple("[]" if is_json(place.file) and kind is tuple else _BRACKETS[kind])
    flat = ", ".join(items) + ("," if opening == "(" and len(items) == 1 else "")
    if not items or ("\n" not in flat and column + len(flat) < _LONGEST_LINE):
        return opening + flat + closing
    lines = ",".join(f"\n{inner}{item}" for item in items)
    return f"{opening}{lines}{'' if is_json(place.file) else ','}\n{indent}{closing}"


def _single(value: Any, place: Written) -> str:
    if is_json(place.file):
        return json.dumps(value, ensure_ascii=place.file.text.isascii(), allow_nan=False)
    if isinstance(value, enum.Enum):
        return f"{name_for(type(value), place.names)}.{value.name}"
    if isinstance(value, type):
        return name_for(value, place.names)
    if isinstance(value, (str, bytes)):
        is_bytes = isinstance(value, bytes)
        text = value.decode("latin-1") if isinstance(value, bytes) else str.__str__(value)
        usual, other = ('"', "'") if place.file.text.count('"') >= place.file.text.count("'") else ("'", '"')
        quote = other if usual in text and other not in text else usual
        return f"{'b' * is_bytes}{quote}{escaped(text, quote, as_ascii=is_bytes)}{quote}"
    if isinstance(value, float):
        if not math.isfinite(value):
            raise CannotUpdate("not a finite number")
        return float.__repr__(value)
    text = repr(value)
    if value is not None and not isinstance(value, int):
        text = re.sub(r"^[\w.]+(?=\()", lambda _: name_for(type(value), place.names), text)
    try:
        if same(eval(text, dict(place.names)), value):
            return text
    except Exception:
        pass
    raise CannotUpdate(text)
