"""Runs and profiles that the first release wrote. Their manifests record no parts."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from polars.testing import assert_frame_equal

import clintrace_batch as api
from clintrace_batch.tracing.tracer import Tracer
from tests.documents import assert_same_tables, read, snapshot
from tests.models import clintrace

FIXTURE = Path(__file__).parents[1] / "format1"


@pytest.fixture(params=["text", "illustrated"])
def run(request, tmp_path):
    return api.Run(shutil.copytree(FIXTURE / request.param, tmp_path / request.param))


def test_it_is_reported_exported_published_and_scored_as_before(run, tmp_path):
    original = FIXTURE / run.path.name
    assert run.manifest.parts is None
    summary, before = api.report(run), json.loads((original / "summary.json").read_text())
    for name in ("documents", "claims", "flag_rate", "model_labelled_review"):
        assert summary[name] == before[name]
    lines = api.export(run, tmp_path / "out.jsonl").read_text().splitlines()
    assert sorted(json.loads(line)["doc_id"] for line in lines) == read(original, "documents")["doc_id"].to_list()
    api.publish(run, tmp_path / "copy")
    assert snapshot(tmp_path / "copy") == snapshot(run)
    assert api.score(run).manifest.parts
    assert_same_tables(run.path, original, but=["sentences", "omissions", "responses"])
    for table in ("omissions", "responses"):
        stored = read(original, table)
        assert_frame_equal(read(run.path, table).select(stored.columns), stored)
    stored, rescored = read(original, "sentences"), read(run.path, "sentences")
    rescored = rescored.with_columns(
        rescored["citations"].cast(stored["citations"].dtype, strict=False)
    )  # less later fields
    same = stored.drop("reason", "reason_words")  # scoring again words them by today's rules
    assert_frame_equal(rescored.select(same.columns), same)
    assert rescored["reason"].is_null().equals(stored["reason"].is_null())


@pytest.mark.parametrize("table", ["documents", "attention", "sentences"])
@pytest.mark.parametrize("harm", [Path.unlink, lambda path: os.truncate(path, 100)], ids=["deleted", "cut"])
def test_its_damage_is_named(run, table, harm):
    harm(run.files(table)[-1])
    with pytest.raises(api.ClinTraceError, match=f"damaged: {table}/part"):
        api.report(run)


@pytest.mark.parametrize("run", ["text"], indirect=True)
def test_its_adapted_profile_scores_it(run):
    before = run.manifest.score.profile_hash
    assert api.score(run, profile=FIXTURE / "site.json").manifest.score.profile_hash != before


@pytest.mark.parametrize("run", ["text"], indirect=True)
def test_a_claim_that_the_threshold_keeps_has_citations(run):
    def uncited(threshold):
        claims = api.score(run, threshold=threshold).table("sentences").filter("is_claim").collect()
        return (claims["citations"].list.len() == 0).sum()

    assert uncited(0) == 0 < uncited(1)


def test_it_is_shown_reviewed_and_compared(run):
    claims = read(run.path, "sentences").filter("is_claim")
    assert clintrace("show", run.path).stdout.count("WITHHOLD") == claims["abstain"].sum()
    assert api.review(run)["claims"] == len(claims)
    assert api.compare(run, FIXTURE / run.path.name)["flag_rate"]["sentence"]["change"]["value"] == 0


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    """Tonight's run of the same notes, by the nightly job, in a folder whose last good night is the old run."""
    folder = tmp_path_factory.mktemp("nights")
    shutil.copytree(FIXTURE / "text", folder / "old")
    (folder / "last-good").symlink_to("old")
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    limits = {"NIGHT": "new", "MAX_RATE": "1", "MAX_RISE": "0", "PATH": path}
    job = ["bash", "jobs/nightly_audit.sh", FIXTURE / "notes.jsonl", folder]
    done = subprocess.run(job, env=os.environ | limits, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return api.Run(folder / "new")


@pytest.fixture(scope="module")
def exact(tmp_path_factory):
    """A new run of the same notes, in the old run's precision."""
    return api.run(FIXTURE / "notes.jsonl", tmp_path_factory.mktemp("exact") / "run", dtype="float32")


def test_a_nightly_folder_carries_on_and_its_old_night_is_left_alone(fresh):
    folder = fresh.path.parent
    assert (folder / "last-good").resolve() == fresh.path and (fresh.path / "change.json").exists()
    assert snapshot(folder / "old") == snapshot(FIXTURE / "text")


@pytest.mark.parametrize("run", ["text"], indirect=True)
@pytest.mark.parametrize("command", ["verify", "run"])
def test_it_is_upgraded_with_no_new_trace_and_keeps_its_labels(run, exact, command, caplog, monkeypatch):
    monkeypatch.setattr(Tracer, "load", None)
    if command == "verify":
        api.verify(run)
    else:
        api.run(FIXTURE / "notes.jsonl", run, profile=FIXTURE / "site.json")
        assert "clintrace calibrate RUN" in caplog.text
    assert "Upgrading" in caplog.text and run.manifest.verify == exact.manifest.verify
    assert_frame_equal(read(run.path, "sentences"), read(exact.path, "sentences"), abs_tol=0.02)
    before = json.loads((FIXTURE / "text" / "summary.json").read_text())["model_labelled_review"]
    assert api.report(run)["model_labelled_review"]["rate"] == before["rate"]
    with pytest.raises(api.UsageError, match="clintrace calibrate RUN"):
        api.score(run, profile=FIXTURE / "site.json")


@pytest.mark.parametrize("run", ["text"], indirect=True)
def test_one_command_refits_a_sites_profile(run, tmp_path):
    site = shutil.copy(FIXTURE / "site.json", tmp_path)
    profile = api.calibrate(run, site)
    assert profile.figures["site"]["groundedness"]["claims"] == 22
    assert api.score(run, profile=site).manifest.score.profile_hash == profile.hash


@pytest.mark.parametrize("run", ["illustrated"], indirect=True)
def test_an_upgraded_claim_still_cites_its_image(run):
    claim = api.verify(run, verify=False).table("sentences").filter(doc_id="mark", sentence=0).collect()
    assert claim["citations"][0][0]["kind"] == "image"
