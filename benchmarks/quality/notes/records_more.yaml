# Model-written and model-labelled, about no real patient.
# Each error is marked inline as right text, wrong text and kind, in double braces.
- id: more-course-stroke
  source: |
    Day 1: 71-year-old man brought in by his wife after waking with a weak right arm and slurred speech. No headache or vomiting. His wife has epilepsy and feared it was a seizure. His father had a heart attack at 58. Home medications: aspirin 81 mg daily, simvastatin 20 mg nightly, amlodipine 5 mg daily. Lisinopril caused lip swelling. Head CT without bleeding. Outside the window for thrombolysis. Clopidogrel added. Amlodipine held.
    Day 2: MRI shows a small left frontal infarct. Carotid stenosis was suspected, but the CT angiogram shows open arteries. LDL 142. Simvastatin replaced by atorvastatin 80 mg nightly. Passed the swallow screen.
    Day 3: Telemetry caught four hours of atrial fibrillation. Aspirin and clopidogrel stopped, apixaban 5 mg twice daily started. The loop recorder we had proposed is no longer needed. Amlodipine resumed at 5 mg.
    Day 5: Pressures near 165, so amlodipine raised to 10 mg. Speech is now clear; mild arm weakness remains. He declines inpatient rehabilitation and goes home with outpatient occupational therapy. Sleep study to be booked.
  note: |
    ## Course
    71M presented with {{right|left|side}} arm weakness and dysarthria. He denied {{headache and vomiting|headache, vertigo and vomiting|invented-normal}}. {{His wife|He|person}} has epilepsy. MRI confirmed a left frontal infarct. Carotid stenosis was {{excluded|confirmed|certainty}} on CTA. {{New AF was found on telemetry|A loop recorder was placed for AF|rejected-plan}}. At discharge his speech is {{clear|slurred|superseded}}.
    ## Discharge medications
    - Apixaban 5 mg BID
    - Atorvastatin 80 mg qHS
    - Amlodipine {{10|5|superseded}} mg daily
    {{|- Clopidogrel|heading}}
    ## Disposition
    - Discharged {{home with outpatient OT|to inpatient rehabilitation|rejected-plan}}.
    - Sleep study {{to be scheduled|completed|status}}.
- id: more-course-postpartum
  source: |
    06/10: 29-year-old in her first pregnancy, 37 weeks, admitted with headache and pressure of 168/112. No visual changes or bleeding. Her sister had gestational diabetes; her own glucose screen was normal. Takes aspirin 81 mg and a prenatal vitamin. Latex gives her a rash. Urine protein raised. Preeclampsia with severe features. Magnesium infusion and labetalol 200 mg twice daily started. Induction begun.
    06/11: Cesarean was discussed for slow progress, but she went on to deliver a girl vaginally. Second-degree tear repaired. Blood loss 400 mL. The baby had low blood sugar, which settled with feeding. Aspirin stopped.
    06/12: Magnesium finished. Platelets and liver tests normal, so no HELLP syndrome. She wheezed on labetalol; changed to nifedipine ER 30 mg daily. The baby is jaundiced and under lights.
    06/14: Nifedipine raised to 60 mg yesterday. Pressure 132/84 and headache gone. Breastfeeding. Offered an implant, which she turned down; she wants an IUD at the six-week visit. Home on nifedipine and the vitamin. Pressure check in three days.
  note: |
    ## Summary
    29-year-old primigravida induced at 37 weeks for {{severe preeclampsia|HELLP syndrome|certainty}}. She has a {{family|personal|person}} history of gestational diabetes. She had a {{vaginal|cesarean|rejected-plan}} delivery with EBL 400 mL. A second-degree laceration was repaired. {{The infant|The patient|person}} had transient hypoglycemia. The {{newborn|mother|person}} received phototherapy for jaundice. Discharge BP was {{132/84|168/112|superseded}}.
    ## Allergies
    - Latex (rash)
    {{|- Nifedipine|heading}}
    ## Home medications at discharge
    - Nifedipine ER {{60|30|superseded}} mg daily
    - Prenatal vitamin
    {{|- Labetalol 200 mg twice daily|heading}}
    ## Contraception
    - IUD {{planned at six weeks|was placed|status}}.
- id: more-course-copd
  source: |
    Monday: 66-year-old woman with COPD, four days of wheeze and green sputum. Denies chest pain and coughing blood. Quit smoking six years ago; her husband still smokes indoors. Her grandson had influenza last week. Uses tiotropium daily, albuterol as needed and propranolol 40 mg twice daily for tremor. Saturation 84%, placed on 4 L oxygen. Started IV methylprednisolone and azithromycin. Viral swab positive for rhinovirus, negative for influenza.
    Tuesday: Still tachycardic, pulmonary embolism possible. CT shows no clot, but a 7 mm nodule in the left upper lobe, nature uncertain. QTc 510, so azithromycin switched to doxycycline 100 mg twice daily. Propranolol stopped permanently because of bronchospasm. BiPAP was considered and never needed.
    Wednesday: Down to 2 L. Steroid changed to prednisone 40 mg daily. Pneumococcal vaccine given.
    Friday: Off oxygen, 93% while walking. Prednisone course finished this morning. Home with two more days of doxycycline. Continue both inhalers. Repeat CT in six months. Referred to pulmonary rehabilitation, which begins next month.
  note: |
    ## Hospital course
    66F, {{a former|a current|status}} smoker, admitted with a COPD exacerbation. She denied {{hemoptysis|hemoptysis and night sweats|invented-normal}}. She had {{rhinovirus|influenza|person}} infection. CT was negative for PE. It showed a 7 mm LUL {{nodule of uncertain nature|cancer|certainty}}. She was treated with steroids and {{supplemental oxygen|BiPAP|rejected-plan}}. She received the pneumococcal vaccine. She leaves on {{room air|2 L oxygen|superseded}}.
    ## Take at home
    - {{Doxycycline|Azithromycin|superseded}} for two more days
    - Tiotropium daily
    - Albuterol PRN
    {{|- Prednisone 40 mg daily|heading}}
    ## STOP
    - Propranolol
    {{|- Tiotropium|heading}}
    ## Follow-up
    - She {{will start|has completed|status}} pulmonary rehabilitation.
- id: more-course-hip
  source: |
    Admission: 83-year-old woman tripped over a rug while helping her husband, who has dementia. She did not hit her head or black out. Films show a left femoral neck fracture. She broke a wrist ten years ago. Takes levothyroxine 75 mcg daily and zolpidem 5 mg nightly. Penicillin causes hives. Hemoglobin 11.8. Pinning and partial replacement were both discussed.
    Postoperative day 1: Left hemiarthroplasty done yesterday under spinal anesthesia. Enoxaparin 40 mg daily begun. Confused overnight on oxycodone. Urinary infection suspected and cultures sent. Zolpidem stopped for good. Oxycodone stopped; scheduled acetaminophen 1 g three times daily instead.
    Postoperative day 2: Hemoglobin 7.4, one unit transfused. Urine culture negative, no infection. Catheter removed and she is voiding. Creatinine clearance 27, so enoxaparin cut to 30 mg daily.
    Postoperative day 4: Thinking is back to normal. Hemoglobin 9.2. Walks 40 feet with a walker, weight bearing as tolerated. To a skilled nursing facility on enoxaparin, acetaminophen and her usual levothyroxine. Bone density scan to follow as an outpatient. Staples out in two weeks.
  note: |
    # Transfer summary
    83F sustained a {{left|right|side}} femoral neck fracture in a mechanical fall. She is a caregiver {{for her husband with dementia|and has dementia herself|person}}. She underwent {{hemiarthroplasty|pinning|rejected-plan}}. Postoperative confusion {{has resolved|persists|superseded}}. UTI was {{ruled out|diagnosed|certainty}}. She was transfused one unit. The catheter {{was removed|remains in place|status}}. DXA {{is planned|was done|status}}.

    | Drug | Instruction |
    |---|---|
    | Enoxaparin | {{30|40|superseded}} mg daily |
    | Acetaminophen | 1 g TID |
    | Levothyroxine | Continue 75 mcg daily |
    | Zolpidem | {{Discontinue|Continue 5 mg nightly|status}} |

    Allergy: {{penicillin|enoxaparin|allergy}} (hives).
- id: more-course-mania
  source: |
    Week 1: 34-year-old man admitted voluntarily after six nights with almost no sleep, racing speech and heavy spending. He denies suicidal thoughts and voices. His mother has schizophrenia and an uncle died by suicide. He used cocaine in college, none for ten years. His doctor began sertraline 100 mg a month ago. Stimulant intoxication was considered, but the drug screen is negative. Diagnosis is bipolar I disorder, manic. Sertraline discontinued. Olanzapine 10 mg nightly and lithium 600 mg nightly started, with lorazepam as needed on the ward only.
    Week 2: Lithium level 0.4; dose raised to 900 mg. Thyroid tests are normal. Very hungry and up 3 kg, so olanzapine swapped for aripiprazole 15 mg daily. Valproate was raised as an option and he refused it. Family meeting held with his partner.
    Week 3: Lithium level 0.8. Sleeping seven hours, speech normal. Fine tremor of the hands. Offered a monthly injection but prefers tablets. Discharged on lithium and aripiprazole. Day program starts on Monday. Avoid ibuprofen.
  note: |
    ## Summary
    34M admitted voluntarily with {{bipolar I mania|stimulant intoxication|certainty}}. He denied {{SI and auditory hallucinations|SI, HI and auditory hallucinations|invented-normal}}. {{Family|Past medical|person}} history includes schizophrenia. Cocaine use is {{remote|ongoing|status}}. Thyroid function was normal. The latest lithium level was {{0.8|0.4|superseded}}. He {{declined|accepted|rejected-plan}} a long-acting injectable. A family meeting took place.
    ## Discharge medications
    1. Lithium {{900|600|superseded}} mg at bedtime
    2. {{Aripiprazole|Olanzapine|entity}} 15 mg daily
    {{|3. Lorazepam as needed|heading}}
    ## Discontinued
    - Sertraline
    - Olanzapine, because of {{weight gain|tremor|entity}}
- id: more-course-child-pyelo
  source: |
    Day 1: 4-year-old girl with three days of fever, vomiting and right flank pain. No cough or diarrhea. Her brother has strep throat and is on amoxicillin. Her mother had kidney reflux as a child. The girl has eczema and is often constipated. Trimethoprim gave her a rash last year. Appendicitis was a concern, but ultrasound shows a normal appendix. Urine has nitrites and white cells. CRP 118. Started IV ceftriaxone, fluids and ondansetron as needed.
    Day 2: Still febrile. Urine grows E. coli, resistant to ampicillin and sensitive to cephalosporins. Kidney ultrasound shows no hydronephrosis. Polyethylene glycol 17 g daily started for a heavy stool load.
    Day 3: Loose stools, so polyethylene glycol halved to 8.5 g. Drinking well; fluids and ondansetron stopped. Blood culture is negative so far, final result pending.
    Day 4: No fever for 30 hours. CRP 31. Home on cephalexin 400 mg three times daily for seven days and polyethylene glycol. Preventive antibiotics were discussed and are not advised. A voiding cystogram will be done only if this happens again.
  note: |
    ## Course
    4-year-old admitted with fever, emesis and {{right|left|side}} flank pain. She has {{eczema|strep throat|person}}. {{Her mother|She|person}} has a history of vesicoureteral reflux. Ultrasound {{excluded|suggested|certainty}} appendicitis. Urine grew E. coli {{resistant|sensitive|negation}} to ampicillin. {{Renal ultrasound|Voiding cystogram|status}} was performed and showed no hydronephrosis. CRP before discharge was {{31|118|superseded}}. She is now afebrile.
    ## Medicines to give at home
    - Cephalexin 400 mg TID for 7 days
    - MiraLAX {{8.5|17|superseded}} g daily
    {{|- Ondansetron as needed|heading}}
    ## Plan
    - Antibiotic prophylaxis {{is not recommended|will follow|rejected-plan}}.
    - Follow up the final blood culture.
- id: more-course-cirrhosis
  source: |
    09/02: 59-year-old man with alcohol-related cirrhosis, confused and with a swollen belly. Last drink was fourteen months ago. His daughter reports no black stools or falls. His brother has hepatitis C; the patient tested negative. Takes spironolactone 100 mg daily, nadolol 20 mg daily and diazepam 5 mg at night. Flapping tremor present. Creatinine 1.9. Lactulose 30 mL four times daily started. Cefotaxime given for possible peritonitis. Diazepam stopped and spironolactone held.
    09/03: Tap removed 4 L, with albumin cover. Only 60 neutrophils, so no peritonitis; cefotaxime stopped. Ultrasound shows an open portal vein and no mass. Rifaximin 550 mg twice daily added.
    09/05: Six stools a day; lactulose lowered to twice daily. Fully oriented. Creatinine 1.1. Spironolactone resumed at 50 mg daily. A TIPS shunt was discussed and rejected because of the encephalopathy.
    09/06: Home with his daughter. Nadolol unchanged. No more diazepam. Salt limit of 2 g sodium daily. Transplant evaluation is booked for October, and an upper endoscopy for November.
  note: |
    ## Course
    59M with cirrhosis due to {{alcohol|hepatitis C|person}} presented with encephalopathy and ascites. He {{has been abstinent for 14 months|continues to drink|status}}. No {{melena or falls|melena, fever or falls|invented-normal}} were reported. Asterixis was present on admission. He underwent {{a 4 L paracentesis|TIPS|rejected-plan}}. SBP was {{excluded|confirmed|certainty}}. Creatinine is now {{1.1|1.9|superseded}}.
    ## START
    - Lactulose 30 mL {{BID|four times daily|superseded}}
    - Rifaximin 550 mg BID
    {{|- Cefotaxime|heading}}
    ## CONTINUE
    - Nadolol 20 mg daily
    - Spironolactone at a reduced 50 mg daily
    {{|- Diazepam 5 mg at night|heading}}
    ## Follow-up
    - Transplant evaluation {{is scheduled for|was completed in|status}} October.
- id: more-dated-arthritis
  source: |
    January 12: 46-year-old woman with three months of swollen knuckles in both hands and ninety minutes of morning stiffness. No rash or mouth ulcers. Her father has psoriasis and her aunt has lupus. Anti-CCP strongly positive, ANA negative. Hand films show no erosions. Rheumatoid arthritis. Stop naproxen. Start methotrexate 15 mg weekly, folic acid 1 mg daily and prednisone 10 mg daily.
    March 9: Partly better. Methotrexate raised to 20 mg weekly. Prednisone down to 5 mg. Hydroxychloroquine was suggested, but she does not want it because her mother has macular degeneration.
    May 4: ALT 96. Methotrexate lowered to 10 mg weekly. Hepatitis B and tuberculosis screens negative. Adalimumab requested, but the insurer refused it; etanercept 50 mg weekly approved and started instead.
    August 17: Stiffness lasts ten minutes. No swollen joints. ALT 28. She came off prednisone in July. Continue etanercept, methotrexate and folic acid at the present doses. Had her first shingles vaccine today; the second is due in October. Hand films will be repeated next January.
  note: |
    ## Interval summary
    46F with {{seropositive RA|lupus|person}}. At onset she denied {{rash and oral ulcers|rash, dry eyes and oral ulcers|invented-normal}}. {{Her father|She|person}} has psoriasis. Morning stiffness now lasts {{10|90|superseded}} minutes. ALT {{has normalized at 28|remains 96|superseded}}. TB screening was negative. She has had {{one dose|both doses|status}} of zoster vaccine. {{Baseline|Repeat|status}} hand radiographs showed no erosions.
    ## Current medications
    - {{Etanercept|Adalimumab|rejected-plan}} 50 mg weekly
    - Methotrexate {{10|20|superseded}} mg weekly
    - Folic acid 1 mg daily
    {{|- Prednisone 5 mg daily|heading}}
    ## Previous medications
    - Naproxen
- id: more-course-neutropenia
  source: |
    Day 1: 52-year-old woman, ten days after her second cycle of docetaxel and cyclophosphamide for cancer of the right breast, has a fever of 38.8 and a sore mouth. No cough or burning on urination. Her mother had ovarian cancer. Her partner has a cold. Neutrophils 0.2. Home medicines are venlafaxine 75 mg daily and prochlorperazine as needed. Iodine contrast causes hives. Cefepime started. Thrush seen; nystatin rinse begun.
    Day 2: One of four bottles grows gram-positive cocci. Possible port infection, vancomycin added. Port removal was discussed with surgery. Filgrastim given daily.
    Day 3: The organism is a skin contaminant and repeat cultures are clean. The port is not infected and stays in. Vancomycin stopped. Thrush no better, so nystatin replaced with fluconazole 200 mg daily.
    Day 5: Neutrophils 2.4, no fever for three days. Cefepime and filgrastim stopped. Home on fluconazole for five more days plus her usual medicines. Cycle three is put back a week and will be given with pegfilgrastim. Radiation will follow chemotherapy. Genetic testing was sent and has not come back.
  note: |
    ## Course
    52F with {{right breast|ovarian|person}} cancer admitted with febrile neutropenia. She denied {{cough and dysuria|cough, diarrhea and dysuria|invented-normal}}. She has completed two cycles of chemotherapy. The positive blood culture reflected {{contamination|a port infection|certainty}}. Her port was {{retained|removed|rejected-plan}}. ANC at discharge was {{2.4|0.2|superseded}}. Genetic testing {{is pending|was negative|certainty}}. She {{will later have|has had|status}} radiation.
    ## Discharge medications
    - {{Fluconazole 200 mg daily|Nystatin rinse|superseded}} for 5 days
    - Venlafaxine 75 mg daily
    - Prochlorperazine PRN
    {{|- Filgrastim daily|heading}}
    ## Allergies
    - Iodinated contrast
    {{|- Vancomycin|heading}}
- id: more-course-pancreatitis
  source: |
    Day 1: 44-year-old woman with severe upper belly pain going through to the back, and vomiting. No fever or jaundice. She does not drink. Her father had pancreatic cancer. Appendix removed at nineteen. Takes semaglutide 1 mg weekly and metformin 1000 mg twice daily for diabetes. Lipase 2,900, bilirubin 2.2. Ultrasound shows gallstones and a borderline duct. Nothing by mouth, IV fluids and hydromorphone. Both diabetes drugs held; sliding scale insulin while she is here.
    Day 2: A duct stone was suspected and ERCP pencilled in. MRCP shows a clear duct, so ERCP is cancelled. Bilirubin 0.9. Pain is easing. Clear liquids allowed.
    Day 4: Laparoscopic cholecystectomy, with no need to convert to open. No drain left. Gallbladder sent to pathology, report awaited.
    Day 5: Eating a low-fat diet. Incisions clean. Home on ibuprofen 400 mg every six hours as needed; she declined an oxycodone prescription. Restart metformin at 500 mg twice daily. Stay off semaglutide. No lifting over ten pounds for four weeks. Surgery clinic in two weeks.
  note: |
    ## Course
    44F admitted with {{gallstone|alcoholic|entity}} pancreatitis. There is a {{paternal|personal|person}} history of pancreatic cancer. She has had a prior appendectomy. {{MRCP|ERCP|rejected-plan}} showed a clear bile duct. Bilirubin was last {{0.9|2.2|superseded}}. She had {{a laparoscopic|an open|entity}} cholecystectomy. Pathology {{is outstanding|was benign|certainty}}. She is {{tolerating a low-fat diet|on clear liquids|superseded}} at discharge.
    ## Medications on discharge
    - Ibuprofen 400 mg q6h PRN
    - Metformin {{500|1000|superseded}} mg BID
    {{|- Sliding scale insulin|heading}}
    {{|- Oxycodone as needed|rejected-plan}}
    ## Do not take
    - Semaglutide
- id: more-course-seizure
  source: |
    Day 1: 24-year-old man had two convulsions witnessed by his girlfriend after a night without sleep. He bit his tongue but was not incontinent. For years his arms have jerked in the mornings. A cousin has epilepsy and his sister has migraine. He had asthma as a child and outgrew it. Takes bupropion 300 mg daily for depression and cetirizine 10 mg daily. Temperature 37.9; meningitis was considered and acyclovir and ceftriaxone were started. Loaded with levetiracetam. Bupropion stopped permanently.
    Day 2: Spinal fluid normal and herpes PCR negative. Both anti-infectives stopped. EEG shows generalized polyspike and wave, diagnostic of juvenile myoclonic epilepsy. Very irritable on levetiracetam, so changed to valproate 250 mg twice daily. Creatine kinase 3,100.
    Day 4: No more seizures. Creatine kinase 640. Valproate raised to 500 mg twice daily. Psychiatry offered escitalopram; he would rather try counseling alone. Home today, cetirizine as before. Brain MRI is booked for next week. No driving for six months and no swimming alone.
  note: |
    ## Course
    24M presented after two witnessed seizures {{without|with|negation}} incontinence. {{His sister|He|person}} has migraine. He {{had childhood|has active|status}} asthma. {{EEG|Brain MRI|status}} findings established JME. Meningitis was {{ruled out|confirmed|certainty}} by lumbar puncture. CK at discharge was {{640|3,100|superseded}}. Levetiracetam was stopped for irritability.
    ## START
    - Valproate {{500|250|superseded}} mg BID
    {{|- Escitalopram|rejected-plan}}
    ## STOP
    - Bupropion
    {{|- Cetirizine 10 mg daily|heading}}
    ## Instructions
    - Do not drive for {{six months|six weeks|value}}.
    - Never swim alone.
- id: more-talk-palpitations
  source: |
    Doctor: What has been happening?
    Patient: My heart races for ten minutes or so, twice a week, since April.
    Doctor: Any fainting or chest pain?
    Patient: Neither. My brother faints, he got a pacemaker last year.
    Doctor: Thyroid trouble?
    Patient: My mom has Graves. I've never been tested. I was anemic when I was pregnant, but that cleared up.
    Doctor: Caffeine? Medicines?
    Patient: It was five coffees a day, now I'm down to two. I take loratadine. I quit the pseudoephedrine in May.
    Doctor: Your pulse is 78 and regular, and I hear no murmur. Today's ECG is normal. This might be SVT, but I can't say until we catch one. We could try metoprolol in the meantime.
    Patient: I'd rather not take anything until we know.
    Doctor: Fine, no pills. I'll order a two-week monitor and a thyroid blood test. No echo for now. Try bearing down when it starts, and come back in a month.
  note: |
    **Subjective**
    - Palpitations twice weekly since April.
    - Denies {{syncope and chest pain|syncope, dyspnea and chest pain|invented-normal}}.
    - {{Brother has|Has|person}} a pacemaker.
    - {{FHx|PMH|person}}: Graves disease.
    - Drinks {{two|five|superseded}} coffees daily.
    - Currently takes {{loratadine|pseudoephedrine|status}}.

    **Objective**
    - HR 78, regular, {{no murmur|no murmur, lungs clear|invented-normal}}.
    - {{ECG|Echo|entity}} normal.

    **Assessment and plan**
    - {{Possible|Confirmed|certainty}} SVT.
    - Two-week monitor and thyroid test {{ordered|completed|status}}.
    - {{Metoprolol declined|Start metoprolol|rejected-plan}}.
    - Vagal maneuvers for episodes; return in one month.
- id: more-talk-knee
  source: |
    Therapist: Tell me about the knee.
    Patient: I twisted the left one playing soccer three weeks ago. The pain was an eight then. It's a three now.
    Therapist: Does it lock or give way?
    Patient: It doesn't lock. It did give way twice on the stairs.
    Therapist: Any surgery before?
    Patient: My right shoulder, years ago. My wife had her ACL rebuilt, so I borrowed her crutches, but I stopped using them last week.
    Therapist: Any pictures taken?
    Patient: The X-ray was fine. The MRI is next Thursday.
    Therapist: Taking anything?
    Patient: Just Tylenol. I gave up naproxen because of heartburn.
    Therapist: There's a little fluid. You bend to 115 degrees and you're tender along the inner joint line. Lachman is negative. It could be the meniscus. I could tape it or try dry needling.
    Patient: No needles, please. Tape is fine.
    Therapist: There, taped. Do heel slides and leg raises daily and see me twice a week. No soccer yet.
  note: |
    ### S
    Twisting injury to the {{left|right|side}} knee three weeks ago. Current pain is {{3|8|superseded}}/10. Reports giving way but no {{locking|locking or numbness|invented-normal}}. Surgical history includes {{right shoulder surgery|ACL reconstruction|person}}. {{No longer uses|Walks with|status}} crutches. Takes {{acetaminophen|naproxen|status}} for pain.
    ### O
    Small effusion, flexion 115 degrees. Medial joint line tenderness. {{Lachman|Lachman and McMurray|invented-normal}} negative. {{X-ray|MRI|status}} was unremarkable per patient.
    ### A/P
    {{Suspected|Definite|certainty}} meniscal injury. {{Taping|Dry needling|rejected-plan}} performed today. PT twice weekly with daily home exercises.
- id: more-talk-therapy
  source: |
    Therapist: How have the two weeks been?
    Client: Hard. My husband lost his job and he's drinking every night. I don't touch it myself.
    Therapist: And the panic attacks?
    Client: One this week. It used to be four a week. I drove on the highway on Saturday, like we agreed. I haven't tried the elevator yet.
    Therapist: Any thoughts of suicide or hurting yourself?
    Client: No. I cut when I was fifteen, never since. My son has been having nightmares, which worries me. I sleep fine.
    Therapist: Do you feel safe at home?
    Client: Yes.
    Therapist: Any medication changes?
    Client: The escitalopram went from ten to fifteen. I haven't had clonazepam since spring, they took me off it.
    Therapist: Your GAD-7 is 9 today, down from 16. Would you consider our group, or couples sessions?
    Client: Not the group. I'll ask him about couples, but I don't know.
    Therapist: All right. We practiced slow breathing today. Homework is one elevator ride a day. See you in two weeks.
  note: |
    ## Subjective
    Client is stressed by {{her husband's|her own|person}} job loss. {{Her spouse|She|person}} drinks nightly. Panic attacks now occur {{once|four times|superseded}} a week. She completed the {{highway driving|elevator|status}} exposure. Denies {{suicidal ideation|suicidal ideation and hallucinations|invented-normal}}. Self-harm by cutting {{occurred in adolescence|is ongoing|status}}. She reports {{sleeping well|having nightmares|person}}. Feels safe at home.
    ## Medications
    - Lexapro, increased to 15
    {{|- Clonazepam|heading}}
    ## Assessment and plan
    GAD-7 today is {{9|16|superseded}}. She {{declined|will join|rejected-plan}} group therapy. Daily elevator exposure assigned.
- id: more-talk-infant
  source: |
    Nurse: How is he doing at two months?
    Mother: He spits up after most feeds, but he's happy. It isn't forceful, and there's no blood.
    Nurse: Breast or bottle?
    Mother: All formula now, four ounces every three hours. I stopped nursing when I got mastitis. I'm still on dicloxacillin.
    Nurse: Any fever for him?
    Mother: No. His sister has an ear infection. He was yellow the first week, but that went away.
    Nurse: Allergies in the family?
    Mother: His dad is allergic to peanuts. Nothing for the baby that we know of.
    Nurse: He's 5.4 kilos, up from 4.3 last month. The soft spot is flat and his belly is soft. It's most likely ordinary reflux.
    Mother: Should he have famotidine? Or soy formula?
    Nurse: No, neither is needed. Hold him upright for twenty minutes after feeds. He's had the rotavirus drops just now; the injections will be on Friday, as you asked. Next checkup at four months.
  note: |
    ## History
    Two-month-old with {{non-forceful|projectile|negation}} spit-ups. No {{fever|fever or cough|invented-normal}}. He is {{formula fed|breastfed|status}}. {{Mother|He|person}} is taking dicloxacillin. {{His sister|He|person}} has otitis. Neonatal jaundice {{resolved|persists|status}}. {{Father has a peanut allergy|He has a peanut allergy|person}}.
    ## Exam
    Weight {{5.4|4.3|superseded}} kg. Fontanelle flat, abdomen soft.
    ## Plan
    - Likely physiologic reflux.
    - Keep upright 20 minutes after feeding.
    {{|- Switch to soy formula.|rejected-plan}}
    - {{Rotavirus vaccine|Rotavirus vaccine and injections|status}} given today.
- id: more-talk-mole
  source: |
    Doctor: Which spot worries you?
    Patient: This mole on my left calf. It has got darker over six months. My boyfriend noticed; he had a basal cell taken off his nose.
    Doctor: Does it bleed or itch?
    Patient: Itches a bit. Never bled.
    Doctor: Any skin cancer yourself, or in blood relatives?
    Patient: Not me. My dad had melanoma. I used tanning beds in my twenties, but not in fifteen years.
    Doctor: Medicines or allergies?
    Patient: Spironolactone for acne. I finished isotretinoin years ago. Neomycin gives me a rash.
    Doctor: It's seven millimeters, with an uneven edge and two colors. No enlarged glands in the groin. It may be just an atypical mole, but I can't exclude melanoma. The rough spot on your shoulder is a harmless seborrheic keratosis. I could freeze that.
    Patient: Leave it, it doesn't bother me.
    Doctor: Sure. We'll cut the mole out next Tuesday. I've taken a photograph today. Use SPF 50 daily.
  note: |
    **HPI:** Darkening mole on the {{left|right|side}} calf for six months. Pruritic, with no {{bleeding|bleeding or pain|invented-normal}}. {{Her father had|She previously had|person}} melanoma. {{Former|Current|status}} tanning bed user.

    **Medications:** {{Spironolactone|Isotretinoin|status}} for acne.

    **Allergies:** {{Neomycin|Spironolactone|allergy}}.

    **Exam:** 7 mm two-toned lesion with an irregular border. No {{inguinal|axillary|entity}} adenopathy.

    **Plan:**
    - {{Atypical nevus versus melanoma|Melanoma, confirmed|certainty}}.
    - Excision {{scheduled for Tuesday|performed today|status}}.
    - Lesion photographed.
    - Shoulder seborrheic keratosis {{left untreated|treated with cryotherapy|rejected-plan}}.
- id: more-talk-prostate
  source: |
    Doctor: How is the urination?
    Patient: I'm up three times a night and the stream is weak. No burning, no blood.
    Doctor: You're on tamsulosin?
    Patient: Point four, yes. I tried oxybutynin last year, but quit because my mouth was so dry. I take Benadryl to sleep, since my wife has sleep apnea and her machine is noisy.
    Doctor: Any cancer in the family?
    Patient: My older brother had prostate cancer. All I've ever had is a kidney stone, twenty years back.
    Doctor: Your PSA was 5.1 in February, but the repeat last week was 2.8. The prostate is large and smooth, with no lumps. The scan shows 90 mL left after you go. Urine dip is clean. This is benign enlargement. You don't need a biopsy. We could add finasteride or double the tamsulosin.
    Patient: I read about finasteride and I don't want it.
    Doctor: Then go to point eight at night. Stop the Benadryl. We'll do a flow test when you return in eight weeks.
  note: |
    ## Subjective
    Nocturia x3 with weak stream. Denies {{dysuria and hematuria|dysuria, incontinence and hematuria|invented-normal}}. {{His wife|He|person}} has OSA. {{Brother with|History of|person}} prostate cancer. {{Remote|Active|status}} nephrolithiasis. {{Previously took|Takes|status}} oxybutynin.
    ## Objective
    Prostate enlarged, {{without|with|negation}} nodules. Most recent PSA {{2.8|5.1|superseded}}. {{PVR was 90 mL|Flow test was completed|status}}.
    ## Plan
    - BPH: {{increase tamsulosin to 0.8|continue tamsulosin 0.4|superseded}} mg nightly.
    - Discontinue diphenhydramine.
    {{|- Add finasteride.|rejected-plan}}
    - Return in 8 weeks.
- id: more-talk-home-nurse
  source: |
    Nurse: I'm here to check the sore on your right heel. Any fever or chills?
    Patient: No, none. My sister's in bed with pneumonia, so my neighbor has been doing the shopping.
    Nurse: Did you finish the clindamycin?
    Patient: On Sunday. I'm still on the detemir, eighteen units now. It was twenty-two until I had that low last month.
    Nurse: Any lows since?
    Patient: No. It was 134 this morning. I worry, because my father lost his leg to diabetes.
    Nurse: The wound is two centimeters across, down from three. Pink base, no pus and no smell. I can feel the pulse on top of your foot. They wondered about bone infection, but your MRI came back clear.
    Patient: The clinic talked about a cast, and I said no. I wear the boot.
    Nurse: Good. We're done with the iodine gauze; I've put on a foam dressing. Your circulation test is on the twentieth. I'll be back Thursday.
  note: |
    ## Visit note
    Seen for a {{right|left|side}} heel ulcer. Denies {{fever or chills|fever, chills or calf pain|invented-normal}}. {{Sister|Patient|person}} is ill with pneumonia. {{Father had|Patient has had|person}} a leg amputation. Clindamycin {{was completed Sunday|is ongoing|status}}. Takes detemir {{18|22|superseded}} units. Morning glucose 134.
    ## Wound
    - Measures {{2|3|superseded}} cm, pink base, no purulence.
    - Dorsalis pedis pulse palpable.
    - MRI {{ruled out|showed|certainty}} osteomyelitis.
    ## Care
    - Foam dressing applied.
    - Offloading with a {{boot|cast|rejected-plan}}.
    - Vascular testing {{is upcoming|was normal|status}}.
- id: more-talk-migraine
  source: |
    Doctor: Describe the headaches.
    Patient: Pounding, behind the right eye, with nausea, and light hurts. About eight days a month. Last year it was only two.
    Doctor: Zigzags beforehand? Any weakness?
    Patient: No to both. My twin gets the zigzags. And my grandmother had a brain aneurysm, so I'm scared.
    Doctor: What have you tried?
    Patient: Topiramate, but I stopped it in June, I couldn't think. Sumatriptan fifty helps a little. My roommate swears by her Botox.
    Doctor: Other conditions?
    Patient: Asthma. I use albuterol.
    Doctor: Pressure is 118 over 72. The backs of your eyes look normal and your strength is full. The CT you had in the emergency room was normal. This is migraine without aura. I'd thought of propranolol, but not with asthma. Let's start amitriptyline ten milligrams at bedtime and take the sumatriptan up to a hundred. You don't need an MRI. Start keeping a headache diary and see me in six weeks.
  note: |
    # SOAP
    **S:** Throbbing right retro-orbital headache {{8|2|superseded}} days per month. Associated nausea and photophobia. {{Her twin|She|person}} experiences visual aura. Denies {{weakness|weakness and neck stiffness|invented-normal}}. {{Family|Personal|person}} history of cerebral aneurysm. She {{discontinued|remains on|status}} topiramate.

    **O:** BP 118/72. Normal {{fundi and strength|fundi, reflexes and strength|invented-normal}}. Prior {{CT|MRI|entity}} was normal.

    **A/P:** Migraine without aura.
    - Begin {{amitriptyline|propranolol|rejected-plan}} 10 mg qHS.
    - Sumatriptan dose is now {{100|50|superseded}} mg.
    - Headache diary; review in 6 weeks.
- id: more-talk-prenatal
  source: |
    Midwife: You're twenty-eight weeks today. Is the baby moving?
    Patient: All the time.
    Midwife: Any bleeding or leaking fluid?
    Patient: No. I've got heartburn at night. The throwing up ended at sixteen weeks, so I dropped the doxylamine. I just take the prenatal.
    Midwife: Your last pregnancy?
    Patient: A cesarean, because she was breech. My mother had blood clots after her babies, but I never did.
    Midwife: Your partner's test shows he carries sickle trait; yours was negative. The placenta was low at twenty weeks, but yesterday's scan shows it has moved clear. The baby's left kidney is slightly dilated, so we'll scan again at thirty-two weeks. Pressure is 110 over 68 and the baby's heart rate is 144. Your one-hour sugar was 148. That doesn't mean diabetes yet; you need the three-hour test next week. Whooping cough and flu shots today?
    Patient: Whooping cough, yes. Not flu.
    Midwife: That's done. Take famotidine twenty milligrams at night for the heartburn.
  note: |
    ## Subjective
    28 weeks with good fetal movement. Denies {{bleeding or leakage of fluid|bleeding, contractions or leakage of fluid|invented-normal}}. Reports nocturnal {{heartburn|vomiting|status}}. Prior cesarean for breech. {{Her mother|She|person}} had postpartum thrombosis. {{Partner|Patient|person}} is a sickle cell carrier.
    ## Objective
    BP 110/68, FHR 144. The placenta is {{no longer|still|superseded}} low-lying. Mild {{fetal|maternal|person}} left renal dilation.
    ## Plan
    - {{Elevated glucose screen|Gestational diabetes|certainty}}, one-hour value 148.
    - Three-hour GTT {{due next week|completed|status}}.
    - {{Pertussis vaccine|Pertussis and flu vaccines|rejected-plan}} administered.
    - Famotidine 20 mg nightly.
- id: more-talk-eye
  source: |
    Doctor: How is your sight?
    Patient: The left eye is cloudy and headlights dazzle me. I gave up night driving in the fall. The right has been great since its cataract came out.
    Doctor: Any flashes or floaters?
    Patient: None. My husband had a detached retina, so I know to watch for those.
    Doctor: Which drops are you using?
    Patient: Latanoprost at bedtime. You took me off timolol when my pulse got slow. And brimonidine is the one I'm allergic to.
    Doctor: Do you have diabetes?
    Patient: No, that's my son.
    Doctor: Vision is 20/25 on the right and 20/70 on the left. Pressures are 15 in both eyes, and they were 26 before treatment. Today's field test is unchanged, so your glaucoma is stable. The left cataract is ready for surgery. I could put in a tiny drainage stent at the same time.
    Patient: Only the cataract, please.
    Doctor: Agreed. We'll book it for March and take the lens measurements next visit. Keep up the latanoprost.
  note: |
    ## History
    Cloudy vision and glare OS. She {{no longer drives|continues to drive|status}} at night. Denies {{flashes or floaters|flashes, eye pain or floaters|invented-normal}}. Status post cataract extraction {{OD|OU|side}}. {{Her husband|She|person}} had a retinal detachment. She {{does not have|has|person}} diabetes.
    ## Current drops
    - Latanoprost qHS
    {{|- Timolol|heading}}
    ## Allergies
    - {{Brimonidine|Latanoprost|allergy}}
    ## Findings and plan
    VA 20/25 OD, 20/70 OS. IOP today {{15|26|superseded}} OU. Glaucoma is stable. Left cataract surgery in March, {{without|with|rejected-plan}} a stent. {{Visual fields|Lens measurements|status}} were done today.
- id: more-talk-memory
  source: |
    Doctor: What have you noticed about your father?
    Daughter: For a year he's been repeating questions. He missed some bills, so I do them now. He still dresses and bathes himself. Honestly I'm depressed, and I've started fluoxetine.
    Doctor: And your mood, sir?
    Patient: I'm cheerful enough. My sister had Parkinson's, you know.
    Doctor: Any falls, or seeing things that aren't there?
    Daughter: No, neither. He sold the car in January.
    Doctor: His medicines?
    Daughter: Losartan. It was a hundred, and they cut it to fifty. The meclizine was stopped last month.
    Doctor: He scored 20 of 30 on the MoCA today; two years ago it was 26. He walks normally and has no tremor. The B12 and thyroid results came back normal. It may be early Alzheimer's, but I want an MRI first, and I'll order that.
    Daughter: Could he start donepezil?
    Doctor: Not yet, his pulse is only 50. I'll refer you both to our social worker, and we'll meet in two months.
  note: |
    ## Subjective
    One year of repetitive questioning, per daughter. Independent in {{dressing and bathing|dressing, bathing and paying bills|status}}. {{His daughter|He|person}} is depressed and on fluoxetine. No {{falls or hallucinations|falls, wandering or hallucinations|invented-normal}}. {{His sister had|He has|person}} Parkinson disease. Takes losartan {{50|100|superseded}} mg. Meclizine {{was discontinued|is continued|status}}.
    ## Objective
    MoCA today {{20|26|superseded}}/30. Normal gait, no tremor. {{B12 and thyroid tests|B12 and MRI|status}} were normal.
    ## Assessment and plan
    - {{Possible|Established|certainty}} early Alzheimer disease.
    - {{Defer donepezil because of bradycardia|Start donepezil|rejected-plan}}.
    - Social work referral.
- id: more-report-ct
  source: |
    CT of the abdomen and pelvis with intravenous contrast.
    History: 63-year-old woman with three days of left lower quadrant pain. Hysterectomy in the past. Mother had renal cell carcinoma. Query perforation.
    Comparison: CT two years ago.
    Findings: The sigmoid colon is thick-walled over 8 cm, with inflamed diverticula and fat stranding. There is no free air and no abscess. No bowel obstruction. The appendix is normal. The liver is fatty. The gallbladder contains stones, without wall thickening. A right kidney lesion measures 19 mm, previously 12 mm; it is indeterminate and could be a dense cyst or a solid mass. The left ureteral stone seen on the earlier study has passed. The small pleural effusion seen then has also cleared. The uterus is absent. The adrenal glands and spleen were unremarkable.
    Impression: Acute uncomplicated sigmoid diverticulitis. Enlarging indeterminate right renal lesion; renal MRI is recommended, and biopsy is not advised at this stage. Colonoscopy is suggested after recovery. Results were telephoned to the emergency physician.
  note: |
    ## CT summary
    - 63F with LLQ pain and {{a maternal|a personal|person}} history of RCC.
    - Acute sigmoid {{diverticulitis|perforation|certainty}}.
    - No {{free air or abscess|free air, adenopathy or abscess|invented-normal}}.
    - Hepatic steatosis.
    - {{Cholelithiasis|Cholecystitis|entity}} is present.
    - The right renal lesion now measures {{19|12|superseded}} mm.
    - The lesion is {{indeterminate|a solid mass|certainty}}.
    - The left ureteral stone {{has passed|persists|status}}.
    - Status post {{hysterectomy|appendectomy|entity}}.
    - Renal {{MRI|biopsy|rejected-plan}} is recommended.
    - Colonoscopy {{is advised|was performed|status}} after recovery.
    - Findings were called to the ED.
- id: more-report-colonoscopy
  source: |
    Colonoscopy report. 55-year-old man with a positive stool test. His sister has Crohn's disease and his father had rectal cancer at 70. He has no bleeding or weight loss. He took clopidogrel for a year after a stent and finished it three years ago; he remains on aspirin. Allergic to meperidine.
    Sedation: Midazolam and fentanyl had been planned, but propofol was used at the anesthetist's request. Preparation was good. The scope reached the cecum. The terminal ileum was not entered.
    Findings: A 5 mm polyp in the ascending colon was removed with a cold snare. A 16 mm stalked polyp in the sigmoid was removed with a hot snare; the base oozed at first and was dry after one clip. Tattooing was considered and not done. Both polyps look adenomatous, but histology is awaited. Small internal hemorrhoids were seen and left alone. No colitis.
    Recommendations: Continue aspirin. Avoid naproxen for two weeks. Repeat in three years, subject to pathology. He went home with his wife after an hour.
  note: |
    ## Procedure summary
    55M evaluated for a positive stool test. {{His sister|He|person}} has Crohn's disease. He has no {{bleeding or weight loss|bleeding, constipation or weight loss|invented-normal}}. Current antiplatelet therapy is {{aspirin|clopidogrel|status}}. He is allergic to {{meperidine|fentanyl|allergy}}. Sedated with {{propofol|midazolam and fentanyl|rejected-plan}}. The exam extended to the {{cecum|terminal ileum|entity}}. A 5 mm ascending polyp was resected by cold snare. The 16 mm pedunculated sigmoid polyp site was {{clipped|clipped and tattooed|rejected-plan}}. The base was {{dry|still oozing|superseded}} at the end. Histology {{is pending|confirmed adenomas|certainty}}. Surveillance in 3 years, depending on pathology.
- id: more-report-sleep
  source: |
    Split-night sleep study. 48-year-old man, a bus driver, referred for snoring and daytime sleepiness. His wife, who has insomnia, has seen him stop breathing. His father has narcolepsy. He denies dozing at the wheel and sleepwalking. Tonsils were removed in childhood. He takes chlorthalidone; trazodone was stopped two months ago. Epworth score 15.
    Diagnostic portion: 140 minutes of sleep. The apnea-hypopnea index was 42 per hour, with all events obstructive. The referring doctor had suspected central apnea, and none was found. Lowest saturation 79%. Sinus rhythm throughout. No periodic limb movements.
    Treatment portion: CPAP began at 5 cm of water. A nasal mask leaked and was exchanged for a full face mask. At 8 cm events persisted on his back. At 11 cm the index fell to 3 and saturation stayed above 92%. Bilevel pressure and oxygen were not required.
    Conclusion: Severe obstructive sleep apnea. CPAP at 11 cm is prescribed, and the machine will be delivered next week. An oral appliance was discussed but is not recommended.
  note: |
    ## Sleep study
    48M with snoring and witnessed apneas. {{His father|He|person}} has narcolepsy. He denies {{sleepwalking|sleepwalking and morning headache|invented-normal}}. Prior tonsillectomy. He currently takes {{chlorthalidone|chlorthalidone and trazodone|status}}. The study showed severe {{obstructive|central|certainty}} apnea. Untreated AHI was {{42|15|value}}. Oxygen nadir was 79%. Periodic limb movements were {{absent|present|negation}}.
    ## Plan
    - CPAP at {{11|8|superseded}} cm H2O.
    - The final interface was a {{full face|nasal|superseded}} mask.
    - The device {{arrives next week|has been delivered|status}}.
    {{|- Oral appliance.|rejected-plan}}
- id: more-question-thyroid
  question: What dose of levothyroxine is she taking now?
  source: |
    February: 39-year-old woman with tiredness, dry skin and feeling cold for six months. Her periods are heavier than they were. Her mother takes levothyroxine 125 mcg after thyroid surgery. The gland is mildly enlarged and without nodules. TSH is 14 and thyroid peroxidase antibodies are positive. Hashimoto thyroiditis. Start levothyroxine 50 mcg each morning on an empty stomach.
    April: A little more energy. TSH 7.9. She has been taking her iron tablet at the same time, and is asked to move it to the evening. Levothyroxine raised to 100 mcg. She asked about desiccated thyroid, which was advised against.
    July: Jittery and sleeping poorly. Pulse 96 and regular. TSH 0.1. Levothyroxine lowered to 88 mcg. Ferritin has recovered, so iron is stopped.
    October: Feels well. Pulse 70. TSH 1.8. No change in dose. She may try for a pregnancy next year and will call as soon as a test is positive, since the dose would then need to rise.
  note: |
    She currently takes levothyroxine {{88|100|superseded}} mcg daily.
- id: more-question-clot
  question: Has the patient ever had a venous clot?
  source: |
    Preoperative assessment. 61-year-old man listed for repair of a right inguinal hernia next month. The bulge has been present for a year and aches when he lifts. He climbs two flights of stairs without stopping. He has high blood pressure, treated with ramipril 5 mg daily, and gout, for which he takes allopurinol 200 mg daily. Three years ago his left calf swelled after a long flight. A deep vein thrombosis was suspected and he had a single dose of enoxaparin, but ultrasound the next morning showed a ruptured Baker cyst and no clot. He has never had a clot in the legs or lungs. His sister had a pulmonary embolism after a knee replacement and takes rivaroxaban. He had a general anesthetic for a broken ankle without any trouble. He has never smoked. Heart sounds are normal and the chest is clear. Fit for day surgery. Hold ramipril on the morning of the operation and use compression stockings.
  note: |
    {{No, but his sister had a pulmonary embolism|Yes, he had a pulmonary embolism after a knee replacement|person}}.
- id: more-question-antibiotic
  question: Which antibiotic did she go home on?
  source: |
    Day 1: 35-year-old woman bitten on the right hand by her own cat two days ago. The back of the hand is red and swollen, with two punctures near the index knuckle. Temperature 38.1. The cat is vaccinated and lives indoors, so rabies treatment is not needed. Her last tetanus shot was two years ago. She has no drug allergies. Urgent care gave her cephalexin yesterday, which is now stopped. X-ray shows no fracture or tooth fragment. IV ampicillin-sulbactam started, and the hand is splinted and raised.
    Day 2: The hand surgeon finds no sign of tendon sheath infection. A small pocket of pus was opened at the bedside. The swab grows Pasteurella. Washout in the operating room is not required.
    Day 3: No fever and much less swelling. She can make a fist. Doxycycline was considered, but she is breastfeeding and prefers to avoid it. Home on amoxicillin-clavulanate 875 mg twice daily for seven days. Hand clinic on Monday.
  note: |
    She was discharged on {{Augmentin|doxycycline|rejected-plan}} for one week.
- id: more-question-biopsy
  question: Has the kidney biopsy been done?
  source: |
    Nephrology clinic. 42-year-old man with six weeks of ankle swelling and frothy urine. He has gained 7 kg. He has no rash, joint pain or visible blood in the urine. He used ibuprofen most days for back pain until a month ago. His uncle is on dialysis for diabetic kidney disease. Blood pressure is 146/90, with pitting edema to the knees. Albumin is 2.3, creatinine 1.0, and urine protein 7 g a day. Hepatitis and HIV tests are negative and his A1c is normal. Kidney ultrasound, done last Friday, shows two kidneys of normal size with no obstruction. This is nephrotic syndrome, possibly membranous nephropathy. The PLA2R antibody was sent today. A biopsy had been booked for last week but was put off because his pressure was too high; it is now set for the eighteenth. Start losartan 50 mg daily and furosemide 40 mg daily. No steroids until there is a tissue diagnosis. Limit salt and weigh daily.
  note: |
    {{No, it was postponed and is scheduled for the 18th|Yes, it was done last week and showed membranous nephropathy|status}}.
- id: more-talk-ear
  source: |
    Doctor: What's wrong with the ear?
    Patient: The right one has hurt for four days, since I swam in the lake. It leaks a little. The left is fine.
    Doctor: Any fever or dizziness?
    Patient: No. My wife gets vertigo, she has Meniere's, so I know what that looks like.
    Doctor: Ear problems before? Diabetes?
    Patient: I had tubes as a kid, and they fell out long ago. No diabetes, though my mother has it. I used to wear earbuds all day, but I stopped last year.
    Doctor: Medicines or allergies?
    Patient: Omeprazole. It was forty, now it's twenty. Erythromycin gives me hives.
    Doctor: The canal is swollen, and it hurts when I pull on the ear. I wondered about a hole in the drum, but now that I've cleaned it out I can see it's intact. This is swimmer's ear.
    Patient: Do I need amoxicillin?
    Doctor: No, just ofloxacin drops once a day for a week. Keep it dry. We'll test your hearing next month.
  note: |
    ## Subjective
    Four days of {{right|left|side}} otalgia and otorrhea after swimming. Denies {{fever and dizziness|fever, tinnitus and dizziness|invented-normal}}. {{His wife|He|person}} has Meniere disease. Ear tubes {{were placed in childhood|are in place|status}}. {{Family|Personal|person}} history of diabetes. Takes omeprazole {{20|40|superseded}} mg. Allergic to {{erythromycin|amoxicillin|allergy}}.
    ## Objective
    Canal edematous, with pain on traction. The tympanic membrane is {{intact|perforated|certainty}}.
    ## Plan
    - Otitis externa: ofloxacin drops daily for 7 days.
    {{|- Amoxicillin for a week.|rejected-plan}}
    - Hearing test {{planned for next month|was normal|status}}.
