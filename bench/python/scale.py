"""The Python side of the scale benchmark. Each command prints JSON.

usage: scale.py artifacts ROOT FOLDER TESTS FILES_A_TEST   write junit.xml and .coverage
       scale.py contexts FILE                              time coverage.py's own reading
       scale.py ast ROOT                                   time Python's parser
       scale.py usage COMMAND...                           time a command, with its children
"""

from __future__ import annotations

import ast
import contextlib
import json
import os
import random
import sqlite3
import subprocess
import sys
import time
import warnings
from pathlib import Path

import coverage
from coverage.numbits import nums_to_numbits

FAILING = 5
SOURCE_FILES = 400


def function_bodies(path: Path) -> list[list[int]]:
    functions = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.FunctionDef)]
    return [[statement.lineno for statement in function.body] for function in functions]


def artifacts(root: str, folder: str, tests: str, files_a_test: str) -> object:
    """A seeded, synthetic run over real files: each test runs a few functions in each of some of them."""
    chance = random.Random(1)
    paths = sorted(Path(root, "django").rglob("*.py"), key=lambda path: -path.stat().st_size)[:SOURCE_FILES]
    bodies = {path: found for path in paths if (found := function_bodies(path))}
    data = coverage.CoverageData(os.path.join(folder, ".coverage"))
    data.add_lines({str(path): [1] for path in bodies})
    data.write()
    with contextlib.closing(sqlite3.connect(data.data_filename())) as database, database:
        ids = {Path(path): number for number, path in database.execute("select id, path from file")}
        for test in range(int(tests)):
            name = f"tests/basic/tests.py::test_{test}|run"
            context = database.execute("insert into context (context) values (?)", (name,)).lastrowid
            for path in chance.sample(list(bodies), int(files_a_test)):
                lines = [line for body in chance.choices(bodies[path], k=4) for line in body]
                row = (ids[path], context, nums_to_numbits(lines))
                database.execute("insert into line_bits values (?, ?, ?)", row)
    failure = '<failure message="assert False">assert False</failure>'
    cases = (
        f'<testcase classname="tests.basic.tests" name="test_{test}">{failure * (test < FAILING)}</testcase>'
        for test in range(int(tests))
    )
    Path(folder, "junit.xml").write_text(f"<testsuites><testsuite>{''.join(cases)}</testsuite></testsuites>")
    return {"bytes": os.path.getsize(data.data_filename())}


def contexts(file: str) -> object:
    start = time.process_time()
    data = coverage.CoverageData(file)
    data.read()
    by_line = (tests for path in data.measured_files() for tests in data.contexts_by_lineno(path).values())
    pairs = sum(len(tests) - ("" in tests) for tests in by_line)
    return {"cpu": time.process_time() - start, "pairs": pairs}


def parse(root: str) -> object:
    warnings.simplefilter("ignore")
    start = time.process_time()
    for path in Path(root).rglob("*.py"):
        with contextlib.suppress(SyntaxError):
            ast.parse(path.read_bytes())
    return {"cpu": time.process_time() - start}


def usage(*command: str) -> object:
    start = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command} failed")
    wall = time.monotonic() - start
    return {"cpu": used.ru_utime + used.ru_stime, "wall": wall, "megabytes": used.ru_maxrss / 1024}


if __name__ == "__main__":
    commands = {"artifacts": artifacts, "contexts": contexts, "ast": parse, "usage": usage}
    print(json.dumps(commands[sys.argv[1]](*sys.argv[2:])))
