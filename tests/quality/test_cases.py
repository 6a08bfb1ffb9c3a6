"""Small inputs for each kind of error, through the real models. The cases are model-labelled."""

import json
from pathlib import Path

import polars as pl
import pytest

import clintrace_batch as api
from clintrace_batch.models.hub import find_model
from clintrace_batch.models.loading import load_tokenizer
from clintrace_batch.settings import Settings
from tests.documents import read
from tests.models import write_jsonl

CASES = [json.loads(line) for line in Path(__file__).with_name("verdict_cases.jsonl").read_text().splitlines()]
MISSED = {"invented-normal-2", "rejected-plan-1", "stock-3", "stock-4"}
KNOWN_MISS = pytest.mark.xfail(reason="the verifier misjudges it", strict=False)
FOREIGN = [
    {"id": "de", "source": "Der Patient hat kein Fieber.", "response": "Der Patient hat Fieber."},
    {"id": "zh", "source": "患者无发热。", "response": "患者有发热。"},
]
DENSE = {
    "id": "dense",
    "source": "\n".join(" ".join(f"{row}.{7 * at}/{at}" for at in range(30)) for row in range(9)),
    "response": "The series held 3.7/1, 5.14/2, 7.21/3 and 8.28/4, which is more than anyone had expected it to "
    "hold when the first of the nine rows was measured.",
}


@pytest.fixture(scope="module")
def sentences(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    run = api.run(write_jsonl(folder / "in.jsonl", [*CASES, *FOREIGN, DENSE]), folder / "run")
    return read(run.path, "sentences")


def holding(sentences, doc_id, words):
    return sentences.filter(pl.col("text").str.contains(words, literal=True), doc_id=doc_id).row(0, named=True)


@pytest.mark.parametrize(
    "case", [pytest.param(case, id=case["id"], marks=[KNOWN_MISS] * (case["id"] in MISSED)) for case in CASES]
)
def test_each_case_gets_its_verdicts(sentences, case):
    wanted = {"flag": ("contradicted", "unsupported"), "keep": ("supported",), "skip": (None,)}
    for action, verdicts in wanted.items():
        for words in case.get(action, ()):
            row = holding(sentences, case["id"], words)
            assert row["verdict"] in verdicts and row["abstain"] == (action == "flag"), words


@pytest.mark.parametrize(
    ("doc_id", "words", "expected"),
    [
        ("value-1", "Enalapril", ("contradicted", "number or dose", "high", ["100"])),
        ("negation-1", "asthma", ("contradicted", "negation", "medium", ["asthma"])),
        ("superseded-1", "bumetanide", ("contradicted", "timing or status", "high", ["1"])),
        ("invented-side-1", "Burn", ("unsupported", "not in the source", "high", ["right"])),
        ("denial-1", "known", ("contradicted", "negation", "high", ["allergies"])),
        ("denial-1", "none", ("contradicted", "negation", "high", ["allergies"])),
        ("level-1", "febrile", ("contradicted", "number or dose", "medium", ["febrile"])),
        ("class-1", "hydralazine", ("unsupported", "not in the source", "high", ["hydralazine"])),
        ("heading-2", "Glipizide", ("supported", None, None, [])),
    ],
)
def test_a_flag_says_what_is_wrong(sentences, doc_id, words, expected):
    row = holding(sentences, doc_id, words)
    assert (row["verdict"], row["error_type"], row["severity"], row["reason_words"]) == expected


def test_every_scored_claim_names_what_it_was_checked_against(sentences):
    assert (sentences.drop_nulls("groundedness")["checked"].list.len() > 0).all()
    assert holding(sentences, "heading-3", "Digoxin")["section"] == "Allergies"


def test_another_language_is_unverified_and_withheld(sentences):
    rows = sentences.filter(pl.col("doc_id").is_in(["de", "zh"]))
    assert rows.select("verdict", "abstain", "groundedness").rows() == [("unverified", True, None)] * 2


def test_evidence_that_is_dense_in_tokens_is_narrowed_until_it_fits(sentences):
    assert holding(sentences, "dense", "series")["groundedness"] is not None


def test_an_answer_is_cited_with_its_question(sentences):
    assert {one["unit"] for one in holding(sentences, "invented-normal-1", "numbness")["citations"]} >= {2, 3}


def test_the_verifiers_tokenizer_file_reads_as_its_own_class_does():
    files = find_model(Settings().verifier)
    texts = [" Temp 38.5\u00b0C,  \u00b5g \u2264 5\n[SEP] \ufb01ne ", *(case["source"] for case in CASES)]
    plain, own = (
        load_tokenizer(files, kind)(texts, texts[::-1], split_special_tokens=True)["input_ids"]
        for kind in ("TokenizersBackend", "AutoTokenizer")
    )
    assert plain == own
