"""Edits a list with commas item by item: a literal, or the arguments of a call."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple, Optional

from regreen_probe.assertions.source_file import Edit

from .origins import Written
from .render import CannotUpdate, render, same


class Item(NamedTuple):
    first: ast.expr | ast.keyword
    """The node that it starts with: its key, if it has one."""
    node: ast.expr
    key: Any
    value: Any


Pair = tuple[Optional[Item], Optional[tuple[Any, Any]]]
"""An item as it is written, and the key and value that it should have. Either may be missing."""


def match_in_order(items: list[Item], values: Iterable[Any]) -> list[Pair]:
    wanted = [("", value) for value in values]
    if len(items) == len(wanted):
        return list(zip(items, wanted))
    texts = [repr(item.value) for item in items], [repr(value) for _, value in wanted]
    operations = SequenceMatcher(None, *texts, autojunk=False).get_opcodes()
    return [pair for _, i, j, k, m in operations for pair in zip_longest(items[i:j], wanted[k:m])]


def match_by_key(items: list[Item], values: Mapping[Any, Any]) -> list[Pair]:
    """A key that is gone has been renamed if a new key has its value."""
    written = [item.key for item in items]
    added = [key for key in values if key not in written]
    pairs: list[Pair] = []
    for item in items:
        keys = (
            [item.key] if item.key in values else [key for key in added if same(values[key], item.value)][:1]
        )
        added = [key for key in added if key not in keys]
        pairs.append((item, (keys[0], values[keys[0]]) if keys else None))
    order = list(values)
    for key in added:
        earlier = order[: order.index(key)][-1:]
        after = [at + 1 for at, (_, wanted) in enumerate(pairs) if wanted and wanted[0] in earlier]
        pairs.insert(after[0] if after else 0, (None, (key, values[key])))
    return pairs


def edit_list(
    whole: Written,
    pairs: list[Pair],
    label: Callable[[Any], str],
    edit_value: Callable[[Written, Any, Any], list[Edit]],
) -> list[Edit]:
    """`label` gives the text before an item's value."""
    file = whole.file
    items = [item for item, _ in pairs if item]
    spans = [(file.span(item.first)[0], file.span(item.node)[1]) for item in items]
    closing = file.span(whole.node)[1] - 1
    first = spans[0][0] if spans else closing
    indent = file.indent_at(first)
    separator = f",\n{indent}" if file.text[:first].endswith(f"\n{indent}") else ", "

    def text_of(wanted: tuple[Any, Any]) -> str:
        return label(wanted[0]) + render(wanted[1], whole, first)

    if not any(item and wanted for item, wanted in pairs):
        text = separator.join(text_of(wanted) for _, wanted in pairs if wanted)
        if spans and not text and "," in file.text[spans[-1][1] : closing]:
            return [Edit(file, first, closing, "")]
        return [Edit(file, first, spans[-1][1] if spans else first, text)]

    edits = []
    passed, kept_end = 0, 0
    for item, wanted in pairs:
        if item and wanted:
            if not same(item.key, wanted[0]):
                edits.append(Edit(file, spans[passed][0], file.span(item.node)[0], label(wanted[0])))
            edits += edit_value(whole.at(item.node), item.value, wanted[1])
            kept_end = spans[passed][1]
        elif item:
            start, end = (
                (spans[passed][0], spans[passed + 1][0])
                if not kept_end
                else (spans[passed - 1][1], spans[passed][1])
            )
            if "#" in file.text[start : spans[passed][0]] + file.text[spans[passed][1] : end]:
                raise CannotUpdate("a comment would be lost")
            edits.append(Edit(file, start, end, ""))
        elif wanted and not kept_end:
            edits.append(Edit(file, spans[passed][0], spans[passed][0], text_of(wanted) + separator))
        elif wanted:
            edits.append(Edit(file, kept_end, kept_end, separator + text_of(wanted)))
        passed += bool(item)
    return edits
