import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import clintrace_batch as api
from clintrace_batch.models.hub import find_model
from clintrace_batch.research.asking import replies
from clintrace_batch.research.asking.chat import Question, open_chat
from clintrace_batch.settings import ChatSettings
from tests.documents import read
from tests.endpoints import mock_endpoint
from tests.media.test_files import report_pdf
from tests.models import SMOL, write_jsonl
from tests.vision_models import save_tiny_vision_model


@pytest.fixture
def run(tiny, tmp_path):
    row = {"id": "a", "source": "Secret pain. No fever.", "response": "Has pain. Has gout. Has mumps."}
    return api.run(write_jsonl(tmp_path / "in.jsonl", [row]), tmp_path / "run", model=tiny, method="clintrace")


def labels(path):
    [line] = map(json.loads, path.read_text().splitlines())
    assert line["labelled_by"] == "model"
    return line["labels"]


def scripted(text):
    if "Has mumps" in text:
        return "It could be supported, or not."
    if "numbered parts" in text:
        return '```json\n{"sources": [0]}\n```' if "Has pain" in text else '{"sources": []}'
    return "Supported." if "Has pain" in text else '{"verdict": "partially_supported"}'


def test_labels_are_written_missing_ones_are_not_guessed_and_a_rerun_is_free(run, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-another-provider")
    faults = [429, 503]
    with mock_endpoint(lambda text: faults.pop() if faults else scripted(text)) as (url, seen):
        for _ in range(2):
            counts = api.judge(run, tmp_path / "labels.jsonl", endpoint=url, model="m")
            assert len(seen) == 6 + 2
    assert {one["key"] for one in seen} == {"Bearer none"}
    assert counts == {"claims": 3, "missing_verdict": 1, "missing_evidence": 1}
    found = [(one["faithful"], one["evidence"]) for one in labels(tmp_path / "labels.jsonl")]
    assert found == [(True, [[0, 12]]), (False, []), (None, None)]
    figures = api.evaluate(run, tmp_path / "labels.jsonl")
    assert (figures["labelled_by"], figures["judged"]) == ("model", 2)
    api.review(run)
    summary = api.report(run)
    assert (summary["review"], summary["model_labelled_review"]["claims"]["labelled"]) == (None, 2)


def test_the_panel_stops_when_unanimous_and_otherwise_votes(run, tmp_path):
    def answer(text):
        role = text.split("You are the ")[-1].split()[0]
        three_ways = {"evaluator": "supported", "critic": "partial"}.get(role, "unsupported")
        return (
            "supported"
            if "Has pain" in text
            else three_ways
            if "mumps" in text
            else "un" * (role != "critic") + "supported"
        )

    with mock_endpoint(answer) as (url, seen):
        api.judge(run, tmp_path / "labels.jsonl", endpoint=url, model="m", panel=True)
    assert [one["verdict"] for one in labels(tmp_path / "labels.jsonl")] == ["supported", "unsupported", None]
    assert sum("on a panel" in one["text"] for one in seen) == 3 + 6 + 6


@pytest.mark.parametrize("status", [401, 404, 307])
def test_a_refusal_stops_the_job_with_no_text_and_a_redirect_is_not_followed(run, tmp_path, status):
    with (
        mock_endpoint(lambda text: status) as (url, seen),
        pytest.raises(api.ClinTraceError, match=str(status)) as caught,
    ):
        api.judge(run, tmp_path / "labels.jsonl", endpoint=url, model="m")
    assert "Secret" not in str(caught.value) and {one["path"] for one in seen} == {"/v1/chat/completions"}


@pytest.mark.parametrize("refused", [["max_tokens"], ["max_tokens", "temperature"]])
def test_a_reasoning_model_is_asked_in_the_form_that_it_takes(run, tmp_path, refused):
    with mock_endpoint(scripted, refused) as (url, seen):
        api.judge(run, tmp_path / "labels.jsonl", endpoint=url, model="m", concurrency=1)
    assert [one["faithful"] for one in labels(tmp_path / "labels.jsonl")] == [True, False, None]
    assert len(seen) == 6 + len(refused)


@pytest.mark.parametrize("reply", [400, "", None, "<think>Let me see"])
def test_a_judge_that_never_answers_fails_and_leaves_nothing_cached(run, tmp_path, reply):
    script = [lambda text: reply]
    with mock_endpoint(lambda text: script[-1](text)) as (url, _):
        with pytest.raises(api.ClinTraceError, match="answered none of 6"):
            api.judge(run, tmp_path / "labels.jsonl", endpoint=url, model="m")
        assert not (tmp_path / "labels.jsonl").exists()
        script.append(lambda text: 400 if "Has gout" in text else scripted(text))
        api.judge(run, tmp_path / "labels.jsonl", endpoint=url, model="m")
    assert [one["faithful"] for one in labels(tmp_path / "labels.jsonl")] == [True, None, None]


def test_there_is_no_default_endpoint_and_peoples_labels_are_not_overwritten(run, tmp_path):
    with pytest.raises(api.UsageError, match="no default"):
        api.judge(run, tmp_path / "labels.jsonl", model="m")
    with pytest.raises(api.UsageError, match="other than model labels"):
        api.judge(run, tmp_path / "in.jsonl", endpoint="http://127.0.0.1:9/v1", model="m")


@pytest.mark.parametrize(
    ("reply", "numbers"),
    [("[1], [0]", [1, 0]), ('{"sources": [7]}', None), ("Not 1.", None), ('{"sources": "1"}', None), ("", None)],
)
def test_cited_numbers_are_read_strictly(reply, numbers):
    assert replies.unit_numbers(reply, range(3)) == numbers


def test_a_real_server_replies_as_the_local_model_does(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    model = str(find_model(SMOL).folder)
    serve = [Path(sys.executable).with_name("transformers"), "serve", model, "--host", "127.0.0.1", "--port", str(port)]
    quiet = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_UPDATE_CHECK": "1"}
    with subprocess.Popen([*serve, "--dtype", "float32", "--device", "cpu"], env=os.environ | quiet) as server:
        try:
            deadline = time.monotonic() + 180
            while server.poll() is None and time.monotonic() < deadline:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.3)
            options = {"endpoint": f"http://127.0.0.1:{port}/v1", "model": model, "max_new_tokens": 4, "concurrency": 1}
            questions = [Question("What is the capital of France?")]
            served = open_chat(ChatSettings(**options), tmp_path / "cache").ask(questions)
            assert api.judge(run, tmp_path / "labels.jsonl", **options)["claims"] == 3
        finally:
            server.kill()
    assert served[0] and served == open_chat(ChatSettings(model=model, max_new_tokens=4), tmp_path).ask(questions)


def test_probes_pass_a_rubric_and_feed_a_run_its_baselines_and_evaluate(tmp_path):
    (tmp_path / "a.pdf").write_bytes(report_pdf())

    def answer(text):
        if "Grade each" in text:
            return json.dumps({"support": 4, "answerable": 3, "content": 4, "both": 2})
        if "numbered parts" in text:
            return json.dumps(
                {"sources": [int(line[1:].partition("]")[0]) for line in text.splitlines() if "(picture)" in line]}
            )
        return json.dumps({"question": "What happened?", "answer": "The line rises."})

    with mock_endpoint(answer) as (url, seen):
        counts = api.probes(tmp_path / "a.pdf", tmp_path / "probes.jsonl", count=1, endpoint=url, model="m")
        assert counts == {"probes": 2, "text": 1, "image": 1, "failed_the_rubric": 1}
        model = save_tiny_vision_model(tmp_path / "model", "qwen3_vl")
        run = api.run(tmp_path / "probes.jsonl", tmp_path / "run", model=model, method="clintrace", tau_image=0)
        assert api.evaluate(run, tmp_path / "probes.jsonl")["by_modality"]["image_only"]["recall"] == 1
        prompted = api.baseline("prompt-top5", run, tmp_path / "prompted", endpoint=url, model="m")
        assert seen[-1]["text"].count("\n[") == 5 + 1
        assert api.evaluate(prompted, tmp_path / "probes.jsonl")["by_modality"]["image_only"]["f1"] == 1
        captioned = api.baseline("captions", run, tmp_path / "captioned", endpoint=url, model="m")
        assert "Image: " in seen[-1]["text"] and read(captioned.path, "sentences")["abstain"].all()


def test_a_sweep_gets_its_labels_from_a_judge(run, tiny, tmp_path):
    with mock_endpoint(scripted) as (url, _):
        sweep = {"datasets": {"a": {"input": str(tmp_path / "in.jsonl"), "labels": "judge"}}, "grid": {"model": tiny}}
        (tmp_path / "sweep.yaml").write_text(json.dumps(sweep | {"judge": {"endpoint": url, "model": "m"}}))
        table = api.ablate(tmp_path / "sweep.yaml", tmp_path / "out")
    assert {"text_f1", "auroc"} <= set(table.filter(split="all")["metric"])
