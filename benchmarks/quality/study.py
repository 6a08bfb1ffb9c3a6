"""Measures the default method by five-fold cross-validation; with --write, rebuilds its head, prior and profile.

python -m benchmarks.quality.study DATA CACHE [--write]
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import polars as pl
from safetensors.torch import save_file

from clintrace_batch.calibration.evaluation.figures import compare_with_labels
from clintrace_batch.calibration.evaluation.labels import LABELLED_CLAIM
from clintrace_batch.calibration.packaged import PRIOR, SHIPPED, corpus
from clintrace_batch.calibration.unlabelled import planted_claims
from clintrace_batch.models import support_head
from clintrace_batch.models.hub import find_model
from clintrace_batch.scoring import verdicts
from clintrace_batch.scoring.methods import Scorer
from clintrace_batch.scoring.profile import Profile, load_profile
from clintrace_batch.settings import Settings
from clintrace_batch.store.manifest import Scoring

from .caches import CachedStates
from .fits import SHARES, fit_all
from .tracing import CachedTracer, TracedSet, rows_of, trace_set
from .verifying import FOLD, FOLDS, verify_out_of_fold

CITED = ("sourcesum_cnn_reference", "sourcesum_xsum_reference", "wice")
"""Their citations are measured without the verifier."""
NEVER_FITTED = (
    "primock_notes",
    "written_unseen",
    "written_stays",
    "written_padded",
    "written_histories",
    "written_handovers",
    "written_results",
    "written_details",
    "planted_aci_test",
    "planted_mts_test",
)
DESIGNED_ON = (
    "written_records",
    "written_consultations",
    "planted_aci_fit",
    "planted_mts_fit",
    "generated_stays",
    "generated_stock",
    "generated_answers",
    "generated_states",
)
PAPER = Scoring(method="clintrace", tau=0.1, tau_image=1, aggregate="mean", channel="mass", threshold=0)
SHOWN = ("auroc", "text_f1", "recall", "false_flag_rate")
FITTED_ON = (
    "weights: the labels of RAGTruth, DiaSumFact, ExpertQA, Citation-Integrity and SourceSum's annotators, "
    "planted errors in MTS-Dialog and ACI-Bench, model-labelled notes and generated ones; "
    "thresholds: the planted errors and the notes"
)


def sentences(traced: TracedSet, profile: Profile | None, verifier: str | None = None) -> pl.LazyFrame:
    scoring = Scoring(method="calibrated", threshold=profile.groundedness(verifier).threshold) if profile else PAPER
    return verdicts.abstain(Scorer(traced.table, profile, verifier).sentences(scoring), scoring.threshold)


def figures_of(name: str, traced: TracedSet, scored: pl.LazyFrame, development: bool = False) -> dict:
    """Of the sources that no choice was made on; or, with `development`, of the others."""
    claims = traced.labels if name in CITED else traced.labels.filter("is_sampled")
    if name not in NEVER_FITTED + DESIGNED_ON:
        claims = claims.filter(is_development=development)
    table = lambda own: scored if own == "sentences" else traced.table(own)  # noqa: E731
    return compare_with_labels(claims.select(*LABELLED_CLAIM), table, True)


def show(figures: dict) -> str:
    known = [(key, figures[key], figures["intervals"][key]) for key in SHOWN if figures.get(key) is not None]
    return "  ".join(f"{key} {value:.3f} [{low:.3f}, {high:.3f}]" for key, value, (low, high) in known)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--development", action="store_true", help="Show the design sources alone, to compare designs.")
    arguments = parser.parse_args()
    tracer, verifier = CachedTracer(arguments.cache), find_model(Settings().verifier)
    path = SHIPPED / f"{Path(Settings().model).name}.json"
    unlabelled = load_profile(path)  # for its heads, which stay as they are
    _, corpus_claims = planted_claims(tracer, corpus(), unlabelled.cite_heads)
    names = (*SHARES, *CITED, *(() if arguments.development else NEVER_FITTED))
    sets = {name: trace_set(tracer, name, rows_of(arguments.data, name), unlabelled.cite_heads) for name in names}
    judged = {name: one for name, one in sets.items() if name not in CITED}
    head = verify_out_of_fold(judged, CachedStates(verifier, arguments.cache))
    claims = pl.concat(one.claims() for one in sets.values())
    prior, profile = fit_all(claims, corpus_claims, unlabelled, verifier.revision)
    by_fold = [
        fit_all(claims.filter(fold != FOLD), corpus_claims, unlabelled, verifier.revision)[1] for fold in range(FOLDS)
    ]

    summary = {}
    for name, traced in sets.items():
        scored = _held_out(
            traced, [profile] if name in NEVER_FITTED else by_fold, None if name in CITED else verifier.revision
        )
        scored["clintrace"] = sentences(traced, None).collect()
        for mode, rows in scored.items():
            figures = figures_of(name, traced, rows.lazy(), arguments.development)
            if mode == next(iter(scored)):
                _say_about(name, figures)
                summary[name] = show(figures)
            print(f"  {mode}: {show(figures)}")
        next(iter(scored.values())).write_parquet(arguments.cache / f"{name}.parquet")

    if arguments.write:
        support_head.FOLDER.mkdir(exist_ok=True)
        save_file(
            {name: one.half() for name, one in head.state_dict().items()},
            support_head.FOLDER / f"{verifier.revision}.safetensors",
        )
        PRIOR.write_text(json.dumps(prior.model_dump(), indent=1) + "\n")
        profile.fitted_on = [unlabelled.fitted_on[0], FITTED_ON]
        profile.figures = {"head_scores": unlabelled.figures["head_scores"], "held_out": summary}
        path.write_text(profile.to_json())


def _say_about(name: str, figures: dict) -> None:
    print(f"\n{name}: {figures['claims']} claims, {figures['unfaithful']} unfaithful, {figures['sources']} sources")
    print(
        "  " + ", ".join(f"{kind} {own['flagged']:.2f} of {own['errors']}" for kind, own in figures["planted"].items())
    )
    for baseline in ("word_overlap", "tfidf"):
        print(f"  {baseline}: {show(figures['baselines'][baseline])}")


def _held_out(traced: TracedSet, profiles: list[Profile], verifier: str | None) -> dict[str, pl.DataFrame]:
    """The scored sentences by mode. With a profile for each fold, a document is scored by its own fold's."""
    parts = defaultdict(list)
    for fold, profile in enumerate(profiles):
        ids = traced.table("documents").filter((fold == FOLD) | (len(profiles) == 1)).select("doc_id")
        for mode, own in (({"default": verifier} if verifier else {}) | {"--no-verify": None}).items():
            parts[mode].append(sentences(traced, profile, own).join(ids, on="doc_id", how="semi").collect())
    return {mode: pl.concat(own) for mode, own in parts.items()}


if __name__ == "__main__":
    main()
