"""Random kills of a driver; of the driver, actors and nodes of a cluster; and two one-thread actors against one.

Run it where only loopback exists (`unshare -n`).

    python -m benchmarks.resilience kills FOLDER
    python -m benchmarks.resilience cluster FOLDER
    python -m benchmarks.resilience scaling FOLDER DATA
"""

import multiprocessing
import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

import clintrace_batch as api
from tests.cluster.two_nodes import NODE, two_nodes
from tests.documents import assert_same_tables, notes
from tests.models import as_flags, command, save_default_method, write_jsonl

from .quality.data import read

KILLS, DOCUMENTS = 200, 60
TARGETS = ["driver"] * 2 + ["actor"] * 3 + ["node"] * 2
WARM_IMPORTS = [
    "__main__", "clintrace_batch.pipeline.choice", "clintrace_batch.pipeline.worker", "clintrace_batch.models.loading",
    "transformers.models.llama.modeling_llama", "transformers.models.deberta_v2.modeling_deberta_v2",
]  # fmt: skip


def own_actors() -> list[psutil.Process]:
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [process] if "".join(process.cmdline()).startswith("ray::Actor") else []
    return found


def kills(folder: Path) -> None:
    """SIGKILL at random moments of tracing, compacting, scoring and reporting, with the default method.

    Two inputs take turns, each of which changes, relabels and prunes documents of the other. Whenever a driver lives
    to its end, every table is compared with an undisturbed run of its input.
    """
    options, rows = save_default_method(folder) | {"shard_size": 4, "prune": True}, notes(DOCUMENTS)
    other = [row | {"site": "north"} for row in rows[6:30]] + notes(DOCUMENTS + 6, seed=1)[30:]
    inputs = [write_jsonl(folder / f"{at}.jsonl", [*own, {"id": "empty"}]) for at, own in enumerate((rows, other))]
    expected = [api.run(path, folder / f"expected-{path.stem}", **options) for path in inputs]
    drivers = multiprocessing.get_context("forkserver")
    drivers.set_forkserver_preload(WARM_IMPORTS)
    run, draw, landed, compared = api.Run(folder / "run"), random.Random(0), Counter(), 0
    window = 1.0  # seconds from a driver's first change to the manifest; it settles where most drivers are killed
    while True:
        is_last, turn = landed.total() == KILLS, compared % 2
        before = manifest_time(run)
        driver = drivers.Process(target=api.run, args=(inputs[turn], run.path), kwargs=options)
        driver.start()
        while manifest_time(run) == before and driver.is_alive():
            time.sleep(0.002)
        driver.join(None if is_last else draw.random() * window)
        driver.kill()
        driver.join()
        window *= 1.02 if driver.exitcode else 0.9
        if driver.exitcode == -signal.SIGKILL:
            manifest = run.manifest
            landed["trace" if not manifest.is_finished else "report" if manifest.score else "score"] += 1
            continue
        assert driver.exitcode == 0
        assert_same_tables(run.path, expected[turn].path)
        compared += 1
        if is_last:
            break
    print(f"{KILLS} kills, by stage {dict(landed)}; at all {compared} ends, the tables equal an undisturbed run's")


def manifest_time(run: api.Run) -> int | None:
    return run.manifest_path.stat().st_mtime_ns if run.manifest_path.exists() else None


def cluster_kills(folder: Path) -> None:
    """Each kill comes a random time after a new part is published, so all of them land in the work."""
    options, inputs = save_default_method(folder), write_jsonl(folder / "in.jsonl", notes(1500))
    expected = api.run(inputs, folder / "expected", **options)
    run, draw, done = api.Run(folder / "run"), random.Random(0), Counter()
    os.environ["OMP_NUM_THREADS"] = "1"
    with two_nodes() as cluster:
        flags = *as_flags(options), "--shard-size", 8
        call = command("run", inputs, "-o", run.path, *flags, "--ray-address", cluster.address)
        driver = subprocess.Popen(call)
        for target in draw.sample(TARGETS, len(TARGETS)):
            parts = len(run.parts())
            while len(run.parts()) <= parts + 1 and driver.poll() is None:
                time.sleep(0.02)
            time.sleep(draw.random() / 3)
            if driver.poll() is not None:
                break
            if target == "driver":
                driver.kill()
                driver.wait()
                driver = subprocess.Popen(call)
            elif target == "actor":
                draw.choice(own_actors()).kill()
            else:
                cluster.remove_node(draw.choice(list(cluster.worker_nodes)), allow_graceful=False)
                cluster.add_node(**NODE)
            done[target] += 1
        status = driver.wait()
    assert_same_tables(run.path, expected.path)
    print(f"kills {dict(done)}; the last driver's status {status}; the tables equal an undisturbed run's")


def scaling(folder: Path, data: Path) -> None:
    inputs, seconds = write_jsonl(folder / "in.jsonl", random.Random(0).sample(read(data, "mts_dialog"), 192)), {}
    for workers in (1, 2):
        flags = "--method", "clintrace", "--response-column", "reference", "--workers", workers
        call = command("trace", inputs, "-o", folder / str(workers), *flags)
        subprocess.run(call, env=os.environ | {"OMP_NUM_THREADS": "1"}, check=True)
        stages = api.Run(folder / str(workers)).manifest.invocations[0].seconds
        seconds[workers] = stages["shards"]
        print(workers, stages)
    print(f"two actors: {seconds[1] / seconds[2]:.2f}x")


if __name__ == "__main__":
    step, *paths = sys.argv[1:]
    Path(paths[0]).mkdir(parents=True)
    {"kills": kills, "cluster": cluster_kills, "scaling": scaling}[step](*map(Path, paths))
