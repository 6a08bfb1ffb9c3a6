"""Resolves what a run is traced and verified with, and holds a resumed run to its trace."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from rich.console import Console

from ..channels import resolve_head_sets
from ..documents.text.sentences import SEGMENTER_VERSION
from ..models.contract import EnginePlan
from ..models.hub import ModelFiles, find_model
from ..scoring.profile import Profile, load_profile
from ..scoring.stage import check_scorable
from ..settings import Settings, TraceSettings, VerifySettings
from ..store.features import EVIDENCE_RULE
from ..store.manifest import Manifest, TraceIdentity, VerifyIdentity
from ..store.run import Run
from ..tracing.contract import TracePlan
from .executor import Executor
from .job import WorkerSpec
from .profiles import automatic_profile, completed

MEASURED_IN_INT8 = {"dee715dc73f212680cb39a16"}  # SmolLM2-135M-Instruct
"""Models differ in what int8 costs them, so `auto` picks it for these alone. Never to generate: it changes the text."""


@dataclass(frozen=True)
class Setup:
    spec: WorkerSpec
    manifest: Manifest
    profile: Profile | None = None


def resume(run: Run, settings: Settings) -> Setup:
    """Names are compared before any model is looked for, so that a wrong call downloads nothing."""
    manifest = run.manifest
    stored = manifest.trace
    stored.check_unchanged(_named_settings(settings) | ({} if settings.dtype == "auto" else {"dtype": settings.dtype}))
    check_scorable(stored, settings.model_copy(update={"method": settings.method or "calibrated"}))
    # The paper's method reads no verdict, so it leaves the run's verifier as it is.
    is_left_alone = settings.method == "clintrace" and settings.verify
    verifier = manifest.verify.verifier if is_left_alone else chosen_verifier(settings, stored.is_calibrated)
    spec = worker_spec(settings.model_copy(update={"dtype": stored.dtype}), verifier, manifest.commits)
    assert spec.trace
    stored.check_unchanged({"model_revision": spec.trace.engine.model.revision})
    return Setup(spec, manifest)


def begin(settings: Settings, executor: Executor, console: Console) -> Setup:
    is_calibrated = settings.method != "clintrace"
    profile = load_profile(settings.profile) if is_calibrated and settings.profile else None
    spec = worker_spec(with_dtype(settings, executor, console), chosen_verifier(settings, is_calibrated), {})
    assert spec.trace
    engine = spec.trace.engine
    if profile:
        profile.check_model(engine.model.revision)
    executor.start(spec)
    if is_calibrated:
        profile = profile or automatic_profile(spec.trace, executor.call, console)
        profile = completed(profile, spec.verifier, executor.call, console)
    channels = profile.channels if profile else {}
    if settings.head_sets:
        shape = executor.call(attrgetter("tracer.engine.layers", "tracer.engine.heads"))
        channels |= resolve_head_sets(settings.head_sets, *shape)
    versions = {"model_revision": engine.model.revision, "segmenter_version": SEGMENTER_VERSION, "dtype": engine.dtype}
    manifest = Manifest(
        trace=TraceIdentity.model_validate(_named_settings(settings) | versions | {"head_channels": channels}),
        verify=verify_identity(spec.verifier),
        commits=commits_of(engine.model, spec.verifier),
        profile_hash=profile.hash if profile else None,
    )
    return Setup(spec, manifest, profile)


def with_dtype(settings: Settings, executor: Executor, console: Console) -> Settings:
    hardware = executor.hardware()
    if hardware.notice:
        console.print(hardware.notice)
    if settings.dtype != "auto":
        return settings
    fast = None if settings.method in ("clintrace", "multattn") else hardware.fast_dtype  # the papers' stay exact
    if fast == "int8" and (settings.generate or find_model(settings.model).revision not in MEASURED_IN_INT8):
        fast = None
    return settings.model_copy(update={"dtype": fast or hardware.dtype})


def chosen_verifier(settings: VerifySettings, is_calibrated: bool = True) -> str | None:
    return settings.verifier if is_calibrated and settings.verify else None


def worker_spec(settings: Settings, verifier: str | None, commits: dict[str, str]) -> WorkerSpec:
    """`settings.dtype` is resolved. `commits` pins the models that the run has used before."""
    model = find_model(settings.model, commits.get(settings.model))
    kind = "torch" if settings.workers_per_gpu > 1 else settings.engine
    engine = EnginePlan(model, settings.dtype, kind, settings.tensor_parallel, verifier is not None)
    reading = TraceSettings.model_validate(settings.model_dump(include=set(TraceSettings.model_fields)))
    return WorkerSpec(TracePlan(engine, reading), find_verifier(verifier, commits))


def find_verifier(name: str | None, commits: dict[str, str]) -> ModelFiles | None:
    return find_model(name, commits.get(name)) if name else None


def verify_identity(verifier: ModelFiles | None) -> VerifyIdentity:
    names = (verifier.name, verifier.revision) if verifier else (None, None)
    return VerifyIdentity(verifier=names[0], verifier_revision=names[1], evidence_rule=EVIDENCE_RULE)


def commits_of(*models: ModelFiles | None) -> dict[str, str]:
    return {files.name: files.commit for files in models if files and files.commit}


def _named_settings(settings: Settings) -> dict[str, Any]:
    """A setting that cannot affect the trace is left out, so that it cannot stop a resume."""
    named = settings.model_dump(include=TraceSettings.model_fields.keys() - {"dtype"})
    return named if settings.generate else named | {"max_new_tokens": None}
