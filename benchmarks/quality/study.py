"""Measures the default method by five-fold cross-validation; with --write, rebuilds the prior and its profile.

python -m benchmarks.quality.study DATA CACHE [--write]
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import polars as pl
from clintrace_batch.calibration.automatic import PRIOR, SHIPPED

from clintrace_batch.calibration.evaluation.figures import compare_with_labels
from clintrace_batch.calibration.evaluation.labels import LABELLED_CLAIM
from clintrace_batch.calibration.unlabelled import calibrate_on_corpus, calibrate_on_documents, corpus, planted_claims
from clintrace_batch.scoring import verdicts
from clintrace_batch.scoring.methods import Scorer
from clintrace_batch.scoring.profile import Profile
from clintrace_batch.settings import Settings
from clintrace_batch.store.manifest import Scoring

from .data import LABELLED
from .fits import fit_prior, fit_profile
from .tracing import CachedWorker, TracedSet, rows_of, trace_set

FOLDS = 5
FITTED = (*LABELLED, "planted_mts_fit", "planted_aci_fit")
REPORTED = (*LABELLED, "planted_mts_test", "planted_aci_test")
FOLD = pl.col("source_hash").str.head(6).str.to_integer(base=16) % FOLDS
PAPER = Scoring(method="clintrace", tau=0.1, tau_image=1, aggregate="mean", channel="mass", threshold=0)
SHOWN = ("auroc", "text_f1", "recall", "false_flag_rate", "calibration_error")
FITTED_ON = (
    "weights: the labels of RAGTruth, WiCE, SourceSum and MTS-Dialog's annotators, and planted errors in MTS-Dialog "
    "and ACI-Bench; thresholds: those planted errors"
)


def sentences(traced: TracedSet, profile: Profile | None, verify: bool = False) -> pl.LazyFrame:
    scoring = Scoring(method="calibrated", threshold=profile.probe(verify).threshold) if profile else PAPER
    return verdicts.abstain(Scorer(traced.table, profile, verify).sentences(scoring), scoring.threshold)


def figures_of(traced: TracedSet, scored: pl.LazyFrame, development: bool = False) -> dict:
    claims = traced.claims.filter(is_development=development).select(*LABELLED_CLAIM)
    return compare_with_labels(claims, lambda name: scored if name == "sentences" else traced.table(name), True)


def show(figures: dict) -> str:
    known = [(key, figures[key], figures["intervals"][key]) for key in SHOWN if figures.get(key) is not None]
    return "  ".join(f"{key} {value:.3f} [{low:.3f}, {high:.3f}]" for key, value, (low, high) in known)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    worker = CachedWorker(Settings(dtype="float32"), arguments.cache)
    unlabelled, verifier = calibrate_on_corpus(worker), worker.verifier
    _, corpus_claims = planted_claims(worker, corpus(), unlabelled.cite_heads)
    sets = {}
    for name in dict.fromkeys(FITTED + REPORTED):
        worker.verifier = None if name.startswith("sourcesum") else verifier
        sets[name] = trace_set(worker, name, rows_of(arguments.data, name), unlabelled.cite_heads)
    worker.verifier = verifier
    claims = pl.concat(sets[name].claims for name in FITTED)

    held_out = defaultdict(list)
    for fold in range(FOLDS):
        training = claims.filter(fold != FOLD)
        prior = fit_prior(training, corpus_claims)
        profiles = {"shipped": fit_profile(training, unlabelled, prior)}
        profiles["no labels"] = calibrate_on_documents(worker, corpus(), "the packaged corpus", prior=prior)
        for name in REPORTED:
            ids = sets[name].table("documents").filter(fold == FOLD).select("doc_id")
            for kind, profile in profiles.items():
                for verify in (False,) if name.startswith("sourcesum") else (True, False):
                    scored = sentences(sets[name], profile, verify).join(ids, on="doc_id", how="semi")
                    held_out[name, f"{kind}{'' if verify else ', --no-verify'}"].append(scored.collect())

    summary = {}
    for name in REPORTED:
        paper = figures_of(sets[name], sentences(sets[name], None).collect().lazy())
        print(f"\n{name}: {paper['claims']} claims, {paper['unfaithful']} unfaithful, {paper['sources']} sources")
        for kind in [kind for own, kind in held_out if own == name]:
            figures = figures_of(sets[name], pl.concat(held_out[name, kind]).lazy())
            print(
                f"  {kind}: {show(figures)}  "
                + "".join(f"{k} {v['flagged']:.2f}, " for k, v in figures["planted"].items())
            )
            if name == "mts_correlation":
                print(f"    per response: {show(figures['response'])}")
            if kind.startswith("shipped"):
                summary[f"{name}{kind.removeprefix('shipped')}"] = show(figures)
        for kind, figures in {"clintrace": paper, **paper["baselines"]}.items():
            print(f"  {kind}: {show({k: v for k, v in figures.items() if k in ('auroc', 'text_f1', 'intervals')})}")

    if arguments.write:
        prior = fit_prior(claims, corpus_claims)
        PRIOR.write_text(json.dumps(prior.model_dump(), indent=1) + "\n")
        profile = fit_profile(claims, unlabelled, prior)
        profile.fitted_on = [unlabelled.fitted_on[0], FITTED_ON]
        profile.figures = {"head_scores": unlabelled.figures["head_scores"], "cross_validated": summary}
        (SHIPPED / f"{Path(profile.model).name}.json").write_text(profile.to_json())


if __name__ == "__main__":
    main()
