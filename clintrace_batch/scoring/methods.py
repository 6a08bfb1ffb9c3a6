"""Each method's scores and citations, for some documents of a run."""

from functools import cached_property, lru_cache

import polars as pl

from ..channels import IMAGE
from ..store.manifest import Scoring
from ..store.run import Tables
from . import algorithm1, calibrated, images, multattn, verdicts
from .pooling import SENTENCE, illustrated, unit_mass
from .profile import Profile


class Scorer:
    """What several settings share is computed once, so a sweep pays little for each."""

    def __init__(self, table: Tables, profile: Profile | None, verifier: str | None) -> None:
        """`verifier` is the revision of the one that made the signals."""
        self._table, self._profile, self._verifier = table, profile, verifier
        self._tokens = lru_cache(1)(self._assign_tokens)
        self._votes = lru_cache(1)(lambda channel: algorithm1.votes(self._tokens(channel)).collect().lazy())

    def sentences(self, scoring: Scoring) -> pl.LazyFrame:
        """The sentence rows, all but the verdict."""
        table = self._table
        signals = table("signals")
        if scoring.method == "clintrace":  # its score rests on the units that the tokens voted for
            votes = self._votes(scoring.channel).filter(pl.col("score") == pl.col("score").max().over(SENTENCE))
            signals = signals.drop("evidence").join(
                votes.group_by(SENTENCE).agg(evidence=pl.col("unit")), on=SENTENCE, how="left", maintain_order="left"
            )
        return verdicts.sentence_rows(signals, self.scores(scoring), self.cited(scoring), table("units"))

    def scores(self, scoring: Scoring) -> pl.LazyFrame:
        if scoring.method == "clintrace":
            assert scoring.aggregate
            return algorithm1.groundedness(self._tokens(scoring.channel), scoring.aggregate)
        if (cited := self._cited_images(scoring)) is None:
            return self._calibrated
        assert self._profile
        scores = images.with_verdicts(self._calibrated, cited, self._profile.image_support, self._threshold(scoring))
        return scores.with_columns(keeps_unverified=self._profile.keeps_unverified)

    def cited(self, scoring: Scoring) -> pl.LazyFrame:
        """One row per cited unit, with its `score`."""
        table, profile = self._table, self._profile
        if scoring.method == "clintrace":
            assert scoring.tau and scoring.channel and scoring.tau_image is not None
            cited = [algorithm1.attribution(self._votes(scoring.channel), scoring.tau)]
            if self._illustrated is not None:
                mass = unit_mass(self._whole, self._illustrated, scoring.channel)
                cited.append(algorithm1.image_attribution(mass, scoring.tau_image))
            return pl.concat([one.select(*SENTENCE, "unit", "score") for one in cited])
        assert profile
        if scoring.method == "multattn":
            mass = unit_mass(table("attention"), table("units"), profile.cross_channel)
            return multattn.attribution(mass, profile.multattn)
        signals, threshold = table("signals"), self._threshold(scoring)
        text = calibrated.with_other_halves(calibrated.chosen_candidates(signals, profile.citations))
        text = calibrated.supported(text, signals, self._calibrated, threshold)
        if (pictures := self._cited_images(scoring)) is None:
            return text.select(*SENTENCE, "unit", "score")
        return images.ranked(text, calibrated.supported(pictures, signals, self.scores(scoring), threshold))

    def _threshold(self, scoring: Scoring) -> float:
        """Under --coverage the profile's serves, as the run's is found later, from all the scores."""
        assert self._profile
        is_given = scoring.threshold is not None and scoring.coverage is None
        return scoring.threshold or 0 if is_given else self._profile.groundedness(self._verifier).threshold

    @property
    def has_images(self) -> bool:
        return self._illustrated is not None

    @cached_property
    def _illustrated(self) -> pl.LazyFrame | None:
        return illustrated(self._table("units"))

    @cached_property
    def _whole(self) -> pl.LazyFrame:
        """Algorithm 1 is defined over a whole source, so a document that was read in part stays unscored."""
        retrieved = self._table("documents").filter(read_as="retrieved").select("doc_id").collect()
        attention = self._table("attention")
        return attention.join(retrieved.lazy(), on="doc_id", how="anti") if len(retrieved) else attention

    def _assign_tokens(self, channel: str) -> pl.LazyFrame:
        return algorithm1.assign_tokens(self._whole, channel, self._illustrated).collect().lazy()

    @cached_property
    def _calibrated(self) -> pl.LazyFrame:
        assert self._profile
        signals, model = self._table("signals"), self._profile.groundedness(self._verifier)
        scores = calibrated.groundedness(signals, model)
        can_mislead = self._profile.image_heads or not self._verifier
        if can_mislead and self._illustrated is not None and not self._profile.is_of_format_1:
            scores = images.doubted(scores, signals, self._illustrated, model.threshold)
        return scores.collect().lazy()

    def _cited_images(self, scoring: Scoring) -> pl.LazyFrame | None:
        if not self._profile or self._illustrated is None:
            return None
        cited = []
        if not self._profile.is_of_format_1:
            is_failing = (pl.col("groundedness") < self._threshold(scoring)) & ~pl.col("is_contradicted")
            failing = self._calibrated.filter(is_failing)
            cited.append(images.captioned(self._illustrated, self._table("signals"), failing))
        if self._attended_images is not None:
            cited.append(self._attended_images)
        return pl.concat(cited) if cited else None

    @cached_property
    def _attended_images(self) -> pl.LazyFrame | None:
        if not self._profile or not self._profile.image_citations or self._illustrated is None:
            return None
        mass = unit_mass(self._table("attention"), self._illustrated, IMAGE)
        return images.attended(mass, self._table("signals"), self._profile.image_citations).collect().lazy()
