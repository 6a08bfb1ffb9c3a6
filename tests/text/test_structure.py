"""What the verifier is given for a note: its claims, each statement in its place, and the evidence."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clintrace_batch.verification.claims import claim_spans
from clintrace_batch.verification.stage import verify_documents
from clintrace_batch.verification.traced import TracedDocument


def read(response, source="Seen today.", question=None):
    sentences = next(verify_documents([TracedDocument.unread(source, response, question)], None, {})).sentences
    return sentences


def statements(response, **options):
    return [one.text for sentence in read(response, **options) for one in sentence.statements]


@pytest.mark.parametrize(
    "text",
    [
        "IMPRESSION:", "-", "**Plan:**", "HISTORY OF PRESENT ILLNESS", "## Next steps", "---", "# Annual Asthma Review",
        "### What to watch for", "Denies the following:", "Here is a summary of the visit in 80 words:",
        "I hope this helps!", "_AI-generated draft. Please review before signing._", "Signature: [Clinician name]",
    ],
)  # fmt: skip
def test_titles_headings_markup_and_courtesies_are_no_claims(text):
    assert not claim_spans(text)


@pytest.mark.parametrize(
    "text",
    [
        "NO ACUTE DISEASE", "1. CHF", "**Pneumothorax**", "# Hypertension", "Takes 5 mg for:", "12.",
        "- Family history", "Let me know if the rash spreads.", "Medications must be reviewed.",
        "Thanks to warfarin, better.",
    ],
)  # fmt: skip
def test_short_findings_and_headings_that_assert_are_claims(text):
    assert len(claim_spans(text)) == 1


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        ("## Discontinued\n* Digoxin\n## Plan\nHe rests.", ["The patient should stop taking digoxin.", "He rests."]),
        ("ALLERGIES\r\nLatex, eggs", ["The patient is allergic to latex.", "The patient is allergic to eggs."]),
        ("Allergies\n---------\nNone", ["The patient has no allergies.", "The text mentions allergies."]),
        ("- **Family history:**\n  - Gout\n- Gout", ["Family history: Gout.", "Gout."]),
        ("Drug allergies: sulfa\nWalks daily.", ["The patient is allergic to sulfa.", "Walks daily."]),
        ("Medications:\nMetformin, 500 mg, twice daily", ["The patient takes metformin, 500 mg, twice daily."]),
        ("Test | Result\n--- | ---\n| Sodium | 131. Low |", ["Sodium, Result: 131. Low."]),
        ("Drug\tDose\nDigoxin\t125 mcg", ["Digoxin, Dose: 125 mcg."]),
        ("| Allergies | Latex |\n|---|---|\n| Smoker | Yes |", ["Allergies: Latex.", "Smoker: Yes."]),
        ('{"allergies": ["latex"], "meds": [{"name": "Digoxin", "dose": "1 mg"}]}', [
            "The patient is allergic to latex.", "The patient takes digoxin.", "Digoxin dose: 1 mg.",
        ]),
        ("He denies fever, chills or cough.", ["No fever.", "No chills.", "No cough."]),
        ("No chest or abdominal pain.", ["No chest or abdominal pain."]),
        ("No cough, appetite normal.", ["No cough, appetite normal."]),
        ("PMH: Gout, treated early", ["The patient has a history of gout, treated early."]),
        ("She walks daily, but she cannot run.", ["She walks daily.", "She cannot run."]),
        ("Based on the passages, he has hyper-\ntension [2].", ["He has hypertension."]),
        ("It hurts.No fever today.", ["It hurts.", "No fever today."]),
    ],
)  # fmt: skip
def test_each_statement_stands_alone(response, expected):
    assert statements(response, source="Asked about fever, chills, cough, pain and appetite.") == expected


@pytest.mark.parametrize(
    ("response", "reactions"),
    [
        ("Allergies:\n- Latex: swollen lips", ["Latex was swollen lips"]),
        ("Allergic to tramadol (seizures) and latex (rash).", ["tramadol was seizures", "latex was rash"]),
        ("Allergic to eggs, latex and sulfa drugs (hives).", ["sulfa drugs was hives"]),
        ("He is allergic to codeine, which causes vomiting.", ["codeine was vomiting"]),
        ("Allergic to nuts - facial swelling.", ["nuts was facial swelling"]),
        ("A man with a penicillin allergy (hives) and gout (pain).", ["penicillin was hives"]),
        ("She is allergic to penicillin, presenting with fever.", []),
        ("Allergic to penicillin, fever since Monday.", []),
        ("Allergic to penicillin and was admitted with pneumonia (fever, cough).", []),
    ],
)
def test_a_reaction_is_checked_apart_and_the_next_clause_is_not_one(response, reactions):
    found = [one for one in statements(response) if one.startswith("The reaction")]
    assert found == [f"The reaction to {one}." for one in reactions]


def test_a_denial_of_what_the_source_never_names_must_also_have_come_up():
    found = statements("Denies fever or rash.", source="No fever.")
    assert found == ["No fever.", "No rash.", "The text mentions rash."]


def test_an_answer_is_read_with_its_question_and_a_drug_by_the_sources_name():
    found = statements("Tylenol", source="Paracetamol was stopped.", question="What was stopped?")
    assert found == ['The answer to "What was stopped?" is: Paracetamol.']


def test_a_statement_has_its_own_span_and_a_sentence_its_section_and_severity():
    response = "## Review of systems\nDenies fever and cough.\n**Social:** Retired.\n**Allergies:** Latex"
    _, denial, social, allergy = read(response, "No fever or cough.")
    assert [response[slice(*one.span)] for one in denial.statements] == ["fever", "cough"]
    assert [(one.signals["section"], one.signals["severity"]) for one in (denial, social, allergy)] == [
        ("Review of systems", "medium"), ("Social", "low"), ("Allergies", "high"),
    ]  # fmt: skip


def test_evidence_carries_its_heading_speaker_and_later_mentions():
    filler = "Doctor: How is the garden?\nPatient: The roses are doing very well this year.\n" * 30
    dialogue = f"Doctor: Do you take digoxin?\nPatient: Yes.\n{filler}Patient: Sorry, I stopped the digoxin."
    [[statement]] = (one.statements for one in read("Takes digoxin.", dialogue))
    assert statement.passage.startswith("Doctor: Do you take digoxin? Patient: Yes.")
    assert statement.passage.endswith("I stopped the digoxin.")
    [[statement]] = (one.statements for one in read("Gout.", f"{'Nothing new. ' * 60}\n## Family history\n- Gout"))
    assert "Family history: Gout." in statement.passage


@pytest.mark.parametrize(
    ("source", "claim", "kind", "words"),
    [
        ("Doctor: Any fever or chills?\nPatient: No.", "He has fever.", "negation", ["fever"]),
        ("Doctor: Any fever or chills?\nPatient: No.", "He denies fever.", "negation", []),
        ("Doctor: Any fever?\nPatient: Yes.", "No fever.", "negation", ["fever"]),
        ("No, my knee hurts.", "His knee hurts.", "negation", []),
        ("No effusion, but a small nodule.", "There is a small nodule.", "negation", []),
        ("Crackles are absent.", "No crackles.", "negation", []),
        ("rash:none", "He has a rash.", "negation", ["rash"]),
        ("Takes digoxin.\nDay 3: Digoxin was stopped.", "Continue digoxin.", "overtaken", ["digoxin"]),
        ("Digoxin held.\nDay 3: Digoxin restarted.", "Continue digoxin.", "overtaken", []),
        ("Urea 14.\nDay 3: Urea 6.", "Urea at discharge was 14.", "overtaken", ["14"]),
        ("Urea 14.\nDay 3: Urea 6.", "Urea on admission was 14.", "overtaken", []),
        ("Doctor: Any trouble swallowing?\nPatient: No.", "No dysphagia.", "unseen", []),
        ("Sodium 131.\nChloride 99.", "Sodium 99.", "number", ["99"]),
        ("Troponin <14.", "Troponin >14.", "number", ["14"]),
        ("T score -2.5.", "T score 2.5.", "number", ["2.5"]),
        ("Pulses were 61, 72 and 80.", "Pulses stayed between 60 and 90.", "number", []),
        ("Pulses were 61, 72 and 80.", "Pulses stayed below 70.", "number", ["70"]),
        ("Drains gave 20 ml and 35 ml.", "The drains gave 55 ml in total.", "number", []),
    ],
)
def test_changed_words_are_found(source, claim, kind, words):
    assert read(claim, source)[0].row()["findings"][kind] == words


@pytest.mark.parametrize(("source", "is_kept"), [("Seen for earache.", True), ("She smokes daily.", False)])
@pytest.mark.parametrize("claim", ["The record does not state whether she smokes.", "Smoking: not documented"])
def test_a_claim_that_the_source_is_silent_is_checked(claim, source, is_kept):
    assert (read(claim, source)[0].row()["silence"] > 0.5) == is_kept


PIECES = [
    *"\n\n\r\t |:#-*{}[],\"", "**", "---", "```", "Plan", "Allergies", "no ", "5 ", "Doctor: ", "Patient: ", "?", ". ",
    " and ", "\u2028", "\x00", "1. ", "not mentioned", "\\u00",
]  # fmt: skip
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map("x{}".format)
values = st.recursive(
    st.none() | st.integers() | texts, lambda own: st.lists(own) | st.dictionaries(texts, own), max_leaves=6
)


@given(texts | values.map(json.dumps), texts | values.map(json.dumps))
def test_any_text_is_read_and_every_claim_has_evidence(source, response):
    for sentence in read(response, source):
        assert sentence.is_claim == bool(sentence.statements)
        assert all(one.text and one.evidence for one in sentence.statements)
