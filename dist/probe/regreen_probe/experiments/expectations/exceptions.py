"""Updates the type and the message in `pytest.raises`, `pytest.warns` and unittest's `assertRaises`."""

from __future__ import annotations

import ast
import re
from typing import Any

from regreen_probe.assertions.source_file import Edit, name_of_callee
from regreen_probe.assertions.stack import ProjectFrame, evaluate

from .origins import Written
from .render import CannotUpdate, name_for
from .strings import closest_part
from .values import ValueEditor

_EXPECTS = re.compile(r"raises|warns|assert(Raises|Warns)(Regexp?)?")


def expecting_call(place: ProjectFrame) -> ast.Call | None:
    """The call that was to catch the exception at this place."""
    for statement in (place.statement, *place.file.ancestors(place.statement)):
        parts = [item.context_expr for item in getattr(statement, "items", ())] or [
            getattr(statement, "value", None)
        ]
        for part in parts:
            if isinstance(part, ast.Call) and part.args and _EXPECTS.fullmatch(name_of_callee(part)):
                return part
    return None


def edit_expected_exception(
    call: ast.Call, place: ProjectFrame, error: BaseException, editor: ValueEditor
) -> tuple[list[Edit], Any, Any]:
    """The edits, with the old and the new value."""
    written = Written(place.file, call.args[0], place.names)
    kind = evaluate(written.node, place.names)
    # A message that does not match fails an assertion while the exception is being handled.
    is_own_failure = isinstance(error, AssertionError) or not isinstance(error, Exception)
    seen = (
        (_warning_at(place) if "warns" in name_of_callee(call).lower() else error.__context__)
        if is_own_failure
        else error
    )
    if not seen:
        raise CannotUpdate("nothing was raised")
    if not isinstance(seen, kind):
        return _edit_type(written, kind, type(seen), editor), kind, type(seen)

    patterns = [each.value for each in call.keywords if each.arg == "match"]
    node = (patterns or call.args[1:])[0]
    if isinstance(node, ast.Call) and name_of_callee(node) == "escape":
        node = node.args[0]
        old = evaluate(node, place.names)
        new = closest_part(old, str(seen))
    else:
        old = evaluate(node, place.names)
        new = pattern_like(old, str(seen))
    return editor.edit(written.at(node), old, new), old, new


def pattern_like(old: str, text: str) -> str:
    """A regular expression for the part of the text that `old` was meant to match."""
    start, end = "^" * old.startswith("^"), "$" * bool(re.search(r"(?<!\\)\$$", old))
    plain = re.sub(r"\\(\W)", r"\1", old[len(start) : len(old) - len(end)])
    part = closest_part(plain, text)
    first = 0 if start else text.index(part)
    part = text[first : len(text) if end else text.index(part) + len(part)]
    specials = r"[\\^$*+?{}\[\]|()" + (".]" if "\\." in old else "]")
    return start + re.sub(specials, r"\\\g<0>", part) + end


def _warning_at(place: ProjectFrame) -> BaseException | None:
    checker = place.callee.f_locals.get("self") if place.callee else None
    caught = getattr(checker, "list", None) or getattr(checker, "warnings", None)
    return caught[0].message if caught and len(caught) == 1 else None


def _edit_type(written: Written, old: Any, new: type, editor: ValueEditor) -> list[Edit]:
    try:
        name_for(new, written.names)
    except CannotUpdate:
        # Import it beside the old one, if both come from the same module.
        for statement in written.file.tree.body:
            if isinstance(statement, ast.ImportFrom) and not statement.level:
                module = __import__(statement.module or "", fromlist=["*"])
                if getattr(module, new.__name__, None) is new:
                    return _with_import(statement, written, old, new, editor)
        raise
    return editor.edit(written, old, new)


def _with_import(
    statement: ast.ImportFrom, written: Written, old: Any, new: type, editor: ValueEditor
) -> list[Edit]:
    file, name = written.file, new.__name__
    start, end = file.start_of_line(statement.lineno), file.start_of_line((statement.end_lineno or 0) + 1)
    listed = list(re.finditer(r"#.*|(\w+)(?: as \w+)?", file.text[start:end].split(" import ", 1)[1]))
    base = start + file.text[start:end].index(" import ") + len(" import ")
    names = [each for each in listed if each[1]]
    following = next((each for each in names if each[1] > name), None)
    at = base + (following.start() if following else names[-1].end())
    indent = file.indent_at(base + names[0].start())
    separator = f",\n{indent}" if indent else ", "
    added = Edit(file, at, at, name + separator if following else separator + name)
    return [added, *editor.edit(written._replace(names={**written.names, name: new}), old, new)]
