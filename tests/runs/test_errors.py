"""Errors show their cause, and never a document's text. The word Zebra is planted wherever text can be."""

import json
import traceback

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import clintrace_batch as api
from clintrace_batch.errors import describe_unexpected
from clintrace_batch.pipeline.worker import Worker
from tests.documents import notes
from tests.report.runs import clinic, make_run

TEXTS = [
    "Zebra has a cough.",
    "Zebra takes 5 mg/day; see http://localhost/a",
    "Is Zebra [still] coughing?",
    "Zebra has a cough.\n" * 400,
    "Zebra有咳嗽。",
]
FILES = [
    "7,note,Zebra\n8,note,stable\n",
    "Zebra note,patient Zebra\nb,c\n",
    '"Zebra,note\n',
    'source,response\n"Zebra,b\nc,d\n',
    json.dumps({"Zebra": "cough", "Zebra has a cough": 1}),
    json.dumps({"id": "a", "labels": [{"start": "Zebra", "end": 1}]}),
    '{"source": "Zebra',
    "Zebra: cough\nPlan: rest\n",
    "Model: Zebra\nZebra has: a cough\n",
    "Plan: Zebra: rest\n\t- [Zebra",
    "Zebra: 2024-13-45\n",
    "!Zebra has a cough",
    "item,supported\nZebra,Zebra\n",
]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    run = make_run(
        tmp_path_factory.mktemp("errors") / "run", [one | {"metadata": '{"zebra": "a"}'} for one in clinic(9)]
    )
    api.review(run)
    return run


def calls(given, run, new):
    """Each way to hand `given` to a command as a file to read."""
    return [
        lambda: api.run(given, new),
        lambda: api.run(inputs=[given], output=new),
        lambda: api.run(new, new, config=given),
        lambda: api.calibrate(given, new, labels=given),
        lambda: api.score(given),
        lambda: api.score(run, config=given),
        lambda: api.Run(given).table("documents"),
        lambda: api.report(given),
        lambda: api.review(run, read=given),
        lambda: api.evaluate(run, given),
        lambda: api.compare(run, given),
        lambda: api.export(given, new),
        lambda: api.publish(given, new),
        lambda: api.judge(given, new),
        lambda: api.ablate(given, new),
        lambda: api.convert("cliconsummation", given, new.with_suffix(".jsonl")),
    ]


def assert_fails_without_text(call):
    with pytest.raises(api.ClinTraceError) as caught:
        call()
    assert "zebra" not in "".join(traceback.format_exception(caught.value)).lower()


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_text_given_as_a_path_is_not_quoted(run, tmp_path, text):
    for call in calls(text, run, tmp_path / "new"):
        assert_fails_without_text(call)


@pytest.mark.parametrize("text", FILES, ids=range(len(FILES)))
def test_a_file_of_the_wrong_kind_is_not_quoted(run, tmp_path, text):
    for suffix in ("csv", "jsonl", "yaml", "parquet", "xlsx"):
        (tmp_path / f"a.{suffix}").write_text(text)
        for call in calls(tmp_path / f"a.{suffix}", run, tmp_path / "new"):
            assert_fails_without_text(call)


def test_names_of_columns_that_may_be_data_are_not_quoted(run, tmp_path):
    pq.write_table(pa.table({"Zebra": ["a"], "note_text": ["b"]}), tmp_path / "a.parquet")
    with pytest.raises(api.UsageError, match="Columns found: note_text, 1 not shown"):
        api.run(tmp_path / "a.parquet", tmp_path / "new")
    assert_fails_without_text(lambda: api.report(run, by="ward"))


def test_a_missing_file_and_a_misspelled_setting_are_still_named(tmp_path):
    for name in ("nights/today", "My notes/night 2.jsonl"):
        with pytest.raises(api.UsageError, match=name):
            api.run(name, tmp_path / "new")
    (tmp_path / "a.yaml").write_text("treshold: 0.5\n")
    with pytest.raises(api.UsageError, match="treshold"):
        api.run("a.jsonl", tmp_path / "new", config=tmp_path / "a.yaml")


def test_an_error_that_cannot_hold_text_shows_its_cause(go, monkeypatch):
    def load(worker):
        raise RuntimeError("the driver is too old")

    monkeypatch.setattr(Worker, "load", load)
    with pytest.raises(api.ClinTraceError, match="RuntimeError: the driver is too old"):
        go(notes(1))
    assert "No module named 'ray'" in describe_unexpected(ModuleNotFoundError("No module named 'ray'"))
    assert "Zebra" not in describe_unexpected(KeyError("Zebra"))
