# Spreads many failures over four repair jobs. Only the job that posts, which runs none of the project, can write.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e . pytest pytest-cov
      - run: pytest --junitxml=junit.xml --cov --cov-context=test
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: tests-all-attempt-${{ github.run_attempt }} # Regreen reads the last attempt
          path: |
            junit.xml
            .coverage
          include-hidden-files: true # or .coverage is left out

  repair:
    needs: test
    if: failure()
    strategy:
      fail-fast: false
      matrix:
        shard: [1/4, 2/4, 3/4, 4/4]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e . pytest pytest-cov
      - uses: actions/download-artifact@v7
        with:
          pattern: tests-*
          path: ${{ runner.temp }}/tests
      - uses: OWNER/regreen@v1
        with:
          shard: ${{ matrix.shard }}
          deliver: none
          junit-path: ${{ runner.temp }}/tests/**/junit.xml
          coverage-path: ${{ runner.temp }}/tests/**/.coverage
          api-key: ${{ secrets.OPENAI_API_KEY }} # optional

  publish:
    needs: [test, repair]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: regreen-*
          path: ${{ runner.temp }}/results
      - uses: OWNER/regreen@v1
        with:
          command: publish
          results: ${{ runner.temp }}/results
          outcome: ${{ needs.test.result }}
