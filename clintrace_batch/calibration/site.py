"""Adapts a profile to a site's labels, from stored signals, and measures whether that helped."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl
from scipy.optimize import minimize_scalar

from ..errors import UsageError
from ..scoring.pooling import SENTENCE
from ..scoring.profile import Linear, Profile
from ..store.run import Tables
from .evaluation import metrics
from .evaluation.labels import LabelledDocument, match_labels
from .fitting import FOLDS, Examples, choose_threshold, claim_examples, fit_best, fit_citations, folds, summed_f1
from .modalities import fit_image_citations, fit_image_support, sweep_thresholds

LEAST_OF_EACH = 5
LEAST_WITH_EVIDENCE = 30
PENALTIES = [(1e4, None), (30.0, 3000.0), (10.0, 300.0), (3.0, 30.0)]
"""From moving the intercept alone to refitting nearly everything."""
CITATION_RIDGE = 10.0


def labelled_claims(table: Tables, labelled: Sequence[LabelledDocument]) -> pl.DataFrame:
    """Signal rows joined with their labels."""
    claims = match_labels(labelled, table).claims
    return claims.lazy().join(table("signals"), on=SENTENCE, maintain_order="left").collect()


def adapt(profile: Profile, table: Tables, labelled: Sequence[LabelledDocument], verifier: str | None) -> Profile:
    """Weights change only if they did better on held-out sources, as `figures["site"]` says."""
    claims = labelled_claims(table, labelled).filter(~pl.col("source_hash").is_in(profile.fitted_sources))
    current = profile.groundedness(verifier)
    # Fitted to what only an image supports, the text's weights would learn to pass what no text supports.
    examples = claim_examples(claims.filter(pl.col("gold_images").list.len().fill_null(0) == 0), list(current.weights))
    cited = claims.filter(pl.col("gold").list.len() > 0, pl.col("candidates").is_not_null())
    changes: dict[str, Any] = {}
    figures = {}
    if min(examples.target.sum(), (~examples.target).sum()) >= LEAST_OF_EACH and len(set(examples.group)) >= FOLDS:
        adapted, figures["groundedness"] = _adapt_groundedness(current, examples)
        changes |= {"verified": profile.verified | {verifier: adapted}} if verifier else {"one_pass": adapted}
    if len(cited) >= LEAST_WITH_EVIDENCE and cited["group"].n_unique() >= FOLDS:
        changes["citations"], figures["citations"] = _adapt_citations(profile.citations, cited)
    if claims["gold_images"].list.len().sum() >= LEAST_WITH_EVIDENCE and profile.image_heads:
        changes["image_citations"] = fit_image_citations(table, claims)
        changes["image_support"], support = fit_image_support(claims)
        profile = profile.model_copy(update={"figures": profile.figures | {"image_check": support}})
    if "citations" in figures or "image_citations" in changes:
        changes["multattn"] = sweep_thresholds(table, claims, profile.cross_channel, profile.multattn)
    if not changes:
        raise UsageError(
            f"Too few labels match: adapting needs {LEAST_OF_EACH} faithful and {LEAST_OF_EACH} unfaithful claims, or "
            f"{LEAST_WITH_EVIDENCE} with evidence, from {FOLDS} sources that have not fitted this profile. Found "
            f"{examples.target.sum()}, {(~examples.target).sum()} and {len(cited)}, from {claims['group'].n_unique()}."
        )
    if "multattn" in changes or any(own["helped"] for own in figures.values()):
        by = "model-labelled" if labelled[0].labelled_by == "model" else f"labelled ({labelled[0].labelled_by})"
        changes["fitted_on"] = [*profile.fitted_on, f"adapted on {len(claims)} {by} claims"]
        changes["fitted_sources"] = sorted({*profile.fitted_sources, *claims["source_hash"]})
    return profile.model_copy(update=changes | {"figures": profile.figures | {"site": figures}})


def _adapt_groundedness(model: Linear, examples: Examples) -> tuple[Linear, dict[str, Any]]:
    """Refit the weights if that ranks held-out claims no worse. Otherwise move the intercept alone."""
    logits = examples.logits(model)
    refitted, shifted = np.zeros((2, len(logits)))
    for test in folds(examples.group):  # the penalties are chosen again inside each fold
        refitted[test] = examples[test].logits(fit_best(examples[~test], PENALTIES, model)[0])
        shifted[test] = logits[test] + _best_shift(model, examples[~test])
    before, after = _measure(logits, examples), _measure(refitted, examples)
    if after["auroc"] >= before["auroc"]:
        adapted, held_out = fit_best(examples, PENALTIES, model)
    else:
        shift = _best_shift(model, examples)
        adapted, held_out = model.model_copy(update={"bias": model.bias + shift}), logits + shift
        after = before | {"log_loss": examples.loss(shifted)}
    helped = after["log_loss"] < before["log_loss"]
    figures = {"claims": len(logits), "helped": helped, "before": before, "after": after}
    if not helped:
        return model, figures
    return adapted.model_copy(update={"threshold": choose_threshold(held_out, examples)}), figures


def _best_shift(model: Linear, examples: Examples) -> float:
    logits = examples.logits(model)
    return round(float(minimize_scalar(lambda shift: examples.loss(logits + shift), bounds=(-10, 10)).x), 4)


def _measure(logits: np.ndarray, examples: Examples) -> dict[str, float]:
    [auroc] = metrics.Ranking(logits, ~examples.target, metrics.Resampling(examples.weight)).auroc()
    return {"auroc": float(auroc), "log_loss": examples.loss(logits)}


def _adapt_citations(model: Linear, claims: pl.DataFrame) -> tuple[Linear, dict[str, Any]]:
    before = after = 0.0
    for test in folds(claims["group"].to_numpy()):
        before += summed_f1(model, claims.filter(test))
        after += summed_f1(fit_citations(claims.filter(~test), CITATION_RIDGE, model), claims.filter(test))
    figures = {"claims": len(claims), "helped": after > before}
    total = claims["weight"].to_numpy().sum()
    scores = {"before": {"text_f1": before / total}, "after": {"text_f1": after / total}}
    return fit_citations(claims, CITATION_RIDGE, model) if after > before else model, figures | scores
