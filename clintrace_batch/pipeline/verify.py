"""The verify stage of a whole stored run."""

import logging
from collections.abc import Callable
from typing import Any

import polars as pl
from rich.console import Console

from ..documents.inputs.records import digest
from ..errors import ClinTraceError, UsageError, showing_cause
from ..paths import exists
from ..scoring.profile import Profile, load_profile
from ..scoring.stage import check_profile, check_scorable, score_run
from ..settings import ReverifySettings, ScoreSettings
from ..store.manifest import Manifest
from ..store.migrations import FORMAT_1_VERIFIER
from ..store.run import Run, scan
from ..store.writer import RunWriter
from .executor import Executor
from .identity import chosen_verifier, commits_of, find_verifier, verify_identity
from .job import StoredPart, WorkerSpec, verify_job
from .profiles import completed
from .progress import metering


def verify_run(
    writer: RunWriter, settings: ReverifySettings, like: Run | None, executor: Executor, console: Console
) -> None:
    """Verify and score a finished run."""
    manifest = writer.run.finished_manifest()
    if manifest.trace.is_calibrated and not exists(writer.run.traced_profile_path):
        raise UsageError(f"{writer.run.path} has no profile.json. If it is a baseline, verify its original.")
    defaults = _settings_like(like) if like else _own_settings(manifest)
    given = settings.model_dump(exclude_unset=True)
    if given.keys() & {"threshold", "coverage"}:
        defaults |= {"threshold": None, "coverage": None}
    settings = ReverifySettings.model_validate(defaults | given)
    check_scorable(manifest.trace, settings)
    with showing_cause("find the verifier"):
        verifier = find_verifier(chosen_verifier(settings, manifest.trace.is_calibrated), manifest.commits)
    writer.inspect(manifest)
    score_run(writer, settings, bring_up_to_date(writer, WorkerSpec(None, verifier), settings, executor, console))


def _own_settings(manifest: Manifest) -> dict[str, Any]:
    """The method and the verifier that were chosen for the run."""
    verifier = manifest.verify.verifier
    is_chosen = verifier and (manifest.verify.evidence_rule, verifier) != (1, FORMAT_1_VERIFIER)
    method = manifest.score.method if manifest.score else manifest.invocations[-1].settings.get("method")
    return {"method": method} | ({"verifier": verifier} if is_chosen else {})


def _settings_like(run: Run) -> dict[str, Any]:
    manifest = run.finished_manifest(scored=True)
    assert manifest.score
    named = manifest.score.model_dump(include=set(ScoreSettings.model_fields), exclude_none=True)
    if manifest.score.coverage is not None:
        named.pop("threshold", None)
    if manifest.score.profile_hash:
        named["profile"] = run.scored_profile_path
    return named | ({"verifier": manifest.verify.verifier} if manifest.verify.verifier else {"verify": False})


def bring_up_to_date(
    writer: RunWriter, spec: WorkerSpec, settings: ScoreSettings, executor: Executor, console: Console
) -> Profile | None:
    """Verify the stored parts again, unless today's rules and this verifier made them. Gives the profile to use.

    Finished parts wait in a hidden folder, and one commit puts them all in place. Until then the run is as it was.
    """

    def on_worker(function: Callable[[Any], Any]) -> Any:
        with showing_cause("start the models"):
            executor.start(spec)
        return executor.call(function)

    run, manifest, wanted = writer.run, writer.run.manifest, verify_identity(spec.verifier)
    own = given = None
    if manifest.trace.is_calibrated:
        stored = load_profile(run.traced_profile_path)
        named = load_profile(settings.profile) if settings.profile and settings.method != "clintrace" else stored
        check_profile(named, manifest.trace)
        own = completed(stored, spec.verifier, on_worker, console)
        given = own if named == stored else completed(named, spec.verifier, on_worker, console)
    if manifest.verify != wanted:
        if manifest.verify.evidence_rule != wanted.evidence_rule:
            logging.getLogger(__name__).warning(
                f"Upgrading {run.path} to the current rules for claims and evidence. Its review labels are kept."
            )
        changes = {"verify": wanted, "score": None, "commits": manifest.commits | commits_of(spec.verifier)}
        manifest = manifest.model_copy(update=changes | {"profile_hash": own.hash if own else None})
        _verify_parts(writer, manifest, spec, executor, console)
        writer.finish_verifying(manifest, own.to_json() if own else None)
    return given


def _verify_parts(
    writer: RunWriter, manifest: Manifest, spec: WorkerSpec, executor: Executor, console: Console
) -> None:
    # Any later invocation may have changed the parts, so what was verified before it is not resumed.
    waiting = writer.begin_verifying(digest(manifest.verify.model_dump_json(), str(len(manifest.invocations))))
    if not waiting:
        return
    size = (pl.col("source").str.len_chars() + pl.col("response").str.len_chars()).sum()
    sizes = [scan([writer.run.part("documents", name)]).select(pl.len(), size).collect().row(0) for name in waiting]
    parts = [StoredPart(writer.run.path.resolve(), name, own) for name, (_, own) in zip(waiting, sizes, strict=True)]
    with showing_cause("start the models"):
        executor.start(spec)
    documents, characters = map(sum, zip(*sizes, strict=True))
    with metering(console, documents, characters) as meter:
        for result in executor.run(([part] for part in parts), verify_job, writer.staging, meter):
            if result.rejections:
                raise ClinTraceError(f"Verifying {result.rejections[0].location} keeps killing its worker.")
            if result.part:
                writer.keep_verified(result.folder, result.part)
    console.print(f"{documents:,} documents verified again, from their stored trace.")
