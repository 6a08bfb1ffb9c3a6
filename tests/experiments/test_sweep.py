import json
import os
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import polars as pl
import pytest
import transformers
import yaml

import clintrace_batch as api
from clintrace_batch.documents.text.sentences import split_sentences
from clintrace_batch.research.grid import load_sweep, score_settings, traces
from clintrace_batch.research.results import chosen
from clintrace_batch.settings import Settings, load_settings
from tests.documents import notes, read
from tests.models import tiny_tokenizer, write_jsonl
from tests.vision_models import save_noise, save_tiny_vision_model


def labelled_notes(count):
    draw, rows = random.Random(0), notes(count)
    for row in rows:
        units = split_sentences(row["source"])
        row["labels"] = [
            {"start": start, "end": end, "faithful": draw.random() < 0.7, "evidence": draw.sample(units, 2)}
            for start, end in split_sentences(row["response"])
        ]
    return rows


def test_each_row_equals_score_and_evaluate_and_the_sweep_resumes(tiny, tmp_path):
    inputs = write_jsonl(tmp_path / "in.jsonl", labelled_notes(30))
    grid = {"model": tiny, "method": ["clintrace", "calibrated"], "heads": {"all": None, "first": 0, "two": "1.2,2.0"}}
    grid |= {"tau": [0.1, 0.4], "aggregate": ["mean", "std"], "coverage": 0.7}
    plots = [{"x": "tau", "y": "text_f1"}, {"x": "metric", "y": "faithfulness_cited"}]
    sweep = {"datasets": {"a|b": str(inputs)}, "grid": grid, "baselines": ["random"], "plots": plots}
    (config := tmp_path / "sweep.yaml").write_text(yaml.safe_dump(sweep | {"settings": {"verify": False}}))
    table = api.ablate(config, tmp_path / "out")
    assert table.equals(api.ablate(config, tmp_path / "out"))
    run, baseline = map(api.Run, sorted((tmp_path / "out" / "runs").iterdir()))
    assert [one.traced for one in run.manifest.invocations] == [30, 0]
    settings = table.filter(split="all").group_by("method", "heads", "tau", "aggregate")
    assert len(settings.len()) == 3 * 2 * 2 + 1 + 1
    for (method, heads, tau, aggregate), rows in settings:
        options = {"method": method, "channel": {"all": "mass"}.get(heads, heads), "tau": tau, "aggregate": aggregate}
        scored = baseline if method == "random" else api.score(run, coverage=0.7, **options)
        figures = api.evaluate(scored, inputs)
        figures["flag_rate"] = read(scored.path, "sentences").filter("is_claim")["abstain"].mean()
        for metric, value, low, high in rows["metric", "value", "low", "high"].rows():
            assert value == pytest.approx(figures[metric], abs=1e-9)
            assert metric == "flag_rate" or [low, high] == pytest.approx(figures["intervals"][metric], abs=1e-5)
    [best] = chosen(table, ["text_f1"]).filter(method="clintrace").to_dicts()
    on_choose = table.filter(method="clintrace", metric="text_f1", split="choose")
    assert best["split"] == "report"
    assert on_choose.filter(heads=best["heads"], tau=best["tau"])["value"][0] == on_choose["value"].max()
    assert r"a\|b" in (tmp_path / "out" / "results.md").read_text()
    assert len(list((tmp_path / "out").glob("*.png"))) == 2


def test_head_sets_are_channels_whose_mean_is_the_mass(tiny, tmp_path):
    inputs = write_jsonl(tmp_path / "in.jsonl", notes(2))
    run = api.run(inputs, tmp_path / "run", model=tiny, method="clintrace", head_sets="a=0; b=1-2")
    mass, a, b = read(run.path, "attention").select(pl.col("mass", "a", "b").explode())
    np.testing.assert_allclose(mass, (a + 2 * b) / 3, atol=1e-6)


def test_similarity_baselines_cite_a_copied_sentence(tmp_path):
    model, clip = save_tiny_vision_model(tmp_path / "model", "qwen3_vl"), tmp_path / "clip"
    tokenizer = tiny_tokenizer()
    tokenizer.save_pretrained(clip)
    shape = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.CLIPConfig(
        text_config=shape | {"vocab_size": len(tokenizer), "eos_token_id": 2}, vision_config=shape
    )
    transformers.CLIPModel(config).save_pretrained(clip)
    transformers.CLIPImageProcessorPil().save_pretrained(clip)
    row = {"source": "Takes 5 mg daily. The left knee has pain.", "response": "The left knee has pain."}
    inputs = write_jsonl(tmp_path / "in.jsonl", [row | {"images": [save_noise(tmp_path / "a.png", 56, 56)]}])
    run = api.run(inputs, tmp_path / "run", model=model, method="clintrace")
    for name, options in (("minilm", {}), ("embedding", {}), ("clip", {"model": str(clip)})):
        [sentence] = read(api.baseline(name, run, tmp_path / f"by-{name}", **options).path, "sentences").to_dicts()
        assert (sentence["citations"][0]["unit"], sentence["groundedness"]) == (2, pytest.approx(1, abs=1e-4))
    assert api.compare(tmp_path / "by-clip", tmp_path / "by-clip")["sources"]["a"] == 1
    with pytest.raises(api.UsageError, match="another run"):
        api.baseline("random", run, run)


def test_every_config_loads():
    presets, sweeps = list(Path("configs").glob("*.yaml")), list(Path("configs/sweeps").glob("*.yaml"))
    assert len(presets) >= 6 and sweeps
    for path in presets:
        assert load_settings(Settings, {}, path) == load_settings(Settings, {}, path.stem)
    for sweep in map(load_sweep, sweeps):
        assert traces(sweep, {}) and list(score_settings(sweep.grid))
    assert [one["kind"] for one in yaml.safe_load_all(Path("jobs/kuberay.yaml").read_text())] == ["ConfigMap", "RayJob"]
    subprocess.run(["bash", "-n", "jobs/slurm.sbatch"], check=True)


def test_the_jobs_run_and_a_gate_gives_status_3(tiny, tmp_path):
    inputs = write_jsonl(tmp_path / "in.jsonl", notes(30))

    def job(name, output, **variables):
        environment = os.environ | variables | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
        options = "--model", tiny, "--method", "clintrace", "--threshold", "0.9"
        return subprocess.run([f"jobs/{name}.sh", inputs, tmp_path / output, *options], env=environment).returncode

    assert job("nightly_audit", "runs", NIGHT="1", MAX_RATE="1") == 0
    assert job("nightly_audit", "runs", NIGHT="2", MAX_RATE="0.5") == 3
    assert (tmp_path / "runs" / "last-good").resolve().name == "1" and (
        tmp_path / "runs" / "2" / "change.json"
    ).exists()
    assert job("score_dataset", "runs/2") == 0
    assert len((tmp_path / "runs" / "2" / "cleaned.jsonl").read_text().splitlines()) == 30


def test_cliconsummation_as_published(tmp_path):
    header = "Patient,Doctor,Symptom,Visual,Severity,Intent,Summary,MCS,DI\n"
    (tmp_path / "data.csv").write_text(
        f'{header}Dialogue ID,007,,,,,,,\n"My thumb is sore, see $S1_2.jpg$.\n",Since when?,O O,,,,A sore thumb.,,\n'
        f'Monday.,,O,,,,,,\n"Disease: Sprain, Group: 2",,,,,,,,\n,,,,,,,,\n'
        f"{header}Dialogue ID,8,,,,,,,\nHello.,Hi.,O,,,,,,\n"
    )
    assert api.convert("cliconsummation", tmp_path / "data.csv", tmp_path / "out.jsonl") == 2
    assert json.loads((tmp_path / "out.jsonl").read_text().splitlines()[0]) == {
        "id": "007",
        "source": "Patient: My thumb is sore, see <image>.\nDoctor: Since when?\nPatient: Monday.",
        "images": ["Visuals/S1_2.jpg"],
        "reference": "A sore thumb.",
    }


def test_mimic_reports_pass_the_papers_filter(tmp_path):
    findings = " FINDINGS:\n \n The lungs are clear.  The heart is\n not enlarged.  No effusion.\n \n"
    reports = {1: findings + " IMPRESSION: Normal.", 2: findings, 3: " FINDINGS: Clear.\n IMPRESSION: Normal."}
    (tmp_path / "files" / "p10").mkdir(parents=True)
    for study, text in (reports | {4: reports[1]}).items():
        (tmp_path / "files" / "p10" / f"s{study}.txt").write_text(
            "   FINAL REPORT\n INDICATION: ___ with cough\n" + text
        )
    (split := tmp_path / "split.csv").write_text(
        "dicom_id,study_id,subject_id,split\na,1,10,test\nb,2,10,test\nc,4,10,train\n"
    )
    assert api.convert("mimic-cxr", tmp_path / "files", tmp_path / "all.jsonl") == 2
    api.convert("mimic-cxr", tmp_path / "files", tmp_path / "test.jsonl", split_file=split)
    source = "The lungs are clear. The heart is not enlarged. No effusion."
    assert json.loads((tmp_path / "test.jsonl").read_text()) == {"id": "s1", "source": source, "reference": "Normal."}
