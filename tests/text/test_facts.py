"""What arithmetic and tables settle about a statement, with no model."""

import pytest

from clintrace_batch.documents.text.shorthand import expand
from clintrace_batch.verification.facts.finder import FactFinder
from clintrace_batch.verification.progress import miscounted, premature
from tests.text.test_reading import source_of

TABLE = "| Test | Result | Flag | Reference range | Units |\n|---|---|---|---|---|\n| Lipase | 890 | | 13-60 | U/L |"
DRUGS = "Takes Eliquis, lisinopril, hydroxyzine and citalopram. Allergy: amoxicillin."
LISTED = "Allergies: codeine\nLisinopril 10 mg daily\nAtorvastatin 20 mg nightly"


def facts(source, claim):
    return FactFinder(source_of(source)).facts_of(expand(claim))


def refuted(source, claim):
    return {kind: words for kind, words in facts(source, claim).wrong.items() if words}


@pytest.mark.parametrize(
    ("source", "true", "false"),
    [
        (TABLE, "Lipase is raised.", "Lipase is normal."),
        ("Lipase   890  H  U/L   13 - 60", "Lipase is raised.", "Lipase is not elevated."),
        ("test,value,unit,low,high\nLipase,890,U/L,13,60", "Lipase is high.", "Lipase is low."),
        ('[{"name": "Lipase", "value": 890, "reference_range": "13-60"}]', "High lipase.", "Normal lipase."),
        ("Troponin 9 ng/L (ref <14).", "Troponin was negative.", "Troponin is raised."),
        ("eGFR 38 (>60).", "eGFR is reduced.", "eGFR is normal."),
        ("Ferritin 9 (L).", "Ferritin is low.", "Ferritin is within normal limits."),
        ("Sodium 134 (130-145).", "Sodium is normal.", "She has hyponatraemia."),
        ("T 36.8, HR 118.", "He is afebrile.", "He is febrile."),
        ("Temp 101.9 F.", "He is febrile.", "He is not febrile."),
        ("T 36.8, HR 118.", "Temperature is normal and heart rate is high.", "Vital signs are normal."),
        ("Doctor: Your blood pressure is one sixty over ninety.\nPatient: Oh.", "Hypertensive.", "Normotensive."),
        ("Hb 98, Plt 240.", "She is anaemic.", "Haemoglobin and platelets are normal."),
    ],
)
def test_a_level_is_checked_against_its_value(source, true, false):
    assert facts(source, true).borne_out and not refuted(source, true)
    assert list(refuted(source, false)) == ["level"]


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        ("BP 134/84.", "Blood pressure is elevated."),
        ("BP 134/84.", "Blood pressure is normal."),
        ("Glucose 28.", "She is hypoglycemic."),
        ("A 3-month-old. HR 140.", "Heart rate is normal."),
        ("Urine sodium 110.", "Sodium is normal."),
        ("Sodium 140.", "Urine sodium is low."),
        ("Calcium 9.4.", "The calcium score is high."),
        ("Fever for three days. T 36.8.", "She has been febrile."),
        ("Hypertension. BP 120/76.", "He is hypertensive."),
        ("BP 120/76.", "He has high blood pressure."),
        ("T 36.8.", "Return if febrile."),
        ("K 3.1, then 4.2.", "Potassium is normal."),
        ("Potassium 3.6, a little low.", "Potassium is low."),
        ("Your BP is 126/80. That is high for you.", "Blood pressure is elevated."),
        ("Goal potassium 4.5. Given potassium 40 mmol.", "Potassium is low."),
        ("On Hyzaar.", "She takes a thiazide."),
        (DRUGS, "She is not on a beta blocker."),
        ("On citalopram and escitalapram.", "She takes escitalopram."),
        (DRUGS, "She takes apixaban."),
        ("Trouble swallowing, and no dysphasia.", "She has dysphagia."),
        ("Osteopenia.", "She has osteopenia but no osteoporosis."),
        ("Give 10 milligrams for every kilogram.", "The dose is 10 mg/kg."),
        ("Cisplatin 75 mg per square metre.", "Cisplatin 75 mg/m^2."),
        ("Ibuprofen 10 mg/kg. Omeprazole 10 mg.", "Omeprazole 10 mg."),
        (DRUGS, "She was not given amoxicillin."),
        (DRUGS, "She gets a rash when she takes amoxicillin."),
        (DRUGS, "She was given another drug instead of amoxicillin."),
        ("Allergies: amoxicillin.\nPlan: Augmentin all the same.", "She was given amoxicillin."),
        ("Allergies:\nLatex\n\nVancomycin 1 g IV.", "She received vancomycin."),
        ("Medications and allergies: metformin, latex.", "She takes metformin."),
        ("Allergies: Zyrtec and Flonase help.", "She uses Zyrtec and Flonase."),
        ("Allergic to penicillin, so clindamycin.", "She was given clindamycin."),
        ("Allergic to penicillin, clindamycin was started.", "She was given clindamycin."),
        ("Doctor: Any allergies or medicines?\nPatient: Metoprolol.", "He takes metoprolol."),
    ],
)
def test_what_the_source_leaves_open_is_not_refuted(source, claim):
    assert not refuted(source, claim)


@pytest.mark.parametrize(
    ("source", "claim", "found"),
    [
        (DRUGS, "She takes an antiplatelet.", {"drug": ["antiplatelet"]}),
        (DRUGS, "She takes Hydralazine.", {"drug": ["Hydralazine"]}),
        (DRUGS, "She takes ramipril.", {"drug": ["ramipril"]}),
        (DRUGS, "She takes escitalopram.", {"drug": ["escitalopram"]}),
        (DRUGS, "She was treated with Amoxil.", {"allergen": ["Amoxil"]}),
        ("## Allergies\n- Codeine\n## Plan\nOxycodone.", "Codeine 30 mg for pain.", {"allergen": ["Codeine"]}),
        ("Allergic to sulfa and morphine. Hydromorphone.", "She was given morphine.", {"allergen": ["morphine"]}),
        (LISTED, "Allergic to lisinopril.", {"treatment": ["lisinopril"]}),
        (LISTED.replace(": ", ":\n"), "Allergic to lisinopril.", {"treatment": ["lisinopril"]}),
        ("ALLERGIES\n\n- Metformin 500 mg PO BID.", "Allergic to metformin.", {"treatment": ["metformin"]}),
        ("Allergies:\nLatex\nApixaban 5mg, one tablet twice a day", "Apixaban allergy.", {"treatment": ["Apixaban"]}),
        (LISTED, "She has a Lipitor allergy.", {"treatment": ["Lipitor"]}),
        (LISTED, "Allergies: atorvastatin.", {"treatment": ["atorvastatin"]}),
        (LISTED, "She is allergic to codeine (rash) and lisinopril.", {"treatment": ["lisinopril"]}),
        ("Medications: warfarin\nAllergies: latex (rash)", "Allergy to warfarin.", {"treatment": ["warfarin"]}),
        ("The scan shows osteopenia.", "She has osteoporosis.", {"term": ["osteoporosis"]}),
        ("Amoxicillin 45 mg/kg.", "Amoxicillin 45 mg.", {"rate": ["45 mg"]}),
        ("Amoxicillin 45 mg/kg/day.", "Amoxicillin 45 mg/kg twice daily.", {"rate": ["45 mg/kg"]}),
        ("Saline at 5 ml/hr.", "Saline at 5 ml per minute.", {"rate": ["5 ml per minute"]}),
        ("Cr 1.2 on 2 June, 2.4 on 5 June, 1.6 on 8 June.", "Creatinine peaked at 1.6.", {"level": ["peaked at 1.6"]}),
    ],
)
def test_a_refuted_statement_names_its_words(source, claim, found):
    assert refuted(source, claim) == found


@pytest.mark.parametrize(
    ("source", "claim", "derived"),
    [
        (DRUGS, "She is not anticoagulated.", "Eliquis is an anticoagulant."),
        (DRUGS, "She has a penicillin allergy.", "Amoxicillin is a penicillin."),
        ("Weight 70 kg, down from 76 kg.", "He lost 16 kg.", "70 kg and 76 kg differ by 6 kg."),
        ("Smoked 2 packs a day for 20 years.", "20 pack-years.", "That is a smoking history of 40 pack-years."),
    ],
)
def test_the_verifier_is_told_what_follows(source, claim, derived):
    assert facts(source, claim).derived == [derived] and not refuted(source, claim)


@pytest.mark.parametrize(
    ("source", "claim", "read"),
    [
        ("Paracetamol 1 g QDS.", "Paracetamol 1000 mg.", "Paracetamol 1 g."),
        ("Doctor: Take half a gram.\nPatient: I will.", "Take 500 mg.", "Take 0.5 gram."),
        ("Digoxin 125 micrograms.", "Digoxin 0.125 mg.", "Digoxin 125 micrograms."),
        ("A 14 mm nodule.", "A 1.4 cm nodule.", "A 14 mm nodule."),
        ("Weight 70 kg, T 38.5 C.", "154 lb and 101.3 F.", "70 kg and 38.5 C."),
        ("Weight 70 kg.", "Weight 145 lb.", None),
        ("Digoxin 125 micrograms.", "Digoxin 1.25 mg.", None),
        ("Drained 1 L.", "Given 1000 mg.", None),
        ("Protein 1 g/L.", "Protein 1000 mg/dL.", None),
    ],
)
def test_an_amount_is_read_in_the_unit_of_the_source(source, claim, read):
    assert FactFinder(source_of(source)).amounts.in_its_units(claim) == (read or claim)


@pytest.mark.parametrize(
    ("source", "claim", "words"),
    [
        ("MRI ordered to r/o osteomyelitis.", "Osteomyelitis was ruled out.", ["osteomyelitis"]),
        ("Serology sent.", "Serology was negative.", ["serology"]),
        ("Accepted for thrombectomy.", "He underwent thrombectomy.", ["thrombectomy"]),
        ("Serology sent.", "Serology was sent.", []),
        ("Serology sent.", "Serology will be checked.", []),
        ("Legionella antigen sent. Next day, Legionella negative.", "Legionella antigen is negative.", []),
        ("The ECG was normal, so we will stop there.", "The ECG was normal.", []),
    ],
)
def test_what_is_still_to_come_is_not_done(source, claim, words):
    assert [word.text for word in premature(claim, source_of(source).index, 1)] == words


@pytest.mark.parametrize(
    ("claim", "is_wrong"),
    [("Bloods in 1 week.", True), ("Bloods a week after it.", True), ("Bloods one week before it.", False)],
)
def test_a_time_is_counted_from_its_own_event(claim, is_wrong):
    assert bool(miscounted(claim, source_of("Review in 3 months, with bloods a week before.").index)) == is_wrong


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        (LISTED, "She is allergic to codeine."),
        (LISTED, "She is not allergic to lisinopril."),
        (LISTED, "She is allergic to codeine and takes lisinopril."),
        (LISTED, "She is allergic to codeine, and lisinopril was continued."),
        (LISTED, "Allergic to codeine, lisinopril 10 mg daily."),
        ("Amoxicillin 500 mg started Monday. Came out in hives on Tuesday.", "He is allergic to amoxicillin."),
        ("Allergies:\n- Lisinopril 10 mg tablet (cough)", "Allergic to lisinopril."),
        ("Allergies:\n- Lisinopril 10 mg daily - cough", "Allergic to lisinopril."),
        ("Allergies:\n- Lisinopril 10 mg tablet", "Allergic to lisinopril."),
        ("Allergies:\nAmoxicillin 500 mg TDS\nCame out in hives.", "Allergic to amoxicillin."),
        ("Allergies: lisinopril 10 mg daily", "Allergic to lisinopril."),
        ("Started on cefalexin. Later found to be allergic to cefalexin.", "She has a cefalexin allergy."),
        ("Doctor: Any allergies?\nPatient: Yes. I can't take aspirin.", "He is allergic to aspirin."),
        ("Patient: They gave me morphine.\nDoctor: And?\nPatient: I was allergic.", "He is allergic to morphine."),
        ("Takes loratadine 10 mg for hay fever.", "Allergies: takes loratadine."),
        ("Takes loratadine 10 mg for hay fever.", "Seasonal allergies: loratadine."),
    ],
)
def test_what_may_be_a_true_allergy_is_left_to_the_verifier(source, claim):
    assert not refuted(source, claim)
