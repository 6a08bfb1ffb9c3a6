"""Counting an invocation's rows, and killing one at a chosen moment."""

import itertools
import os
from contextlib import contextmanager, suppress

import pytest


class Killed(BaseException):
    pass


def counts(run):
    last = run.manifest.invocations[-1]
    assert last.input_rows == last.traced + last.reused + last.rejected
    return last.traced, last.reused, last.rejected


@contextmanager
def killed_at(moment):
    """Ends the block at its rename number `moment`. From then on, no rename reaches the disk."""
    calls = itertools.count()

    def fragile(real):
        def call(*arguments, **options):
            if next(calls) >= moment:
                raise Killed
            return real(*arguments, **options)

        return call

    with suppress(Killed), pytest.MonkeyPatch.context() as patch:
        for name in ("rename", "replace"):
            patch.setattr(os, name, fragile(getattr(os, name)))
        yield
