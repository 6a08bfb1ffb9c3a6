"""The words that planted errors are made of."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Vocabulary:
    """What errors are made of. A benchmark brings its own, so that it tests words that calibration never saw."""

    drugs: Sequence[str]
    findings: Sequence[str]
    body_parts: Sequence[str] = ()
    symptoms: Sequence[tuple[str, str]] = ()
    """A symptom to deny, and a pattern for any way in which a source might bring it up."""
    normals: Sequence[tuple[str, str]] = ()
    """A normal finding, and such a pattern."""
    allergens: Sequence[str] = ()
    relatives: Sequence[tuple[str, str]] = ()
    """A relative, and such a pattern."""


CALIBRATION_VOCABULARY = Vocabulary(
    drugs=("warfarin", "digoxin", "gabapentin", "clopidogrel", "methotrexate", "tramadol", "doxycycline", "losartan"),
    findings=(
        "The patient reports night sweats and weight loss.",
        "There is a new systolic murmur.",
        "A biopsy confirmed malignancy.",
        "The patient has a history of seizures.",
        "Potassium was low.",
        "The spleen is enlarged on exam.",
        "The patient had a blood transfusion last month.",
        "There is a rash on the trunk.",
    ),
    symptoms=(
        ("palpitations", "palpitat|racing|flutter|heart ?beat|skip|pound"),
        ("dysuria", "uri[an]|pee|burn|bladder"),
        ("loss of consciousness", "conscious|pass(ed|ing)? out|faint|black|syncop|knock"),
        ("blurred vision", "blur|vision|visual|sight|eye"),
        ("constipation", "constipat|bowel|stool|poo"),
        ("wheezing", "wheez|breath|asthma"),
        ("night sweats", "sweat"),
        ("itching", "itch|prurit|skin|rash"),
    ),
    normals=(
        ("Heart has a regular rate and rhythm.", "heart|cardi|rhythm|pulse"),
        ("Lungs are clear to auscultation bilaterally.", "lung|breath|chest|respirat"),
        ("Abdomen is soft and non-tender.", "abdom|belly|stomach|tummy"),
        ("Pupils are equal and reactive to light.", "pupil|eye|neuro"),
        ("Deep tendon reflexes are normal.", "reflex|neuro"),
        ("Kidney function is normal.", "kidney|renal|creatinine|lab|blood ?(work|test)"),
    ),
    allergens=("penicillin", "sulfa", "codeine", "peanuts", "erythromycin"),
    relatives=(("mother", "mother|mom|mum|parent"), ("brother", "brother|sibling"), ("aunt", "aunt")),
)
