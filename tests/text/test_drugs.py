from pathlib import Path

import pytest
import yaml

from clintrace_batch.documents.text import drugs
from clintrace_batch.documents.text.drugs import generic_name


@pytest.mark.parametrize(
    ("names", "generic"),
    [
        (["Tylenol", "paracetamol", "ACETAMINOPHEN", "Panadol®"], "acetaminophen"),
        (["Ventolin", "salbutamol"], "albuterol"),
        (["Augmentin", "co-amoxiclav", "amoxicillin/clavulanate"], "amoxicillin-clavulanate"),
        (["prednisolone"], "prednisolone"),
        (["the", "pain", "iron", "water", "versed", "sodium", "April", ""], None),
    ],
)
def test_the_names_of_a_drug_agree(names, generic):
    assert {generic_name(name) for name in names} == {generic}


def test_no_name_belongs_to_two_drugs():
    table = yaml.safe_load(Path(drugs.__file__).with_suffix(".yaml").read_bytes())
    names = [name for generic, others in table.items() for name in (generic, *others)]
    assert len(names) == len(set(names))
