"""For each failure, reports the edits with which the failed assertion would pass."""

from __future__ import annotations

import ast
import os
import re
import sys
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

from regreen_probe.assertions.comparisons import Comparison, comparison_at, shown
from regreen_probe.assertions.source_file import Edit, SourceFile, name_of_callee
from regreen_probe.assertions.stack import ProjectFrame, SourceFiles
from regreen_probe.experiments.base import Experiment
from regreen_probe.sources import Sources

from .exceptions import edit_expected_exception, expecting_call, pattern_like
from .golden import edit_golden_file
from .origins import Origins, Written
from .render import CannotUpdate, render
from .strings import closest_part
from .values import ValueEditor, rounded

_MOCK_ASSERTION = re.compile(r"assert_(called|awaited)(_once)?_with|assert_any_(call|await)|assert_has_calls")
_MOST_DATA_FILES = 30
_LEAST_LIKENESS = 0.6

Update = tuple[list[Edit], Any, Any]


class Expectations(Experiment):
    def __init__(self, request: dict[str, Any], sources: Sources) -> None:
        # Only this experiment needs doctest, which is slow to import.
        from .doctests import watch_doctests

        super().__init__(request, sources)
        self._test_files = set(request["test_files"])
        self._files = SourceFiles(sources)
        self._opened: list[Any] = []
        self._mismatches: list[Any] = []
        self._updates: list[dict[str, object]] = []
        watch_doctests(self._mismatches)
        sys.addaudithook(lambda event, given: self._opened.append(given[0]) if event == "open" else None)

    def failed(self, error: BaseException) -> None:
        # The tests' values may raise anything when they are compared or printed.
        with suppress(Exception):
            frames = self._files.frames_of(error.__traceback__)
            own = [each for each in frames if each.file.path in self._test_files]
            self._note(self._update_for(error, own, is_raised_by_test=frames[-1] is own[-1]))

    def take_finding(self, test: str) -> object:
        from .doctests import edit_example

        for mismatch in self._mismatches:
            with suppress(Exception):
                file = self._files.open(self.sources.relative(mismatch.test.filename) or "")
                old, new = (
                    text.strip().split("\n")[-1 if mismatch.example.exc_msg else 0 :]
                    for text in (mismatch.example.want, mismatch.got)
                )
                self._add([edit_example(file, mismatch)], "\n".join(old), "\n".join(new))
        updates, self._updates, self._mismatches[:] = self._updates, [], []
        return updates

    def _note(self, update: Update) -> None:
        edits, *values = update
        old, new = (value.__name__ if isinstance(value, type) else shown(value) for value in values)
        self._add(edits, old, new)

    def _add(self, edits: list[Edit], old: str, new: str) -> None:
        as_bytes = [edit.file.as_bytes(edit) for edit in edits]
        self._updates.append({"edits": as_bytes, "before": old, "after": new})

    def _update_for(
        self, error: BaseException, frames: list[ProjectFrame], is_raised_by_test: bool
    ) -> Update:
        place = frames[-1]
        editor = ValueEditor(Origins(frames, self._files, self._test_files))
        if is_raised_by_test and isinstance(error, AssertionError):
            call = getattr(place.statement, "value", None)
            if isinstance(call, ast.Call) and _MOCK_ASSERTION.fullmatch(name_of_callee(call)):
                return _update_mock_call(call, place, editor)
            if comparison := comparison_at(place, may_run=True):
                return self._update_comparison(comparison, place, editor)
        for each in reversed(frames):
            if call := expecting_call(each):
                return edit_expected_exception(call, each, error, editor)
        raise CannotUpdate("this is no kind of assertion that can be updated")

    def _update_comparison(self, comparison: Comparison, place: ProjectFrame, editor: ValueEditor) -> Update:
        node, old = comparison.expected
        old = getattr(old, "pattern", old) if comparison.kind == "matches" else old
        if comparison.kind == "in" and not isinstance(comparison.actual.value, (str, bytes)):
            new = _successor(old, comparison.actual.value, self.request["rewrites"])
        else:
            new = _new_expectation(comparison.kind, old, comparison.actual.value, place)
        written = Written(place.file, node, place.names)
        if isinstance(node, ast.Name) and node.id in _inputs_of(comparison.actual.node, place):
            # To edit the variable would change what the test passes in.
            if any(origin.row for origin in editor.origins.follow(written)):
                raise CannotUpdate("the expected value is the input too")
            return [place.file.replace(node, render(new, written, place.file.span(node)[0]))], old, new
        try:
            return editor.edit(written, old, new) + _operator_for(new, node, place.file), old, new
        except CannotUpdate:
            return edit_golden_file(self._data_files(), old, new, editor), old, new

    def _data_files(self) -> list[SourceFile]:
        names = [os.fsdecode(each) for each in reversed(self._opened) if not isinstance(each, int)]
        paths = [self.sources.relative(name) for name in dict.fromkeys(names) if not name.endswith(".pyc")]
        files = []
        for path in [each for each in paths if each and not each.endswith(".py")][:_MOST_DATA_FILES]:
            with suppress(OSError, UnicodeError):
                files.append(self._files.open(path))
        return files


def _new_expectation(kind: str, old: Any, actual: Any, place: ProjectFrame) -> Any:
    if kind == "close" and place.callee:
        given = place.callee.f_locals
        allowed = given.get("delta") or 10 ** -(7 if given.get("places") is None else given["places"]) / 2
        return rounded(actual, lambda near: abs(near - actual) < allowed)
    if kind == "same-items":
        return type(old)(sorted(actual, key=lambda each: list(old).index(each) if each in old else len(old)))
    if kind == "matches":
        return pattern_like(old, actual)
    if kind not in ("in", "startswith", "endswith"):
        return actual
    if isinstance(actual, bytes):
        return _new_expectation(kind, old.decode(), actual.decode(), place).encode()
    part = closest_part(old, actual)
    start = actual.index(part)
    return actual[0 if kind == "startswith" else start : None if kind == "endswith" else start + len(part)]


def _successor(old: Any, members: Any, rewrites: list[list[str]]) -> Any:
    """The member in the place of one that is gone: a similar one, or what the change put for it."""
    replaced = set()
    for rewrite in rewrites:
        had, has = (re.findall(r"\w+", text.lower()) for text in rewrite)
        for tag, i, j, k, m in SequenceMatcher(None, had, has).get_opcodes():
            replaced |= set(zip(had[i:j], has[k:m])) if tag == "replace" else set()

    def likeness(member: Any) -> float:
        is_named = (str(old).lower(), str(member).lower()) in replaced
        return SequenceMatcher(None, str(old), str(member)).ratio() + _LEAST_LIKENESS * is_named

    best = max(members, key=likeness)
    if likeness(best) < _LEAST_LIKENESS:
        raise CannotUpdate("no member is like the one that is gone")
    return best


def _operator_for(new: Any, node: ast.expr, file: SourceFile) -> list[Edit]:
    """`is None` becomes `== 3`, since only a few values can be compared by identity."""
    holder = next(file.ancestors(node))
    if not isinstance(holder, ast.Compare) or not isinstance(holder.ops[0], ast.Is):
        return []
    if new is None or isinstance(new, (bool, type)) or hasattr(type(new), "__members__"):
        return []
    start = file.text.index("is", file.span(holder.left)[1])
    return [Edit(file, start, start + 2, "==")]


def _inputs_of(actual: ast.expr, place: ProjectFrame) -> set[str]:
    """The variables from which the test computes the actual value."""
    names = {each.id for each in ast.walk(actual) if isinstance(each, ast.Name)}
    scope = next(
        each for each in place.file.ancestors(actual) if hasattr(each, "args") and hasattr(each, "body")
    )
    assignments = [
        each for each in ast.walk(scope) if isinstance(each, ast.Assign) and each.lineno < place.line
    ]
    for assignment in sorted(assignments, key=lambda each: -each.lineno):
        if any(getattr(each, "id", None) in names for each in ast.walk(assignment.targets[0])):
            names |= {each.id for each in ast.walk(assignment.value) if isinstance(each, ast.Name)}
    return names


def _update_mock_call(call: ast.Call, place: ProjectFrame, editor: ValueEditor) -> Update:
    # pytest-mock and autospec put wrappers around the method, which keep its arguments' names.
    given = place.callee.f_locals if place.callee else {}
    arguments = list(given.get("args", ()))
    mock = given.get("self") or given.get("mock") or arguments.pop(0)
    name, written = name_of_callee(call), Written(place.file, call, place.names)
    made = list(mock.await_args_list if "await" in name else mock.call_args_list)
    if name == "assert_has_calls":
        old = given.get("calls") or arguments[0]
        return editor.edit(written.at(call.args[0]), old, type(old)(made)), old, made
    old = (tuple(arguments), given["kwargs"])
    if "once" in name and len(made) != 1:
        raise CannotUpdate("the number of calls has changed")
    nearest = max(made, key=lambda each: SequenceMatcher(None, repr(old), repr(tuple(each))).ratio())
    new = nearest if "any" in name else made[-1]
    return editor.edit_arguments(written, old, tuple(new)), type(new)(old, two=True), new
