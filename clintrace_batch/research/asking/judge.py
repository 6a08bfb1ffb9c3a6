"""Model judges of attribution and faithfulness: one alone, or a panel of three."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from . import replies
from .cases import Case
from .chat import Chat, as_text

ATTRIBUTION = (
    "Which numbered parts of the source does the sentence rest on? Count a part, text or image, if the sentence "
    'restates it or cannot be written without it. Reply with JSON alone, as {"sources": [numbers]}. '
    "The list is empty if there is none."
)
FAITHFULNESS = (
    "Check the sentence against the source and nothing else. It is `supported` if the source backs all that it says, "
    "`partial` if the source backs some of it or a detail is off, and `unsupported` if the source backs none of it or "
    'says otherwise. Reply with JSON alone, as {"reason": "one short sentence", "verdict": "one of the three words"}.'
)
PANEL = {
    "evaluator": "You are the evaluator on a panel of three. Weigh the evidence plainly.",
    "critic": "You are the critic on a panel of three. Look for what the sentence adds, drops or changes.",
    "mediator": "You are the mediator on a panel of three. Settle any dispute by going back to the source.",
}
ROUNDS = 2
Claim = tuple[Case, int]


def judge_cases(cases: Sequence[Case], chat: Chat, panel: bool) -> list[dict[str, Any]]:
    """One line of the label format for each case."""
    claims = [(case, sentence) for case in cases for sentence in case.claims]
    cited = iter(chat.ask([case.ask(sentence, ATTRIBUTION) for case, sentence in claims]))
    if panel:
        verdicts = iter(_deliberate(claims, chat))
    else:
        verdicts = map(replies.verdict, chat.ask([case.ask(sentence, FAITHFULNESS) for case, sentence in claims]))
    return [
        {
            "id": case.document["doc_id"],
            "content_hash": case.document["content_hash"],
            "labelled_by": "model",
            "labels": [_label(case, sentence, next(cited), next(verdicts)) for sentence in case.claims],
        }
        for case in cases
    ]


def _label(case: Case, sentence: int, attribution: str | None, verdict: str | None) -> dict[str, Any]:
    units = replies.unit_numbers(attribution, case.units)
    return {
        "start": case.claims[sentence][0],
        "end": case.claims[sentence][1],
        "verdict": verdict,
        "faithful": verdict and verdict == "supported",
        "evidence": None if units is None else [case.units[unit] for unit in units if unit not in case.images],
        "images": None if units is None else [at for at, unit in enumerate(case.images) if unit in units],
    }


def _deliberate(claims: Sequence[Claim], chat: Chat) -> list[str | None]:
    """The judges speak in turn and read all that was said. The verdict needs two of the three last votes."""
    said: list[list[str]] = [[] for _ in claims]
    votes: list[dict[str, str | None]] = [{} for _ in claims]
    open_claims = list(range(len(claims)))
    for _ in range(ROUNDS):
        for role, brief in PANEL.items():
            questions = [
                claims[at][0].ask(claims[at][1], "\n".join([*said[at], brief, FAITHFULNESS])) for at in open_claims
            ]
            for at, reply in zip(open_claims, chat.ask(questions), strict=True):
                votes[at][role] = replies.verdict(reply)
                said[at].append(f"The {role} said: {as_text(reply or 'nothing')}")
        open_claims = [at for at in open_claims if None in votes[at].values() or len(set(votes[at].values())) > 1]
    counted = (Counter(own.values()).most_common(1)[0] for own in votes)
    return [vote if count >= 2 else None for vote, count in counted]
