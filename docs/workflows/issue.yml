# Repairs the bug that an issue describes, when someone with write access labels it bug:auto-fix.
name: Repair from an issue

on:
  issues:
    types: [labeled]

permissions:
  contents: write
  pull-requests: write
  issues: write

jobs:
  repair:
    if: github.event.label.name == 'bug:auto-fix'
    runs-on: ubuntu-latest
    concurrency: repair-issue-${{ github.event.issue.number }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e . pytest
      - uses: OWNER/regreen@v1
        with:
          api-key: ${{ secrets.OPENAI_API_KEY }}
          max-minutes: 10
