"""How figures are worded, on the page and in the terminal alike."""

from typing import Any

FIXED = "The flag rate is fixed by --coverage, so it is not a finding. Score with --threshold to measure it."


def percent(value: float | None) -> str:
    """A rate that is not zero never prints as zero."""
    if value is None:
        return "-"
    return "<0.01%" if 0 < value < 0.0001 else f"{value:.2%}" if 0 < value < 0.01 else f"{value:.1%}"


def points(value: float | None) -> str:
    return "-" if value is None else f"{100 * value:+.1f}"


def interval(rate: dict[str, Any]) -> str:
    return " to ".join(map(percent, rate["interval"] or [None]))


def with_interval(rate: dict[str, Any] | None) -> str:
    return f"{percent(rate['value'])} ({interval(rate)})" if rate and rate["interval"] else "-"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def review_notes(review: dict[str, Any]) -> list[str]:
    """What an estimate rests on, and what it does not cover."""
    claims, population = review["claims"], review["population"]
    who = "Reviewers" if review["labelled_by"] == "people" else "A model"
    basis = (
        f"{who} labelled {claims['labelled']:,} of {counted(claims['sampled'], 'sampled claim')} and found "
        f"{claims['unfaithful']:,} unsupported. The estimate is weighted by stratum, and belongs to the "
        f"{counted(population['documents'], 'document')} that the run held on {review['drawn'][:10]}."
    )
    caveats = {
        "New or changed documents that it does not cover: {:,}.": population["documents_not_covered"],
        "Sampled-from documents that have since changed or gone, and are left out: {:,}.": population[
            "documents_changed_since"
        ],
        "Sampled claims that lapsed with them: {:,}.": claims["lapsed"],
        "Unsure or unanswered claims, assumed to be like the rest of their stratum: {:,}.": claims["unsure"]
        + claims["unanswered"],
        "Labels left out of precision and recall because they fitted the profile: {:,}.": claims["fitted_the_profile"],
    }
    return [basis, *(text.format(count) for text, count in caveats.items() if count)]
