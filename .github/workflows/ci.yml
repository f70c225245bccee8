name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  real:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: sudo apt-get update && sudo apt-get install --yes postgresql
      - run: npm run test:real

  action:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.12"]
        include:
          - { os: ubuntu-latest, python: "3.9" }
          - { os: ubuntu-latest, python: "3.14" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    defaults:
      run:
        shell: bash
        working-directory: __fixtures__/shop
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install pytest pytest-cov

      - name: The demo's tests fail
        run: |
          python -m pytest --junitxml=junit.xml --cov=src --cov-context=test && exit 1
          git status --porcelain > "$RUNNER_TEMP/status"

      - id: regreen
        uses: ./
        with:
          working-directory: __fixtures__/shop
          deliver: none

      - name: The checkout is as it was, and the patch makes the tests pass
        env:
          CONCLUSION: ${{ steps.regreen.outputs.conclusion }}
          PATCH_FILE: ${{ steps.regreen.outputs.patch-file }}
          REPORT_FILE: ${{ steps.regreen.outputs.report-file }}
          RESULT_DIR: ${{ steps.regreen.outputs.result-dir }}
          COMMENT_URL: ${{ steps.regreen.outputs.comment-url }}
        run: |
          test "$CONCLUSION" = fixed
          test -z "$COMMENT_URL"
          test -s "$RESULT_DIR/report.md"
          grep '"conclusion": "fixed"' "$REPORT_FILE"
          git status --porcelain | diff "$RUNNER_TEMP/status" -
          git -C "$GITHUB_WORKSPACE" apply "$PATCH_FILE"
          python -m pytest
