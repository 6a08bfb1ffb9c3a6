"""Rows that are within the limits on characters, and still extreme."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clintrace_batch.documents.inputs.records import Document
from clintrace_batch.documents.media.layout import Layout
from clintrace_batch.documents.units import MAX_SENTENCE_CHARACTERS, split_units
from clintrace_batch.pipeline.plan import cut_shards
from tests.documents import notes, read

LINES = "- a\n" * 100_000


def test_a_row_whose_attention_would_not_fit_in_memory_is_rejected_alone(go, default_method):
    huge = {"id": "huge", "source": LINES, "response": "No pain. " * 200}
    run = go([huge, *notes(2)], method="calibrated", **default_method)
    [(doc_id, reason)] = read(run.path, "rejected").select("doc_id", "reason").rows()
    assert doc_id == "huge" and reason.startswith("too large") and len(read(run.path, "responses")) == 2


def test_many_responses_to_one_long_source_do_not_share_a_shard():
    documents = [Document(str(at), "", "", LINES, None, "No pain. " * 40, "{}") for at in range(9)]
    assert max(map(len, cut_shards(documents, 512, 4_000_000))) == 2


def test_evidence_inside_an_endless_sentence_is_read(go, default_method):
    filler = "the doctor takes note and " * 2000
    source = f"{filler}warfarin was stopped after a bleed and {filler}that is all. The left knee has pain."
    row = {"source": source, "response": "Warfarin was stopped after a bleed."}
    run = go([row], method="calibrated", threshold=0, **default_method)
    units = read(run.path, "units")
    [(unit, tokens)] = [
        (u, n) for u, a, b, n in units["unit", "start", "end", "tokens"].rows() if "warf" in source[a:b]
    ]
    assert tokens and unit in read(run.path, "signals")["evidence"][0]


@given(st.lists(st.tuples(st.sampled_from(["pain ", "mg, ", "字", " ", "x"]), st.integers(1, 600)), max_size=6))
def test_units_are_bounded_and_hold_every_character_once(stretches):
    source = "a" + "".join(text * count for text, count in stretches)
    texts = [source[start:end] for start, end in split_units(Layout(source))[0]]
    assert all(0 < len(text) <= MAX_SENTENCE_CHARACTERS and text == text.strip() for text in texts)
    assert "".join("".join(texts).split()) == "".join(source.split())


@pytest.mark.parametrize(("count", "is_whole"), [(100, True), (500, False)])
def test_only_an_over_long_sentence_is_cut_and_between_words(count, is_whole):
    source = "warfarin " * count
    units, _ = split_units(Layout(source))
    assert (len(units) == 1) == is_whole
    assert {word for start, end in units for word in source[start:end].split()} == {"warfarin"}
