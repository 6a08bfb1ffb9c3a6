"""Finds a model's files. The network is used only when they are not on this machine."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from ..errors import UsageError
from ..paths import exists, is_dir

MODEL_FILES = ["*.json", "*.safetensors", "*.txt", "*.model", "*.jinja"]
SAMPLED_BLOCKS, BLOCK_BYTES = 256, 4096


@dataclass(frozen=True)
class ModelFiles:
    name: str
    folder: Path
    revision: str
    """A fingerprint of the files, so that a copy in a folder is known to be the same model as the hub's."""
    commit: str | None


def find_model(name: str, commit: str | None = None) -> ModelFiles:
    """`commit` pins a hub model, so that a resumed run and every node of a cluster read the same files."""
    folder = Path(name).expanduser()
    if not is_dir(folder):
        folder = _from_hub(name, commit)
        commit = folder.name
    if not _is_complete(folder):
        raise UsageError(f"The model {name} has no config.json, or no weights in safetensors format.")
    return ModelFiles(name, folder.absolute(), _fingerprint(folder), commit)


def _from_hub(name: str, commit: str | None) -> Path:
    if name.startswith((".", "/", "~")) or name.count("/") > 1:
        raise UsageError(f"The model folder {name} does not exist.")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(name, "config.json", revision=commit)
        if isinstance(cached, str) and _is_complete(folder := Path(cached).parent) and any(folder.glob("tokenizer*")):
            return folder
        return Path(snapshot_download(name, revision=commit, allow_patterns=MODEL_FILES, ignore_patterns=["*/*"]))
    except Exception as error:  # the client raises its own, the HTTP library's and the system's errors
        raise UsageError(
            f"Cannot get the model {name} ({type(error).__name__}). Check its name and your access, or give a folder."
        ) from None


def _is_complete(folder: Path) -> bool:
    weights = sorted(folder.glob("*.safetensors"))
    _, sharded, count = weights[0].stem.rpartition("-of-") if weights else ("", "", "")
    return exists(folder / "config.json") and len(weights) >= (int(count) if sharded and count.isdigit() else 1)


def _fingerprint(folder: Path) -> str:
    """Settings files whole, and evenly spread blocks of the weights: reading 60 GB at each start is too slow."""
    hasher = hashlib.sha256()
    for name in (
        "config.json",
        "generation_config.json",
        "tokenizer.json",
        "tokenizer_config.json",
        "chat_template.jinja",
    ):
        hasher.update((folder / name).read_bytes() if exists(folder / name) else b"")
    for path in sorted(folder.glob("*.safetensors")):
        size = path.stat().st_size
        with path.open("rb") as weights:
            for block in range(SAMPLED_BLOCKS):
                weights.seek(size * block // SAMPLED_BLOCKS)
                hasher.update(weights.read(BLOCK_BYTES))
    return hasher.hexdigest()[:24]
