# Tests banrye on each system at every push. For a tag it keeps a wheel and an archive for each as artifacts.
# It publishes nothing.
name: release

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
          package-manager-cache: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - run: cargo build --locked
      # The suite watches processes through /proc. It skips what needs a tool that the runner lacks.
      - if: runner.os == 'Linux'
        run: env -u CI cargo test --locked
      - if: runner.os != 'Linux'
        run: 'cargo test --locked --lib -- run:: workspace:: words::'
      - run: python tests/systems/check.py target/debug/banrye${{ runner.os == 'Windows' && '.exe' || '' }}

  package:
    needs: test
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu, flags: --zig --compatibility manylinux2014 }
          - { runner: ubuntu-latest, target: aarch64-unknown-linux-gnu, flags: --zig --compatibility manylinux2014 }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install --requirement .ci/requirements-wheel.txt
      - run: rustup target add "$TARGET"
      - run: maturin build --locked --profile dist --target "$TARGET" --out dist ${{ matrix.flags }}
      - name: Archive the wheel's program
        run: |
          python -m zipfile --extract dist/*.whl unpacked
          mkdir "banrye-$TARGET"
          cp unpacked/*.data/scripts/banrye* LICENSE README.md README.ko.md "banrye-$TARGET"
          chmod +x "banrye-$TARGET"/banrye*
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "dist/banrye-$TARGET.zip" "banrye-$TARGET"
          else
            tar -czf "dist/banrye-$TARGET.tar.gz" "banrye-$TARGET"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: banrye-${{ matrix.target }}
          path: dist
