name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # npm clones this checkout to test the install from git
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome # comes with the runner
