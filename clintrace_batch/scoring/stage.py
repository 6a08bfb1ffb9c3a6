"""Scores a run a few parts at a time, so that memory does not grow with the run."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import polars as pl
import pyarrow.parquet as pq

from ..channels import CITE, MASS
from ..errors import UsageError
from ..profiles.profile import Profile, load_profile
from ..settings import ScoreSettings
from ..store.files import write_parquet, write_text
from ..store.manifest import Scoring, TraceIdentity
from ..store.parts import part_sizes
from ..store.run import Run, Tables, scan
from ..store.schemas import SCORED, TABLES
from ..store.writer import RunWriter
from . import verdicts
from .methods import Scorer

DEFAULT_COVERAGE = 0.8
BATCH_BYTES, POOLING_BATCH_BYTES = 48 << 20, 8 << 20


def score_run(writer: RunWriter, settings: ScoreSettings) -> None:
    trace = writer.run.finished_manifest().trace
    scoring, profile = resolve(writer.run, trace, settings)
    write_scores(writer, scoring, lambda table: Scorer(table, profile, trace.verify).sentences(scoring), profile)


def write_scores(
    writer: RunWriter, scoring: Scoring, sentences_of: Callable[[Tables], pl.LazyFrame], profile: Profile | None = None
) -> None:
    """Replace the scored tables. `sentences_of` gives `verdicts.sentence_rows` for the tables of a few parts."""
    started = time.perf_counter()
    run = writer.run
    manifest = run.finished_manifest()
    folders = {name: writer.stage_table(name, schema) for name, schema in SCORED.items()}
    drafts: dict[Path, Tables] = {}
    for index, names in enumerate(_batches(run, POOLING_BATCH_BYTES if scoring.method == "multattn" else BATCH_BYTES)):
        draft = writer.staging / f"part-{index:08d}.parquet"
        drafts[draft] = partial(scan_parts, run, names)
        sentences_of(drafts[draft]).collect().write_parquet(draft, compression="lz4")
    if scoring.coverage is not None and drafts:
        scores = scan(list(drafts)).filter("is_claim").select("groundedness").drop_nulls().collect()
        scoring.threshold = verdicts.threshold_for_coverage(scores.to_series().to_numpy(), scoring.coverage)
    for draft, table in drafts.items():
        sentences = verdicts.abstain(scan([draft]), scoring.threshold).collect().lazy()
        frames = (
            sentences,
            verdicts.responses(sentences, table("documents")),
            verdicts.omissions(sentences, table("units")),
        )
        for (name, schema), frame in zip(SCORED.items(), pl.collect_all(frames), strict=True):
            write_parquet(frame.select(schema.names).to_arrow().cast(schema), folders[name] / draft.name)
        draft.unlink()
    if profile:
        write_text(folders["sentences"] / run.scored_profile_path.name, profile.to_json())
    writer.save(manifest.model_copy(update={"score": None}))
    writer.clear_report()
    for name, folder in folders.items():
        writer.replace_table(name, folder)
    parts = (manifest.parts or part_sizes(run.path, TABLES)) | part_sizes(run.path, SCORED)
    scoring.seconds = round(time.perf_counter() - started, 3)
    writer.save(manifest.model_copy(update={"score": scoring, "parts": parts}))


def resolve(run: Run, trace: TraceIdentity, settings: ScoreSettings) -> tuple[Scoring, Profile | None]:
    """Fill in the defaults, and refuse a method or profile that the trace cannot serve."""
    is_calibrated = CITE in trace.head_channels
    method = settings.method or ("calibrated" if is_calibrated or settings.profile else "clintrace")
    scoring = Scoring(method=method, threshold=settings.threshold, coverage=settings.coverage)
    if method == "clintrace":
        if settings.channel not in (channels := (MASS, *trace.head_channels)):
            raise UsageError(f"--channel {settings.channel} was not traced. This run holds {', '.join(channels)}.")
        scoring.tau, scoring.tau_image = settings.tau, settings.tau_image
        scoring.aggregate, scoring.channel = settings.aggregate, settings.channel
        if settings.threshold is None and settings.coverage is None:
            scoring.coverage = DEFAULT_COVERAGE
        return scoring, None
    if not is_calibrated:
        raise UsageError(
            f"This run was traced for --method clintrace and lacks the head channels that --method {method} needs. "
            "Repeat --method clintrace, or trace into a new -o."
        )
    profile = load_profile(settings.profile or run.traced_profile_path)
    profile.check_fits(trace.model_revision, trace.evidence_rule, trace.verifier_revision)
    if any(heads != trace.head_channels.get(name) for name, heads in profile.channels.items()):
        raise UsageError(
            "The profile cites from other head channels than this run traced. Trace with it into a new -o."
        )
    scoring.profile_hash = profile.hash
    if settings.threshold is None and settings.coverage is None:
        scoring.threshold = profile.probe(trace.verify).threshold
    return scoring, profile


def scan_parts(run: Run, parts: list[str], table: str) -> pl.LazyFrame:
    return scan([run.part(table, name) for name in parts])


def _attention_bytes(path: Path) -> int:
    """At least a byte for each value: the nulls of unread units take no room in the file, but they do in memory."""
    footer = pq.read_metadata(path)
    groups = map(footer.row_group, range(footer.num_row_groups))
    values = sum(group.column(column).num_values for group in groups for column in range(footer.num_columns))
    return max(path.stat().st_size, values)


def _batches(run: Run, most_bytes: int) -> Iterator[list[str]]:
    parts: list[str] = []
    size = 0
    for name in run.parts():
        parts.append(name)
        size += run.part("signals", name).stat().st_size + _attention_bytes(run.part("attention", name))
        if size >= most_bytes:
            yield parts
            parts, size = [], 0
    if parts:
        yield parts
