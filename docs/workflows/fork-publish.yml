# Posts the results of fork-test.yml, for forks too. It checks out nothing. It must be on the default branch.
name: Publish

on:
  workflow_run:
    workflows: [CI]
    types: [completed]

permissions:
  actions: read
  contents: read
  pull-requests: write

jobs:
  publish:
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: regreen-*
          path: ${{ runner.temp }}/results
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: OWNER/regreen@v1
        with:
          command: publish
          results: ${{ runner.temp }}/results
