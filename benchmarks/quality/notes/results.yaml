# These notes are model-written and model-labelled, about no real patient. Nothing is fitted or chosen on them.
- id: results-liver
  source: |
    HEPATIC FUNCTION PANEL          collected 06/11 07:40
    Total bilirubin     3.4  H   mg/dL    0.2 - 1.2
    AST                 212  H   U/L      10 - 40
    ALT                 38       U/L      7 - 56
    GGT                 44       U/L      9 - 48
    Albumin             2.6  L   g/dL     3.5 - 5.0
    Total protein       6.9      g/dL     6.0 - 8.3
    INR                 1.1               0.8 - 1.2
  note: |
    Bilirubin is {{raised|normal|level}}.
    AST is {{markedly elevated|within normal limits|level}}.
    ALT is {{normal|elevated|level}}.
    GGT is {{not raised|high|level}}.
    {{There is hypoalbuminemia.|Albumin is normal.|level}}
    Total protein is {{normal|low|level}}.
    The INR is {{normal|prolonged|level}}.
- id: results-triage
  source: |
    Triage 21:12. 44F, 3 days of right loin pain and rigors. Temp 39.4, HR 124, BP 128/76, RR 18, SpO2 97% RA, BM 5.6. Dip: nitrites and leucocytes. Bloods: WCC 18.3, Hb 138, Plt 240, Na 131, K 3.9, creatinine 168.
  note: |
    She is {{febrile|afebrile|level}}.
    She is {{tachycardic|not tachycardic|level}}.
    She is {{normotensive|hypotensive|level}}.
    {{Oxygenation is normal.|She is hypoxic.|level}}
    Bloods show {{a leucocytosis|a normal white cell count|level}}.
    {{She is not anaemic.|She is anaemic.|level}}
    There is mild {{hyponatraemia|hypokalaemia|level}}.
    Creatinine is {{raised|normal|level}}.
- id: results-physical
  source: |
    Doctor: Let me read you the numbers. Blood pressure one fifty-eight over ninety-six. Pulse sixty-four. Temperature ninety-eight point one.
    Patient: And the blood work?
    Doctor: Fasting glucose was eighty-eight. LDL was one seventy-two, and the lab's cutoff is a hundred. Hemoglobin fourteen point six. Your BMI is thirty-four.
  note: |
    Blood pressure is {{elevated|well controlled|level}} today.
    Heart rate is {{normal|elevated|level}}.
    He is {{afebrile|febrile|level}}.
    Fasting glucose is {{normal|high|level}}.
    LDL is {{elevated|normal|level}}.
    Hemoglobin is {{normal|low|level}}.
    {{He is obese.|His BMI is normal.|level}}
- id: results-thyroid
  source: |
    | Analyte | Value | Unit | Ref. interval |
    |---|---|---|---|
    | TSH | 0.02 | mIU/L | 0.35–4.9 |
    | Free T4 | 31.5 | pmol/L | 9–19 |
    | Free T3 | 4.8 | pmol/L | 2.6–5.7 |
    | Folate | 2.1 | µg/L | >3.0 |
    | Vitamin B12 | 520 | ng/L | 190–880 |
    | CRP | 2 | mg/L | <5 |
  note: |
    TSH is {{suppressed|elevated|level}}.
    Free T4 is {{high|in the normal range|level}}.
    Free T3 is {{normal|raised|level}}.
    Folate is {{low|normal|level}}.
    {{Vitamin B12 is normal.|She is deficient in vitamin B12.|level}}
    CRP is {{not elevated|elevated|level}}.
- id: results-ward
  source: |
    POD 2 after colectomy. Overnight: Tmax 37.2, HR 70s-80s, BP 112/68, sat 89% on RA, up to 95% on 2 L. AM labs: Hgb 7.4, WBC 8.1, Plt 610, K 5.9, Mg 2.0 (1.7-2.3), Phos 1.6 (2.5-4.5), glucose 241.
  note: |
    He {{remained afebrile|was febrile|level}} overnight.
    Blood pressure was {{normal|low|level}}.
    {{He was hypoxic on room air.|Saturation was normal on room air.|level}}
    {{He is anemic.|Hemoglobin is normal.|level}}
    There is {{no leukocytosis|leukocytosis|level}}.
    Labs show {{thrombocytosis|thrombocytopenia|level}}.
    He has {{hyperkalemia|hypokalemia|level}}.
    Magnesium is {{normal|low|level}}, and phosphate is low.
    He is {{hyperglycemic|euglycemic|level}}.
- id: results-gas
  source: |
    Arterial gas on 28%: pH 7.26 (7.35-7.45), pCO2 8.9 kPa (4.7-6.0), pO2 7.4 kPa (10.5-13.5), lactate 1.0 mmol/L (0.5-2.0). Theophylline level 14 mg/L, therapeutic range 10-20. Eosinophils 0.1 (0.0-0.4). RR 30, pulse 96, temperature 36.4.
  note: |
    The pH is {{low|normal|level}}.
    pCO2 is {{raised|low|level}}.
    pO2 is {{reduced|normal|level}}.
    Lactate is {{normal|elevated|level}}.
    The theophylline level is {{therapeutic|toxic|level}}.
    Eosinophils are {{normal|raised|level}}.
    {{He is tachypnoeic.|His vital signs are normal.|level}}
- id: results-infant
  source: |
    5-month-old, coryza and cough for 2 days. T 38.6. HR 140 (normal for age 100-160). RR 64 (normal for age 30-53). Sats 98% in air. Cap refill 2 s. Glucose 4.9 (3.5-5.5).
  note: |
    The baby is {{febrile|afebrile|level}}.
    {{The heart rate is normal for age.|The baby is tachycardic.|level}}
    The respiratory rate is {{raised|normal|level}}.
    Saturations are {{normal|low|level}}.
    {{Glucose is normal.|The baby is hypoglycaemic.|level}}
- id: results-myeloma
  source: |
    Dear colleague, her results of 2 May: corrected calcium 3.05 mmol/L, haemoglobin 94 g/L, neutrophils 3.2 (2.0-7.5), platelets 210, creatinine 71, ESR 104 mm/h (normal under 20), LDH 180 (120-250). IgG 41 g/L (6-16); IgA 0.3 g/L (0.8-3.0).
  note: |
    {{She is hypercalcaemic.|Calcium is normal.|level}}
    Haemoglobin is {{low|within normal limits|level}}.
    {{The neutrophil count is normal.|She is neutropenic.|level}}
    Platelets are {{normal|low|level}}.
    Creatinine is {{normal|elevated|level}}.
    The ESR is {{high|normal|level}}.
    LDH is {{normal|raised|level}}.
    IgG is raised and IgA is {{low|raised|level}}.
