import random

import pytest

from benchmarks.quality.planted import UNSEEN_VOCABULARY
from clintrace_batch.calibration.packaged import corpus
from clintrace_batch.calibration.planting import CALIBRATION_VOCABULARY, Planter, Vocabulary
from clintrace_batch.calibration.planting_errors import Errors
from clintrace_batch.calibration.planting_rewrites import rewrite

WORDS = Vocabulary(
    drugs=("warfarin",),
    findings=("The spleen is enlarged.",),
    symptoms=(("dysuria", "urin"),),
    normals=(("Gait is steady.", "walk"),),
    allergens=("sulfa",),
    relatives=(("mother", "mom"),),
)


def errors(source, response):
    return Errors(source, response, WORDS, random.Random(0))


def plant_corpus():
    planter = Planter(seed=5)
    return [(one.response, *planter.plant(one.source, one.response)) for one in corpus() * 2]


def test_the_planter_is_seeded_and_labels_exactly_what_it_changed():
    plantings = plant_corpus()
    assert plantings == plant_corpus()
    kinds, rewritten = set(), 0
    for original, response, labels in plantings:
        faithful_forms = (original + "\n" + rewrite(original)).lower()
        for label in labels:
            claim = response[label["start"] : label["end"]]
            assert (claim.lower() in faithful_forms) == label["faithful"] == (label["kind"] is None)
            kinds.add(label["kind"])
            rewritten += label["faithful"] and claim not in original
    assert rewritten
    assert kinds >= {None, "dose", "unit", "side", "negation", "drug", "finding", "invented denial", "invented normal"}


@pytest.mark.parametrize(
    ("kind", "sentence", "wrong"),
    [
        ("extra denial", "Denies fever or chills.", "Denies dysuria, fever or chills."),
        ("invented side", "Burn to the forearm.", "Burn to the right forearm."),
        ("person", "He has a history of gout.", "The patient's mother has a history of gout."),
        ("status", "Continue ramipril.", "Stop ramipril."),
        ("certainty", "Possible pneumonia.", "Confirmed pneumonia."),
        ("comparator", "eGFR >60.", "eGFR <60."),
        ("comparator", "Base excess -8.", "Base excess +8."),
        ("allergy", "No known drug allergies.", "Allergies to sulfa."),
        ("drug", "Takes Lasix.", "Takes Warfarin."),
        ("neighbouring value", "Enalapril 10 mg, sertraline 100 mg.", "Enalapril 100 mg, sertraline 100 mg."),
    ],
)
def test_each_kind_of_edit(kind, sentence, wrong):
    assert errors(sentence, sentence).edits[kind](sentence) == wrong


@pytest.mark.parametrize(
    ("kind", "source", "sentence"),
    [
        ("extra denial", "Any trouble urinating? No.", "Denies fever or chills."),
        ("invented side", "I burned both arms.", "Burn to the forearm."),
        ("person", "Mom has it too.", "He has a history of gout."),
        ("drug", "I take Coumadin and Lasix.", "Takes Lasix."),
    ],
)
def test_nothing_is_planted_that_the_source_might_support(kind, source, sentence):
    assert errors(source, sentence).edits[kind](sentence) is None


def test_only_what_the_source_never_mentions_is_added():
    assert errors("I walk and urinate well. My spleen is big.", "Well.").additions() == {}
    assert errors("I fell.", "Fell.").additions()["invented normal"] == "Gait is steady."


def test_a_rewrite_uses_shorthand_and_the_drugs_other_name():
    assert rewrite("Tylenol as needed for 3 days") == "Acetaminophen PRN for 3/7"


@pytest.mark.parametrize("field", ["drugs", "findings", "symptoms", "normals", "allergens", "relatives"])
def test_the_benchmark_uses_other_words_than_calibration(field):
    assert set(getattr(UNSEEN_VOCABULARY, field)).isdisjoint(getattr(CALIBRATION_VOCABULARY, field))
