"""Scores a run a few parts at a time, so that memory does not grow with the run."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import polars as pl
import pyarrow.parquet as pq

from ..channels import MASS
from ..errors import UsageError
from ..settings import ScoreSettings
from ..store.files import write_parquet, write_text
from ..store.manifest import Manifest, Scoring, TraceIdentity
from ..store.parts import part_sizes
from ..store.run import Run, Tables, scan
from ..store.schemas import SCORED, TABLES
from ..store.writer import RunWriter
from . import verdicts
from .methods import Scorer
from .profile import REFIT, Profile, load_profile

DEFAULT_COVERAGE = 0.8
BATCH_BYTES, POOLING_BATCH_BYTES = 48 << 20, 8 << 20
BATCHES_AT_ONCE = 2  # compressing one takes a single core


def score_run(writer: RunWriter, settings: ScoreSettings, profile: Profile | None = None) -> None:
    """A `profile` takes the place of the one that `settings` names."""
    verifier = writer.run.finished_manifest().verify.verifier_revision
    scoring, profile = resolve(writer.run, settings, profile)
    write_scores(writer, scoring, lambda table: Scorer(table, profile, verifier).sentences(scoring), profile)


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
        drafts[draft] = run.tables_of(names)
        sentences_of(drafts[draft]).collect().write_parquet(draft, compression="lz4")
    if scoring.coverage is not None and drafts:
        scoring.threshold = verdicts.cut_for_coverage(scan(list(drafts)), scoring.coverage)
    with ThreadPoolExecutor(BATCHES_AT_ONCE) as pool:
        list(pool.map(partial(_write_batch, folders, scoring.threshold), drafts, drafts.values()))
    if profile:
        write_text(folders["sentences"] / run.scored_profile_path.name, profile.to_json())
    writer.save(manifest.model_copy(update={"score": None}))
    writer.clear_report()
    for name, folder in folders.items():
        writer.replace_table(name, folder)
    parts = (manifest.parts or part_sizes(run.path, TABLES)) | part_sizes(run.path, SCORED)
    scoring.seconds = round(time.perf_counter() - started, 3)
    writer.save(manifest.model_copy(update={"score": scoring, "parts": parts}))


def _write_batch(folders: dict[str, Path], threshold: float | None, draft: Path, table: Tables) -> None:
    sentences = verdicts.abstain(scan([draft]), threshold).collect().lazy()
    omissions = verdicts.omissions(sentences, table("units"), table("documents")).collect().lazy()
    responses = verdicts.responses(sentences, table("documents"))
    frames = sentences, verdicts.with_completeness(responses, omissions, table("documents")), omissions
    for (name, schema), frame in zip(SCORED.items(), pl.collect_all(frames), strict=True):
        write_parquet(frame.select(schema.names).to_arrow().cast(schema), folders[name] / draft.name)
    draft.unlink()


def resolve(run: Run, settings: ScoreSettings, profile: Profile | None = None) -> tuple[Scoring, Profile | None]:
    """Fill in the defaults, and refuse a method or profile that the run cannot serve."""
    manifest = run.manifest
    if check_scorable(manifest.trace, settings) == "clintrace":
        return scoring_for(manifest, settings, None), None
    profile = profile or load_profile(settings.profile or run.traced_profile_path)
    check_profile(profile, manifest.trace)
    if profile.evidence_rule < manifest.verify.evidence_rule:
        raise UsageError(f"The profile's weights are for earlier rules than this run's. {REFIT}")
    if profile.evidence_rule > manifest.verify.evidence_rule:
        raise UsageError(f"The profile is for later rules than this run's. Upgrade it: clintrace verify {run.path}")
    return scoring_for(manifest, settings, profile), profile


def scoring_for(manifest: Manifest, settings: ScoreSettings, profile: Profile | None) -> Scoring:
    method = check_scorable(manifest.trace, settings)
    scoring = Scoring(method=method, threshold=settings.threshold, coverage=settings.coverage)
    has_default_cut = settings.threshold is None and settings.coverage is None
    if method == "clintrace":
        scoring.tau, scoring.tau_image = settings.tau, settings.tau_image
        scoring.aggregate, scoring.channel = settings.aggregate, settings.channel
        if has_default_cut:
            scoring.coverage = DEFAULT_COVERAGE
        return scoring
    assert profile
    threshold = profile.groundedness(manifest.verify.verifier_revision).threshold
    scoring.profile_hash = profile.hash
    if has_default_cut:
        scoring.threshold = threshold
    return scoring


def check_scorable(trace: TraceIdentity, settings: ScoreSettings) -> str:
    """The method that `settings` mean for this trace, if the trace can serve it."""
    method = settings.method or ("calibrated" if trace.is_calibrated or settings.profile else "clintrace")
    if method == "clintrace" and settings.channel not in (channels := (MASS, *trace.head_channels)):
        raise UsageError(f"--channel {settings.channel} was not traced. This run holds {', '.join(channels)}.")
    if method != "clintrace" and not trace.is_calibrated:
        raise UsageError(
            f"This run was traced for --method clintrace and lacks the head channels that --method {method} needs. "
            "Repeat --method clintrace, or trace into a new -o."
        )
    return method


def check_profile(profile: Profile, trace: TraceIdentity) -> None:
    profile.check_model(trace.model_revision)
    if any(heads != trace.head_channels.get(name) for name, heads in profile.channels.items()):
        raise UsageError(
            "The profile cites from other head channels than this run traced. Trace with it into a new -o."
        )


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
