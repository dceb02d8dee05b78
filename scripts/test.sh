#!/usr/bin/env bash
# Installs calltune, then runs the tests. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh
# Tiny models gain nothing from threads, so each core runs its own tests.
OMP_NUM_THREADS=1 exec .venv/bin/pytest --numprocesses auto --maxprocesses 4 --dist loadfile "$@"
