# These notes are model-written and model-labelled, about no real patient. Nothing is fitted or chosen on them.
- id: stay-pancreatitis
  source:
    - {name: Surgical admission, date: 2026-01-12, text: "52-year-old woman with a day of epigastric pain going through to the back. Lipase 1,840. Usual medicines are sertraline 100 mg and bendroflumethiazide 2.5 mg. Penicillin gives her hives. Nil by mouth, intravenous fluids, morphine as needed."}
    - {name: Ultrasound, date: 2026-01-13, text: "Several small gallstones. The common bile duct measures 5 mm."}
    - {name: Ward round, date: 2026-01-14, text: "Pain settling. CRP 162. The thiazide may have contributed, so bendroflumethiazide is stopped. BP 158/92: we will use lercanidipine 10 mg once a day instead. Morphine stopped, codeine 30 mg up to four times a day."}
    - {name: Ward round, date: 2026-01-17, text: "Eating normally. CRP 41. BP still 154/90, lercanidipine up to 20 mg. Sertraline as before. Cholecystectomy is booked for 29 January."}
  note: |
    She was admitted with acute pancreatitis, and ultrasound showed {{gallstones|a dilated bile duct|finding}}.
    CRP at discharge is {{41|162|superseded}}.
    ## Allergies
    - {{Penicillin|Codeine|allergy}}
    ## Discharge medications
    - Lercanidipine {{20|10|superseded}} mg once daily
    - Sertraline 100 mg
    - Codeine {{30|60|value}} mg up to four times a day
    {{|- Bendroflumethiazide 2.5 mg|superseded}}
    ## Follow-up
    Cholecystectomy on 29 January.
- id: stay-hip
  source:
    - {name: Emergency note, date: 2026-02-02, text: "84-year-old man, fell in the garden. Fractured left neck of femur. Haemoglobin 121. Drug history: doxazosin 4 mg, finasteride 5 mg, zopiclone 7.5 mg at night."}
    - {name: Operation note, date: 2026-02-03, text: "Left hemiarthroplasty under spinal anaesthetic. Dalteparin 5,000 units daily for 28 days."}
    - {name: Orthogeriatrics, date: 2026-02-05, text: "Haemoglobin 88. Postural drop of 30 mmHg. Doxazosin and zopiclone both discontinued. Commenced on alendronate 70 mg weekly and colecalciferol 800 units daily."}
    - {name: Ward round, date: 2026-02-10, text: "Haemoglobin 102 after one unit of blood. Walking with a frame. Finasteride continues. Home with carers twice a day."}
  note: |
    He had a {{left|right|side}} hemiarthroplasty after a fall. He received one unit of blood.
    Haemoglobin is now {{102|88|superseded}}.
    Medications:
    1. Alendronate 70 mg {{weekly|daily|value}}
    2. Colecalciferol 800 units daily
    3. Dalteparin {{5,000|2,500|value}} units daily for 28 days
    4. {{Finasteride 5 mg|Doxazosin 4 mg|superseded}}
    Stopped:
    - Zopiclone
- id: stay-ketoacidosis
  source:
    - {name: Acute medicine, date: 2026-03-08, text: "23-year-old man with type 1 diabetes, vomiting for two days. Ketones 5.8, pH 7.12. Normally on degludec 22 units at night and aspart with meals. Fixed-rate insulin infusion begun."}
    - {name: Ward round, date: 2026-03-09, text: "Ketones 0.4, pH 7.36. Infusion stopped. Right lower lobe consolidation on the film. Doxycycline 100 mg twice a day for five days."}
    - {name: Diabetes nurse, date: 2026-03-11, text: "Fasting readings of 12 to 14. Degludec raised to 26 units. Aspart unchanged. Sick-day rules taught. I will phone him in one week."}
  note: |
    Admitted with diabetic ketoacidosis; pH was {{7.12|7.21|value}} on arrival.
    ## Current medications
    | Drug | Dose |
    |---|---|
    | Degludec | {{26|22|superseded}} units at night |
    | Aspart | With meals |
    | Doxycycline | 100 mg {{twice|once|value}} daily for five days |

    The diabetes nurse will phone in one {{week|month|value}}.
- id: stay-embolism
  source:
    - {name: Admission, date: 2026-04-20, text: "38F, pleuritic pain after a long flight. HR 118. Takes the combined pill, and propranolol 40 mg for migraine. Enoxaparin 100 mg given."}
    - {name: CT report, date: 2026-04-20, text: "Segmental emboli in the right lower lobe. No right heart strain."}
    - {name: Haematology, date: 2026-04-21, text: "Switch enoxaparin to rivaroxaban 15 mg BD for 21 days. She must stop the combined pill. Desogestrel 75 mcg od offered and accepted. Ferritin 9, so ferrous sulfate 200 mg od."}
    - {name: Ward round, date: 2026-04-22, text: "HR 82, sats 98% on air. Propranolol to continue. Thrombosis clinic in three months."}
  note: |
    CT showed emboli in the right lower lobe {{without|with|negation}} right heart strain.
    ## Medicines to take home
    - {{Rivaroxaban 15 mg twice daily for 21 days|Enoxaparin 100 mg daily|superseded}}
    - Desogestrel 75 mcg daily
    - Ferrous sulfate 200 mg {{once|three times|value}} daily
    - Propranolol {{40|80|value}} mg
    ## Follow-up
    Thrombosis clinic in three months.
- id: stay-cirrhosis
  source:
    - {name: Admission, date: 2026-05-04, text: "61-year-old man with alcohol-related cirrhosis, confused and distended. Sodium 131. On spironolactone 100 mg, thiamine 100 mg three times a day and naproxen for his back."}
    - {name: Hepatology, date: 2026-05-05, text: "Six litres drained. No peritonitis. Naproxen must not be taken again. Lactulose 20 ml three times a day. If the confusion returns we would add rifaximin."}
    - {name: Endoscopy, date: 2026-05-07, text: "Medium varices, not bleeding. Suggest carvedilol 6.25 mg daily."}
    - {name: Hepatology, date: 2026-05-09, text: "Oriented. Sodium 134. Carvedilol 6.25 mg started yesterday. Spironolactone doubled to 200 mg. Five stools a day, so lactulose cut to 10 ml three times a day."}
  note: |
    {{Six|Two|value}} litres of ascites were drained. Endoscopy showed medium varices.
    MEDICATIONS
    - Spironolactone {{200|100|superseded}} mg
    - Carvedilol 6.25 mg daily
    - Lactulose {{10|20|superseded}} ml three times a day
    - Thiamine 100 mg three times a day
    {{|- Rifaximin|rejected-plan}}
    He should {{not take|continue|status}} naproxen.
- id: stay-mania
  source:
    - {name: Psychiatry admission, date: 2026-06-01, text: "45-year-old woman, elated and not sleeping for a week. Has been taking venlafaxine 150 mg and levothyroxine 75 mcg. Haloperidol once caused dystonia. Venlafaxine withdrawn. Olanzapine 10 mg nocte, lorazepam 1 mg as required."}
    - {name: Ward review, date: 2026-06-08, text: "Sleeping four hours. Olanzapine titrated to 15 mg nocte. TSH 7.8; levothyroxine goes up to 100 mcg."}
    - {name: Ward review, date: 2026-06-19, text: "Settled, sleeping seven hours. Lorazepam no longer needed and stopped. Promethazine 25 mg at night if required. Community team to visit within 72 hours."}
  note: |
    She was admitted with a week of elated mood and poor sleep. She now sleeps {{seven|four|superseded}} hours.
    She is discharged on olanzapine {{15|10|superseded}} mg at night.
    She takes levothyroxine {{100|75|superseded}} mcg.
    She can take promethazine 25 mg at night if needed.
    {{Venlafaxine was stopped.|She continues on venlafaxine 150 mg.|status}}
    The community team will visit within 72 hours.
- id: stay-cellulitis
  source:
    - {name: Admission, date: 2026-07-13, text: "70-year-old woman, hot swollen right shin. Temp 38.6. eGFR 34. Meds: sitagliptin 100 mg, candesartan 16 mg, pregabalin 150 mg bd, rosuvastatin 10 mg. IV flucloxacillin 2 g qds. Hold candesartan."}
    - {name: Pharmacy, date: 2026-07-14, text: "For her kidney function, sitagliptin amended to 50 mg and pregabalin to 75 mg bd."}
    - {name: Ward round, date: 2026-07-17, text: "Redness receding. Temp 36.9. eGFR 43. Step down to oral flucloxacillin 1 g qds for 7 more days. Restart candesartan at 8 mg. GP to check renal function in 2 weeks."}
  note: |
    She was treated for cellulitis of the {{right|left|side}} leg.
    ## Medications on admission
    - Sitagliptin 100 mg
    - Candesartan {{16|8|value}} mg
    ## Medications on discharge
    - Flucloxacillin {{1|2|superseded}} g four times daily for 7 days
    - Sitagliptin {{50|100|superseded}} mg
    - Candesartan 8 mg
    - Pregabalin {{75|150|superseded}} mg twice daily
    - Rosuvastatin 10 mg
- id: stay-asthma
  source:
    - {name: Paediatric admission, date: 2026-09-21, text: "9-year-old boy with wheeze after a cold. Sats 90% in air. Uses beclometasone 100 mcg twice daily and cetirizine 5 mg. Allergic to peanuts. Back-to-back salbutamol, magnesium sulfate once, dexamethasone one dose."}
    - {name: Ward round, date: 2026-09-22, text: "Sats 95% in air. Salbutamol stretched to four-hourly. Third admission this year."}
    - {name: Asthma nurse, date: 2026-09-23, text: "Technique corrected. Consultant has stepped beclometasone up to 200 mcg twice daily and added montelukast 5 mg in the evening. Carry on with cetirizine. Asthma clinic in four weeks."}
  note: |
    This was his {{third|first|value}} admission this year.
    **Allergies:** {{Peanuts|None|allergy}}
    **Medications**
    - Beclometasone {{200|100|superseded}} mcg twice daily
    - Montelukast {{5|10|value}} mg in the evening
    - Cetirizine 5 mg
    {{|- Azithromycin 250 mg daily|invented}}
- id: stay-bleed
  source:
    - {name: Admission, date: 2026-10-05, text: "77-year-old man with melaena. Hb 74, INR 4.6. On warfarin for AF, diltiazem 120 mg twice daily, tamsulosin 400 mcg and over-the-counter ibuprofen. Vitamin K given. Warfarin held. Pantoprazole infusion."}
    - {name: Endoscopy, date: 2026-10-06, text: "Duodenal ulcer, clipped. Helicobacter test negative."}
    - {name: Ward round, date: 2026-10-09, text: "Hb 97. Infusion finished; pantoprazole 40 mg twice daily by mouth. No more ibuprofen."}
    - {name: Cardiology, date: 2026-10-12, text: "Hb 101. Warfarin will not be restarted. Begin dabigatran 110 mg twice daily today. Leave diltiazem as it is."}
  note: |
    A {{duodenal|gastric|site}} ulcer was clipped. His INR was 4.6 on admission.
    ## Medications
    - {{Dabigatran 110 mg twice daily|Warfarin|superseded}}
    - Pantoprazole 40 mg {{twice|once|value}} daily
    - Diltiazem 120 mg twice daily
    - Tamsulosin 400 {{mcg|mg|unit}}
    ## Stop taking
    - {{Ibuprofen|Diltiazem|status}}
- id: stay-parkinsons
  source:
    - {name: Admission, date: 2026-11-16, text: "80-year-old woman with Parkinson's disease, seeing children in her room. Co-careldopa 125 mg four times a day, ropinirole 8 mg, oxybutynin 5 mg. Bladder holds 700 ml; catheter inserted."}
    - {name: Neurology, date: 2026-11-18, text: "Oxybutynin stopped. Bring ropinirole down to 4 mg. No change to co-careldopa. Start rivastigmine 1.5 mg twice daily. Quetiapine was discussed and is not needed."}
    - {name: Ward round, date: 2026-11-24, text: "No hallucinations for four days. Catheter removed. Constipated: senna 15 mg at night prescribed. Rivastigmine tolerated, now 3 mg twice daily."}
  note: |
    Her hallucinations have {{resolved|persisted|status}}.
    Discharge medications:
    - Co-careldopa 125 mg four times a day
    - Ropinirole {{4|8|superseded}} mg
    - Rivastigmine {{3|1.5|superseded}} mg twice daily
    - Senna 15 mg at night
    {{|- Quetiapine|rejected-plan}}
    {{|- Oxybutynin 5 mg|superseded}}
