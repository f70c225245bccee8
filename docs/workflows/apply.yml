# Commits a patch to a pull request when someone with write access comments "/regreen apply".
# It checks nothing out and runs none of the project's code. GitHub reads this file from the default branch.
name: Apply a patch

on:
  issue_comment:
    types: [created]

permissions: {}

jobs:
  apply:
    if: github.event.issue.pull_request && startsWith(github.event.comment.body, '/regreen apply')
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: OWNER/regreen@v1
        with:
          command: apply
          # Repeat the test job's protected-files here, if it has any.
