"""The process that reads one PDF: bytes on standard input, a layout or a refusal on standard output."""

import os
import pickle
import resource
import sys

from ..layout import Layout, Unreadable
from . import MAX_MEMORY_BYTES


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each thread would take its buffers out of the allowance
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core file would hold the document
    from .assembly import assemble

    result: Layout | Unreadable
    try:
        result = assemble(*pickle.load(sys.stdin.buffer))
    except Unreadable as refusal:
        result = refusal
    pickle.dump(result, sys.stdout.buffer)
