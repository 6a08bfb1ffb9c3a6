"""Citations from attention against asking the same model for them, on one illustrated document.

Each side runs in its own process, for its peak memory. Loading the model is left out of the times.

    python -m benchmarks.prompting DATA attention|prompt
"""

import resource
import sys
from pathlib import Path

import torch
import transformers

from clintrace_batch.calibration.packaged import SHIPPED
from clintrace_batch.calibration.unlabelled import trace_in_memory
from clintrace_batch.documents.inputs.records import Document
from clintrace_batch.documents.media.images import open_image
from clintrace_batch.documents.media.layout import with_images
from clintrace_batch.documents.units import split_units
from clintrace_batch.pipeline.identity import worker_spec
from clintrace_batch.research.asking.cases import Case
from clintrace_batch.research.asking.judge import ATTRIBUTION
from clintrace_batch.scoring.methods import Scorer
from clintrace_batch.scoring.profile import load_profile
from clintrace_batch.settings import Settings
from clintrace_batch.store.manifest import Scoring
from clintrace_batch.tracing.tracer import Tracer

from .clock import timed
from .quality.data import read
from .quality.multimodal import MODEL, unseen_drawings

PLAN = worker_spec(Settings(model=MODEL, dtype="float32", verify=False), None, {}).trace


def by_attention(documents: list[Document]) -> float:
    tracer, profile = Tracer(PLAN), load_profile(SHIPPED / f"{Path(MODEL).name}.json")
    tracer.load()
    tracer.prepare(documents[:1])

    def cite() -> None:
        table = trace_in_memory(tracer, documents, profile.channels)
        Scorer(table, profile, None).sentences(Scoring(method="multattn")).collect()

    return timed(cite)[0]


def by_prompt(documents: list[Document]) -> float:
    """Stock `generate` with fused attention, one question at a time, on the same image tiles."""
    processor = transformers.AutoProcessor.from_pretrained(PLAN.engine.model.folder, do_image_splitting=False)
    model = transformers.AutoModelForImageTextToText.from_pretrained(PLAN.engine.model.folder, dtype=torch.float32)

    def ask(one: Document) -> None:
        units, pictures = split_units(with_images(one.source, one.images))
        row = {"source": one.source, "question": one.question, "response": one.response}
        case = Case(
            row, dict(enumerate(units)), {0: (0, len(one.response))}, dict(zip(pictures, one.images, strict=True))
        )
        text = processor.apply_chat_template(
            [{"role": "user", "content": case.ask(0, ATTRIBUTION).text}], add_generation_prompt=True
        )
        inputs = processor(text=text, images=list(map(open_image, one.images)), return_tensors="pt")
        written = model.generate(**inputs, do_sample=False, max_new_tokens=128)
        print(written.shape[1] - inputs["input_ids"].shape[1], "tokens written")

    return timed(lambda: list(map(ask, documents)))[0]


if __name__ == "__main__":
    source, drawings = read(Path(sys.argv[1]), "aci_bench")[0]["source"][:4000], unseen_drawings()
    images = tuple(one.data for one in drawings[:4])
    asked = [
        Document(
            str(at),
            "",
            "",
            source,
            f"What does picture {at} show?",
            drawings[at % 4].description,
            "{}",
            images,
            None,
            "h",
        )
        for at in range(10)
    ]
    for count in (1, 10):
        seconds = {"attention": by_attention, "prompt": by_prompt}[sys.argv[2]](asked[:count])
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
        print(f"{count} questions: {seconds:.1f} s, peak {peak:.2f} GB")
