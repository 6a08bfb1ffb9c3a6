"""One thread for all of a worker's models.

CUDA's current stream belongs to a thread, and vLLM waits only on the stream of the thread that loaded it. Stepped
from another, it could copy its outputs before they are computed.
"""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

SHARDS_AT_ONCE = 2  # one has the models while the other is prepared or written


class ModelThread:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1, "models")
        self._ident = self._pool.submit(threading.get_ident).result()

    def __call__[T](self, work: Callable[[], T]) -> T:
        return work() if threading.get_ident() == self._ident else self._pool.submit(work).result()
