"""Refactors a few functions of a checkout in place, the same way every time.

stdin:  {"root", "measuredRoot", "coverage", "failing", "passed", "spare": {"file", "function"}, "seed"}
stdout: [{"file", "function", "refactoring", "runByFailing"}]

Most edits go on lines that the failing tests run, so that intersecting the diff with their coverage
does not single out the bug.
"""

from __future__ import annotations

import json
import random
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from bench_functions import read, unique_functions
from refactorings import variants
from spectrum import covered_lines

ON_FAILING_PATH = 4
IN_ALL = 7


def main(job: dict[str, Any]) -> list[dict[str, object]]:
    failing, measured = set(job["failing"]), Path(job["measuredRoot"]).resolve()
    by_failing: dict[tuple[str, str], set[int]] = defaultdict(set)
    by_any: dict[tuple[str, str], set[int]] = defaultdict(set)
    for file, name, line, tests in covered_lines(measured, job["coverage"], failing | set(job["passed"])):
        if (file, name) != (job["spare"]["file"], job["spare"]["function"]):
            by_any[file, name].add(line)
            if tests & failing:
                by_failing[file, name].add(line)

    chance = random.Random(job["seed"])
    used: Counter[str] = Counter()
    edits: list[dict[str, object]] = []

    def refactor(file: str, name: str, lines: set[int]) -> None:
        path = Path(job["root"], file)
        source = read(str(path))
        function = unique_functions(source).get(name)
        if function is None:
            return
        # Earlier edits in the file have moved the lines that were measured.
        shift = function.lineno - unique_functions(read(str(measured / file)))[name].lineno
        options = [each for each in variants(source, function) if each[1] - shift in lines]
        chance.shuffle(options)
        for refactoring, _, apply in sorted(options, key=lambda each: used[each[0]]):
            if (changed := apply()) is not None:
                path.write_bytes(changed.encode())
                used[refactoring] += 1
                on_path = (file, name) in by_failing
                edits.append(
                    {"file": file, "function": name, "refactoring": refactoring, "runByFailing": on_path}
                )
                return

    elsewhere = {key: lines for key, lines in by_any.items() if key not in by_failing}
    for pool, quota in ((by_failing, ON_FAILING_PATH), (elsewhere, IN_ALL)):
        for key in chance.sample(sorted(pool), len(pool)):
            if len(edits) < quota:
                refactor(*key, pool[key])
    return edits


if __name__ == "__main__":
    print(json.dumps(main(json.load(sys.stdin))))
