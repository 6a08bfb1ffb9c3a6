"""Small inputs, and ways to compare runs."""

import random
from pathlib import Path

import polars as pl
from polars.testing import assert_frame_equal

PHRASES = [
    "The patient has no pain.",
    "Takes 5 mg daily.",
    "The left knee has pain.",
    "No fever.",
    "The doctor takes note.",
]
KEYS = {
    "documents": [], "units": ["unit"], "attention": ["token"], "signals": ["sentence"], "sentences": ["sentence"],
    "responses": [], "omissions": ["unit"], "rejected": ["reason"],
}  # fmt: skip


def notes(count, seed=0):
    draw = random.Random(seed)
    return [
        {
            "id": f"n{number:03d}",
            "source": " ".join(draw.choices(PHRASES, k=draw.randint(2, 6))) + f" Visit {number}.",
            "response": "PLAN:\n" + " ".join(draw.choices(PHRASES, k=draw.randint(1, 3))),
        }
        for number in range(count)
    ]


def read(run, table):
    """As the contract tells users to read a table."""
    return pl.scan_parquet(f"{run}/{table}/**/*.parquet").collect().sort("doc_id", *KEYS.get(table, ()))


def assert_same_tables(run, other, but=()):
    """Every table. A rejection's `location` is left out, as it names the input file."""
    for table in KEYS.keys() - set(but):
        own, expected = (read(one, table).drop("location", strict=False) for one in (run, other))
        assert_frame_equal(own, expected, abs_tol=1e-5 if table == "attention" else 1e-4, rel_tol=0)


def snapshot(folder):
    """Every visible file's bytes."""
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {name: path.read_bytes() for path in files if not (name := str(path.relative_to(folder))).startswith(".")}
