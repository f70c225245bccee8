"""What a function promises in its annotation and in its docstring's examples."""

from __future__ import annotations

from types import FunctionType
from typing import Any

_PLAIN: dict[str, tuple[type, ...]] = {
    **{kind.__name__: (kind,) for kind in (bool, int, str, bytes, list, tuple, set, dict)},
    "float": (float, int),
}
_MOST_EXAMPLES = 30


def declared(function: FunctionType) -> Any:
    """The function as its module or class has it. One that is rebuilt from a frame has no annotations."""
    code, scope = function.__code__, function.__globals__
    members = [
        each for holder in list(scope.values()) if type(holder) is type for each in vars(holder).values()
    ]
    candidates = [scope.get(code.co_name), *members]
    return next(
        (each for each in candidates if type(each) is FunctionType and each.__code__ is code), function
    )


def fits_annotation(function: Any, value: object) -> bool:
    annotation = function.__annotations__.get("return")
    written = annotation.__name__ if type(annotation) is type else str(annotation)
    kinds = None if "|" in written else _PLAIN.get(written.removeprefix("typing.").partition("[")[0].lower())
    return not kinds or isinstance(value, kinds)


def examples_of(function: Any) -> list[tuple[str, bool]]:
    """Runs the docstring's examples, and returns each one's source and whether it holds."""
    # Imported late, since it loads pdb.
    import doctest

    test = doctest.DocTestParser().get_doctest(function.__doc__ or "", function.__globals__, "", None, None)
    results: list[tuple[str, bool]] = []

    class Runner(doctest.DocTestRunner):
        def report_success(self, out: Any, test: Any, example: doctest.Example, got: Any) -> None:
            results.append((example.source, True))

        def report_failure(self, out: Any, test: Any, example: doctest.Example, got: Any) -> None:
            results.append((example.source, False))

        report_unexpected_exception = report_failure  # type: ignore[assignment]

    test.examples = test.examples[:_MOST_EXAMPLES]
    Runner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(test)
    return results
