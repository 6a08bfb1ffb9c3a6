import itertools
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clintrace_batch.documents.text.sentences import split_sentences
from clintrace_batch.documents.text.words import split_words

# A bar marks where one sentence ends.
SPLITS = [
    "Dr. Lee gave 2.5 mg p.o. b.i.d. for pain.",
    "1. No effusion.",
    "IMPRESSION:| 1. No effusion.| 2. Stable heart.",
    "1. Gout| 2. Type 2 diabetes| 3. Asthma",
    '{"a": "No pain.| Rests.",| "b": [1,| 2]}',
    "IMPRESSION:|\n1.|\nNo effusion.",
    "- aspirin daily|\n- no stairs|\n \nSeen by [NAME].| Then discharged.",
    "First line|\n \nsecond line",
    "[doctor] any pain ?|\n[patient] some pain .| not much .",
    "[doctor] any pain| [patient] no",
    "Doctor: Any fever?| \r\nPatient: No.| None at all.",
    "Take 5 mg b.i.d.| Return in a week.",
    "Take 5 mg. daily, e.g. with food.",
    "Takes vitamin D.| Calcium is normal.",
    "She has MS.| Walks unaided.",
    "Ms. Jones saw J. R. Smith, M.D. on Jan. 5 at 3 p.m.| She was well.",
    "Grew E. coli in the urine.| See Fig. 2 and No. 4.",
    "As Hale et al. 2011).[2] found, 3. is low.",
    "Seen by J. Smith.| Plan B.| The dose was 5. then 10.",
    "BP was 120.| Pulse was 72.",
    "It helped.[1,2]| Others disagree.",
    'He said "stop."| She did.',
    "The right internal jugular central venous catheter ends in the mid\n SVC.| There is no\n pneumothorax.",
    "aspirin 81 mg|\nmetoprolol 25 mg",
    "CHIEF COMPLAINT|\ncough for a week.",
    "• Heart: regular| • Lungs: clear",
    "Feels 😀 today.| Cafe\u0301 visits resumed.",
    "La Sra. García tiene fiebre.| ¿Desde cuándo?| Desde ayer.",
    "Der Patient hat z.B. Fieber.| Er hustet.",
    "患者发热三天。|无咳嗽。|是否过敏？",
]


@pytest.mark.parametrize("marked", SPLITS)
def test_splits(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in split_sentences(text)] == [part.strip() for part in marked.split("|")]


PIECES = [*" \n\r\t.?!:-•1aA。\u2028\xa0", "Dr.", "mg", "1.", "[3]", "😀", "e\u0301", "[doctor]", "\r\n", "the"]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join) | st.text())
def test_spans_hold_every_visible_character_once(text):
    spans = split_sentences(text)
    assert all(text[start:end] == text[start:end].strip() != "" for start, end in spans)
    assert all(left[1] <= right[0] for left, right in itertools.pairwise(spans))
    assert "".join("".join(text[start:end].split()) for start, end in spans) == "".join(text.split())


@pytest.mark.parametrize("piece", [".", ". ", ".[1]", "a. ", " ", "a\n"])
def test_work_grows_linearly(piece):
    """Counted in calls; a quadratic regular expression would not end at the larger size."""

    def calls(repeats):
        counter = itertools.count()
        sys.setprofile(lambda *_: next(counter))
        try:
            split_sentences("Seen" + piece * repeats + "[1][2]" * repeats + "x")
        finally:
            sys.setprofile(None)
        return next(counter)

    calls(10)
    assert calls(100_000 if len(piece) == 1 else 10_000) <= (1100 if len(piece) == 1 else 110) * calls(100)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("fifty milligrams", "50mg"),
        ("twenty-five pounds", "25 lbs"),
        ("two thousand five", "2,005"),
        ("2.50 days", "2.5 day"),
    ],
)
def test_spellings_of_a_quantity_agree(one, other):
    assert [word.term for word in split_words(one)] == [word.term for word in split_words(other)]
