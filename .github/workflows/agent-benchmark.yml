# Measures a model on the benchmarks. It needs the repository secret OPENAI_API_KEY, and runs only by hand.
name: Agent benchmark

on:
  workflow_dispatch:
    inputs:
      model:
        description: The model to measure.
        required: true
      total-cost:
        description: The most that all the cases may cost together, in US dollars.
        default: "20"
      benchmarks:
        description: The benchmarks to run, separated by commas.
        default: fixtures,bugs,unseen,seeded,changes,releases
      base-url:
        description: The address of an OpenAI-compatible server. Leave it empty for OpenAI.
      prices:
        description: The model's prices, as for the `prices` input. Leave it empty if Regreen knows them.

permissions:
  contents: read

concurrency: agent-benchmark

jobs:
  measure:
    runs-on: ubuntu-latest
    timeout-minutes: 360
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
      - name: Install the npm packages and the virtual environment
        run: npm test -- test/bench/agent.test.ts
      - name: Measure
        shell: bash
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          MODEL: ${{ inputs.model }}
          TOTAL_COST: ${{ inputs.total-cost }}
          BENCHMARKS: ${{ inputs.benchmarks }}
          BASE_URL: ${{ inputs.base-url }}
          PRICES: ${{ inputs.prices }}
        run: |
          npm run --silent bench:agent -- --model "$MODEL" --total-cost "$TOTAL_COST" \
            --benchmarks "$BENCHMARKS" --total-minutes 330 -- \
            ${BASE_URL:+--base-url "$BASE_URL"} ${PRICES:+--prices "$PRICES"} | tee --append "$GITHUB_STEP_SUMMARY"
