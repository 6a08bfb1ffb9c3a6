"""Traces and verifies an input into a run."""

import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path

import pyarrow as pa
from rich.console import Console

from ..documents.inputs.selection import Selection
from ..documents.text.sentences import SEGMENTER_VERSION
from ..errors import ClinTraceError, showing_cause
from ..paths import exists
from ..scoring.profile import Profile
from ..scoring.stage import score_run
from ..settings import Settings
from ..store.files import write_text
from ..store.manifest import Invocation, Manifest, library_versions
from ..store.parts import find_damage, stored_ids
from ..store.schemas import REJECTED, TABLES
from ..store.writer import RunWriter
from ..tracing.contract import Recording
from .executor import Executor
from .identity import Setup, begin, resume
from .job import TraceJob
from .outdated import outdated_documents
from .plan import Plan, cut_shards
from .progress import metering
from .verify import bring_up_to_date

CPU_SHARD_CHARACTERS = 250_000  # a few minutes of work, which is the most that a kill can lose
GPU_SHARD_CHARACTERS = 4_000_000
SHARDS_PER_WORKER = 4


def trace_run(
    writer: RunWriter,
    selection: Selection,
    settings: Settings,
    executor: Executor,
    console: Console,
) -> tuple[Invocation, Profile | None]:
    """Also gives the profile to score with.

    The input is read twice: to size the work and find its faults before a model is loaded, then to trace it.

    An input with too many rejected rows may add to the run, if it holds all the run's documents unchanged. Otherwise
    it leaves the run as it was.
    """
    started = time.perf_counter()
    invocation = Invocation(
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        inputs=selection.names,
        folder=str(Path.cwd()),
        settings=settings.model_dump(mode="json"),
        versions=library_versions(),
    )
    with showing_cause("open the run and its models"):
        setup = resume(writer.run, settings) if exists(writer.run.manifest_path) else None
    writer.inspect(setup.manifest if setup else None)
    plan = _survey(writer, selection, settings, outdated_documents(writer, setup.manifest) if setup else ())
    invocation.skipped = selection.notices.skipped
    invocation.seconds["plan"] = time.perf_counter() - started
    if setup:
        setup = _reverified(writer, setup, plan, settings, executor, console)
    with showing_cause("start the models"):
        setup = setup or begin(settings, executor, console)
        if plan.wanted:
            executor.start(setup.spec)
    invocation.seconds["start"] = time.perf_counter() - started - invocation.seconds["plan"]
    manifest, earlier = setup.manifest, setup.manifest.model_copy(deep=True)
    is_damaged = writer.broken or any(find_damage(writer.run.path, manifest.parts, TABLES))
    manifest.invocations.append(invocation)
    if plan.wanted or plan.rejections or plan.new_metadata or settings.prune or is_damaged:
        manifest.score = None
    if setup.profile and not exists(writer.run.manifest_path):
        write_text(writer.run.traced_profile_path, setup.profile.to_json())
    writer.save(manifest)
    try:
        writer.create_tables(manifest)
        if plan.wanted:
            plan = _trace_shards(writer, selection, manifest, settings, plan, executor, console)
        _finish(writer, plan, manifest, settings, started)
    except _TooManyRejected:
        writer.take_back(earlier)
        raise
    except BaseException:
        with suppress(OSError):  # on a full disk the manifest stays at "running", which also reads as unfinished
            if not writer.run.manifest.is_finished:
                invocation.status = "stopped"
                writer.save(manifest)
        raise
    _say_counts(invocation, plan, console)
    return invocation, setup.profile


def _reverified(
    writer: RunWriter, setup: Setup, plan: Plan, settings: Settings, executor: Executor, console: Console
) -> Setup:
    """The stored parts are brought up to date before any is added, so that a run never holds two kinds of verdict."""
    spec = setup.spec if plan.wanted else replace(setup.spec, trace=None)
    profile = bring_up_to_date(writer, spec, settings, executor, console)
    was_scored = setup.manifest.score and setup.manifest.is_finished and not writer.broken
    if was_scored and plan.wanted and not writer.run.manifest.score:  # in case the new documents are taken back
        score_run(writer, settings, profile)
    return Setup(spec, writer.run.manifest, profile)


class _TooManyRejected(ClinTraceError):
    def __init__(self, plan: Plan, rows: int, limit: float) -> None:
        super().__init__(
            f"{_above_limit(len(plan.rejections), rows, limit)} The run is as it was. {'; '.join(_reasons(plan))}."
        )


def _survey(writer: RunWriter, selection: Selection, settings: Settings, outdated: Collection[str]) -> Plan:
    """The first reading. It refuses an input that would cost the run documents for no good reason."""
    stored = writer.index()
    plan, lost = Plan(stored, outdated), stored_ids(writer.run.path, writer.broken).difference(stored["doc_id"])
    for document in plan.select(selection.read()):
        lost.discard(document.doc_id)
    plan.only_adds = plan.reused == len(stored) and not plan.new_metadata and not writer.broken
    _guard_stored(plan, plan.rows, settings.max_rejected)
    if (lost := lost - plan.rejected_ids) and not settings.prune:
        raise ClinTraceError(
            f"The run's {', '.join(sorted(writer.broken))} is damaged, and this input lacks {len(lost):,} of its "
            "documents. Add the input that holds them, or give them up by deleting that part from every table."
        )
    return plan


def _guard_stored(plan: Plan, rows: int, limit: float) -> None:
    if not plan.only_adds and len(plan.rejections) > limit * rows:
        raise _TooManyRejected(plan, rows, limit)


def check_rejected(invocation: Invocation, limit: float) -> None:
    if invocation.rejected > limit * invocation.input_rows:
        raise ClinTraceError(
            f"{_above_limit(invocation.rejected, invocation.input_rows, limit)} "
            "The `rejected` table gives each reason; the other rows are kept."
        )


def _above_limit(rejected: int, rows: int, limit: float) -> str:
    return f"{rejected:,} of {rows:,} rows were rejected, above --max-rejected {limit:g}."


def _say_counts(invocation: Invocation, plan: Plan, console: Console) -> None:
    counts = f"{invocation.traced:,} traced, {invocation.reused:,} reused, {invocation.rejected:,} rejected"
    pruned = f" {invocation.pruned:,} documents pruned." if invocation.pruned else ""
    console.print(f"{invocation.input_rows:,} input rows: {counts}.{pruned}")
    for line in _reasons(plan):
        console.print(f"  {line}")


def _reasons(plan: Plan) -> Iterator[str]:
    examples = {one.reason.partition(":")[0]: one for one in reversed(plan.rejections)}
    for kind, count in Counter(one.reason.partition(":")[0] for one in plan.rejections).most_common():
        yield f"{count:,} rejected like {examples[kind].location}, {examples[kind].reason}"


def _trace_shards(
    writer: RunWriter,
    selection: Selection,
    manifest: Manifest,
    settings: Settings,
    survey: Plan,
    executor: Executor,
    console: Console,
) -> Plan:
    started = time.perf_counter()
    invocation = manifest.invocations[-1]
    characters = GPU_SHARD_CHARACTERS if executor.hardware().gpus else CPU_SHARD_CHARACTERS
    if executor.workers > 1:
        characters = min(characters, survey.characters // (executor.workers * SHARDS_PER_WORKER) + 1)
    survey.absent.clear()
    plan = Plan(writer.index(), survey.outdated)
    plan.only_adds = survey.only_adds
    shards = cut_shards(plan.select(selection.read()), settings.shard_size, characters)
    job = TraceJob(Recording.of(manifest.trace))
    seconds: Counter[str] = Counter()
    with metering(console, survey.wanted, survey.characters) as meter:
        for result in executor.run(shards, job, writer.staging, meter):
            if result.documents:
                writer.publish(result.folder, result.documents)
            plan.rejections += result.rejections
            invocation.traced += result.documents
            invocation.prompt_tokens += result.prompt_tokens
            invocation.response_tokens += result.response_tokens
            seconds.update(result.seconds)
            if result.rejections:
                meter.advance(len(result.rejections), 0)
                _guard_stored(plan, survey.rows, settings.max_rejected)
    if plan.rows != survey.rows:
        raise ClinTraceError("The input changed while it was read. Repeat the command to resume.")
    elapsed = time.perf_counter() - started
    invocation.seconds |= {**seconds, "shards": elapsed}
    invocation.tokens_per_second = round((invocation.prompt_tokens + invocation.response_tokens) / elapsed, 1)
    return plan


def _finish(writer: RunWriter, plan: Plan, manifest: Manifest, settings: Settings, started: float) -> None:
    invocation = manifest.invocations[-1]
    invocation.input_rows, invocation.reused, invocation.rejected = plan.rows, plan.reused, len(plan.rejections)
    if plan.rows != invocation.traced + invocation.reused + invocation.rejected:
        raise ClinTraceError("Some input rows were neither traced nor rejected. Repeat the command to resume.")
    _guard_stored(plan, plan.rows, settings.max_rejected)
    pruned = set(plan.absent) if settings.prune and plan.rows else set()
    seconds = invocation.seconds | {"total": time.perf_counter() - started}
    invocation.seconds = {stage: round(spent, 3) for stage, spent in seconds.items()}
    invocation.pruned, invocation.status = len(pruned), "finished"
    rejected = pa.Table.from_pylist(list(map(asdict, plan.rejections)), REJECTED)
    if not (plan.absent.keys() - pruned).intersection(plan.outdated):
        manifest.trace.segmenter_version = SEGMENTER_VERSION
    writer.finish(manifest, rejected, plan.rejected_ids | pruned, plan.new_metadata)
