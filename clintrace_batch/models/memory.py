"""Running out of memory halves the batch."""

import re
from collections.abc import Callable

_OUT_OF_MEMORY = re.compile("out of memory|allocate memory")  # CUDA's words and the CPU allocator's


def fits_in_memory(attempt: Callable[[], None], shrink_batch: Callable[[int], bool]) -> bool:
    """Try at the full batch, then at ever smaller ones. False if even the smallest ran out of memory."""
    halvings = 0
    while shrink_batch(halvings):
        try:
            attempt()
            return True
        except (MemoryError, RuntimeError) as error:
            if not isinstance(error, MemoryError) and not _OUT_OF_MEMORY.search(str(error)):
                raise
        halvings += 1
    return False
