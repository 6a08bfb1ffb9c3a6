"""Clinical notes with planted errors: one set to fit on, and one to test on with other words and a new kind."""

import random
from pathlib import Path

from clintrace_batch.calibration.planting import CALIBRATION_VOCABULARY, Planter, Vocabulary

from .data import Row, is_development, read

UNSEEN_VOCABULARY = Vocabulary(
    drugs=("apixaban", "lithium", "phenytoin", "spironolactone", "Keppra", "ciprofloxacin", "allopurinol", "Xanax"),
    findings=(
        "She was treated for tuberculosis as a child.",
        "Examination reveals jaundice.",
        "The patient has been coughing up blood.",
        "An ultrasound showed gallstones.",
        "Platelets are decreased.",
        "He fainted twice last week.",
        "The patient is allergic to latex.",
        "There is a mass in the thyroid.",
    ),
    body_parts=("knee", "elbow", "shoulder", "ankle", "wrist", "hip", "neck", "chest", "abdomen", "foot"),
    symptoms=(
        ("tinnitus", "tinnitus|ringing|hearing|\\bears?\\b"),
        ("difficulty swallowing", "swallow|dysphagia|throat"),
        ("hemoptysis", "moptysis|cough"),
        ("tremor", "tremor|shak"),
        ("heartburn", "heartburn|reflux|gerd|indigestion|acid"),
        ("easy bruising", "bruis|bleed|ecchymo"),
        ("hair loss", "hair|alopecia"),
    ),
    normals=(
        ("Tympanic membranes are intact.", "tympan|\\bears?\\b|eardrum"),
        ("Gait is steady.", "gait|walk|limp|neuro"),
        ("The thyroid is not enlarged.", "thyro|neck|goiter"),
        ("Cranial nerves are intact.", "cranial|nerve|neuro"),
        ("Liver enzymes are normal.", "liver|hepat|lab|blood ?(work|test)"),
    ),
    allergens=("iodine", "shellfish", "morphine", "vancomycin"),
    relatives=(("father", "father|dad|parent"), ("sister", "sister|sibling"), ("uncle", "uncle")),
)


def planted_rows(folder: Path, name: str) -> list[Row]:
    """`planted_<set>_fit` holds development sources alone, and `planted_<set>_test` none of them."""
    _, corpus, role = name.split("_")
    fits = role == "fit"
    rows = read(folder, {"aci": "aci_bench", "mts": "mts_dialog"}[corpus])
    rows = [
        row for row in rows if is_development(row["id"]) == fits and len(row["source"]) + len(row["reference"]) < 9000
    ]
    count = {"aci": 14 if fits else 20, "mts": 240 if fits else 100}[corpus]
    planter = Planter(CALIBRATION_VOCABULARY if fits else UNSEEN_VOCABULARY, seed=1, share=0.4 if fits else 0.3)
    planted = []
    for row in random.Random(0).sample(rows, count):
        response, labels = planter.plant(row["source"], row["reference"])
        identity = {"id": row["id"], "group": row["id"], "labelled_by": "planted"}
        planted.append(identity | {"source": row["source"], "response": response, "labels": labels})
    return planted
