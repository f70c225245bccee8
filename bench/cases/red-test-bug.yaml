# A change adds a test file to a real release, and one of the new tests is wrong.
redRuns:
  - id: test-bug-01
    package: toolz
    kind: test-bug
    diagnosis: outdated-test
    note: Compares an iterator with a list.
    release: 1.1.0
    change:
      files:
        toolz/tests/test_batches.py: |
          from toolz import interpose, take


          def test_take_from_a_range():
              assert list(take(2, range(5))) == [0, 1]


          def test_interpose_a_comma():
              assert interpose(",", "ab") == ["a", ",", "b"]
    failing: [toolz/tests/test_batches.py::test_interpose_a_comma]

  - id: test-bug-02
    package: tabulate
    kind: test-bug
    diagnosis: outdated-test
    note: Misspells a local variable.
    release: 0.10.0
    change:
      files:
        test/test_receipt.py: |
          from tabulate import tabulate


          def test_one_line_for_each_row():
              rows = [["tea", 3], ["cake", 12]]
              lines = tabulate(rows, tablefmt="plain").splitlines()
              assert len(lines) == len(row)
    failing: [test/test_receipt.py::test_one_line_for_each_row]

  - id: test-bug-03
    package: humanize
    kind: test-bug
    diagnosis: outdated-test
    note: Expects a binary size without asking for one.
    release: 4.11.0
    change:
      files:
        tests/test_quota.py: |
          import humanize


          def test_decimal_quota():
              assert humanize.naturalsize(5_000_000) == "5.0 MB"


          def test_binary_quota():
              assert humanize.naturalsize(5 * 1024 * 1024) == "5.0 MiB"
    failing: [tests/test_quota.py::test_binary_quota]

  - id: test-bug-04
    package: parse
    kind: test-bug
    diagnosis: outdated-test
    note: Asks for a fixture by the wrong name.
    release: 1.22.4
    change:
      files:
        tests/test_log_lines.py: |
          import pytest

          import parse


          @pytest.fixture
          def log_line():
              return "GET /cart 200"


          def test_status(line):
              assert parse.parse("{} {} {:d}", line)[2] == 200
    failing: [tests/test_log_lines.py::test_status]

  - id: test-bug-05
    package: cachetools
    kind: test-bug
    diagnosis: outdated-test
    note: Forgets that reading a key makes it recent.
    release: 7.0.6
    change:
      files:
        tests/test_sessions.py: |
          from cachetools import LRUCache


          def test_oldest_session_is_dropped():
              sessions = LRUCache(maxsize=2)
              sessions["ada"] = 1
              sessions["bob"] = 2
              assert sessions["ada"] == 1
              sessions["cy"] = 3
              assert "ada" not in sessions
    failing: [tests/test_sessions.py::test_oldest_session_is_dropped]

  - id: test-bug-06
    package: toolz
    kind: test-bug
    diagnosis: outdated-test
    note: Passes the arguments in the wrong order, so the crash is inside the package.
    release: 1.1.0
    change:
      files:
        toolz/tests/test_grouping.py: |
          from toolz import groupby


          def test_words_by_length():
              assert groupby(["tea", "pie", "cake"], len) == {3: ["tea", "pie"], 4: ["cake"]}
    failing: [toolz/tests/test_grouping.py::test_words_by_length]
