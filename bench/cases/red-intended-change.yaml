# A real newer function under the older release's tests. The newer release updated those tests.
redRuns:
  - id: intended-01
    package: tabulate
    kind: intended-change
    diagnosis: outdated-test
    note: Alignment moves from an attribute to a style.
    release: 0.9.0
    change:
      swap: { from: 0.10.0, file: tabulate/__init__.py, function: _mediawiki_row_with_attrs }
    failing:
      - test/test_output.py::test_mediawiki
      - test/test_output.py::test_mediawiki_headerless

  - id: intended-02
    package: tabulate
    kind: intended-change
    diagnosis: outdated-test
    note: Column specifiers change their order.
    release: 0.9.0
    change:
      swap: { from: 0.10.0, file: tabulate/__init__.py, function: _asciidoc_row }
    failing:
      - test/test_output.py::test_asciidoc
      - test/test_output.py::test_asciidoc_headerless

  - id: intended-03
    package: humanize
    kind: intended-change
    diagnosis: outdated-test
    note: Seconds are rounded instead of cut.
    release: 4.14.0
    change:
      swap: { from: 4.15.0, file: src/humanize/time.py, function: _date_and_delta }
    failing:
      - tests/test_time.py::test_naturaltime[23.5-23 seconds ago]
      - tests/test_time.py::test_naturaltime_nomonths[23.5-23 seconds ago]

  - id: intended-04
    package: humanize
    kind: intended-change
    diagnosis: outdated-test
    note: Durations are rounded to the nearest unit.
    release: 4.14.0
    change:
      swap: { from: 4.15.0, file: src/humanize/time.py, function: naturaldelta }
    failing:
      - tests/test_time.py::test_naturaldelta[test_input5-a minute]
      - tests/test_time.py::test_naturaldelta[test_input7-an hour]
      - tests/test_time.py::test_naturaldelta[test_input8-23 hours]
      - tests/test_time.py::test_naturaltime[test_input12-a minute from now]
      - tests/test_time.py::test_naturaltime[test_input14-an hour from now]
      - tests/test_time.py::test_naturaltime[test_input15-23 hours from now]
      - tests/test_time.py::test_naturaltime[test_input3-a minute ago]
      - tests/test_time.py::test_naturaltime[test_input5-an hour ago]
      - tests/test_time.py::test_naturaltime[test_input6-23 hours ago]
      - tests/test_time.py::test_naturaltime_nomonths[test_input14-a minute from now]
      - tests/test_time.py::test_naturaltime_nomonths[test_input16-an hour from now]
      - tests/test_time.py::test_naturaltime_nomonths[test_input17-23 hours from now]
      - tests/test_time.py::test_naturaltime_nomonths[test_input3-a minute ago]
      - tests/test_time.py::test_naturaltime_nomonths[test_input5-an hour ago]
      - tests/test_time.py::test_naturaltime_nomonths[test_input6-23 hours ago]
      - tests/test_time.py::test_naturaltime_timezone[test_input12-a minute from now]
      - tests/test_time.py::test_naturaltime_timezone[test_input14-an hour from now]
      - tests/test_time.py::test_naturaltime_timezone[test_input15-23 hours from now]
      - tests/test_time.py::test_naturaltime_timezone[test_input3-a minute ago]
      - tests/test_time.py::test_naturaltime_timezone[test_input5-an hour ago]
      - tests/test_time.py::test_naturaltime_timezone[test_input6-23 hours ago]
      - tests/test_time.py::test_naturaltime_timezone_when[test_input12-a minute from now]
      - tests/test_time.py::test_naturaltime_timezone_when[test_input14-an hour from now]
      - tests/test_time.py::test_naturaltime_timezone_when[test_input15-23 hours from now]
      - tests/test_time.py::test_naturaltime_timezone_when[test_input3-a minute ago]
      - tests/test_time.py::test_naturaltime_timezone_when[test_input5-an hour ago]
      - tests/test_time.py::test_naturaltime_timezone_when[test_input6-23 hours ago]

  - id: intended-05
    package: semver
    kind: intended-change
    diagnosis: outdated-test
    note: A slice over undefined parts now raises.
    release: 3.2.1
    change:
      swap: { from: 3.2.2, file: src/semver/version.py, function: Version.__getitem__ }
    failing:
      - tests/test_index.py::test_version_info_should_be_accessed_with_slice_object[1.2.3-slice_object8-expected8]
