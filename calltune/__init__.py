"""Turn tool schemas into a small open model that calls those tools correctly, and knows when not to."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

# TRL and the Hub client report usage unless this is set before they are imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("WANDB_ERROR_REPORTING", "false")

# Each name is imported on first use, so that `import calltune` does not load torch.
_HOMES = {
    "config": ["Config", "load_config"],
    "conversation": ["Call", "Conversation", "Message", "Pair"],
    "errors": ["CalltuneError"],
    "eval.running": ["evaluate", "score"],
    "eval.suites": ["load_suite"],
    "generating": ["generate"],
    "inference.model": ["Decoding", "replies"],
    "inference.opening": ["open_model"],
    "parsing": ["parse_reply"],
    "pipeline": ["run"],
    "readers.conversations": ["read_conversations", "read_pairs"],
    "readers.tools": ["read_tools"],
    "shipping.exporting": ["export"],
    "shipping.publishing": ["publish"],
    "tools": ["Tool"],
    "training.trainers": ["TreeDPOTrainer", "TreeSFTTrainer"],
    "tuning": ["dpo", "sft"],
}
__all__ = sorted(name for names in _HOMES.values() for name in names)

if TYPE_CHECKING:
    from calltune.config import Config, load_config
    from calltune.conversation import Call, Conversation, Message, Pair
    from calltune.errors import CalltuneError
    from calltune.eval.running import evaluate, score
    from calltune.eval.suites import load_suite
    from calltune.generating import generate
    from calltune.inference.model import Decoding, replies
    from calltune.inference.opening import open_model
    from calltune.parsing import parse_reply
    from calltune.pipeline import run
    from calltune.readers.conversations import read_conversations, read_pairs
    from calltune.readers.tools import read_tools
    from calltune.shipping.exporting import export
    from calltune.shipping.publishing import publish
    from calltune.tools import Tool
    from calltune.training.trainers import TreeDPOTrainer, TreeSFTTrainer
    from calltune.tuning import dpo, sft
else:

    def __getattr__(name: str) -> Any:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"calltune.{module}"), name)
        raise AttributeError(f"module 'calltune' has no attribute '{name}'")
