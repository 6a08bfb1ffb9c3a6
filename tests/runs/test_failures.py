"""An invocation that fails removes nothing, and damage to a run is named and mended."""

import errno
import os
import random
import shutil
import subprocess
import sys
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path

import pytest

import clintrace_batch as api
from clintrace_batch.store.writer import writing
from tests.documents import assert_same_tables, notes, read, snapshot
from tests.invocations import counts, killed_at
from tests.models import write_jsonl

GARBLINGS = {
    "empty response": {"response": ""},
    "missing image": {"images": ["gone/a.png"]},
    "too long": {"response": "No pain. " * 600},  # only the worker finds this one
}


@pytest.mark.parametrize("reason", GARBLINGS)
def test_too_many_rejected_rows_leave_the_run_as_it_was(go, reason):
    rows = notes(8)
    run = go(rows[:7])
    before = snapshot(run)
    changed = [row | {"response": "Changed."} for row in rows[:3]]
    with pytest.raises(api.ClinTraceError, match=f"as it was.*{reason}"):
        go([rows[7], *changed, *(row | GARBLINGS[reason] for row in rows[3:6])], max_rejected=0.1, prune=True)
    assert snapshot(run) == before


def test_an_input_that_only_adds_keeps_what_was_scored(go):
    rows = notes(3)
    run = go(rows[:2])
    with pytest.raises(api.ClinTraceError, match="other rows are kept"):
        go([*rows, {"id": "x"}], max_rejected=0.1)
    assert counts(run) == (1, 2, 1) and len(run.table("responses").collect()) == 3


@pytest.mark.parametrize(("name", "text"), [("a.jsonl", ""), ("a.jsonl", "\n \n"), ("a.csv", "id,source,response\n")])
def test_an_empty_input_fails_and_writes_nothing(go, tmp_path, name, text):
    run = go(notes(1))
    before = snapshot(run)
    (tmp_path / name).write_text(text)
    for output in (run, tmp_path / "new"):
        with pytest.raises(api.UsageError, match="no row"):
            api.run(tmp_path / name, output, prune=True)
    assert snapshot(run) == before and not (tmp_path / "new").exists()


def test_the_nightly_job_fails_on_an_empty_input(tmp_path):
    (tmp_path / "a.jsonl").touch()
    job = ["bash", Path(__file__).parents[2] / "jobs" / "nightly_audit.sh", tmp_path / "a.jsonl", tmp_path / "nights"]
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    assert subprocess.run(job, env=os.environ | {"PATH": path}, capture_output=True).returncode == 2


def stored(run):
    """The ids on disk, and how many invocations have finished, once a kill's leavings are repaired."""
    with writing(run):
        finished = sum(one.status == "finished" for one in run.manifest.invocations)
        return set(read(run.path, "documents")["doc_id"]), finished


@pytest.mark.parametrize("seed", range(3))
def test_a_document_leaves_only_through_an_invocation_that_succeeded(go, seed):
    """Good, garbled and shrunken inputs, a third of them killed. A success is one that the manifest records."""
    draw, rows = random.Random(seed), notes(8)
    run = go(rows)
    for _ in range(25):
        ids, finished = stored(run)
        given = draw.sample(rows, draw.choice([0, 2, 5, 8, 8]))
        given = [row | {"response": draw.choice(["No pain.", row["response"]])} for row in given]
        bad, garbling, prune = draw.choice([0, 0, 1, 4]), draw.choice(list(GARBLINGS.values())), draw.random() < 0.5
        given[:bad] = [row | garbling for row in given[:bad]]
        good, is_killed = {row["id"] for row in given[bad:]}, draw.random() < 1 / 3
        with killed_at(draw.randrange(30)) if is_killed else nullcontext(), suppress(api.ClinTraceError):
            go(given, prune=prune, max_rejected=0.25)
        after, now_finished = stored(run)
        is_acceptable = given and len(good) >= 0.75 * len(given)
        assert is_killed or not is_acceptable or now_finished > finished
        if is_acceptable and now_finished > finished:
            assert after == good | (set() if prune else ids - {row["id"] for row in given})
            assert len(run.table("documents").collect()) == len(after)
        else:
            assert after >= ids
    assert_same_tables(go(rows).path, go(rows, "fresh").path)


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: os.truncate(path, 100)], ids=["deleted", "cut"])
@pytest.mark.parametrize(
    ("name", "traced"),
    [
        ("documents/part-00000001", 3),
        ("attention/part-00000002", 2),
        ("units/empty", 0),
        ("sentences/part-00000000", 0),
        ("rejected/part-00000000", 0),
    ],
)
def test_damage_is_named_by_readers_and_mended_by_run(go, tmp_path, name, traced, harm):
    run = go(notes(5))
    whole = shutil.copytree(run.path, tmp_path / "whole")
    harm(run.path / f"{name}.parquet")
    for reader in (
        lambda: api.report(run),
        lambda: api.export(run, tmp_path / "out.jsonl"),
        lambda: api.publish(run, tmp_path / "copy"),
        lambda: run.table(name.partition("/")[0]),
    ):
        with pytest.raises(api.ClinTraceError, match=f"damaged: {name}"):
            reader()
    assert counts(go(notes(5))) == (traced, 5 - traced, 0)
    assert_same_tables(run.path, whole)
    assert api.report(run)["documents"]["scored"] == 5


def test_a_damaged_part_is_not_dropped_for_an_input_that_lacks_its_documents(go):
    run = go(notes(5))
    run.part("attention", "part-00000001").unlink()
    before = snapshot(run)
    with pytest.raises(api.ClinTraceError, match="lacks 2 of its documents"):
        go(notes(5)[2:])
    assert snapshot(run) == before


@pytest.mark.parametrize("name", ["ward", "manifest.json", "attention"])
def test_a_path_on_a_stale_mount_is_not_taken_for_absent(tiny, tmp_path, monkeypatch, name):
    (ward := tmp_path / "in" / "ward").mkdir(parents=True)
    first, second = notes(2)
    write_jsonl(ward.parent / "a.jsonl", [first])
    write_jsonl(ward / "b.jsonl", [second])
    audit = partial(api.run, ward.parent, tmp_path / "run", model=tiny, method="clintrace")
    before = snapshot(run := audit())
    stat = os.stat

    def stale(path, **options):
        if str(path).endswith(f"/{name}"):
            raise OSError(errno.ESTALE, os.strerror(errno.ESTALE), str(path))
        return stat(path, **options)

    with monkeypatch.context() as patch, pytest.raises(api.ClinTraceError, match=f"{name}.*Stale file handle"):
        patch.setattr(os, "stat", stale)
        audit()
    assert snapshot(run) == before
