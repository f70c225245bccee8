# One repair job, and so one budget, after a matrix of test jobs.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.12", "3.13", "3.14"]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e . pytest pytest-cov
      - run: pytest --junitxml=junit.xml --cov --cov-context=test
        env:
          COVERAGE_CORE: ctrace # Python 3.14's default loses which tests ran a line
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: tests-${{ matrix.python }}-attempt-${{ github.run_attempt }} # Regreen reads the last attempt
          path: |
            junit.xml
            .coverage
          include-hidden-files: true # or .coverage is left out

  repair:
    needs: test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e . pytest pytest-cov
      - if: needs.test.result == 'failure'
        uses: actions/download-artifact@v7
        with:
          pattern: tests-*
          path: ${{ runner.temp }}/tests
      - uses: OWNER/regreen@v1
        with:
          outcome: ${{ needs.test.result }}
          junit-path: ${{ runner.temp }}/tests/**/junit.xml
          coverage-path: ${{ runner.temp }}/tests/**/.coverage
          api-key: ${{ secrets.OPENAI_API_KEY }} # optional
