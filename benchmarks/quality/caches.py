"""Disk caches around the two models, so that the long study resumes and a refit costs no model pass."""

import hashlib
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from clintrace_batch.models.contract import Engine, Request, Trace


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def path(self, *key: Any) -> Path:
        return self.folder / hashlib.sha256(repr(key).encode()).hexdigest()

    def put(self, path: Path, value: Any) -> None:
        path.with_suffix(".tmp").write_bytes(pickle.dumps(value))
        path.with_suffix(".tmp").replace(path)


class CachedEngine:
    def __init__(self, engine: Engine, folder: Path) -> None:
        self._engine, self._shelf = engine, Shelf(folder)
        self.layers, self.heads, self.context = engine.layers, engine.heads, engine.context
        self.shrink_batch, self.tap_error = engine.shrink_batch, engine.tap_error

    def run(self, requests: Sequence[Request], weights: np.ndarray, logprobs: bool) -> Iterator[Trace]:
        setting = hashlib.sha256(weights.tobytes()).hexdigest(), logprobs
        paths = [
            self._shelf.path(r.prompt, r.response, r.unit_of_token.tolist(), r.units, setting, *_keys(r))
            for r in requests
        ]
        missing = [index for index, path in enumerate(paths) if not path.exists()]
        for trace in self._engine.run([requests[index] for index in missing], weights, logprobs):
            self._shelf.put(paths[missing[trace.index]], trace)
        for index, path in enumerate(paths):
            yield replace(pickle.loads(path.read_bytes()), index=index)


def _keys(request: Request) -> list[str]:
    return [image.key for _, image in request.images]


class CachedVerifier:
    def __init__(self, verifier: Any, folder: Path) -> None:
        self._verifier, self._shelf = verifier, Shelf(folder)
        self.shrink_batch = verifier.shrink_batch

    def judge(self, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        missing = sorted({pair for pair in pairs if not self._shelf.path(pair).exists()})
        for pair, verdict in zip(missing, self._verifier.judge(missing), strict=True):
            self._shelf.put(self._shelf.path(pair), verdict)
        return np.array([pickle.loads(self._shelf.path(pair).read_bytes()) for pair in pairs]).reshape(-1, 3)
