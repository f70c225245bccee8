"""Writes a project whose one fault fails a twentieth of its tests, and the artifacts of a run of it.

usage: generate.py ROOT ARTIFACTS MODULES

The artifacts are synthetic, since tracing 100,000 tests takes far longer than reading the result.
"""

from __future__ import annotations

import contextlib
import sqlite3
import sys
from pathlib import Path

import coverage
from coverage.numbits import nums_to_numbits

MODULES_A_FILE = 10
AGES = [3, 17, 19, 40]
BYTES_A_TEST = 1000

RULES = "def is_adult(age):\n    return age > 18\n"
MODULE = """from club.rules import is_adult


def fee_{n}(age):
    if is_adult(age):
        return {n} + 10
    return {n}


def label_{n}(name):
    return f"{{name.strip().title()}} ({n})"
"""
TEST = """

@pytest.mark.parametrize("age", {ages})
def test_fee_{n}(age):
    assert fee_{n}(age) == {n} + 10 * (age not in range(18))
"""


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def ages_of(module: int) -> list[int]:
    return [*AGES, 18 if module % 4 == 0 else 60]


def path_of(module: int) -> str:
    return f"club/part_{module // 100}/fees_{module}.py"


def write_project(root: Path, modules: int) -> None:
    write(root / "pytest.ini", "[pytest]\npythonpath = .\ntestpaths = tests\n")
    write(root / "club/rules.py", RULES)
    for first in range(0, modules, MODULES_A_FILE):
        numbers = range(first, first + MODULES_A_FILE)
        for n in numbers:
            write(root / path_of(n), MODULE.format(n=n))
        imports = [f"from {path_of(n)[:-3].replace('/', '.')} import fee_{n}\n" for n in numbers]
        tests = [TEST.format(n=n, ages=ages_of(n)) for n in numbers]
        write(root / f"tests/test_fees_{first}.py", "".join(["import pytest\n", *imports, *tests]))


def test_case(n: int, age: int) -> str:
    first = n - n % MODULES_A_FILE
    line = MODULES_A_FILE + 6 + 5 * (n - first)
    failure = f"""<failure message="assert {n} == {n + 10}">E   assert {n} == {n + 10}

tests/test_fees_{first}.py:{line}: AssertionError</failure>"""
    start = f'<testcase classname="tests.test_fees_{first}" name="test_fee_{n}[{age}]" time="0.001">'
    text = f"{start}{failure * (age == 18)}<system-out>"
    return text.ljust(BYTES_A_TEST - 24, ".") + "</system-out></testcase>"


def write_coverage(root: Path, file: Path, modules: int) -> None:
    data = coverage.CoverageData(str(file))
    data.add_lines({str(root / path): [1] for path in ["club/rules.py", *map(path_of, range(modules))]})
    data.write()
    with contextlib.closing(sqlite3.connect(file)) as database, database:
        ids = {path: number for number, path in database.execute("select id, path from file")}
        for n in range(modules):
            for age in ages_of(n):
                name = f"tests/test_fees_{n - n % MODULES_A_FILE}.py::test_fee_{n}[{age}]|run"
                context = database.execute("insert into context (context) values (?)", (name,)).lastrowid
                for path, lines in [("club/rules.py", [2]), (path_of(n), [5, 6 if age > 18 else 7])]:
                    row = (ids[str(root / path)], context, nums_to_numbits(lines))
                    database.execute("insert into line_bits values (?, ?, ?)", row)


def main(root: Path, artifacts: Path, modules: int) -> None:
    write_project(root, modules)
    cases = "".join(test_case(n, age) for n in range(modules) for age in ages_of(n))
    write(artifacts / "junit.xml", f"<testsuites><testsuite>{cases}</testsuite></testsuites>")
    write_coverage(root, artifacts / ".coverage", modules)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
