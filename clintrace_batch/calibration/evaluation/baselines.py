"""What can be had with no model. A method that does not beat these is not worth running."""

import numpy as np
import polars as pl

from ...documents.text.source_index import SourceIndex
from ...documents.text.words import content_terms
from ...store.run import Tables
from .labels import spans_by_document
from .metrics import set_f1

BASELINES = ("random", "position", "word_overlap", "tfidf")
CUTS = np.arange(0.3, 1.01, 0.1)


def with_baselines(claims: pl.DataFrame, table: Tables) -> pl.DataFrame:
    """Adds `<name>_score` and `<name>_cited` for each baseline. `claims` has doc_id, sentence, text and gold."""
    wanted = pl.col("doc_id").is_in(claims["doc_id"].unique().to_list())
    sources = dict(table("documents").filter(wanted).select("doc_id", "source").collect().iter_rows())
    text_units = table("units").filter(wanted).with_columns(end=pl.when(kind="text").then("end").otherwise("start"))
    units = spans_by_document(text_units, "unit")
    draw = np.random.default_rng(0)
    index = SourceIndex("", [])
    scores: list[tuple[float, ...]] = []
    relevance: list[tuple[np.ndarray, ...]] = []
    for doc_id, sentence, text in claims.select("doc_id", "sentence", "text").iter_rows():
        if index.source != sources[doc_id]:
            index = SourceIndex(sources[doc_id], list(units[doc_id].values()))
        terms, count = sorted(set(content_terms(text))), len(index.units)
        match = index.tfidf(terms)
        shared = np.array([len(own.intersection(terms)) for own in index.terms], float)
        scores.append((draw.random(), -sentence, -sum(term not in index.holders for term in terms), match.max()))
        relevance.append(
            (np.arange(count) == draw.integers(count), np.arange(count) == min(sentence, count - 1), shared, match)
        )
    golds = claims["gold"].to_list()
    columns = []
    for at, name in enumerate(BASELINES):
        columns.append(pl.Series(f"{name}_score", [row[at] for row in scores], pl.Float64))
        columns.append(pl.Series(f"{name}_cited", _best_cut([row[at] for row in relevance], golds), pl.List(pl.Int32)))
    return claims.with_columns(columns)


def _best_cut(relevance: list[np.ndarray], golds: list[list[int] | None]) -> list[list[int]]:
    """Cite units within a share of the top one. The share is the best for these very labels, which flatters them."""
    options = [[_within(own.astype(float), cut) for own in relevance] for cut in CUTS]
    return max(options, key=lambda cited: sum(set_f1(c, g) for c, g in zip(cited, golds, strict=True) if g is not None))


def _within(relevance: np.ndarray, cut: float) -> list[int]:
    """Best first."""
    units = np.flatnonzero((relevance >= cut * relevance.max() - 1e-9) & (relevance > 0))
    return units[np.argsort(-relevance[units], kind="stable")].tolist()
