#!/usr/bin/env bash
# Runs mypy on the source. The stage folders install inside `calltune`, so it checks a copy laid out that way.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
cp -Rp "$root/calltune" "$tree/"
cp -Rp "$root"/{configs,data_gen,eval,training} "$tree/calltune/"
cp -Rp "$root"/scripts/{bench.py,benchmarks} "$tree/"
cd "$tree"
"$root/.venv/bin/mypy" --config-file "$root/pyproject.toml" --cache-dir "$root/.mypy_cache" calltune benchmarks bench.py
