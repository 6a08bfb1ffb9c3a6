"""Gives a run its profile: a shipped one, a cached one, or one that a worker calibrates on the packaged corpus."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.console import Console

from ..calibration.packaged import CORPUS, PRIOR, SHIPPED, load_prior
from ..documents.inputs.records import digest
from ..documents.text.sentences import SEGMENTER_VERSION
from ..errors import UsageError
from ..models.hub import ModelFiles
from ..scoring.profile import REFIT, Linear, Profile, fused, load_profile
from ..store.features import EVIDENCE_RULE
from ..store.files import write_text
from ..tracing.contract import TracePlan

OnWorker = Callable[[Callable[[Any], Any]], Any]
"""Calls a function with a loaded worker."""


def automatic_profile(plan: TracePlan, on_worker: OnWorker, console: Console) -> Profile:
    model = plan.engine.model
    cached = _cache_path(model.revision, plan.engine.dtype, plan.reading.template())
    if profile := next(_profiles_of(model.revision, cached), None):
        return profile
    console.print(f"{model.name} has no profile. Calibrating it once, on the packaged corpus.")
    profile = on_worker(_calibrate_model)
    _keep(cached, profile.to_json())
    return profile


def completed(profile: Profile, verifier: ModelFiles | None, on_worker: OnWorker, console: Console) -> Profile:
    """`profile`, with weights for today's signals and for `verifier`. This needs no reading model."""
    if profile.evidence_rule != EVIDENCE_RULE:
        profile = _with_current_weights(profile)
    if not verifier or verifier.revision in profile.verified:
        return profile
    prior = load_prior()
    own = prior.verifiers.get(verifier.revision) or _verifier_weights(verifier, on_worker, console)
    weights = fused(profile.one_pass, prior.one_pass_share, own)
    return profile.model_copy(update={"verified": profile.verified | {verifier.revision: weights}})


def _with_current_weights(profile: Profile) -> Profile:
    """Its heads are kept, since the trace was made with them."""
    if profile.fitted_sources:
        logging.getLogger(__name__).warning(f"The profile's own weights are out of date and are not used. {REFIT}")
    if shipped := next((one for one in _profiles_of(profile.model_revision) if one.channels == profile.channels), None):
        return shipped
    prior = load_prior()
    weights = {"citations": prior.citations, "one_pass": prior.one_pass, "verified": {}, "fitted_sources": []}
    weights["keeps_unverified"] = False
    steps = [profile.fitted_on[0], "weights and thresholds: the packaged prior"]
    figures = {name: one for name, one in profile.figures.items() if name.startswith("head_")}
    return profile.model_copy(update=weights | {"evidence_rule": EVIDENCE_RULE, "fitted_on": steps, "figures": figures})


def _verifier_weights(verifier: ModelFiles, on_worker: OnWorker, console: Console) -> Linear:
    cached = _cache_path(verifier.revision)
    with suppress(OSError, ValueError):
        return Linear.model_validate_json(cached.read_bytes())
    console.print(f"{verifier.name} has no weights. Calibrating it once, on the packaged corpus.")
    weights = on_worker(_calibrate_verifier)
    _keep(cached, weights.model_dump_json())
    return weights


def _profiles_of(model_revision: str, *cached: Path) -> Iterator[Profile]:
    for path in (*sorted(SHIPPED.glob("*.json")), *cached):
        with suppress(UsageError):
            if (profile := load_profile(path)).model_revision == model_revision:
                yield profile


def _cache_path(*key: str) -> Path:
    recipe = CORPUS.read_text("utf-8"), PRIOR.read_text("utf-8"), f"{EVIDENCE_RULE}.{SEGMENTER_VERSION}"
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "clintrace"
    return folder / f"{digest(*key, *recipe)}.json"


def _keep(path: Path, text: str) -> None:
    with suppress(OSError):  # with a read-only home, the run's own copy still serves every resume
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, text)


def _calibrate_model(worker: Any) -> Profile:
    from ..calibration.unlabelled import calibrate_on_corpus

    return calibrate_on_corpus(worker.tracer)


def _calibrate_verifier(worker: Any) -> Linear:
    from ..calibration.verifiers import calibrate_verifier

    return calibrate_verifier(worker.judge)
