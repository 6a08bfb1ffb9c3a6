"""Draws a profile's head scores, layer by head."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from ..scoring.profile import Profile


def draw_heads(profile: Profile, path: Path) -> None:
    scores = profile.figures["head_scores"]
    chosen = {"text": profile.cite_heads, "image": profile.image_heads, "cross-modal": profile.cross_heads}
    figure = Figure((1 + 3 * len(scores), 6), layout="constrained")
    for axes, (name, values) in zip(figure.subplots(1, len(scores), squeeze=False)[0], scores.items(), strict=True):
        drawn = axes.imshow(np.clip(values, 0, 1), vmin=0, vmax=1, aspect="auto", origin="lower")
        axes.scatter(*np.array(chosen[name]).T[::-1], c="red", s=10)
        axes.set(title=f"{name.capitalize()} heads", xlabel="Head", ylabel="Layer")
    figure.colorbar(drawn, label="Score (dots mark the chosen heads)")
    figure.savefig(path, dpi=110)
