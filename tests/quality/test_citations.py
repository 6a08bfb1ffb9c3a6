"""How far attention alone may decide a citation."""

import numpy as np
import pytest

from clintrace_batch.documents.text.sentences import split_sentences
from clintrace_batch.documents.text.source_index import SourceIndex
from clintrace_batch.documents.text.words import content_terms
from clintrace_batch.verification.citations import candidates


@pytest.mark.parametrize(("filler", "best"), [(0, 0), (300, 1), (900, 1)])
def test_a_look_alike_line_takes_the_attention_only_in_a_short_source(filler, best):
    source = "He never dozes at the wheel. No fever or dizziness. " + "The visit went on. " * filler
    index = SourceIndex(source, split_sentences(source))
    mass = np.zeros((1, len(index.units)))
    mass[0, :2] = 0.6, 0.2
    found = candidates(index, mass, set(content_terms("Denies fever and dizziness.")))
    assert max(found, key=lambda one: one["share"])["unit"] == best
