"""Runs and profiles that the first release wrote. Their manifests record no parts."""

import json
import os
import shutil
from pathlib import Path

import pytest

import clintrace_batch as api
from tests.documents import assert_same_tables, read, snapshot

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
    assert_same_tables(run.path, original)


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
