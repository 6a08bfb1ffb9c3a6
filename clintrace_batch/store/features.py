"""The signals that the verify stage stores and a profile weighs. docs/calibration.md defines each."""

EVIDENCE_RULE = 2
"""The version of the verify stage. A run and a profile hold signals of one version."""

CANDIDATE_FEATURES = ("share", "relative", "peak", "match", "relative_match", "covers", "adds", "is_best", "log_words")

IMAGE_FEATURES = ("image_mass", "image_share", "image_relative", "unseen_share", "best_match")

ONE_PASS_FEATURES = (
    "log_words", "unseen_words", "unseen_share", "unseen_run", "unseen_numbers", "unseen_names",
    "distant_words", "distant_share", "distant_numbers", "pairs_in_source", "pairs_in_evidence",
    "changed_number", "changed_unit", "changed_side", "changed_negation", "negation_share",
    "word_support", "least_word_support", "seen_surprise", "attention_jumps", "least_cite_mass",
    "best_match", "best_share", "cite_mass", "mean_logprob", "least_logprob", "unseen_surprise",
)  # fmt: skip

VERIFIER_FEATURES = ("entailment", "contradiction", "entailment_odds", "contradiction_odds", "close_contradiction")

FINDINGS = ("number", "unit", "side", "negation", "name", "unseen")
"""Kinds of suspect words, the most specific first."""
