"""Seeded hospital stays whose drugs are started, changed and stopped, each with a medication list to check.

Written notes hold too few true drug lines among other drugs' orders, so a head that saw only those doubts them all.
"""

import random
from dataclasses import dataclass
from datetime import date, timedelta

from .data import Row

STAYS, ERROR_SHARE = 160, 0.3
DOSES = {
    "amlodipine": (2.5, 5, 10), "ramipril": (1.25, 2.5, 5, 10), "metoprolol": (25, 50, 100), "atenolol": (25, 50, 100),
    "furosemide": (20, 40, 80), "bumetanide": (1, 2, 3), "losartan": (25, 50, 100), "metformin": (500, 850, 1000),
    "gliclazide": (40, 80, 160), "atorvastatin": (10, 20, 40, 80), "omeprazole": (10, 20, 40), "apixaban": (2.5, 5),
    "gabapentin": (100, 300, 600), "citalopram": (10, 20, 40), "mirtazapine": (15, 30, 45), "baclofen": (5, 10, 20),
    "hydrocortisone": (5, 10, 20), "allopurinol": (100, 200, 300), "levetiracetam": (250, 500, 750),
    "lamotrigine": (50, 100, 150), "oxycodone": (5, 10, 15), "cefalexin": (250, 500), "ciprofloxacin": (250, 500, 750),
    "hydralazine": (25, 50, 75), "eplerenone": (25, 50), "risperidone": (0.5, 1, 2), "duloxetine": (30, 60),
    "famotidine": (20, 40), "azathioprine": (50, 100, 150), "carbimazole": (5, 10, 20), "torsemide": (10, 20, 40),
}  # fmt: skip
TIMES = (("daily", "once daily", "once a day"), ("twice daily", "twice a day", "BD"), ("three times daily", "TDS"))
ORDERS = {
    "home": ("Takes {both}.", "On {both} at home.", "Usual medication includes {both}.", "Has been using {both}."),
    "start": (
        "Start {both}.", "{both} started.", "Add {both}.", "Commenced {both}.", "We will begin {both}.",
        "Prescribed {both}.", "Plan: {both}.",
    ),
    "up": (
        "Increase {drug} to {dose}.", "{drug} increased to {dose}.", "{drug} raised to {dose}.",
        "Uptitrate {drug} to {dose}.", "Change {drug} to {dose}.",
    ),
    "down": (
        "Reduce {drug} to {dose}.", "{drug} reduced to {dose}.", "{drug} lowered to {dose}.", "Wean {drug} to {dose}.",
        "{drug} is now {dose}.",
    ),
    "stop": ("Stop {drug}.", "{drug} stopped.", "Discontinue {drug}.", "{drug} ceased.", "{drug} was withdrawn."),
    "keep": ("Continue {drug}.", "{drug} unchanged.", "Remains on {drug}.", "", ""),
    "consider": ("Consider {both} if this recurs.", "Declined {both}.", "Decided against {both}."),
}  # fmt: skip
COURSES = (
    ("home", "keep"), ("home", "keep"), ("home", "change"), ("home", "change"), ("home", "stop"), ("start",),
    ("start",), ("start", "keep"), ("start", "change"), ("start", "change"), ("start", "stop"), ("consider",),
)  # fmt: skip
NOTES = ("Ward round", "Progress note", "Consultant review", "Pharmacy", "Medical team", "Discharge planning")
FILLERS = (
    "Slept well.", "Walking to the bathroom.", "Heart rate {}.", "Creatinine {}.", "CRP {}.", "Weight {} kg.",
    "Family updated.", "Chest is clear.", "Eating half of meals.", "Clinic in four weeks.",
    "Seen by the physiotherapist.",
)  # fmt: skip
LISTS = (
    ("## Medications", "- {}"), ("## Discharge medications", "- {}"), ("CURRENT MEDICATIONS", "* {}"),
    ("Medications:", "{}"), ("## Plan", "She now takes {}."), ("## Summary", "He goes home on {}."),
)  # fmt: skip


@dataclass
class Drug:
    name: str
    dose: float
    times: tuple[str, ...]
    earlier: float | None = None
    is_taken: bool = True


def stay_rows() -> list[Row]:
    return [_stay(random.Random(number)) | {"id": str(number), "group": f"stay-{number}"} for number in range(STAYS)]


def _stay(draw: random.Random) -> Row:
    days = [[one.format(draw.randint(60, 120)) for one in draw.sample(FILLERS, 2)] for _ in range(draw.randint(3, 5))]
    drugs = [_prescribe(name, days, draw) for name in draw.sample(sorted(DOSES), draw.randint(4, 7))]
    first = date(2025, 1, 1) + timedelta(draw.randrange(360))
    sources = [
        {
            "name": draw.choice(NOTES) if at else "Admission",
            "date": str(first + timedelta(2 * at)),
            "text": " ".join(day),
        }
        for at, day in enumerate(days)
    ]
    as_one_text = "\n\n".join(f"# {one['name']}, {one['date']}\n{one['text']}" for one in sources)
    return {"source": sources if draw.random() < 0.6 else as_one_text, "labelled_by": "planted"} | _listed(drugs, draw)


def _prescribe(name: str, days: list[list[str]], draw: random.Random) -> Drug:
    """Writes a drug's orders into the days, and gives it as they leave it."""
    drug, course = Drug(name, draw.choice(DOSES[name]), draw.choice((TIMES[0], *TIMES))), draw.choice(COURSES)
    when = sorted(draw.sample(range(len(days)), len(course)))
    for order, day in zip(course, when, strict=True):
        if order == "change":
            drug.earlier, drug.dose = drug.dose, _other(DOSES[name], drug.dose, draw)
            order = "up" if drug.dose > drug.earlier else "down"
        drug.is_taken = order not in ("stop", "consider")
        dose, sentences = f"{drug.dose:g} mg {draw.choice(drug.times)}", days[0 if order == "home" else day]
        if text := draw.choice(ORDERS[order]).format(drug=name, dose=dose, both=f"{name} {dose}"):
            sentences.insert(draw.randint(1, len(sentences)), text[0].upper() + text[1:])
    return drug


def _listed(drugs: list[Drug], draw: random.Random) -> Row:
    (response, form), labels = draw.choice(LISTS), []
    for drug in draw.sample(drugs, len(drugs)):
        dose, times, kind = drug.dose, drug.times, None if drug.is_taken else "status"
        if not drug.is_taken and draw.random() < 0.5:
            continue
        if drug.is_taken and draw.random() < ERROR_SHARE:
            kind = draw.choice(("superseded", "superseded", "frequency") if drug.earlier else ("dose", "frequency"))
            dose = {"superseded": drug.earlier, "dose": _other(DOSES[drug.name], dose, draw)}.get(kind, dose)
            times = _other(TIMES, times, draw) if kind == "frequency" else times
        parts = [drug.name, f"{dose:g} mg", draw.choice(times)]
        item = " ".join(parts[: 3 if kind == "frequency" else draw.choice((2, 3, 3, 3))])
        line = form.format(item if form.endswith(".") else item[0].upper() + item[1:])
        response += f"\n{line}"
        labels.append({"start": len(response) - len(line), "end": len(response), "faithful": not kind, "kind": kind})
    return {"response": response, "labels": labels}


def _other(choices: tuple, own: object, draw: random.Random):
    return draw.choice([one for one in choices if one != own])
