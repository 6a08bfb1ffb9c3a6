"""The same command again: after a kill, with changed documents, with changed settings."""

import itertools
import json
import shutil
import signal
import stat
import subprocess
import time
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import clintrace_batch as api
from clintrace_batch.store.writer import writing
from tests.documents import assert_same_tables, notes, read
from tests.invocations import counts, killed_at
from tests.models import as_flags, clintrace, command, write_jsonl


def test_only_new_and_changed_documents_are_traced(go):
    rows = notes(10)
    first = go(rows[:8])
    assert stat.S_IMODE(first.path.stat().st_mode) == 0o700
    rows[1]["response"] += " No fever."
    rows[2]["source"] = ""
    rows[3] |= {"site": "north", "question": None}
    rows[9]["question"] = "Any pain?"
    run = go([*rows[:0:-1], rows[4]], shard_size=4)
    assert counts(run) == (3, 5, 2)
    assert_same_tables(run.path, go(rows, "fresh").path, but=["rejected"])
    assert "n002" not in read(run.path, "attention")["doc_id"]
    assert sorted(read(run.path, "rejected")["reason"]) == ["duplicate id", "no source"]
    for table in ("documents", "attention", "signals", "sentences"):
        assert len({pq.read_schema(part).to_string() for part in (run.path / table).glob("*.parquet")}) == 1
    assert counts(go(rows[3:], prune=True)) == (0, 7, 0)
    assert_same_tables(run.path, go(rows[3:], "pruned").path)


def test_what_is_too_long_is_rejected_and_the_rest_is_scored(go, tmp_path):
    rows = notes(4)
    rows[0]["source"] *= 60
    rows[1]["response"] *= 5000
    with pytest.raises(api.ClinTraceError, match="2 of 4 rows"):
        go(rows, max_rejected=0.1)
    assert set(read(tmp_path / "run", "sentences")["doc_id"]) == {"n002", "n003"}
    assert read(tmp_path / "run", "rejected")["reason"].str.starts_with("too long").all()


def test_a_run_with_no_documents_reads_as_empty(go):
    run = go([{"source": "", "response": "a"}])
    assert [len(read(run.path, table)) for table in ("documents", "units", "attention", "sentences", "rejected")] == [
        0
    ] * 4 + [1]


def test_a_generation_cut_by_the_limit_is_marked(go):
    documents = go(notes(4), generate=True, max_new_tokens=6).table("documents").collect()
    assert documents["truncated"].any()
    assert documents["truncated"].to_list() == (documents["response_tokens"] == 6).to_list()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"model": "another/model"}, "--model"),
        ({"prompt": "Read {source}"}, "--prompt"),
        ({"task": "radiology"}, "--task"),
        ({"generate": True}, "--generate"),
        ({"dtype": "bfloat16"}, "--dtype"),
        ({"method": "calibrated"}, "head channels"),
    ],
)
def test_another_trace_setting_is_refused_by_name(go, change, named):
    run = go(notes(1))
    before = run.manifest
    with pytest.raises(api.UsageError, match=named):
        go(notes(2), **change)
    assert run.manifest == before


def test_other_weights_under_the_same_name_are_refused(go, tiny, tmp_path):
    model = shutil.copytree(tiny, tmp_path / "model")
    go(notes(1), model=str(model))
    weights = bytearray((model / "model.safetensors").read_bytes())
    weights[-20000] ^= 1
    (model / "model.safetensors").write_bytes(weights)
    with pytest.raises(api.UsageError, match="model revision"):
        go(notes(1), model=str(model))


def test_a_kill_before_any_rename_is_repaired(go, method, tmp_path):
    """From the kill on, nothing reaches the disk. The input that resumes is the old one, the harder case."""
    old = notes(3)
    new = [old[0] | {"response": "No fever."}, old[1] | {"source": ""}, old[2] | {"response": "No pain."}]
    expected = go(old, "expected", shard_size=2, **method).path
    for moment in itertools.count():
        shutil.rmtree(tmp_path / "run", ignore_errors=True)
        shutil.copytree(expected, tmp_path / "run")
        with killed_at(moment):
            go(new, **method)
            break
        assert_same_tables(go(old, **method).path, expected)
    assert moment > 20


@pytest.mark.parametrize(
    ("number", "method"), [(signal.SIGKILL, "calibrated"), (signal.SIGTERM, "clintrace")], indirect=["method"]
)
def test_a_signal_leaves_a_run_that_says_so_and_resumes(go, method, tmp_path, number):
    rows, folder = notes(150), tmp_path / "run"
    options = *as_flags(method), "--shard-size", 1
    job = subprocess.Popen(
        command("run", write_jsonl(tmp_path / "in.jsonl", rows), "-o", folder, *options), stderr=subprocess.PIPE
    )
    while len(list(folder.glob("documents/part-*"))) < 3 and job.poll() is None:
        time.sleep(0.005)
    job.send_signal(number)
    assert number == signal.SIGKILL or (b"Stopped" in job.communicate()[1] and job.returncode == 1)
    job.wait()
    with pytest.raises(api.ClinTraceError, match="unfinished"):
        api.score(folder)
    assert counts(go(rows, shard_size=64, **method))[1] >= 3
    assert_same_tables(folder, go(rows, "fresh", shard_size=64, **method).path)


def test_two_jobs_cannot_write_one_run(go):
    with writing(go(notes(1))), pytest.raises(api.ClinTraceError, match="Another job"):
        go(notes(2))


def test_a_folder_of_other_files_is_not_taken_over(go, tmp_path):
    (tmp_path / "run" / "documents").mkdir(parents=True)
    with pytest.raises(api.UsageError, match="not a run"):
        go(notes(1))


def test_a_full_disk_is_named_and_the_run_resumes(go, monkeypatch):
    real, calls = pq.write_table, itertools.count()

    def write(table, path, **options):
        with Path(path if next(calls) < 14 else "/dev/full").open("wb", buffering=0) as stream:
            real(table, stream, **options)

    with monkeypatch.context() as patch:
        patch.setattr(pq, "write_table", write)
        with pytest.raises(api.ClinTraceError, match="disk is full"):
            go(notes(9))
    assert counts(go(notes(9))) == (6, 3, 0)


def test_exit_statuses_and_no_text_in_the_output(tiny, tmp_path):
    rows = [{"source": "Secret pain.", "response": "Secret."}, {"source": "Secret", "response": ""}]
    path, folder = write_jsonl(tmp_path / "in.jsonl", rows), tmp_path / "run"
    wrong = clintrace("run", path, "-o", folder, "--source-column", "text")
    assert wrong.returncode == 2 and "Traceback" not in wrong.stderr and not folder.exists()
    done = clintrace("run", path, "-o", folder, "--model", tiny, "--method", "clintrace")
    assert done.returncode == 1 and done.stdout.startswith("Mode: audit")
    assert done.stderr.splitlines()[-1].startswith("Error:")
    assert "Secret" not in done.stdout + done.stderr + json.dumps(json.loads((folder / "manifest.json").read_text()))
    assert clintrace("score", folder, "--tau", 0.2).returncode == 0
    assert "Secret pain." in clintrace("show", folder).stdout
