packages:
  boltons:
    split: tuning
    release: 26.1.0
    source: boltons
    # These assert on elapsed time, which a busy machine upsets.
    pytestArgs:
      - tests
      - --deselect=tests/test_gcutils.py::test_toggle_gc_postcollect
      - --deselect=tests/test_socketutils.py::test_socketutils_netstring
  cachetools: { split: tuning, release: 7.0.6, source: src/cachetools, pytestArgs: [tests] }
  sqlparse:
    split: tuning
    release: 0.5.5
    source: sqlparse
    # Two stress tests that take over a third of the suite's time.
    pytestArgs:
      - tests
      - --deselect=tests/test_dos_prevention.py::TestDoSPrevention::test_very_large_token_list_limited
      - --deselect=tests/test_dos_prevention.py::TestDoSPrevention::test_large_tuple_list_performance
  # Without the optional wcwidth, which hides the bug of tabulate-02.
  tabulate: { split: tuning, release: 0.10.0, source: tabulate, pytestArgs: [test] }
  toolz: { split: tuning, release: 1.1.0, source: toolz, pytestArgs: [toolz] }
  humanize:
    split: held-out
    release: 4.17.0
    source: src/humanize
    requirements: [freezegun==1.5.5, python-dateutil==2.9.0.post0, six==1.17.0]
    pytestArgs: [tests, --ignore=tests/test_benchmarks.py]
  jinja2:
    split: held-out
    release: 3.1.6
    source: src/jinja2
    requirements:
      [
        markupsafe==3.0.4,
        trio==0.35.0,
        attrs==26.1.0,
        idna==3.22,
        outcome==1.3.0.post0,
        sniffio==1.3.1,
        sortedcontainers==2.4.0,
      ]
    pytestArgs: [tests]
  marshmallow:
    split: held-out
    release: 4.4.0
    source: src/marshmallow
    requirements: [simplejson==4.3.0, tzdata==2026.6]
    pytestArgs: [tests]
  parse: { split: held-out, release: 1.22.4, source: parse, pytestArgs: [-o, addopts=, tests] }
  semver:
    {
      split: held-out,
      release: 3.2.2,
      source: src/semver,
      pytestArgs: [-o, addopts=--import-mode=importlib, -o, pythonpath=src tests, tests],
    }
  w3lib: { split: held-out, release: 2.4.1, source: w3lib, pytestArgs: [tests] }
  # Not on the index: each of its cases is a few files written for the benchmark.
  shop: { split: tuning, source: shop, pytestArgs: [tests] }
  # Not on the index either: small classic algorithms, for seeded faults.
  algorithms: { split: tuning, folder: algorithms, source: algorithms, pytestArgs: [tests] }
