"""Each side runs in a process of its own, so that neither inherits the other's memory or settings."""

import os
import re
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from multiprocessing import get_context
from pathlib import Path
from typing import Any

Result = dict[str, Any]


def compared(ours: float, peer: float, unit: str, **details: Any) -> Result:
    """A ratio above 1 is in calltune's favour: rates are divided one way, and costs the other."""
    ratio = ours / peer if unit.endswith("/s") else peer / ours
    return {"ours": round(ours, 4), "peer": round(peer, 4), "ratio": round(ratio, 3), "unit": unit, **details}


def alone(function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    """The function's result, and its process's peak memory in GB: the card's where there is one."""
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_with_peak, function, *arguments).result()


def clock() -> float:
    if _on_gpu():
        sys.modules["torch"].cuda.synchronize()
    return time.perf_counter()


def _on_gpu() -> bool:
    return "torch" in sys.modules and sys.modules["torch"].cuda.is_available()


def _with_peak(function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    with redirect_stdout(sys.stderr):
        result = function(*arguments)
    if _on_gpu():
        return result, round(sys.modules["torch"].cuda.max_memory_allocated() / 1e9, 2)
    # getrusage would include the peak of the process that started this one.
    kilobytes = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return result, round(int(kilobytes) * 1024 / 1e9, 2)
