"""`judge` and `probes` as Python functions."""

import os
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from ...api import Inputs, Location, console_for, names_of
from ...documents.inputs.documents import read_documents
from ...documents.inputs.files import find_files
from ...documents.inputs.records import Document
from ...documents.media.layout import Unreadable
from ...documents.units import lay_out
from ...errors import UsageError, command
from ...paths import exists
from ...pipeline.progress import metering
from ...reporting.review.labels import judged_path
from ...settings import ChatSettings, Settings, load_settings
from ...store.files import write_jsonl
from ...store.outputs import prepare_output
from ...store.run import Run
from .cases import Cases
from .chat import open_chat
from .judge import judge_cases
from .probes import write_probes

CASES_AT_ONCE = 16


@command
def judge(
    run: Location, output: Location, *, panel: bool = False, progress: bool = False, **options: Any
) -> dict[str, int]:
    """Write model labels for a run's claims, and count them. The documents are sent to `endpoint`."""
    source, settings = Run(run), load_settings(ChatSettings, options)
    source.finished_manifest()
    if not settings.endpoint:
        raise UsageError("Name the judge's --endpoint. There is no default, as the documents are sent there.")
    target, judged_copy = _label_file(output), _label_file(judged_path(source))
    if target.resolve() != judged_copy.resolve():
        prepare_output(target, [source])
    chat, cases = open_chat(settings, source.path / "replies"), Cases(source)
    lines = []
    total = source.table("documents").select("doc_id").count().collect().item()
    with metering(console_for(progress), total, total) as meter:
        for part in source.parts():
            own = list(cases.of(source.tables_of([part])))
            for first in range(0, len(own), CASES_AT_ONCE):
                lines += (judged := judge_cases(own[first : first + CASES_AT_ONCE], chat, panel))
                meter.advance(len(judged), len(judged))
    chat.check_answered()
    judged_copy.parent.mkdir(mode=0o700, exist_ok=True)
    for path in (target, judged_copy):
        write_jsonl(path, lines)
    labels = [label for line in lines for label in line["labels"]]
    missing = {f"missing_{name}": sum(label[name] is None for label in labels) for name in ("verdict", "evidence")}
    return {"claims": len(labels), **missing}


@command
def probes(
    inputs: Inputs, output: Location, *, count: int = 5, progress: bool = False, **options: Any
) -> dict[str, int]:
    """Write a model-labelled probe set from PDFs: up to `count` of each kind from each. It counts their fates."""
    from ...models.embedder import load_embedder
    from ...models.hub import find_model

    settings, reading = load_settings(ChatSettings, options), Settings(generate=True)
    files = [file for file in find_files(names_of(inputs)) if file.format == "pdf"]
    if not files:
        raise UsageError("The input holds no PDF.")
    target = prepare_output(_label_file(output))
    chat = open_chat(settings, target.with_suffix(".replies"))
    embedder = cache(lambda: load_embedder(find_model(reading.embedder)))
    tally: Counter[str] = Counter()
    lines = []
    with metering(console_for(progress), len(files), len(files)) as meter:
        for file in files:
            try:
                [document] = read_documents([file], reading)
                if not isinstance(document, Document):
                    raise Unreadable(document.reason)
                written = list(
                    write_probes(lay_out(document, False), count, chat, lambda t: embedder().embed(t), tally)
                )
            except Unreadable as refusal:
                console_for(progress).print(f"Skipped {file.path}, {refusal}")
                tally["unreadable_files"] += 1
                continue
            about = {"group": file.name, "pdf": os.path.relpath(file.path, target.parent)}
            lines += [{"id": f"{file.name}#{at}", **about, **probe} for at, probe in enumerate(written)]
            meter.advance(1, 1)
    chat.check_answered()
    if tally["unreadable_files"] == len(files):
        raise UsageError("None of the PDFs could be read.")
    write_jsonl(target, lines)
    return {"probes": len(lines), **tally}


def _label_file(output: Location) -> Path:
    """Only an earlier file of model labels may be replaced."""
    path = Path(output).expanduser()
    if path.suffix.lower() != ".jsonl":
        raise UsageError(f"-o {path} must end in .jsonl.")
    if exists(path) and any(b'"labelled_by": "model"' not in line for line in path.read_bytes().splitlines()):
        raise UsageError(f"-o {path} holds something other than model labels. Give another name.")
    return path
