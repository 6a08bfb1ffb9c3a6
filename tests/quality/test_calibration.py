import json

import numpy as np
import polars as pl
import pyarrow as pa
import pytest

import clintrace_batch as api
from clintrace_batch.calibration.fitting import Examples, fit
from clintrace_batch.calibration.packaged import corpus
from clintrace_batch.calibration.planting import Planter
from clintrace_batch.calibration.site import _adapt_groundedness
from clintrace_batch.scoring.calibrated import groundedness
from clintrace_batch.scoring.profile import Linear
from clintrace_batch.store.features import SIGNS
from clintrace_batch.store.schemas import SIGNALS
from tests.documents import read
from tests.models import clintrace, save_tiny_model, write_jsonl
from tests.vision_models import save_tiny_vision_model


def planted_rows(copies):
    planter = Planter(seed=5)
    plantings = [(one, *planter.plant(one.source, one.response)) for one in corpus() for _ in range(copies)]
    return [
        {"id": str(at), "source": one.source, "response": response, "labels": labels, "labelled_by": "planted"}
        for at, (one, response, labels) in enumerate(plantings)
    ]


@pytest.fixture(scope="module")
def options(tmp_path_factory):
    return {"model": save_tiny_model(tmp_path_factory.mktemp("model"), max_position_embeddings=2048), "verify": False}


def test_a_new_model_calibrates_itself_once_whatever_the_input(options, tmp_path, capsys):
    rows = planted_rows(1)
    first = api.run(write_jsonl(tmp_path / "a.jsonl", rows[:2]), tmp_path / "a", **options)
    second = api.run(write_jsonl(tmp_path / "b.jsonl", rows[1:4]), tmp_path / "b", progress=True, **options)
    assert "Calibrating" not in capsys.readouterr().err
    assert first.manifest.profile_hash == second.manifest.profile_hash
    assert "planted errors in the packaged corpus" in first.traced_profile_path.read_text()
    scores = [read(run.path, "sentences").filter(doc_id="1")["groundedness"].to_list() for run in (first, second)]
    assert scores[0] == pytest.approx(scores[1], abs=1e-4)


def test_labels_adapt_a_profile_and_are_then_left_out_of_figures(options, tmp_path):
    rows = planted_rows(3)
    for label in (label for row in rows for label in row["labels"]):
        label["faithful"] = not label["faithful"]  # a site that disagrees with the profile
    inputs = write_jsonl(tmp_path / "in.jsonl", rows)
    run = api.run(inputs, tmp_path / "run", **options)
    done = clintrace("evaluate", run.path, "--labels", inputs, "--json")
    before = json.loads(done.stdout)
    assert before["auroc"] < 0.5 and before["baselines"].keys() == {"random", "position", "word_overlap", "tfidf"}
    assert "AUROC" in clintrace("evaluate", run.path, "--labels", inputs).stdout
    profile = api.calibrate(run, tmp_path / "site.json", labels=write_jsonl(tmp_path / "some.jsonl", rows[:30]))
    assert profile.figures["site"]["groundedness"]["helped"]
    after = api.evaluate(api.score(run, profile=tmp_path / "site.json"), inputs)
    assert after["auroc"] > 0.5
    assert after["left_out"]["claims_that_fitted_the_profile"] == sum(len(row["labels"]) for row in rows[:30])


def test_a_refit_that_ranks_worse_gives_way_to_moving_the_intercept():
    random = np.random.default_rng(0)
    signal = random.normal(size=(60, 1))
    target = signal[:, 0] + random.normal(size=60) > 0
    examples = Examples(["best_match"], signal, np.empty((60, 0)), target, np.ones(60), np.arange(60).astype(str))
    shifted = Linear(bias=3, weights={"best_match": 1}, threshold=0.5)
    adapted, figures = _adapt_groundedness(shifted, examples)
    before, after = figures["before"], figures["after"]
    assert after["log_loss"] < before["log_loss"] and after["auroc"] == before["auroc"]
    assert figures["helped"] and adapted.weights == shifted.weights and abs(adapted.bias) < 1


def test_a_vision_model_gets_image_and_cross_modal_heads_by_both_methods(tmp_path):
    model = save_tiny_vision_model(tmp_path / "model", "qwen3_vl")
    inputs = write_jsonl(tmp_path / "in.jsonl", planted_rows(1))
    profile = api.calibrate(inputs, tmp_path / "p.json", model=model, verify=False, heads="both")
    assert profile.channels.keys() == {"cite", "image", "cross"}
    assert [row["k"] for row in profile.figures["head_overlap"]] == [4, 8]
    assert (tmp_path / "p.heads.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(api.UsageError, match="not this --model"):
        api.run(inputs, tmp_path / "run", profile=tmp_path / "p.json", verify=False)


def test_a_weight_never_takes_the_wrong_sign():
    signal = np.random.default_rng(0).normal(size=(80, 2))
    columns = np.empty((80, 0)), signal.sum(1) > 0, np.ones(80), np.arange(80).astype(str)
    weights = fit(Examples(["contradiction", "entailment"], signal, *columns, signs=SIGNS), 1, None).weights
    assert weights["contradiction"] == 0 < weights["entailment"]


def test_no_overlap_of_words_overrules_a_clear_contradiction():
    cases = (0.99, None), (0.5, None), (0.96, None), (0.96, -1), (0.96, 1), (0.995, 1)
    rows = [{"best_match": 1, "contradiction": own, "support_odds": odds} for own, odds in cases]
    signals = pl.DataFrame(pa.Table.from_pylist(rows, SIGNALS)).lazy()
    model = Linear(bias=0, weights={"best_match": 9}, threshold=0.5, veto=0.95)
    scores = groundedness(signals, model).collect()["groundedness"]
    assert scores.to_list() == pytest.approx([0.01, 1, 0.04, 0.04, 1, 0.005], abs=1e-3)
