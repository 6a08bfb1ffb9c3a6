"""What the verify stage makes of a source's words, with no model."""

import numpy as np
import pytest

from clintrace_batch.documents.text.sentences import split_sentences
from clintrace_batch.documents.text.structure import read_structure
from clintrace_batch.documents.text.words import content_terms
from clintrace_batch.verification.citations import candidates
from clintrace_batch.verification.claims import claim_spans
from clintrace_batch.verification.people import misattributed
from clintrace_batch.verification.source import Source
from clintrace_batch.verification.statements import statements_of


def source_of(text):
    return Source(text, split_sentences(text))


@pytest.mark.parametrize(
    ("said", "read"),
    [
        ("I take twenty milligrams. Sorry, forty.", "I take 40 milligrams."),
        ("I take 2 tablets of 50 mg, no, 75 mg.", "I take 2 tablets of 75 mg, no, 75 mg."),
        ("It began on Monday. No, wait, Tuesday.", "It began on Tuesday."),
        ("It is the left ear. Sorry, the right one.", "It is the right ear."),
        ("It is the left ear. Sorry, right, where was I?", "It is the left ear."),
        ("I take 2 tablets. Actually, I have had it for 3 days.", "I take 2 tablets."),
        ("I am 64. Sorry to keep you 20 minutes.", "I am 64."),
        ("I take 20 mg.\nDoctor: No, 40 mg is too much.", "I take 20 mg."),
    ],
)
def test_a_speakers_own_correction_replaces_the_value(said, read):
    assert source_of(f"Doctor: Tell me.\nPatient: {said}").lines[1].text == read


def test_two_markers_correct_one_value():
    lines = source_of("Doctor: Go on.\nPatient: He is 6 weeks old. He has 6 ounces. No, wait, 7.").lines
    assert [line.text for line in lines[1:3]] == ["He is 6 weeks old.", "He has 7 ounces."]


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("History of glaucoma.", ["glaucoma"]),
        ("Her father has glaucoma.", ["glaucoma"]),
        ("Her mother has glaucoma.", []),
        ("Family history of glaucoma.", []),
        ("History of gout.", []),
        ("She snores.", []),
        ("History of epilepsy.", ["epilepsy"]),
    ],
)
def test_what_only_a_relative_has_is_found(statement, words):
    source = source_of(
        "Doctor: Any illnesses?\nPatient: Mum has glaucoma and I have gout. My husband says I snore.\n"
        "Doctor: Does anything run in the family?\nPatient: Epilepsy."
    )
    assert [statement[word.start : word.end] for word in misattributed(statement, source)] == words


def test_a_lead_in_to_steps_is_no_claim():
    assert len(claim_spans("Follow these steps:\n1. Rinse the wound.")) == 1


def test_a_finding_cites_the_test_and_not_the_design():
    index = source_of(
        "We compared metformin with placebo for insulin dose. Metformin lowered the insulin dose (p = 0.01). Rain fell."
    ).index
    claim = "Compared with placebo, metformin significantly decreased insulin dose."
    terms, even = set(content_terms(claim)), np.ones((1, 3))
    assert [candidates(index, even, terms, kind)[0]["unit"] for kind in (1.0, index.of_its_kind(claim))] == [0, 1]


@pytest.mark.parametrize(
    ("note", "body", "read"),
    [
        ("Allergies: none", "no allergies", "The patient has no allergies."),
        ("DH: nil", "no medications", "The patient has no medications."),
        ("PAST MEDICAL HISTORY\nUnremarkable.", "no past medical history", "The patient has no past medical history."),
        ("Tobacco: never", "no tobacco", "Tobacco: never."),
        ("Urine dip: negative", "negative", "Urine dip: negative."),
        ("She denies any chest pain.", "She denies any chest pain.", "No chest pain."),
        ("Denies taking aspirin.", "Denies taking aspirin.", "Denies taking aspirin."),
    ],
)
def test_a_denial_names_what_it_denies(note, body, read):
    [wording] = statements_of(read_structure(note, split_sentences(note))[-1])
    assert (wording.body, wording.text) == (body, read)
