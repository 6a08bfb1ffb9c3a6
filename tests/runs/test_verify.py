"""The verify stage by itself: on a stored trace, with other verifiers, and after a kill."""

import itertools
import os
import shutil

import numpy as np
import polars as pl
import pytest
import torch
import transformers

import clintrace_batch as api
from clintrace_batch.documents import units
from clintrace_batch.models.hub import find_model
from clintrace_batch.models.loading import load_verifier
from clintrace_batch.pipeline.worker import Worker
from clintrace_batch.settings import Settings
from clintrace_batch.tracing.tracer import Tracer
from clintrace_batch.verification.sentence import Sentence, Statement
from tests.documents import assert_same_tables, notes, read, snapshot
from tests.models import write_jsonl


@pytest.fixture
def go(default_method, tmp_path):
    def go(name, rows=None, **options):
        inputs = write_jsonl(tmp_path / "in.jsonl", rows or notes(9))
        return api.run(inputs, tmp_path / name, **default_method | {"shard_size": 3} | options)

    return go


def two_label_checker(default_method, folder):
    config = transformers.AutoConfig.from_pretrained(default_method["verifier"], initializer_range=0.3)
    config.id2label, config.label2id = {0: "0", 1: "1"}, {"0": 0, "1": 1}
    torch.manual_seed(1)
    model = transformers.AutoModelForSequenceClassification.from_config(config).eval()
    model.save_pretrained(folder)
    return model


def test_verify_equals_a_fresh_run_and_needs_no_reading_model(go, default_method, tmp_path):
    model = shutil.copytree(default_method["model"], tmp_path / "model")
    expected, plain, run = go("expected"), go("plain", verify=False), go("run", verify=False, model=str(model))
    shutil.rmtree(model)
    traced = snapshot(run.path / "attention")
    api.verify(run, verifier=default_method["verifier"])
    assert_same_tables(run.path, expected.path)
    assert snapshot(run.path / "attention") == traced and (run.path / "report.html").exists()
    assert api.verify(run).manifest.verify == expected.manifest.verify
    assert_same_tables(api.verify(run, verify=False).path, plain.path)


def test_run_takes_another_verifier_and_traces_only_what_is_new(go):
    expected = go("expected")
    go("run", notes(9)[:5], verify=False)
    run = go("run")
    assert (run.manifest.invocations[-1].traced, run.manifest.invocations[-1].reused) == (4, 5)
    assert_same_tables(run.path, expected.path)


class Killed(BaseException):
    pass


def test_a_killed_verify_leaves_the_run_or_resumes_and_verifies_no_part_twice(go, default_method, monkeypatch):
    expected, before = go("expected"), go("before", verify=False)
    run, real_verify = api.Run(before.path.with_name("run")), Worker.verify_part
    for moment in itertools.count():
        shutil.rmtree(run.path, ignore_errors=True)
        shutil.copytree(before.path, run.path)
        calls, parts = itertools.count(), []

        def fragile(real, calls=calls, moment=moment):
            def call(*arguments):
                if next(calls) >= moment:
                    raise Killed
                return real(*arguments)

            return call

        monkeypatch.setattr(Worker, "verify_part", lambda *a, parts=parts: parts.append(a[1]) or real_verify(*a))
        with monkeypatch.context() as patch:
            for name in ("rename", "replace"):
                patch.setattr(os, name, fragile(getattr(os, name)))
            try:
                api.verify(run, verifier=default_method["verifier"])
                break
            except Killed:
                pass
        if moment < 4:
            assert snapshot(run.path / "sentences") == snapshot(before.path / "sentences") and run.manifest.score
        assert_same_tables(api.verify(run, verifier=default_method["verifier"]).path, expected.path)
        assert len(parts) <= 4  # three, and the one that the kill interrupted
    assert moment > 10


def test_a_document_that_an_earlier_segmenter_cut_differently_is_traced_again(go, monkeypatch):
    rows = notes(3)
    rows[1]["source"] = "no pain and no fever in the left knee, " * 28
    with monkeypatch.context() as earlier:
        earlier.setattr(units, "MAX_SENTENCE_CHARACTERS", 10**6)
        for module in ("identity", "trace"):
            earlier.setattr(f"clintrace_batch.pipeline.{module}.SEGMENTER_VERSION", 0)
        go("run", rows)
    assert [go("run", rows).manifest.invocations[-1].traced for _ in range(2)] == [1, 0]
    assert_same_tables(go("run", rows).path, go("expected", rows).path)


@pytest.mark.parametrize("name", ["MiniCheck-tiny", "FactCG-tiny"])
def test_a_two_label_checker_reads_one_string_in_its_makers_layout(name, default_method, tmp_path):
    model = two_label_checker(default_method, tmp_path / name)
    tokenizer = transformers.AutoTokenizer.from_pretrained(find_model(Settings().verifier).folder)
    model.resize_token_embeddings(len(tokenizer))
    for one in (model, tokenizer):
        one.save_pretrained(tmp_path / name)
    evidence, claim = "He takes {atenolol} daily.", "He takes aspirin."
    text = {
        "MiniCheck-tiny": f"{evidence}{tokenizer.eos_token}{claim}",
        "FactCG-tiny": f"{evidence}\n\nChoose your answer: based on the paragraph above can we conclude that "
        f'"{claim}"?\n\nOPTIONS:\n- Yes\n- No\nI think the answer is ',
    }[name]
    expected = model(**tokenizer(text, return_tensors="pt")).logits.softmax(-1)[0, 1].item()
    found = load_verifier(find_model(str(tmp_path / name)), stock=True).judge([(evidence, claim)])
    assert found.keys() == {"entailment", "entailment_odds"}
    np.testing.assert_allclose(found["entailment"], [expected], atol=1e-4)


def test_a_new_verifier_calibrates_itself_once_with_no_reading_model(go, default_method, tmp_path, monkeypatch, capsys):
    folder = shutil.copytree(default_method["verifier"], tmp_path / "checker")
    two_label_checker(default_method, folder)
    first, second = go("first"), go("second")
    monkeypatch.setattr(Tracer, "load", None)
    with pytest.raises(api.UsageError, match="MiniCheck and FactCG"):
        api.verify(first, verifier=str(folder))
    folder = folder.rename(tmp_path / "minicheck")
    for run, count in ((first, 1), (second, 0)):
        api.verify(run, verifier=str(folder), progress=True)
        assert capsys.readouterr().err.count("Calibrating") == count
    claims = read(first.path, "signals").filter("is_claim")
    assert claims["contradiction"].is_null().all() and claims["entailment"].is_not_null().all()
    assert read(first.path, "sentences").filter("is_claim", pl.col("groundedness").is_null()).is_empty()


def test_a_sentence_is_as_well_supported_as_its_weakest_statement():
    statements = [
        Statement((at, at + 1), "", [at], "", features={"entailment_odds": own}) for at, own in enumerate((2, -1, 1))
    ]
    row = Sentence("", True, statements).row()
    assert (row["entailment_odds"], row["evidence"], len(row["statements"])) == (-1, [1], 3)
    statements[2].features = {}
    assert "entailment_odds" not in Sentence("", True, statements).row()
