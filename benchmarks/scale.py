"""Everything but the model, at scale: a no-op engine, a rerun, scoring, and a sweep. Run each step by itself.

python -m benchmarks.scale DATA FOLDER DOCUMENTS trace|rerun|score|sweep
"""

import json
import random
import resource
import sys
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import yaml

import clintrace_batch as api
from clintrace_batch.documents.text.sentences import split_sentences
from clintrace_batch.models.contract import Request, Trace
from clintrace_batch.tracing import tracer

from .clock import timed
from .quality.data import read


class NoEngine:
    """Random mass, which compresses as badly as real mass does."""

    layers, heads, context = 30, 9, 8192

    def shrink_batch(self, halvings: int) -> bool:
        return not halvings

    def run(self, requests: Sequence[Request], weights: np.ndarray, logprobs: bool) -> Iterator[Trace]:
        draw = np.random.default_rng(0)
        for index, one in enumerate(requests):
            mass = draw.random((len(weights), len(one.response), one.units), np.float32) / one.units
            yield Trace(index, one.response, mass, np.empty(0), None)


class IdleTracer(tracer.Tracer):
    @cached_property
    def engine(self) -> NoEngine:
        return NoEngine()


def write_input(data: Path, path: Path, count: int, changed_every: int = 0, labelled: bool = False) -> Path:
    """MTS dialogues, each made distinct."""
    rows, draw = read(data, "mts_dialog"), random.Random(0)
    with path.open("w") as file:
        for number in range(count):
            source, response = (rows[number % len(rows)][name] for name in ("source", "reference"))
            change = " Amended." if changed_every and number % changed_every == 0 else ""
            row = {"id": number, "source": f"{source}\nVisit {number}.{change}", "response": response}
            if labelled:
                units = split_sentences(source)
                row["labels"] = [
                    {"start": start, "end": end, "faithful": draw.random() < 0.9, "evidence": [draw.choice(units)]}
                    for start, end in split_sentences(response)
                ]
            file.write(json.dumps(row) + "\n")
    return path


def main(data: Path, folder: Path, count: int, step: str) -> None:
    tracer.Tracer = IdleTracer
    folder.mkdir(parents=True, exist_ok=True)
    inputs, run = folder / "in.jsonl", api.Run(folder / "run")
    if step in ("trace", "rerun"):
        write_input(data, inputs, count, 100 if step == "rerun" else 0)
        seconds, _ = timed(lambda: (api.run if step == "rerun" else api.trace)(inputs, run, method="clintrace"))
        print(run.manifest.invocations[-1].model_dump(include={"traced", "reused", "response_tokens", "seconds"}))
    elif step == "score":
        seconds, _ = timed(lambda: api.score(run))
    else:
        grid = {"heads": {f"from{at}": f"{at}-{at + 5}" for at in range(0, 30, 6)}, "tau": [0.05, 0.1, 0.15, 0.2, 0.3]}
        grid |= {"aggregate": ["mean", "max", "median", "min", "std"], "coverage": [0.9, 0.8, 0.7, 0.6]}
        sweep = {"datasets": {"mts": str(write_input(data, inputs, count, labelled=True))}, "grid": grid}
        (folder / "sweep.yaml").write_text(yaml.safe_dump(sweep))
        if not (folder / "sweep").exists():
            api.ablate(folder / "sweep.yaml", folder / "sweep")
        seconds, _ = timed(lambda: api.ablate(folder / "sweep.yaml", folder / "sweep"))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    print(f"{step}, {count:,} documents: {seconds:.1f} s, {count / seconds:,.0f} a second, peak {peak:.2f} GB")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]), sys.argv[4])
