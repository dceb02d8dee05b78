"""Common prefixes of token sequences."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Ids = NDArray[np.int32]


def common_length(first: Ids, second: Ids) -> int:
    shortest = min(len(first), len(second))
    different = np.flatnonzero(first[:shortest] != second[:shortest])
    return int(different[0]) if len(different) else shortest


def prefix_order(sequences: Sequence[Ids]) -> list[int]:
    """Indices, in an order where sequences that share a prefix stand together."""
    return sorted(range(len(sequences)), key=lambda index: sequences[index].tobytes())


def round_up(count: int, multiple: int) -> int:
    return -(-count // multiple) * multiple
