# These notes are model-written and model-labelled, about no real patient. Nothing is fitted or chosen on them.
- id: details-heart-clinic
  source: |
    Heart failure clinic. On candesartan 16 mg, bisoprolol 5 mg, bumetanide 1 mg, dapagliflozin 10 mg, clopidogrel 75 mg and rosuvastatin. Weight 91 kg, last visit 87 kg. BNP 880 (previously 410). Echo: moderate TR, EF 35% (was 25%).
  note: |
    He takes {{an angiotensin receptor blocker|an ACE inhibitor|class}}.
    He is on a {{loop|thiazide|class}} diuretic.
    He is on {{an SGLT2 inhibitor|a GLP-1 agonist|class}}.
    He takes an {{antiplatelet|anticoagulant|class}}.
    He has gained {{4|9|value}} kg.
    BNP has {{risen|fallen|trend}}.
    The ejection fraction has {{improved|deteriorated|trend}}.
    There is moderate {{tricuspid|mitral|entity}} regurgitation.
- id: details-intake
  source: |
    NEW PATIENT FORM
    Conditions:
    ☐ Epilepsy
    ☒ Migraine
    ☐ Kidney disease
    ☒ Glaucoma
    ☐ Cancer

    Do you use a walking aid? ☐ Yes ☒ No
    Pacemaker: ☒ Yes ☐ No
    Allergies: ☐ Penicillin ☒ Iodine ☐ Latex
  note: |
    She has {{migraine|epilepsy|box}}.
    She has a history of {{glaucoma|kidney disease|box}}.
    She has {{no history|a history|box}} of cancer.
    She {{does not use|uses|box}} a walking aid.
    She has {{a|no|box}} pacemaker.
    She is allergic to {{iodine|penicillin|box}}.
    {{|She has a latex allergy.|box}}
- id: details-picu
  source: |
    PICU, 18 kg. Ceftriaxone 80 mg/kg daily. Morphine infusion 20 mcg/kg/hr. Clonidine 0.05 mg at night. Levetiracetam 600 mg/day in two doses. Maintenance fluid 56 ml/hr. Temp 39.0 C. Chest film: small right pneumothorax. Fractured left fibula.
  note: |
    Ceftriaxone is given at 80 {{mg/kg|mg|rate}} daily.
    Morphine runs at 20 mcg/kg/{{hr|min|rate}}.
    Clonidine {{50|500|value}} mcg at night.
    Levetiracetam 600 mg {{a day in divided doses|twice daily|rate}}.
    Her temperature is {{102.2|104|value}} F.
    There is a small right {{pneumothorax|hemothorax|entity}}.
    The left {{fibula|tibia|entity}} is fractured.
- id: details-wound-culture
  source: |
    Wound swab: heavy growth of Staphylococcus aureus.
    Flucloxacillin R
    Erythromycin R
    Doxycycline S
    Vancomycin S
    Clindamycin R

    Allergy: cefalexin (rash). CRP 64 on Monday, 150 on Wednesday, 92 on Friday. Changed to doxycycline.
  note: |
    The organism is {{resistant|sensitive|box}} to flucloxacillin.
    It is {{susceptible|resistant|box}} to vancomycin.
    It is sensitive to {{doxycycline|clindamycin|box}}.
    He is allergic to a {{cephalosporin|macrolide|class}}.
    CRP peaked at {{150|92|trend}}.
    He is now on {{doxycycline|minocycline|entity}}.
- id: details-psychiatry
  source: |
    Doctor: So you're on the citalopram, twenty, and the clonazepam at night. And lamotrigine from the neurologist.
    Patient: And omeprazole, and tramadol when my back's bad.
    Doctor: Your anxiety score is nine today, last time fifteen. The bone scan showed osteopenia. The thyroid tests say hypothyroidism, so we'll treat that.
  note: |
    She takes {{citalopram|escitalopram|entity}} 20 mg.
    She takes {{clonazepam|clozapine|entity}} at night.
    She is on {{an SSRI|an SNRI|class}}.
    She uses {{an opioid|an NSAID|class}} for back pain.
    Her anxiety score has {{fallen|risen|trend}}.
    The bone scan showed {{osteopenia|osteoporosis|entity}}.
    She has {{hypothyroidism|hyperthyroidism|entity}}.
- id: details-emergency
  source: |
    ROS: (+) hemoptysis (+) night sweats (-) chest pain (-) wheeze
    PMH: +diverticulosis, +gout, -diabetes, -TB
    Smoker, 1 pack a day for 35 years. S/p right nephrectomy. Weight 132 lb. Meds: allopurinol, amlodipine, glipizide was never started.
  note: |
    He reports {{hemoptysis|hematemesis|entity}}.
    He {{denies|reports|box}} chest pain.
    He has {{night sweats|wheeze|box}}.
    He has a history of {{diverticulosis|diverticulitis|entity}}.
    He has a history of {{gout|tuberculosis|box}}.
    He has a {{35|70|value}} pack-year history.
    He has had a right {{nephrectomy|nephrostomy|entity}}.
    He weighs {{60|132|value}} kg.
    He takes a {{calcium channel blocker|beta blocker|class}}.
- id: details-oncology
  source: |
    Restaging CT: liver lesion 18 mm, previously 31 mm. Left adrenal nodule 24 mm (was 15 mm). Para-aortic node 9 mm, previously 9 mm. CEA 12 (40 last month). At surgery 4/17 lymph nodes were positive. Has an ileostomy. On oxaliplatin 85 mg/m2 and dalteparin.
  note: |
    The liver lesion has {{decreased|increased|trend}} in size.
    The adrenal nodule is {{larger|smaller|trend}}.
    The para-aortic node is {{stable|enlarging|trend}}.
    CEA is {{falling|rising|trend}}.
    {{Four|Seventeen|value}} lymph nodes were positive.
    She has {{an ileostomy|a colostomy|entity}}.
    She receives {{oxaliplatin|cisplatin|entity}}.
    The oxaliplatin dose is 85 {{mg/m2|mg|rate}}.
