"""The Polars stage: from a stored trace to citations, groundedness and verdicts. It imports no torch."""
