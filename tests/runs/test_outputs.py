"""What the commands write: never over an input or a run, privately, and repeatably."""

import errno
import os
import shutil
import stat
from pathlib import Path

import pytest

import clintrace_batch as api
from clintrace_batch.store.files import replacing
from tests.documents import notes, snapshot
from tests.invocations import killed_at
from tests.models import write_jsonl
from tests.report.runs import clinic, make_run


@pytest.fixture
def run(tmp_path):
    return make_run(tmp_path / "run", clinic(20))


@pytest.mark.parametrize("given", ["in", "in/*.jsonl", "in/notes.jsonl"])
def test_no_command_writes_over_an_input_however_it_was_named(tiny, tmp_path, monkeypatch, given):
    (tmp_path / "in").mkdir()
    rows = [row | {"labelled_by": "model"} for row in notes(2)]
    path = write_jsonl(tmp_path / "in" / "notes.jsonl", rows)
    (tmp_path / "link.jsonl").symlink_to(path)
    monkeypatch.chdir(tmp_path)
    run = api.run(given, tmp_path / "run", model=tiny, method="clintrace")
    monkeypatch.chdir(tmp_path / "in")
    for target in (path, "notes.jsonl", tmp_path / "link.jsonl"):
        with pytest.raises(api.UsageError, match="is the input"):
            api.export(run, target)
    with pytest.raises(api.UsageError, match="is the input"):
        api.judge(run, path, endpoint="http://127.0.0.1:9/v1", model="m")
    for _ in range(2):
        api.export(run, run.path / "cleaned.jsonl")


def test_no_command_writes_over_a_file_of_any_run(run, tmp_path):
    other = api.Run(shutil.copytree(Path(__file__).parents[1] / "format1" / "text", tmp_path / "other"))
    api.review(run)
    before = snapshot(tmp_path)
    for call in (
        lambda: api.compare(run, run, other.manifest_path),
        lambda: api.compare(run, run, run.path / "summary.json"),
        lambda: api.export(other, run.path / "review" / "sample-1" / "review.csv"),
        lambda: api.report(run, other.path),
        lambda: api.calibrate(other, other.traced_profile_path),
    ):
        with pytest.raises(api.UsageError, match="part of the run"):
            call()
    assert snapshot(tmp_path) == before


def test_a_reviewed_run_is_published_privately_after_a_kill_at_any_moment(run, tmp_path):
    api.review(run)
    api.report(run)
    copy = tmp_path / "copy"
    for moment in range(len(snapshot(run)) + 2):
        shutil.rmtree(copy, ignore_errors=True)
        copy.mkdir(0o755)
        with killed_at(moment):
            api.publish(run, copy)
        api.publish(run, copy)
        assert snapshot(copy) == snapshot(run)
    assert stat.S_IMODE(copy.stat().st_mode) == 0o700
    assert {stat.S_IMODE((copy / name).stat().st_mode) for name in snapshot(copy)} == {0o600}


def test_an_old_copy_is_not_published_over_its_run(go, tmp_path):
    api.publish(go(notes(1)), tmp_path / "copy")
    with pytest.raises(api.UsageError, match="later state"):
        api.publish(tmp_path / "copy", go(notes(2)).path)


def test_the_drafts_of_killed_commands_are_removed_and_a_live_one_is_not(run, tmp_path):
    left = [run.path / ".report.html.1.tmp", tmp_path / ".out.csv.1.tmp"]
    for path in left:
        path.write_text("Patient text")
    with replacing(tmp_path / "live.txt") as live:
        api.report(run)
        api.export(run, tmp_path / "out.csv")
        assert live.exists() and not any(path.exists() for path in left)


def test_a_full_disk_is_named_by_every_command(run, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    for call in (
        lambda: api.report(run),
        lambda: api.review(run),
        lambda: api.export(run, tmp_path / "out.csv"),
        lambda: api.compare(run, run, tmp_path / "out.json"),
    ):
        with pytest.raises(api.ClinTraceError, match="disk is full"):
            call()
