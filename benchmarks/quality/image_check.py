"""The image check as a site would turn it on: calibrated on some photographs, and measured on others.

python -m benchmarks.quality.image_check FOLDER MODEL
"""

import json
import random
import sys
from importlib.resources import files
from pathlib import Path

import polars as pl
import yaml
from PIL import Image

import clintrace_batch as api
from clintrace_batch.calibration.drawn import FACTS as CALIBRATION_FACTS
from clintrace_batch.calibration.planting import CALIBRATION_VOCABULARY
from clintrace_batch.scoring.profile import load_profile

from .multimodal import FACTS
from .planted import UNSEEN_VOCABULARY

PHOTOGRAPHS = yaml.safe_load(Path(__file__).with_name("photographs.yaml").read_bytes())
TEXTS = {"calibrate": (CALIBRATION_FACTS, CALIBRATION_VOCABULARY), "report": (FACTS, UNSEEN_VOCABULARY)}
FOLDERS = ("skimage", "data"), ("sklearn", "datasets/images"), ("matplotlib", "mpl-data/sample_data")


def sample_file(name: str) -> Path:
    return next(path for package, own in FOLDERS for path in Path(str(files(package)), own).glob(f"{name}.*g"))


def write_half(folder: Path, half: str) -> tuple[Path, pl.DataFrame]:
    """Each photograph stands beside three sentences. Its claims are mixed with one told there and one made up."""
    draw, (facts, vocabulary), rows, kinds = random.Random(0), TEXTS[half], [], []
    for name, of_kind in PHOTOGRAPHS[half].items():
        picture = Image.open(sample_file(name)).convert("RGB")
        picture.thumbnail((512, 512))
        picture.save(folder / f"{name}.png")
        told = draw.sample(facts, 3)
        claims = [(kind, text) for kind, own in of_kind.items() for text in own]
        claims += [("told", told[0][1]), ("invented", draw.choice(vocabulary.findings))]
        response, labels = "", []
        for kind, text in draw.sample(claims, len(claims)):
            span = {"start": len(response), "end": len(response) + len(text)}
            labels.append(span | {"faithful": kind in ("shown", "told"), "images": [0] * (kind == "shown")})
            kinds.append((name, len(labels) - 1, kind))
            response += f"{text} "
        document = {"source": "\n".join(text for text, _ in told), "images": [f"{name}.png"], "response": response}
        rows.append({"id": name, "labels": labels, "labelled_by": "model"} | document)
    (path := folder / f"{half}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path, pl.DataFrame(kinds, {"doc_id": pl.String, "sentence": pl.Int32, "kind": pl.String}, orient="row")


def say(name: str, run: api.Run, kinds: pl.DataFrame) -> None:
    on_image = pl.col("citations").list.eval(pl.element().struct["kind"] == "image").list.any()
    claims = kinds.join(run.table("sentences").collect(), on=["doc_id", "sentence"])
    counts = claims.group_by("kind").agg(pl.len(), kept=(~pl.col("abstain")).sum(), citing=on_image.sum())
    for kind, count, kept, citing in counts.sort("kind").iter_rows():
        print(f"{name}, {kind}: of {count}, {kept} are kept and {citing} cite the image")


def main(folder: Path, model: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (labelled, _), (unseen, kinds) = write_half(folder, "calibrate"), write_half(folder, "report")
    api.calibrate(api.run(labelled, folder / "calibrate", model=model), folder / "site.json", labels=labelled)
    profile = load_profile(folder / "site.json")
    print("The check is on from", profile.image_support, profile.figures["image_check"])
    run = api.run(unseen, folder / "report", model=model)
    say("With no labels", run, kinds)
    say("With labels", api.score(run, profile=folder / "site.json"), kinds)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
