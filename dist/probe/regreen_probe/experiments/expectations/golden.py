"""Updates a data file from which a test has read its expected value."""

from __future__ import annotations

import ast
import json
from collections.abc import Iterator
from typing import Any

from regreen_probe.assertions.source_file import Edit, SourceFile

from .origins import Written
from .render import CannotUpdate, same
from .values import ValueEditor

# JSON is a Python expression, given these names.
_JSON_NAMES = {"true": True, "false": False, "null": None}


def edit_golden_file(files: list[SourceFile], old: Any, new: Any, editor: ValueEditor) -> list[Edit]:
    """`files` are those that were read, the latest first."""
    for file in files:
        edits = _as_text(file, old, new) or _as_json(file, old, new, editor)
        if edits:
            return edits
    raise CannotUpdate("no file holds the expected value")


def _as_text(file: SourceFile, old: Any, new: Any) -> list[Edit]:
    old, new = _text_of(old), _text_of(new)
    if not old or new is None:
        return []
    for spelled in (old, old.replace("\n", file.newline)):
        if file.text.strip() == spelled.strip() and spelled in file.text:
            start = file.text.index(spelled)
            return [Edit(file, start, start + len(spelled), new)]
        # One section of a file that holds several cases.
        if len(old) > 20 and file.text.count(spelled) == 1 and not file.path.endswith(".json"):
            start = file.text.index(spelled)
            return [Edit(file, start, start + len(spelled), new)]
    return []


def _text_of(value: Any) -> str | None:
    if isinstance(value, list) and value and all(isinstance(each, str) for each in value):
        return ("" if value[0].endswith("\n") else "\n").join(value)
    return value.decode() if isinstance(value, bytes) else value if isinstance(value, str) else None


def _as_json(file: SourceFile, old: Any, new: Any, editor: ValueEditor) -> list[Edit]:
    try:
        data = json.loads(file.text)
        [root] = file.tree.body
    except (ValueError, SyntaxError):
        return []
    whole = Written(file, root.value, _JSON_NAMES) if isinstance(root, ast.Expr) else None
    found = [place for place, value in (_entries(whole, data) if whole else ()) if same(value, old)]
    # Of two equal values in one case, the input usually comes first.
    best = max(reversed(found), key=editor.likeness_of_row, default=None)
    return editor.edit_here(best, old, new) if best else []


def _entries(place: Written, value: Any) -> Iterator[tuple[Written, Any]]:
    yield place, value
    nodes = getattr(place.node, "values", None) or getattr(place.node, "elts", ())
    for node, inner in zip(nodes, value.values() if isinstance(value, dict) else value if nodes else ()):
        yield from _entries(place._replace(node=node, row=place.node), inner)
