"""What to do with the shards of a worker that died."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from ...documents.inputs.records import Document, Rejection
from ..job import StoredPart

DEATHS_BEFORE_REJECTION = 2
KILLS_WORKER = "it keeps killing its worker"


@dataclass(frozen=True, eq=False)
class Shard:
    documents: list[Document] | list[StoredPart]
    is_suspect: bool = False
    """It was on a worker that died, so it now runs alone and a second death is its own."""
    deaths: int = 0


class Backlog:
    """Fresh shards, drawn only as they are needed, behind any that wait for another try."""

    def __init__(self, fresh: Iterable[list[Document] | list[StoredPart]]) -> None:
        self._fresh = iter(fresh)
        self._waiting: deque[Shard] = deque()

    def peek(self) -> Shard | None:
        if not self._waiting and (documents := next(self._fresh, None)):
            self._waiting.append(Shard(documents))
        return self._waiting[0] if self._waiting else None

    def take(self) -> Shard:
        return self._waiting.popleft()

    def retry(self, shard: Shard) -> Rejection | None:
        """First whole, as the machine may be at fault; then in halves, until one document is left to reject."""
        documents, half = shard.documents, len(shard.documents) // 2
        if not shard.is_suspect:
            self._waiting.appendleft(Shard(documents, True))
        elif half:
            self._waiting.extendleft([Shard(documents[half:], True), Shard(documents[:half], True)])
        elif shard.deaths + 1 < DEATHS_BEFORE_REJECTION:
            self._waiting.appendleft(Shard(documents, True, shard.deaths + 1))
        else:
            return Rejection(documents[0].doc_id, documents[0].location, KILLS_WORKER)
        return None
