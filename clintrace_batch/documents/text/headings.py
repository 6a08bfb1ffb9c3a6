"""Which lines of a note only name what follows, and what kind of section they open."""

import re
from typing import Literal

from .lexicon import SECTION_WORDS, words
from .shorthand import expand

Section = Literal[
    "stop", "continue", "start", "allergies", "family", "history", "medications", "diagnoses", "plan", "social",
    "denies", "narrative", "other",
]  # fmt: skip

# A marked heading of these words alone names a topic. Any other word makes it say something about the patient.
TOPIC_WORDS = SECTION_WORDS | words("""
    a an to on in at with by from about your you we our us my i his her what when why how who where which were was is
    are be been do does did it this these if or should can will need needs needed here there other more all after
    before during while
    soap scribe ai draft progress consultation consult referral letter clinic outpatient inpatient admission admitting
    encounter office telephone phone telehealth session therapy counselling counseling psychotherapy nursing nurse
    triage emergency department ward unit service care primary secondary principal additional associated active
    relevant pertinent significant notable main initial recent previous prior current updated daily day days night
    date time name age sex gender provider physician doctor clinician author attending signature signed prepared
    details detail demographics identification status condition conditions problem problems list issue issues concern
    concerns presentation presented presents complaint story context goal goals intervention interventions response
    risk risks safety netting net warning warnings red flags flag precautions return seek help call contact get urgent
    attention watch look out next step steps action actions item items order orders task tasks homework appointment
    appointments referrals pending outstanding scheduled monitoring management advice recommended counselled reasoning
    decision making rationale differential differentials working provisional evaluation workup work investigation
    investigations test tests testing study studies lab bloods blood pathology microbiology radiology diagnostic
    diagnostics specimen gross microscopic description comment comments observation observations measurement
    measurements value values range reference units flag trend parameter finding symptom sign drug drugs medicine
    medicines prescription prescriptions prescribed dose doses dosage strength route frequency duration directions
    instruction purpose change changes changed new home regular usual taking take stop stopped discontinue
    discontinued hold held withheld continue continued continuing start started begin keep unchanged resume avoid
    allergy reaction reactions adverse intolerances immunizations immunisations vaccinations lifestyle diet activity
    exercise wound substance use habits occupation occupational mental state mood affect appearance behavior behaviour
    speech thought content process insight judgment judgement cognition psychosocial functional function developmental
    obstetric gynecologic gynaecological sexual travel nutrition sleep pain happened stay came found done going leaving
    answer answers question questions result outcome outcomes highlights takeaways brief following follows include
    includes including reports reported endorses denies denied positive positives negatives cardiac heart lung lungs
    chest pulmonary abdomen abdominal extremities extremity neuro psych head ears nose throat mouth back spine endocrine
    renal urinary hematologic lymphatic vascular integumentary dermatologic cardiology neurology oncology orthopedic
    orthopaedic pediatric paediatric psychiatry surgery operative operation specialist internal passage passages option
    options method methods example tip tips ingredients performed transfer awaited
""")
_SECTIONS: list[tuple[Section, re.Pattern[str]]] = [
    (kind, re.compile(pattern))  # type: ignore[misc]
    for kind, pattern in {
        "stop": r"\b(?:stop|stopped|discontinued?|ceased?|hold|(?:with)?held|do not take|no longer)\b",
        "continue": r"\b(?:continued?|continuing|keep taking|unchanged|resume)\b",
        "start": r"^(?:start|begin|new (?:medic|drug|prescr))|\b(?:to start|started)\b",
        "allergies": r"\ballerg|intoleranc|adverse (?:drug )?reaction",
        "family": r"\bfamily (?:medical )?history|^family$",
        "social": r"\bsocial\b|lifestyle|occupation|habits",
        "narrative": r"present(?:ing)? (?:illness|complaint)|interval history|^history$|assessment (?:and|&) plan",
        "history": r"\b(?:past|medical|surgical|psychiatric) history|comorbid|problem list|^problems$",
        "medications": r"\b(?:medications?|medicines?|meds|drug history|prescriptions?)\b",
        "diagnoses": r"\b(?:diagnos[ie]s|impressions?|assessment)\b",
        "plan": r"\b(?:plans?|recommendations?|instructions|follow.?up|next steps|orders|advice|safety.?net\w*)\b",
        "denies": r"^(?:(?:the )?patient |s?he )?(?:denie[sd]|negative for|pertinent negatives)(?: the following)?$",
    }.items()
]
_NARRATIVE = words("""
    subjective objective summary note notes soap report findings results result course hospital brief overview review
    systems of the and physical exam examination on chief complaint reason for visit key points answer progress
    discharge clinical medical reasoning treatment patient education counseling agreements additional testing
    conclusion discussion background consultation letter vital vitals signs labs laboratory imaging investigations
    observations details information data general s o a p
""")
_KINDS_OF_DOCUMENT = words("summary note notes review report letter visit encounter consultation handoff handover")
_WORD = re.compile(r"[^\W_]+")


def heading_words(heading: str) -> list[str]:
    return _WORD.findall(expand(f"{heading}:").lower())


def names_a_topic(heading: str) -> bool:
    """False for a heading that asserts something, such as a diagnosis."""
    own = heading_words(heading)
    is_numbered = bool(own) and own[0] in ("day", "step", "passage", "problem", "option", "method")
    is_negated = "not" in own and "take" not in own
    return _is_title(own) or (
        not is_negated
        and all(
            not TOPIC_WORDS.isdisjoint((word, word.removesuffix("s"), word.removesuffix("ies") + "y"))
            or word == "not"
            or (len(word) == 1 and word.isalpha())
            or (is_numbered and word.isdigit())
            for word in own
        )
    )


def is_title(heading: str) -> bool:
    return _is_title(heading_words(heading))


def _is_title(own: list[str]) -> bool:
    return 0 < len(own) <= 5 and own[-1] in _KINDS_OF_DOCUMENT and not any(map(str.isdigit, own))


def section_of(heading: str) -> Section:
    own = heading_words(heading)
    if len(own) > 7:
        return "narrative"
    kind = next((kind for kind, pattern in _SECTIONS if pattern.search(" ".join(own))), None)
    if kind and kind != "narrative" and not names_a_topic(heading):  # "Hypertension, continued"
        return "other"
    return kind or ("narrative" if _NARRATIVE.issuperset(own) or _is_title(own) else "other")
