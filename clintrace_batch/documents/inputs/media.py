"""Reads the image and PDF files that rows name. A path never leaves its root, and a URL is never fetched."""

import hashlib
import os
import posixpath
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from ...paths import is_file
from ..media.layout import Unreadable
from .cells import spelled
from .files import InputFile
from .formats import MAX_FILE_BYTES
from .storage import SCHEME, bucket_path, is_remote

MAX_IMAGES = 200
OUTSIDE = "path outside the input's folder: name another with --media-root"


def listed_paths(value: Any) -> list[str]:
    """A list, or a cell that holds one: in JSON's or Python's spelling, or separated by semicolons, bars or lines."""
    value = spelled(value)
    paths = re.split(r"[;|\n]", value) if isinstance(value, str) else value if isinstance(value, list) else [value]
    if any(isinstance(path, list | dict | bytes) for path in paths):
        raise Unreadable("malformed line: images and pdf must be paths")
    if len(paths) > MAX_IMAGES:
        raise Unreadable(f"too many images: a row may hold {MAX_IMAGES}")
    return [path.strip() for path in paths if isinstance(path, str) and path.strip()]


class MediaFiles:
    """Paths are relative to the input file, or else to `root`. Reasons quote none, as one may name a patient."""

    def __init__(self, file: InputFile, root: Path | None) -> None:
        self._file, self._root = file, root
        self.read = lru_cache(4)(self._read)  # many questions on one PDF share its bytes

    def _read(self, path: str, kind: str) -> tuple[bytes, str]:
        """The bytes and their hash."""
        if "://" in path and self._file.format != "pdf":
            raise Unreadable(f"{kind} is a URL, and URLs are never fetched")
        try:
            with InputFile(self._locate(path.replace("\\", "/")), "").open() as stream:
                if stream.seek(0, os.SEEK_END) > MAX_FILE_BYTES:
                    raise Unreadable(f"{kind} too large: a file may hold {MAX_FILE_BYTES >> 20} MB")
                stream.seek(0)
                data = stream.read()
        except OSError, ValueError:
            raise Unreadable(f"missing {kind}: there is no such file, or it cannot be read") from None
        return data, hashlib.sha256(data).hexdigest()

    def _locate(self, path: str) -> str:
        if self._file.format == "pdf":  # the user named this very file
            return self._file.path
        if is_remote(self._file.path) and not self._root:
            folder = posixpath.dirname(bucket_path(self._file.path))
            if not (found := posixpath.normpath(posixpath.join(folder, path))).startswith(folder + "/"):
                raise Unreadable(OUTSIDE)
            return SCHEME + found
        roots = [one.expanduser().resolve() for one in (Path(self._file.path).parent, self._root) if one]
        places = [Path(os.path.realpath(root / path)) for root in roots]
        allowed = [place for place in places if any(place.is_relative_to(root) for root in roots)]
        if not allowed:
            raise Unreadable(OUTSIDE)
        for place in allowed:
            if is_file(place):
                return str(place)
        raise FileNotFoundError
