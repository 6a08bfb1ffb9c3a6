"""Forms, results and amended reports, as the verifier reads them."""

import pytest

from clintrace_batch.documents.text.headings import names_a_topic
from tests.text.test_reading import source_of


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("- [x] Asthma\n- [ ] Gout", "Asthma\nno Gout"),
        ("☐ Gout ☒ Asthma ☑ Eczema", "Asthma, Eczema; no Gout"),
        ("Asthma ☒ Gout ☐", "Asthma; no Gout"),
        ("Smoker: ☐ Yes ☒ No", "No smoker."),
        ("Smoker: ☐ Yes ☐ No", "Smoker not answered"),
        ("[ ] repeat the swab", "repeat the swab"),
        ("Plan:\n- [ ] Swab", "Plan\nSwab"),
        ("(+) nausea (-) vomiting", "positive for nausea, no vomiting"),
        ("+fever, -chills", "positive for fever, no chills"),
        ("+ fever\n- chills", "positive for fever\nno chills"),
        ("- fever\n- chills", "fever\nchills"),
        ("ER (+) PR (-) tumour", "ER (+) PR (-) tumour"),
        ("Ø edema", "no edema"),
        ("Cough Y/N: N\nWheeze - Y\nFits ...... No", "No cough.\nWheeze yes\nNo fits."),
        ("Heart: N", "Heart N"),
        ("Allergies ______", "Allergies"),
        ("Takes ~~codeine~~ morphine.", "Takes morphine."),
        ("Nodule 6 mm, previously 4 mm.", "Nodule 6 mm, increased from 4 mm."),
        ("PSA 4.1 (6.2 last year).", "prostate-specific antigen 4.1 (decreased from 6.2 last year)."),
        ("Nodule 6 mm, previously 1 cm.", "Nodule 6 mm, previously 1 cm."),
        ("Meropenem S, trimethoprim R.", "Meropenem sensitive, trimethoprim resistant."),
        ("Gave protein S.", "Gave protein S."),
        ("1/3 sentinel nodes.", "1 of 3 sentinel nodes."),
        ("Scan to r/o a clot. We held off.", "Scan to rule out a clot.\nWe held off."),
        ("day,drug,dose\n1,Senna,15", "\nday: 1, drug: Senna, dose: 15"),
        ("apples,pears,plums\nfigs,dates,limes", "apples,pears,plums\nfigs,dates,limes"),
    ],
)
def test_marks_are_put_into_words(written, read):
    assert source_of(written).index.source.lower() == read.lower()


@pytest.mark.parametrize(
    ("addendum", "sides"),
    [
        ("The fracture is of the right wrist; left was a dictation error.", ["right", "left"]),
        ("The fracture is on the right, not the left.", ["right", "left"]),
        ('"Left wrist" should read "right wrist".', ["right", "left"]),
        ("There is also a right rib fracture.", ["left", "left"]),
    ],
)
def test_an_addendum_corrects_the_side_of_its_own_finding(addendum, sides):
    lines = source_of(f"Fracture of the left wrist.\nSmall left effusion.\nAddendum: {addendum}").lines
    assert [side in line.text for side, line in zip(sides, lines, strict=False)] == [True, True]


@pytest.mark.parametrize("filler", [".", "_", "~", "+", ",", "[ ]"])
def test_a_long_run_of_one_mark_is_read(filler):
    """A quadratic regular expression would not end."""
    assert "asthma" in source_of(f"Smoker{filler * 300_000}\nHas asthma.").index.holders


@pytest.mark.parametrize("heading", ["Operations", "Surgeries", "Studies"])
def test_the_plural_of_a_topic_is_a_topic(heading):
    assert names_a_topic(heading)
