"""Softmax attention mass per unit of keys, without an attention matrix. Tensors in, tensors out."""

from .layout import HEAD_STATS, Rows, ScoreFormula
from .products import has_fast_products, product
from .tap import Tap

__all__ = ["HEAD_STATS", "Rows", "ScoreFormula", "Tap", "has_fast_products", "product"]
