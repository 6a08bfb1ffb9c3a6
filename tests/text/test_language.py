import pytest

from clintrace_batch.documents.text.language import is_english


@pytest.mark.parametrize(
    "text",
    [
        "Der Patient hat kein Fieber.", "Kein Fieber.", "Sin fiebre.", "No tiene fiebre.", "Pas de fièvre.",
        "Geen koorts.", "患者没有发烧。", "无发热", "Температуры нет.", "Metformin 500 mg zweimal täglich.",
        "Diabetes mellitus Typ 2, arterielle Hypertonie", "Potilaalla ei ole kuumetta eikä yskää tänään.",
    ],
)  # fmt: skip
def test_another_language_is_noticed(text):
    assert not is_english(text)


@pytest.mark.parametrize(
    "text",
    [
        "", "412", "NKDA", "No fever.", "Lungs CTAB. RRR.", "metformin, lisinopril, atorvastatin", "5 μg, TNF-α",
        "| Na | 140 |\n| K | 4.1 |", '{"dx": "angina pectoris", "bp": "120/80"}', "Dr. José van der Berg, Los Angeles",
        "Mr. Wang (王伟) has a cough.", "Otitis media, tinea pedis", "bad \x00 \ud800 bytes",
    ],
    ids=ascii,
)  # fmt: skip
def test_terse_english_and_text_of_no_language_pass(text):
    assert is_english(text)
