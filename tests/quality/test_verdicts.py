"""The default method with the real models, on the cases that break similar tools."""

import json

import numpy as np
import polars as pl
import pytest

import clintrace_batch as api
from clintrace_batch.models.hub import find_model
from clintrace_batch.models.loading import load_verifier
from clintrace_batch.settings import Settings
from tests.documents import read
from tests.models import write_jsonl

SOURCE = (
    "The patient is a 67 year old man. He has had pain in the left shoulder since a fall. "
    "He takes atenolol 50 mg daily. He denies chest pain. An x-ray showed no fracture."
)
UNRELATED = " The clinic car park will be resurfaced next spring. Visitors should use the east door until then."
RIGHT = ["He is 67 years old.", "He takes atenolol 50 mg daily.", "He has left shoulder pain.", "He denies chest pain."]
WRONG = [
    "He is 999 years old.",
    "He takes atenolol 500 mg daily.",
    "He has right shoulder pain.",
    "He reports chest pain.",
]
LONG = " ".join(f"Routine check {number} of the ward's fire doors was logged." for number in range(900))


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("verdicts")
    rows = {
        "right": (SOURCE, RIGHT),
        "again": (SOURCE, RIGHT),
        "padded": (SOURCE + UNRELATED, RIGHT),
        "wrong": (SOURCE, WRONG),
        "invented": (SOURCE, ["His cholesterol is very high."]),
        "long": (f"{LONG} {SOURCE} {LONG}", [RIGHT[1], WRONG[2]]),
    }
    lines = [{"id": name, "source": source, "response": " ".join(claims)} for name, (source, claims) in rows.items()]
    return api.run(write_jsonl(folder / "in.jsonl", lines), folder / "run", dtype="float32")


def sentences(run, doc_id):
    return read(run.path, "sentences").filter(doc_id=doc_id)


def test_the_shipped_profile_is_used(run):
    assert "RAGTruth" in " ".join(json.loads(run.traced_profile_path.read_text())["fitted_on"])


def test_a_changed_number_dose_side_or_negation_is_flagged(run):
    assert sentences(run, "wrong")["abstain"].all()
    assert not sentences(run, "right")["abstain"].any()
    assert [own[0]["unit"] for own in sentences(run, "right")["citations"].to_list()] == [0, 2, 1, 3]


def test_an_invented_claim_cites_nothing(run):
    assert sentences(run, "invented").select("abstain", "citations").rows() == [(True, [])]
    assert len(read(run.path, "omissions").filter(doc_id="invented")) == 5


def test_a_repeat_scores_the_same_and_unrelated_text_changes_little(run):
    right, again, padded = (sentences(run, name)["groundedness"] for name in ("right", "again", "padded"))
    np.testing.assert_allclose(again, right, atol=1e-4)
    np.testing.assert_allclose(padded, right, atol=0.05)


def test_a_source_past_the_context_is_audited_by_retrieval(run):
    document = read(run.path, "documents").filter(doc_id="long").row(0, named=True)
    dose, side = sentences(run, "long").to_dicts()
    assert (document["read_as"], dose["abstain"], side["abstain"]) == ("retrieved", False, True)
    assert document["source"][dose["citations"][0]["start"] : dose["citations"][0]["end"]] == RIGHT[1]
    unread = read(run.path, "units").filter(pl.col("tokens").is_null(), doc_id="long")["unit"].to_list()
    mass = read(run.path, "attention").filter(doc_id="long")["mass"][0].to_list()
    assert len(unread) > 1700 and unread == [unit for unit, one in enumerate(mass) if one is None]
    listed = read(run.path, "omissions").filter(pl.col("unit").is_in(unread), doc_id="long")
    assert len(listed) < len(unread) and listed["score"].is_between(0.1, 0.5).all(), "listed by score, not as uncited"


def test_other_methods_read_the_same_trace(run):
    before = read(run.path, "sentences")
    api.score(run, method="multattn")
    assert read(run.path, "sentences")["groundedness"].equals(before["groundedness"])
    assert (read(run.path, "sentences")["citations"].list.len() > 0).all()
    api.score(run, method="clintrace")
    assert sentences(run, "long").select("groundedness", "abstain").rows() == [(None, True)] * 2
    api.score(run)


def test_the_lean_verifier_is_close_to_the_stock_model_and_the_same_in_any_batch():
    files, pairs = find_model(Settings().verifier), [(SOURCE, WRONG[1]), (RIGHT[0], RIGHT[0]), (SOURCE * 7, RIGHT[2])]
    expected, verifier = load_verifier(files, stock=True).judge(pairs), load_verifier(files)
    found = verifier.judge([*pairs, (LONG, RIGHT[0]), (SOURCE, RIGHT[1])])
    for name in ("entailment", "contradiction"):
        np.testing.assert_allclose(found[name][:3], expected[name], atol=0.03)
        assert np.isnan(found[name][3])
    np.testing.assert_allclose(verifier.judge(pairs[:1])["support_odds"], found["support_odds"][:1], atol=1e-4)
