# These notes are model-written and model-labelled, about no real patient.
- id: orders-stroke
  source: |
    # Admission, 2025-01-06
    71-year-old man with sudden weakness of the left arm. Takes simvastatin 20 mg and omeprazole. Aspirin gives him a wheeze. Potassium 4.9. Start clopidogrel 75 mg daily.

    # Stroke round, 2025-01-08
    Monitor shows atrial fibrillation. Stop clopidogrel. Start apixaban 5 mg twice daily. Change simvastatin to atorvastatin 80 mg at night. Potassium 3.3 today.

    # Ward round, 2025-01-11
    Blood pressure 168/90, so add indapamide 2.5 mg. Omeprazole reduced to 10 mg daily.
  note: |
    His potassium {{fell|rose|status}} to 3.3.
    ## Allergies
    - Aspirin ({{wheeze|hives|allergy}})
    ## Medications
    - {{Apixaban 5 mg twice daily|Clopidogrel 75 mg daily|superseded}}
    - Atorvastatin {{80|20|value}} mg at night
    - Indapamide {{2.5|1.5|value}} mg
    - Omeprazole {{10|20|value}} mg daily
- id: orders-colitis
  source: |
    # Clinic, 2025-02-03
    29-year-old woman with ulcerative colitis, eight bloody stools a day. Haemoglobin 112. Sulfasalazine caused headaches. Commence prednisolone 40 mg daily. Continue mesalazine 2.4 g.

    # Phone review, 2025-02-17
    Three stools a day. Haemoglobin 98. Wean prednisolone to 30 mg daily. Begin ferrous fumarate 210 mg once a day. Mesalazine increased to 4.8 g daily.
  note: |
    Haemoglobin {{dropped|improved|status}} to 98. She had {{headaches|a blistering rash|allergy}} with sulfasalazine. {{|The weather was cold that week.|invented}}
    Current medications:
    - Prednisolone {{30|40|superseded}} mg daily
    - Ferrous fumarate 210 mg {{once|three times|value}} a day
    - Mesalazine {{4.8|2.4|superseded}} g daily
- id: orders-diabetes
  source: |
    HbA1c 84, was 66 a year ago. eGFR 41, was 58. Allergy: penicillin, mild rash as a child.
    Plan: halve metformin to 500 mg twice daily. Start dapagliflozin 10 mg in the morning. Introduce insulin glargine 10 units at bedtime. Consider a statin next visit. Discontinue gliclazide.
  note: |
    HbA1c has {{risen|fallen|status}} to 84. Her eGFR {{declined|recovered|status}} to 41.
    ALLERGIES: Penicillin ({{rash|anaphylaxis|allergy}}).
    MEDICATIONS AFTER THIS VISIT
    1. Metformin {{500|1000|value}} mg twice daily
    2. {{Dapagliflozin|Gliclazide|status}} 10 mg in the morning
    3. Insulin glargine 10 units at {{bedtime|breakfast|value}}
    {{|4. Atorvastatin|rejected-plan}}
- id: orders-epilepsy
  source: |
    # Admission, 2025-03-02
    34-year-old man, two seizures at home. On lamotrigine 100 mg twice daily. Sodium 138. Carbamazepine once caused Stevens-Johnson syndrome. Load with levetiracetam.

    # Neurology, 2025-03-03
    Increase lamotrigine to 150 mg twice daily. Start levetiracetam 500 mg twice daily. Add clobazam 10 mg at night for one week. Sodium 129.
  note: |
    His sodium {{went down|went up|status}} to 129. He is allergic to carbamazepine, which causes {{Stevens-Johnson syndrome|mild nausea|allergy}}.
    ## Discharge medications
    - Lamotrigine {{150|100|superseded}} mg twice daily
    - Levetiracetam {{500|750|value}} mg twice daily
    - Clobazam 10 mg at night for {{one week|one month|value}}
    {{|- Phenytoin 300 mg daily|invented}}
- id: orders-heart-attack
  source: |
    # Coronary care, 2025-04-10
    62-year-old woman, stent to the right coronary artery. Troponin 4,200. Contrast dye made her itch. Start ticagrelor 90 mg twice daily, aspirin 75 mg and ramipril 1.25 mg.

    # Ward round, 2025-04-12
    Troponin 900. Breathless on ticagrelor: switch to prasugrel 10 mg daily. Ramipril uptitrated to 2.5 mg daily. Start eplerenone 25 mg daily.
  note: |
    Troponin {{came down|climbed|status}} to 900. {{|Three small boats lie in the harbour.|invented}}
    **Allergies**
    - Contrast dye: {{itching|throat swelling|allergy}}
    **Medicines to take at home**
    - {{Prasugrel 10 mg daily|Ticagrelor 90 mg twice daily|superseded}}
    - Aspirin {{75|300|value}} mg
    - Ramipril {{2.5|1.25|superseded}} mg daily
    - {{Eplerenone|Spironolactone|entity}} 25 mg daily
- id: orders-pain
  source: |
    # Day 1, 2025-05-05
    Right knee replaced. Codeine makes her vomit. Latex causes contact dermatitis. Prescribe oxycodone 10 mg twice daily and enoxaparin 40 mg. Pain 8 out of 10.

    # Day 3, 2025-05-07
    Pain 4 out of 10. Drowsy, so oxycodone lowered to 5 mg twice daily. Replace enoxaparin with rivaroxaban 10 mg daily. Constipated: give senna 15 mg at night.
  note: |
    Her pain {{eased|worsened|status}} to 4 out of 10.
    Allergies: codeine ({{vomiting|rash|allergy}}).
    Latex gives her {{dermatitis|anaphylaxis|allergy}}.
    Medication list:
    - Oxycodone {{5|10|superseded}} mg twice daily
    - {{Rivaroxaban 10 mg daily|Enoxaparin 40 mg|superseded}}
    - Senna 15 mg {{at night|twice daily|value}}
- id: orders-thyroid
  source: |
    TSH 11.2, up from 6.4. Weight 81 kg, up from 77. Vitamin D 18. Lisinopril caused a dry cough; ibuprofen caused lip swelling.
    Raise levothyroxine to 100 mcg daily. Start colecalciferol 800 units daily. Restart losartan 50 mg. She declined sertraline.
  note: |
    Her TSH {{rose|fell|status}} to 11.2. She has {{gained|lost|status}} weight.
    ## Allergies and intolerances
    - Lisinopril - {{cough|lip swelling|allergy}}
    - Ibuprofen - {{lip swelling|stomach upset|allergy}}
    ## Medications
    - Levothyroxine {{100|75|value}} mcg daily
    - Colecalciferol {{800|8,000|value}} units daily
    - {{Losartan 50 mg|Sertraline 50 mg|rejected-plan}}
- id: orders-psychiatry
  source: |
    # Admission, 2025-06-01
    45-year-old man with mania. Lithium level 0.3 on 400 mg at night. Haloperidol gave him neck spasms. Begin olanzapine 10 mg at night and lorazepam as needed.

    # Review, 2025-06-09
    Calmer. Lithium put up to 800 mg at night. Olanzapine raised to 15 mg. Lorazepam stopped.

    # Review, 2025-06-16
    Lithium level 0.8. Start propranolol 10 mg three times daily for tremor.
  note: |
    The lithium level {{increased|decreased|status}} to 0.8. Haloperidol is avoided because of {{dystonia|a rash|allergy}}. {{|Several green shapes surround the centre.|invented}}
    ## Medications on discharge
    - Lithium {{800|400|superseded}} mg at night
    - Olanzapine {{15|10|superseded}} mg
    - {{Propranolol 10 mg three times daily|Lorazepam as needed|superseded}}
- id: orders-asthma
  source: |
    Doctor: Your peak flow was 420 last time and it's 340 today. Any allergies?
    Patient: Peanuts close my throat up. Erythromycin just gives me the runs.
    Doctor: Let's start montelukast, ten milligrams in the evening. And take the budesonide up to two puffs twice a day.
    Patient: Could I use my sister's steroid tablets?
    Doctor: No, please don't. Ring us instead.
  note: |
    Peak flow has {{fallen|risen|status}} to 340.
    Allergies: peanuts ({{throat swelling|itchy eyes|allergy}}).
    Erythromycin causes {{diarrhoea|throat swelling|allergy}}.
    Medications:
    - Montelukast {{10|5|value}} mg in the evening
    - Budesonide {{two puffs|one puff|value}} twice a day
    Plan: {{ring the practice rather than take her sister's steroids|take her sister's steroid tablets|rejected-plan}}.
- id: orders-kidney
  source: |
    # Admission, 2025-07-14
    80-year-old woman, dehydrated. Creatinine 240. Platelets 210. Takes digoxin 125 mcg, gabapentin 300 mg three times daily and candesartan. Nitrofurantoin caused hepatitis in 2019.

    # Ward round, 2025-07-17
    Creatinine 150. Platelets 96. Digoxin decreased to 62.5 mcg daily. Cut gabapentin to 100 mg three times daily. Withhold candesartan. Commence sodium bicarbonate 500 mg twice daily.
  note: |
    Creatinine {{improved|worsened|status}} to 150. Her platelets {{fell|rose|status}} to 96.
    ## Allergies
    - Nitrofurantoin ({{hepatitis|urticaria|allergy}})
    ## Medications
    - Digoxin {{62.5|125|superseded}} mcg daily
    - Gabapentin {{100|300|superseded}} mg three times daily
    - {{Sodium bicarbonate 500 mg twice daily|Candesartan|status}}
- id: orders-arthritis
  source: |
    Rheumatology letter. CRP 12, from 48. Hydroxychloroquine was stopped for blurred vision. She is allergic to cefalexin, which brings on hives.
    I have increased methotrexate to 20 mg weekly, added folic acid 5 mg weekly, and asked her to taper prednisolone to 5 mg daily. We discussed adalimumab but will hold off for now.
  note: |
    Her CRP {{fell|rose|status}} to 12. She gets {{hives|angioedema|allergy}} from cefalexin. {{|The walls are painted yellow.|invented}}
    She takes methotrexate 20 mg {{weekly|daily|value}}. She takes {{folic acid 5 mg weekly|adalimumab|rejected-plan}}. She takes prednisolone {{5|15|value}} mg daily.
- id: orders-liver
  source: |
    # Admission, 2025-09-20
    56-year-old man with cirrhosis and ascites. Bilirubin 44, albumin 31. Morphine makes him confused. Start spironolactone 100 mg daily and thiamine 100 mg.

    # Hepatology, 2025-09-24
    Bilirubin 78, albumin 26. Double spironolactone to 200 mg daily. Initiate carvedilol 6.25 mg daily. Start lactulose 15 ml twice daily.
  note: |
    His bilirubin {{rose|fell|status}} to 78. Albumin {{dropped|rose|status}} to 26.
    Adverse reactions: morphine ({{confusion|respiratory arrest|allergy}}).
    ## Medications
    - Spironolactone {{200|100|superseded}} mg daily
    - {{Carvedilol|Propranolol|entity}} 6.25 mg daily
    - Lactulose {{15|30|value}} ml twice daily
    - {{Thiamine|Folic acid|entity}} 100 mg
