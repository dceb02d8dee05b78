#!/usr/bin/env bash
# Creates .venv with the tested versions, and installs calltune in it. It does nothing if that is already done.
set -euo pipefail
cd "$(dirname "$0")/.."
wanted=$({ pwd; cat pyproject.toml constraints.txt; } | cksum)
[ "$(cat .venv/installed 2>/dev/null)" = "$wanted" ] && exit
[ -x .venv/bin/python ] || "${PYTHON:-python3}" -m venv .venv
echo "Installing into .venv" >&2
# torch goes first, so that nothing else chooses its build.
.venv/bin/pip install --quiet --no-compile --constraint constraints.txt torch
.venv/bin/pip install --quiet --no-compile --constraint constraints.txt --editable '.[dev]'
echo "$wanted" > .venv/installed
