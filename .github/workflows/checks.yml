name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    # A fixed release, because .ci/run installs its packages by name.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest versions that we support run everything; the newest, what they could break.
          - { python: "3.11", node: "20", parts: "" }
          - { python: "3.14", node: "24", parts: "core golden wheel" }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: requirements*.lock
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
          cache-dependency-path: web/package-lock.json
      - if: ${{ !matrix.parts }}
        run: .ci/run
      - if: ${{ matrix.parts }}
        run: |
          sudo apt-get update -qq && sudo apt-get install -qq poppler-utils
          python3 build.py test ${{ matrix.parts }}

  workflows:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
      - uses: docker://rhysd/actionlint:1.7.12
