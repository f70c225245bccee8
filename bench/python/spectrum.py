"""Plain Ochiai, read through coverage.py's API so that it shares nothing with Regreen.

usage: spectrum.py ochiai ROOT COVERAGE OUTCOMES   each function's best line score
       spectrum.py tests  ROOT COVERAGE OUTCOMES   the tests that run each function
"""

from __future__ import annotations

import json
import math
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from bench_functions import outer_functions, parse, read
from coverage import CoverageData

TEST_CODE = re.compile(r"(^|/)(tests?/|test_[^/]*\.py$|[^/]*_test\.py$|conftest\.py$)")


def covered_lines(root: Path, coverage: str, counted: set[str]) -> Iterator[tuple[str, str, int, set[str]]]:
    """(file, function, line, tests) for each line. A test counts once across set-up, run and teardown."""
    data = CoverageData(coverage)
    data.read()
    for measured in sorted(data.measured_files()):
        path = root / measured
        if root not in path.parents or path.suffix != ".py" or not path.is_file():
            continue
        file = path.relative_to(root).as_posix()
        # A file that never ran may be Python 2.
        if TEST_CODE.search(file) or not data.lines(measured):
            continue
        owners = {
            line: name
            for name, node in outer_functions(parse(read(str(path))))
            for line in range(node.body[0].lineno, node.end_lineno + 1)
        }
        for line, contexts in data.contexts_by_lineno(measured).items():
            if tests := {context.rpartition("|")[0] for context in contexts} & counted:
                yield file, owners.get(line, "<module>"), line, tests


def main(mode: str, root: str, coverage: str, outcomes_file: str) -> list[dict[str, object]]:
    outcomes = json.loads(read(outcomes_file))
    failed = set(outcomes["failed"])
    scores: dict[tuple[str, str], float] = {}
    reached: dict[tuple[str, str], set[str]] = {}
    for file, name, _, tests in covered_lines(
        Path(root).resolve(), coverage, failed | set(outcomes["passed"])
    ):
        reached.setdefault((file, name), set()).update(tests)
        if hits := len(tests & failed):
            scores[file, name] = max(scores.get((file, name), 0), hits / math.sqrt(len(failed) * len(tests)))
    if mode == "tests":
        return [{"file": file, "function": name, "tests": sorted(by)} for (file, name), by in reached.items()]
    best_first = sorted(scores.items(), key=lambda item: -item[1])
    return [{"file": file, "function": name, "score": score} for (file, name), score in best_first]


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
