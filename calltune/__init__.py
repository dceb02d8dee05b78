"""Turn tool schemas into a small open model that calls those tools correctly, and knows when not to."""

import os

# TRL and the Hub client report usage unless this is set before they are imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
