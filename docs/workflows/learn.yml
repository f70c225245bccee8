# Records what became of Regreen's fixes, so that later runs repeat no rejected one and give the agent a plan.
name: Learn from reviews

on:
  schedule:
    - cron: "43 4 * * *"
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: read
  issues: read

concurrency: regreen-memory

jobs:
  learn:
    runs-on: ubuntu-latest # windows-latest if the repairs run on Windows, which has a cache of its own
    steps:
      - uses: OWNER/regreen@v1
        with:
          command: learn
          api-key: ${{ secrets.OPENAI_API_KEY }} # optional
