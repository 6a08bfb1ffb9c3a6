"""Claims against images: the real SmolVLM on drawings, and the gate that labels must open."""

import polars as pl
import pytest

import clintrace_batch as api
from benchmarks.quality.multimodal import write_probes
from clintrace_batch.calibration.drawn import calibration_drawings, draw_shape, draw_sign, probe_set
from clintrace_batch.calibration.modalities import fit_image_support
from clintrace_batch.scoring.images import doubted
from clintrace_batch.scoring.profile import load_profile
from tests.documents import read

MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"


def checked(errors, true):
    return pl.DataFrame({
        "image_checks": [[{"unit": 0, "odds": one}] for one in errors + true],
        "faithful": [False] * len(errors) + [True] * len(true),
        "gold_images": [[]] * len(errors) + [[0]] * len(true),
    })  # fmt: skip


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checked")
    (folder / "a.png").write_bytes(draw_shape("triangle", "red", "").data)
    (folder / "b.png").write_bytes(draw_sign("EXIT", "").data)
    response = "The image shows a red triangle. There is a deep wound on the forearm."
    row = {"source": "She came in on Monday.", "images": ["a.png", "b.png"], "response": response}
    options = {"model": MODEL, "verify": False, "media_root": folder}
    return api.run([row], folder / "run", **options)


def test_a_true_claim_cites_its_image_first_and_an_invented_one_cites_none(run):
    true, invented = read(run.path, "sentences").iter_rows(named=True)
    assert (true["verdict"], true["abstain"], true["citations"][0]["unit"]) == ("unverified", True, 0)
    assert invented["abstain"] and not any(one["kind"] == "image" for one in invented["citations"])


@pytest.mark.parametrize(
    ("errors", "true", "expected"),
    [
        ([-5.0] * 39 + [9.0], [4.0] * 40, 4.0),  # one odd error in forty does not turn it off
        ([-5.0] * 38 + [9.0] * 2, [4.0] * 40, None),
        ([-5.0] * 40, [-1.0] * 40, None),  # a model that says no supports nothing
        ([2.0] * 40, [1.0] * 10 + [4.0] * 30, 2.01),
    ],
)
def test_the_cut_lies_above_nearly_all_errors_and_above_even_odds(errors, true, expected):
    assert fit_image_support(checked(errors, true))[0] == pytest.approx(expected)


def test_a_profile_with_a_reliable_check_supports_the_true_claim_alone(run, tmp_path):
    profile = load_profile(run.traced_profile_path).model_copy(update={"image_support": 3.0})
    (tmp_path / "site.json").write_text(profile.to_json())
    api.score(run, profile=tmp_path / "site.json")
    assert read(run.path, "sentences")["verdict"].to_list() == ["supported", "unsupported"]


@pytest.mark.parametrize(("count", "true_odds", "expected"), [(30, 5.0, 5.0), (29, 5.0, None), (30, 2.0, None)])
def test_the_check_is_on_only_with_enough_labels_that_it_separates(count, true_odds, expected):
    claims = checked([at / 10 for at in range(count)], [true_odds] * count)
    assert fit_image_support(claims)[0] == pytest.approx(expected)


def test_labels_on_what_only_an_image_shows_do_not_teach_the_text_weights_to_pass_it(tmp_path):
    documents, labelled = probe_set(calibration_drawings(), [1] * 24)
    inputs = write_probes(tmp_path / "in.jsonl", documents, labelled)
    run = api.run(inputs, tmp_path / "run", model=MODEL, verify=False)
    profile = api.calibrate(run, tmp_path / "site.json", labels=inputs)
    of_text = sum(not label.images for one in labelled for label in one.labels)
    assert profile.figures["site"]["groundedness"]["claims"] == of_text


def test_a_verifier_at_even_odds_does_not_keep_new_words_beside_an_image():
    key = {"doc_id": "a", "sentence": [0, 1, 2]}
    signals = pl.LazyFrame(key | {"unseen_share": [1, 1, 0], "entailment": [0.54, 0.99, 0.54], "silence": None})
    scores = doubted(pl.LazyFrame(key | {"groundedness": 0.91}), signals, pl.LazyFrame({"doc_id": ["a"]}), 0.86)
    assert (scores.collect()["groundedness"] >= 0.86).to_list() == [False, True, True]
