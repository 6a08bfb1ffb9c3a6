"""Rewrites that keep a sentence's meaning: clinical shorthand, and another name for the same drug."""

import re

_SHORTHAND = {
    "shortness of breath": "SOB", "hypertension": "HTN", "type 2 diabetes": "T2DM", "past medical history": "PMH",
    "history of": "hx of", "status post": "s/p", "complains of": "c/o", "twice a day": "BID", "twice daily": "BD",
    "three times a day": "TID", "three times daily": "TDS", "four times a day": "QDS", "as needed": "PRN",
    "by mouth": "PO", "at bedtime": "QHS", "no known drug allergies": "NKDA", "nausea and vomiting": "N/V",
    "nausea or vomiting": "N/V", "clear to auscultation bilaterally": "CTAB", "regular rate and rhythm": "RRR",
    "blood pressure": "BP", "heart rate": "HR", "range of motion": "ROM", "within normal limits": "WNL",
    "urinary tract infection": "UTI", "congestive heart failure": "CHF", "coronary artery disease": "CAD",
    "atrial fibrillation": "AFib", "motor vehicle accident": "MVA", "chest x-ray": "CXR", "chest pain": "CP",
    "loss of consciousness": "LOC", "follow up": "f/u", "follow-up": "f/u", "over-the-counter": "OTC",
    "symptoms": "sx", "fracture": "fx", "antibiotics": "abx", "without": "w/o", "the patient": "pt",
}  # fmt: skip
_BRANDS = {
    "acetaminophen": "Tylenol", "ibuprofen": "Motrin", "naproxen": "Aleve", "meloxicam": "Mobic", "tramadol": "Ultram",
    "furosemide": "Lasix", "amlodipine": "Norvasc", "atorvastatin": "Lipitor", "rosuvastatin": "Crestor",
    "lisinopril": "Zestril", "metformin": "Glucophage", "omeprazole": "Prilosec", "pantoprazole": "Protonix",
    "sertraline": "Zoloft", "fluoxetine": "Prozac", "levothyroxine": "Synthroid", "warfarin": "Coumadin",
    "clopidogrel": "Plavix", "gabapentin": "Neurontin", "albuterol": "Ventolin", "cephalexin": "Keflex",
    "ondansetron": "Zofran", "carvedilol": "Coreg", "bumetanide": "Bumex", "sumatriptan": "Imitrex",
}  # fmt: skip
_REWRITES = _SHORTHAND | _BRANDS | {brand.lower(): generic for generic, brand in _BRANDS.items()}
_PHRASE = re.compile(rf"\b(?:{'|'.join(sorted(_REWRITES, key=len, reverse=True))})(?![\w'’])", re.IGNORECASE | re.ASCII)
_DURATION = re.compile(r"\b(for|in) (\d{1,2}) (day|week|month)s?\b")
_DENOMINATORS = {"day": 7, "week": 52, "month": 12}


def rewrite(sentence: str) -> str:
    """For example, "Tylenol as needed for 3 days" gives "Acetaminophen PRN for 3/7"."""
    short = _PHRASE.sub(lambda found: _REWRITES[found[0].lower()], sentence)
    short = _DURATION.sub(lambda found: f"{found[1]} {found[2]}/{_DENOMINATORS[found[3]]}", short)
    return short[0].upper() + short[1:] if sentence[:1].isupper() else short
