import pytest
from hypothesis import given
from hypothesis import strategies as st

from clintrace_batch.documents.text.words import content_terms, split_words


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("Fifty milligrams", "50mg"),
        ("two and a half milligrams", "2.5 mg"),
        ("allergic", "allergies"),
        ("five M G", "5 mg"),
        ("one ninety five over eighty-three", "195/83"),
        ("nineteen ninety eight", "1998"),
        ("two thousand and two", "2002"),
        ("eight point four", "8.40"),
        ("three or four tendons", "3, 4 tendon"),
        ("an M R I", "MRI"),
    ],
)
def test_spoken_and_written_forms_give_the_same_terms(spoken, written):
    assert content_terms(spoken) == content_terms(written)


@given(st.lists(st.sampled_from(["one", "twenty", "point", "hundred", "and", "zero", "M", "İ", "ſix", "-", "7"])))
def test_words_slice_the_text(parts):
    text = " ".join(parts)
    assert all(text[word.start : word.end].lower() == word.text and word.term for word in split_words(text))


def test_a_caller_may_change_the_words_that_it_was_given():
    text = "Twenty five mg, ONE tablet."
    split_words(text).clear()
    assert [word.term for word in split_words(text)] == ["25", "mg", "1", "tablet"]
