# Commits a fix of high confidence to the pull request's branch, and suggests any other.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: write
  pull-requests: write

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
      - id: tests
        run: pytest --junitxml=junit.xml --cov --cov-context=test
      - if: ${{ !cancelled() }}
        uses: OWNER/regreen@v1
        with:
          outcome: ${{ steps.tests.outcome }}
          deliver: commit
          api-key: ${{ secrets.OPENAI_API_KEY }} # optional
