"""Disk caches around the two models, so that the long study resumes and a refit costs no model pass."""

import hashlib
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch

from clintrace_batch.models.contract import Engine, Request, Trace
from clintrace_batch.models.hub import ModelFiles
from clintrace_batch.models.loading import load_verifier
from clintrace_batch.models.support_head import FIRST_TOKEN_LAYERS, LAYERS, TOKEN_LAYERS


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


class CachedStates:
    """The frozen verifier's reading of each pair: its own features, and the states that a head takes."""

    def __init__(self, files: ModelFiles, folder: Path) -> None:
        self._files, self._shelf = files, Shelf(folder / Path(files.name).name)

    @cached_property
    def _verifier(self) -> Any:
        return load_verifier(self._files)

    @torch.inference_mode()
    def read(self, pairs: Sequence[tuple[str, str]]) -> list[dict[str, Any] | None]:
        """None for a pair that is too long."""
        missing = sorted({pair for pair in pairs if not self._shelf.path(pair).exists()})
        for members, features, states, is_claim in self._verifier.states(missing, LAYERS) if missing else ():
            for at, member in enumerate(members):
                own = {
                    "features": dict(zip(self._verifier.features, features[at].tolist(), strict=False)),
                    "first": {layer: states[layer][at, 0].half().numpy() for layer in FIRST_TOKEN_LAYERS},
                    "tokens": {n: states[n][at, is_claim[at]].half().numpy() for n in TOKEN_LAYERS},
                }
                self._shelf.put(self._shelf.path(missing[member]), own)
        for pair in missing:
            if not self._shelf.path(pair).exists():
                self._shelf.put(self._shelf.path(pair), None)
        return [pickle.loads(self._shelf.path(pair).read_bytes()) for pair in pairs]
