"""Updates the expected output of doctests, in docstrings and in text files."""

from __future__ import annotations

import doctest
import re
from typing import Any, NamedTuple

from regreen_probe.assertions.source_file import Edit, SourceFile

from .render import CannotUpdate

_TRACEBACK = "Traceback (most recent call last):"


class Mismatch(NamedTuple):
    test: doctest.DocTest
    example: doctest.Example
    got: str


def watch_doctests(found: list[Mismatch]) -> None:
    """Every runner asks the checker to describe a mismatch, so that is where they are collected."""
    running: list[doctest.DocTest] = []
    run, describe = doctest.DocTestRunner.run, doctest.OutputChecker.output_difference

    def noting_run(self: doctest.DocTestRunner, test: doctest.DocTest, *args: Any, **options: Any) -> Any:
        running[:] = [test]
        # pytest's runner would stop at the first mismatch.
        if hasattr(self, "continue_on_failure"):
            self.continue_on_failure = True
        return run(self, test, *args, **options)

    def noting_describe(self: doctest.OutputChecker, example: doctest.Example, got: str, flags: int) -> str:
        found.extend(Mismatch(test, example, got) for test in running)
        return describe(self, example, got, flags)

    doctest.DocTestRunner.run = noting_run  # type: ignore[method-assign]
    doctest.OutputChecker.output_difference = noting_describe  # type: ignore[method-assign,assignment]


def edit_example(file: SourceFile, mismatch: Mismatch) -> Edit:
    test, example, got = mismatch
    lines = file.text.split("\n")
    command = re.sub(r"\\+", "", example.source.split("\n")[0].strip())
    starts = [at for at, line in enumerate(lines) if re.sub(r"\\+", "", line).strip() == f">>> {command}"]
    if not starts or (example.want and not got):
        raise CannotUpdate("the example was not found, or prints nothing")
    start = min(starts, key=lambda at: abs(at - (test.lineno or 0) - example.lineno))
    indent = lines[start][: lines[start].index(">>>")]
    first = start + example.source.count("\n")
    last = first + example.want.count("\n")
    if example.exc_msg and _TRACEBACK in got:
        first = last - example.exc_msg.count("\n")
        got = re.split(r"(?m)^(?=\S)", got[got.rindex(_TRACEBACK) :], maxsplit=2)[-1]

    openings = re.findall(r"""(?m)^\s*(\w*)(?:\"\"\"|''')""", "\n".join(lines[:start]))
    if file.path.endswith(".py") and "r" not in "".join(openings[-1:]).lower():
        got = got.replace("\\", "\\\\")
    text = "".join(f"{indent}{line if line.strip() else '<BLANKLINE>'}\n" for line in got.splitlines())
    begin, end = file.start_of_line(first + 1), file.start_of_line(last + 1)
    if last >= len(lines):
        end = len(file.text)
    # The docstring may end on the last line of the output.
    closing = re.search(r"""(\"\"\"|''')\s*$""", file.text[begin:end]) if file.path.endswith(".py") else None
    return Edit(file, begin, begin + closing.start(), text[:-1]) if closing else Edit(file, begin, end, text)
