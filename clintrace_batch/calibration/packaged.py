"""What the package holds for calibration: a small corpus, and a prior."""

from pathlib import Path

import yaml
from pydantic import BaseModel

from ..documents.inputs.records import Document
from ..scoring import profile
from ..scoring.profile import Linear

SHIPPED = Path(profile.__file__).with_name("profiles")
CORPUS = Path(__file__).with_name("corpus.yaml")
PRIOR = Path(__file__).with_name("prior.json")


class Prior(BaseModel):
    """Weights on the signals that mean the same for every model, fitted on public labels."""

    citations: Linear
    one_pass: Linear
    catch: float
    """The share of the corpus's planted errors that `one_pass` flags with the default model."""
    one_pass_share: float
    """How much of a model's one-pass logit counts beside a verifier."""
    verifiers: dict[str, Linear]
    """By revision: what a verifier adds to that, and the threshold on the sum."""


def load_prior() -> Prior:
    return Prior.model_validate_json(PRIOR.read_bytes())


def corpus() -> list[Document]:
    entries = yaml.safe_load(CORPUS.read_bytes())
    return [
        Document(str(at), "corpus", "", one["source"], None, one["response"], "{}") for at, one in enumerate(entries)
    ]
