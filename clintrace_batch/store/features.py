"""The signals that the verify stage stores and a profile weighs. docs/calibration.md defines each."""

EVIDENCE_RULE = 7
"""The version of the verify stage. A run and a profile hold signals of one version."""

OMITTED, PARTLY_OMITTED = 0.5, 0.1
"""From these scores on, an omission is flagged, and a cited unit has a row in `omissions`."""

CANDIDATE_FEATURES = ("share", "relative", "peak", "match", "relative_match", "covers", "adds", "is_best", "log_words")

CANDIDATE_SIGNS = {"log_words": 1}
"""In news, short sentences are cited more. That must not favour a dialogue's "Okay."."""

IMAGE_FEATURES = (
    "image_mass",
    "image_share",
    "image_relative",
    "image_odds",
    "image_lead",
    "unseen_share",
    "best_match",
)

ONE_PASS_SIGNS = {
    "log_words": 0, "unseen_words": -1, "unseen_share": -1, "unseen_run": -1, "unseen_numbers": -1, "unseen_names": -1,
    "unseen_drugs": -1, "unseen_denial": -1, "unseen_side": -1, "distant_words": -1, "distant_share": -1,
    "distant_numbers": -1, "pairs_in_source": 1, "pairs_in_evidence": 1,
    "changed_number": -1, "changed_unit": -1, "changed_side": -1, "negation_share": -1, "overtaken": -1,
    "of_a_relative": -1, "refuted": -1, "premature": -1,
    "word_support": 1, "least_word_support": 1, "seen_surprise": -1, "attention_jumps": -1, "least_cite_mass": 1,
    "best_match": 1, "best_share": 1, "cite_mass": 1, "mean_logprob": 1, "least_logprob": 1, "unseen_surprise": -1,
}  # fmt: skip
VERIFIER_SIGNS = {
    "entailment": 1,
    "contradiction": -1,
    "entailment_odds": 1,
    "contradiction_odds": -1,
    "support_odds": 1,
}
SIGNS = ONE_PASS_SIGNS | VERIFIER_SIGNS
"""The sign that a signal's weight in groundedness may have. 0 is either."""

ONE_PASS_FEATURES, VERIFIER_FEATURES = tuple(ONE_PASS_SIGNS), tuple(VERIFIER_SIGNS)

REFUTING = ("allergen", "treatment", "level", "rate", "drug", "term")
"""Findings that arithmetic or a table establishes. They set `refuted`."""
FINDINGS = (
    *REFUTING, "overtaken", "number", "unit", "side", "premature", "miscounted", "negation", "person", "status",
    "certainty", "unseen", "statement",
)  # fmt: skip
"""Kinds of suspect words, the most specific first. `statement` is the piece of the claim that is weakest."""

ERROR_TYPES = (
    "number or dose", "side", "negation", "person", "timing or status", "certainty", "not in the source", "other",
)  # fmt: skip
CATEGORIES = ("allergy", "medication", "diagnosis", "finding", "plan", "follow-up", "safety advice", "other")
"""Of an omission."""
