# Runs the suite every night, and keeps a pull request or an issue for each cause of failure.
name: Nightly repair

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write
  issues: write # optional, for causes that have no patch

concurrency: nightly-repair

jobs:
  repair:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          fetch-depth: 33 # to find the commit that broke the tests
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e . pytest
      - uses: OWNER/regreen@v1
        with:
          max-minutes: 15
          api-key: ${{ secrets.OPENAI_API_KEY }} # optional
