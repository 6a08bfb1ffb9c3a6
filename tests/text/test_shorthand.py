import pytest

from clintrace_batch.documents.text.shorthand import expand

EXPANSIONS = {
    "Pt c/o SOB x3 days": "Patient complains of shortness of breath for 3 days",
    "Lungs: CTAB. Denies SI/HI.": "Lungs: clear to auscultation bilaterally. Denies suicidal or homicidal thoughts.",
    "**Allergies:** NKDA": "**Allergies:** no known drug allergies",
    "2/7 hx of pain, severity 7/10.": "2 days history of pain, severity 7/10.",
    "Review in 6/12, cough 3/52, rash for 1/7": "Review in 6 months, cough 3 weeks, rash for 1 day",
    "45 y/o M w/ HTN/T2DM": "45-year-old male with hypertension/type 2 diabetes",
    "Imp: ?UTI": "Impression: possible urinary tract infection",
    "Recurrent UTIs, dip +ve": "Recurrent urinary tract infections, dip positive",
    "Lorazepam .5 mg PO q6h PRN": "Lorazepam 0.5 mg by mouth every 6 hours as needed",
    "Ramipril 5mg OD": "Ramipril 5mg once daily",
    "eGFR >60, CRP<5": "eGFR greater than 60, C-reactive protein less than 5",
    "↑BP, dose 5 -> 10 mg": "increased blood pressure, dose 5 to 10 mg",
    "Nil smoking. PMH: nil": "No smoking. past medical history: none",
    "98% on RA": "98% on room air",
    "No CVA tenderness; prior CVA": "No costovertebral angle tenderness; prior stroke",
    "R knee pain, x6/day": "right knee pain, 6 times a day",
    "vanc 1g -> cefazolin; rest -> physio": "vancomycin 1g changed to cefazolin; rest then physiotherapy",
    "Vanc held. 4L NC. Foley out.": "Vancomycin withheld. 4L nasal cannula. Urinary catheter out.",
}


@pytest.mark.parametrize(("text", "plain"), EXPANSIONS.items())
def test_shorthand_becomes_plain_english(text, plain):
    assert expand(text) == plain


@pytest.mark.parametrize(
    "text",
    [
        "Tell us, or so I am told; she began to sob and made a bid.\r\n",
        "He has MS and RA. PT was 12. Took an OD.",
        "Seen on 2/7 and 6/12/2020, 120/52, vision 6/12, strength 5/5, care 24/7",
        "Stage IV cancer, G-CSF, 2 x 3 cm, 1 drop OD",
        "> 60 people came. <b>5</b> Any pain? No.",
        "https://example.org/pt/hx?dx=1 pt@example.org",
        "A meeting was held; she held her breath. Dr Foley is in Raleigh, NC.",
        "",
    ],
)
def test_all_else_is_left_alone(text):
    assert expand(text) == text


@pytest.mark.parametrize("piece", ["1", "a", " ", "?", "<", "1/", "a.", "-"])
def test_a_long_run_is_left_alone(piece):
    assert expand(piece * 30_000) == piece * 30_000
