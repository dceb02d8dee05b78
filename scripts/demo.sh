#!/usr/bin/env bash
# Installs calltune, then trains and scores a model on the bundled example tools. Arguments go to `calltune run`.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh
exec .venv/bin/calltune run --config demo --out runs/demo "$@"
