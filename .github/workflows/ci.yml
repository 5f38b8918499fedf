name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    container:
      image: debian:12 # snmpsim 0.4 needs asyncore, which Python 3.12 has dropped
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined # the package tests mount an overlay
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: mamba-org/setup-micromamba@v3 # the bootstrap fetches etcd and Kubernetes with it
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: .tools
          key: tools-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('tools/internal/toolbox/*') }}
      - run: bash .ci/run
