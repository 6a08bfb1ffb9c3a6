"""Softmax attention mass per unit of keys, without an attention matrix. Tensors in, tensors out."""

from .cpu_features import cpu_has, fits_cpu_kernels, has_cpu_kernels
from .layout import HEAD_STATS, Rows, ScoreFormula
from .products import has_fast_products, product
from .tap import Tap

__all__ = [
    "HEAD_STATS",
    "Rows",
    "ScoreFormula",
    "Tap",
    "cpu_has",
    "fits_cpu_kernels",
    "has_cpu_kernels",
    "has_fast_products",
    "product",
]
