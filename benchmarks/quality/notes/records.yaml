# Model-written and model-labelled, about no real patient.
# Each error is marked inline as right text, wrong text and kind, in double braces.
- id: course-heart-failure
  source: |
    Day 1: 74-year-old woman admitted with a week of worsening breathlessness, sleeping on three pillows, and swelling of both legs. No chest pain or fever. She ran out of her water pill ten days ago. Home medications: furosemide 40 mg daily, carvedilol 12.5 mg twice daily, diltiazem 180 mg daily, pravastatin 40 mg nightly. Sulfamethoxazole causes hives. Weight 84.2 kg. Creatinine 1.2. Chest film shows edema and a possible right lower lobe pneumonia. Started IV furosemide 80 mg twice daily and ceftriaxone.
    Day 2: Net negative 2.1 L. Echo shows ejection fraction 30% and moderate mitral regurgitation. Diltiazem stopped for good given the weak ventricle. Procalcitonin is low and the opacity cleared with diuresis, so this is not pneumonia; ceftriaxone stopped.
    Day 3: Creatinine up to 1.7. Diuretic held for one day. Carvedilol lowered to 6.25 mg twice daily for a pulse of 52. Spironolactone considered but not started because potassium is 5.3.
    Day 5: Creatinine 1.3, potassium 4.6. Weight 78.2 kg. Walking the hall on room air. Home today with her daughter on torsemide 20 mg daily in place of furosemide, and new dapagliflozin 10 mg daily. Pravastatin unchanged. Chemistry panel in one week, cardiology in two weeks. A stress test will be arranged as an outpatient.
  note: |
    # Discharge Summary
    ## Course
    74F admitted with dyspnea, orthopnea and {{bilateral|left|side}} leg edema after running out of her diuretic. Denied {{chest pain and fever|chest pain, palpitations and fever|invented-normal}}. Echo showed LVEF 30% with moderate {{MR|aortic regurgitation|entity}}. Pneumonia was {{initially suspected but ruled out|confirmed in the right lower lobe|certainty}}. She lost 6 kg with diuresis. Creatinine at discharge was {{1.3|1.7|superseded}}.
    ## START
    - Torsemide {{20|40|value}} mg daily
    - Dapagliflozin 10 mg daily
    {{|- Spironolactone|rejected-plan}}
    ## STOP
    - Furosemide
    - Diltiazem 180 mg daily
    {{|- Pravastatin 40 mg nightly|heading}}
    ## CONTINUE
    - Carvedilol, now 6.25 mg BID
    ## Follow-up
    - Chemistry panel in 1 week; cardiology in 2 weeks.
    - Stress test {{to be arranged|was completed|status}} as an outpatient.
- id: course-gi-bleed
  source: |
    03/04: 68-year-old man with three days of black stools and lightheadedness on standing. He has not vomited blood. Has atrial fibrillation on warfarin 5 mg daily and metoprolol succinate 50 mg daily. Taking meloxicam 15 mg daily for his right knee for two months. His brother had colon cancer. Allergic to codeine (rash). Hemoglobin 6.8, INR 3.9. Given two units of red cells, vitamin K and IV pantoprazole. Warfarin and metoprolol held. Varices are a concern given a remote history of heavy drinking; he quit twelve years ago.
    03/05: Upper endoscopy found a 12 mm duodenal ulcer with a visible vessel, treated with two clips. No varices. Stomach biopsies taken for H. pylori. Hemoglobin 8.4 after transfusion. Clear liquids started in the evening.
    03/06: No further bleeding. Metoprolol restarted at the home dose. Diet advanced. Discussed a switch to dabigatran; he declines because of cost.
    03/07: Hemoglobin 9.1, INR 1.3. Biopsy results still pending. Discharge home. Pantoprazole 40 mg by mouth twice daily for eight weeks. Ferrous sulfate 325 mg every other day. Never take meloxicam again; use acetaminophen for the knee. Restart warfarin on 03/12 at a lower dose of 4 mg daily. Blood count in one week. Return for black stools or fainting.
  note: |
    # Hospital Summary
    68M with AF on Coumadin presented with 3 days of melena, {{without|with|negation}} hematemesis. {{His brother had|He has a history of|person}} colon cancer. He {{formerly drank|currently drinks|status}} heavily. Admission Hgb was 6.8 and he received {{2|4|value}} units PRBCs. EGD showed a 12 mm {{duodenal|gastric|entity}} ulcer, which was clipped. H. pylori biopsies {{are pending|were negative|certainty}}. Hgb improved to 9.1.

    **Allergies:** {{Codeine|Meloxicam|allergy}} (rash)

    | Medication | Dose | Instruction |
    |---|---|---|
    | Protonix | 40 mg BID | Take for 8 weeks |
    | Ferrous sulfate | 325 mg | Every other day |
    | Warfarin | {{4 mg|5 mg|superseded}} daily | Restart 03/12 |
    | Metoprolol succinate | 50 mg daily | Continue |
    | Meloxicam | 15 mg | {{Stop|Continue|status}} |

    CBC in one week.
- id: course-cellulitis
  source: |
    Hospital day 1. 57-year-old man with type 2 diabetes and a red, hot, swollen left shin four days after scraping it on a ladder. Temperature 38.9, white count 16.4. No pus or crepitus. Home medications are insulin glargine 24 units at bedtime, losartan 50 mg daily and hydrochlorothiazide 25 mg daily. No known drug allergies. Vancomycin started and blood cultures drawn. Tetanus booster given in the emergency department. Sodium 128, so hydrochlorothiazide held.
    Hospital day 2. Redness has spread slightly past the marked line. Concern for abscess; ultrasound shows soft tissue swelling and no collection. MRSA nasal swab negative. Vancomycin changed to cefazolin. Fasting glucose 240 and A1c 9.4%. Glargine raised to 28 units.
    Hospital day 3. No fever since midnight. Redness receding. Athlete's foot noted between the toes, terbinafine cream started twice daily. Glargine raised again to 32 units for a fasting glucose of 196.
    Hospital day 4. White count 8.7, sodium 135. Blood cultures show no growth. Home on cefadroxil 500 mg twice daily for six more days. Keep glargine at 32 units, keep losartan, and use terbinafine for two weeks. Do not restart hydrochlorothiazide. Raise the leg above the heart three times a day. Primary care visit in five days. His wife will check the skin daily.
  note: |
    # Your Discharge Instructions
    You were treated for a skin infection of your {{left|right|side}} shin. The ultrasound {{did not show an|showed an|negation}} abscess. Your blood cultures {{grew no bacteria|grew MRSA|invented}}. Your A1c was {{9.4|8.7|value}}%. You {{received|still need|status}} a tetanus booster.

    **START taking:**
    - {{Cefadroxil|Cefazolin|entity}} 500 mg twice a day for 6 more days
    - Terbinafine cream twice a day for 2 weeks

    **CONTINUE taking:**
    - Lantus {{32|28|superseded}} units at bedtime
    - Losartan 50 mg daily
    {{|- Hydrochlorothiazide 25 mg daily|heading}}

    **At home:**
    - Raise your leg above your heart three times a day, and {{have your wife check the skin daily|soak the skin daily|clause}}.
    - See primary care in 5 days.
- id: course-stroke
  source: |
    June 9: 71-year-old right-handed woman woke with weakness of the right arm and slurred speech. Last seen well the previous night, so no thrombolysis was given. NIHSS 5. No headache. Head CT shows no bleeding. Takes amlodipine 5 mg daily, simvastatin 20 mg nightly and oral estradiol 1 mg daily. Smokes half a pack a day. Her mother had atrial fibrillation. Amlodipine held to permit a higher pressure. Aspirin and clopidogrel loaded.
    June 10: MRI shows a small acute infarct in the left internal capsule. CT angiogram shows 30% narrowing of the left carotid; vascular surgery advises against endarterectomy. LDL 142. Simvastatin replaced by atorvastatin 80 mg nightly. Failed the bedside swallow screen and is kept nil by mouth. Estradiol stopped permanently.
    June 11: Passed the formal swallow study and is on a regular diet. Telemetry shows sinus rhythm throughout, no atrial fibrillation. Echo shows ejection fraction 60% and no thrombus.
    June 12: NIHSS 2. Blood pressure 162/90, amlodipine resumed at 10 mg daily. Transfer to inpatient rehabilitation today. Aspirin 81 mg daily indefinitely, clopidogrel 75 mg daily for 21 days in total. Nicotine patch 14 mg daily. A 30-day heart monitor will be mailed to her. Stroke clinic in six weeks. No driving until cleared.
  note: |
    DISCHARGE DIAGNOSIS
    Acute ischemic stroke, {{left|right|side}} internal capsule.

    HOSPITAL COURSE
    71F presented with right arm weakness and dysarthria. She {{was not given|received|negation}} thrombolysis. {{Family|Personal|person}} history of atrial fibrillation. CTA showed 30% left carotid stenosis, and endarterectomy was {{not advised|recommended|rejected-plan}}. TTE showed EF 60% with no {{thrombus|thrombus or PFO|invented-normal}}. She is now {{on a regular diet|NPO|superseded}}. NIHSS improved from 5 to 2.

    DISCHARGE MEDICATIONS
    Aspirin 81 mg daily {{indefinitely|for 21 days|value}}
    Plavix 75 mg daily, 21-day course
    {{Atorvastatin|Simvastatin|entity}} 80 mg qHS
    Amlodipine 10 mg daily
    {{|Estradiol 1 mg daily|heading}}
    Nicotine patch 14 mg daily

    DISPOSITION
    Inpatient rehab, with stroke clinic in 6 weeks.
- id: course-appendicitis
  source: |
    Admission: 11-year-old boy, 38 kg, with three days of belly pain that moved to the right lower side, vomiting and fever to 39.2. No diarrhea. Has mild asthma and uses albuterol as needed. Latex causes a rash. His sister is allergic to cefaclor. Ultrasound shows a 13 mm appendix with free fluid. Taken for laparoscopic appendectomy that evening; the appendix was perforated at the tip. No drain was left. Ceftriaxone and metronidazole begun.
    Post-op day 1: Pain controlled with IV morphine and acetaminophen. Sips only. Walked to the door with help.
    Post-op day 2: Distended and vomited twice. Film consistent with ileus. Nasogastric tube placed. Morphine stopped, ketorolac started.
    Post-op day 4: Passing gas, tube removed. Temperature 38.3, raising the question of an abscess. Ultrasound shows no collection. Peritoneal culture grew E. coli.
    Post-op day 6: No fever for 48 hours. Eating normally. White count 9.0, down from 19.5 on admission. Three incisions clean and dry. Antibiotics completed today and none are needed at home. Home with his father. Ibuprofen 300 mg every six hours as needed and acetaminophen 500 mg every six hours as needed. May shower; no swimming for two weeks and no sports for four weeks. School on Monday. Surgery clinic in three weeks.
  note: |
    # Pediatric Surgery Discharge
    **Diagnosis:** {{Perforated|Nonperforated|negation}} appendicitis
    **Allergies:** {{Latex|Latex, cefaclor|allergy}}
    ## Course
    - 11-year-old boy s/p {{laparoscopic|open|entity}} appendectomy.
    - Postoperative ileus required an NG tube, which {{came out on POD 4|remains in place|status}}.
    - Fever on POD 4 {{prompted an ultrasound that excluded|was caused by|certainty}} an abscess.
    - Peritoneal culture grew E. coli.
    - WBC at discharge: {{9.0|19.5|superseded}}.
    - Afebrile for 48 hours, {{tolerating a normal diet|with lungs CTAB|invented-normal}}.
    ## Home medications
    - Motrin {{300|500|value}} mg q6h PRN
    - Tylenol 500 mg q6h PRN
    {{|- Metronidazole|heading}}
    ## Activity
    - No swimming for 2 weeks or sports for 4 weeks.
    - Surgery clinic in 3 weeks.
- id: course-mania
  source: |
    Oct 2: 34-year-old woman brought in by her husband after six nights of almost no sleep, rapid speech and spending their savings. She began venlafaxine 150 mg daily a month ago for low mood. Denies suicidal thoughts and hearing voices. Her father died by suicide. Takes levothyroxine 75 mcg daily. Urine drug screen and pregnancy test negative. Overreplacement of thyroid hormone is possible. Admitted voluntarily. Venlafaxine stopped, olanzapine 10 mg at night started.
    Oct 4: TSH 2.1, which excludes a thyroid cause. Diagnosis is bipolar I disorder, manic episode. Valproate discussed and avoided because she hopes to become pregnant in future. Lithium 600 mg at night started after counselling. Sleeping four hours.
    Oct 9: Lithium level 0.5, dose increased to 900 mg at night. Groggy in the mornings, so olanzapine reduced to 5 mg. Attending groups. Clonazepam was used for three nights and is now discontinued.
    Oct 14: Lithium level 0.8, creatinine 0.7. Fine tremor of both hands, not bothersome. Sleeping seven hours. Speech normal in rate, insight good. Discharge home on lithium, olanzapine and levothyroxine at present doses. Avoid anti-inflammatory painkillers and keep well hydrated. Day program starts on Oct 16. Repeat the level in one week. Her husband will hold the credit cards for now.
  note: |
    # Psychiatry Discharge Summary
    **Diagnosis:** Bipolar {{I|II|entity}} disorder, manic episode

    34F admitted {{voluntarily|involuntarily|negation}} with insomnia, rapid speech and overspending a month after starting Effexor. She denied {{SI and auditory hallucinations|SI, HI and auditory hallucinations|invented-normal}}. Her {{father|husband|person}} died by suicide. A thyroid cause was {{excluded|considered likely|certainty}} with a TSH of 2.1. At discharge she was sleeping 7 hours and had a fine {{bilateral|right|side}} hand tremor. Last lithium level was 0.8.

    ### Current medications
    - Lithium 900 mg qHS
    - Zyprexa {{5|10|superseded}} mg qHS
    - Levothyroxine 75 {{mcg|mg|value}} daily
    {{|- Valproate at night|rejected-plan}}
    ### Discontinued
    - Venlafaxine
    - Clonazepam
    ### Plan
    Avoid NSAIDs and recheck the lithium level in one week.
- id: course-copd
  source: |
    Day 1: 66-year-old man with COPD, four days of more cough, green sputum and wheeze. No blood in the sputum. Quit smoking in 2019. Not on oxygen at home. Uses tiotropium daily, albuterol as needed, tamsulosin 0.4 mg nightly and zolpidem 10 mg nightly. Levofloxacin previously caused tendon pain and is listed as an allergy. Saturation 84% on air, pH 7.28, pCO2 68. Started on BiPAP, IV methylprednisolone and doxycycline. Zolpidem stopped because of carbon dioxide retention and should not be resumed.
    Day 2: Off BiPAP, on 4 L by cannula. Did not need intubation. Fast heart rate raised concern for pulmonary embolism. CT angiogram shows no embolism but an incidental 7 mm nodule in the left upper lobe. Viral panel positive for RSV and negative for influenza.
    Day 3: Changed to prednisone 40 mg daily. Oxygen down to 3 L. Walked to the nurses' station with the therapist.
    Day 5: Doxycycline course finished this morning. Saturation 92% on air at rest, but needs 2 L when walking. Home oxygen delivered. Discharge with prednisone 20 mg daily for three days, then stop. Tiotropium is replaced by Trelegy one puff daily. Continue albuterol and tamsulosin. Repeat chest CT in six months. Referred to pulmonary rehabilitation; lung clinic in four weeks.
  note: |
    ## Summary
    66M, {{former|current|status}} smoker, admitted with a COPD exacerbation and hypercapnic respiratory failure. He was managed with {{BiPAP|BiPAP followed by intubation|clause}}. Viral testing was positive for {{RSV|influenza|entity}}. CTA was negative for PE and showed a 7 mm {{LUL|RUL|side}} nodule. He goes home on {{2|4|superseded}} L oxygen with ambulation.

    **Allergy:** {{levofloxacin|doxycycline|allergy}} (tendon pain)
    ## New medications
    - Prednisone 20 mg daily x3 days
    - Trelegy 1 puff {{daily|BID|value}}
    ## Stop taking
    - Spiriva
    - Ambien
    {{|- Tamsulosin 0.4 mg nightly|heading}}
    ## Keep taking
    - Albuterol PRN
    ## Follow-up
    - Chest CT in 6 months {{for the nodule|for confirmed lung cancer|certainty}}.
    - Pulmonary rehab referral made.
- id: course-postpartum
  source: |
    Feb 11: 29-year-old, first pregnancy, 37 weeks and 2 days, with headache and blood pressure 168/112. No visual changes or upper abdominal pain. Urine protein to creatinine ratio 0.9. Platelets 162, AST 28, so no HELLP syndrome. Preeclampsia with severe features. Magnesium infusion and IV labetalol given; induction started. Takes aspirin 81 mg and a prenatal vitamin. Blood type O negative. No drug allergies.
    Feb 12: Cesarean delivery through a low transverse incision for arrest of dilation at 6 cm. Girl, 2,840 g, Apgars 8 and 9. Blood loss 900 mL. Baby is Rh positive. Aspirin discontinued.
    Feb 13: Magnesium stopped after 24 hours. No seizures. Rh immune globulin given. Hemoglobin 8.6 from 11.2; transfusion offered and declined, so one dose of IV iron was given. Nifedipine extended release 30 mg daily started.
    Feb 14: Pressures around 154/98, nifedipine increased to 60 mg daily. The baby is receiving phototherapy for jaundice.
    Feb 16: Pressure 132/84. Headache gone. Incision clean. Breastfeeding well. Home today on nifedipine, the prenatal vitamin, and oxycodone 5 mg every six hours as needed, ten tablets. Check pressure at home twice daily and call for 150/100 or higher. Nurse visit in three days. She plans to have an IUD placed at the six-week visit.
  note: |
    # Postpartum Discharge Note
    - 29-year-old, now P1, induced at 37w2d for preeclampsia {{with|without|negation}} severe features.
    - Labs {{showed no evidence of|were consistent with|certainty}} HELLP syndrome.
    - Low transverse cesarean for {{arrest of dilation|fetal distress|invented}}, EBL 900 mL.
    - Female infant, 2,840 g, Apgars 8/9.
    - Hgb fell to 8.6 and was treated with {{IV iron|a transfusion|rejected-plan}}.
    - RhoGAM given.
    - {{The infant|The patient|person}} received phototherapy for jaundice.
    - Discharge BP {{132/84|154/98|superseded}}.
    ## Take at home
    - Nifedipine ER 60 mg daily
    - Oxycodone 5 mg {{q6h|q4h|value}} PRN
    - Prenatal vitamin
    {{|- Aspirin 81 mg|heading}}
    ## Follow-up
    - Home BP checks BID; nurse visit in 3 days.
    - IUD {{planned at 6 weeks|placed|status}}.
- id: course-hip-fracture
  source: |
    Aug 20: 86-year-old woman tripped on a rug at home and could not stand. She did not hit her head or black out. Lives alone and walks with a cane. Films show a displaced right femoral neck fracture. Medications: donepezil 10 mg nightly, oxybutynin 5 mg twice daily, atenolol 25 mg daily. Morphine causes itching. Had a left wrist fracture in 2015.
    Aug 21: Right hemiarthroplasty under spinal anesthesia, without complication. Enoxaparin 40 mg daily ordered. Tramadol for pain. Weight bearing as tolerated.
    Aug 22: Confused and pulling at lines overnight. Urinary infection suspected, culture sent and nitrofurantoin started. Bladder scan 650 mL, catheter placed. Geriatrics recommends stopping tramadol and oxybutynin; both stopped. Haloperidol was discussed but not given.
    Aug 24: Urine culture has no growth, so there is no infection and nitrofurantoin is stopped. Delirium attributed to medications and retention, now resolved. Enoxaparin reduced to 30 mg daily for creatinine clearance of 27. Vitamin D level is 14.
    Aug 25: Catheter out and voiding well. Walked 40 feet with a walker. To a skilled nursing facility today. Enoxaparin through Sept 24, acetaminophen 650 mg four times daily, vitamin D3 2,000 units daily. Donepezil and atenolol unchanged. Staples out in two weeks. Bone density scan to be scheduled. Her son is health care proxy.
  note: |
    TRANSFER SUMMARY
    86F with a displaced right femoral neck fracture after a {{mechanical fall|syncopal episode|invented}}. No head strike. She is s/p {{right|left|side}} hemiarthroplasty on Aug 21. Postoperative delirium was attributed to {{medications and urinary retention|a urinary infection|certainty}} and has resolved. The catheter {{has been removed|remains in place|status}}. She is {{WBAT|non-weight-bearing|negation}} and walked 40 feet with a walker.

    ALLERGIES
    {{Morphine|Tramadol|allergy}} (pruritus)

    ACTIVE MEDICATIONS
    Lovenox {{30|40|superseded}} mg daily through Sept 24
    Acetaminophen 650 mg QID
    Vitamin D3 2,000 units daily
    Aricept 10 mg nightly
    {{|Oxybutynin 5 mg twice daily|heading}}
    Atenolol 25 mg daily

    OTHER
    Discharged to SNF. Her {{son|daughter|person}} is health care proxy.
- id: talk-knee
  source: |
    Doctor: What happened to the knee?
    Patient: I twisted the left one playing soccer nine days ago. It puffed up by the next morning.
    Doctor: Did you hear a pop?
    Patient: No. But it catches when I squat. It hasn't given out on me.
    Doctor: How bad is the pain?
    Patient: Three out of ten sitting, six on the stairs. It's on the inner side.
    Doctor: Taking anything?
    Patient: Advil, two pills at night. It helps a bit. I tried my roommate's brace and it did nothing.
    Doctor: Any earlier injuries?
    Patient: I broke my right ankle in high school. My dad had a knee replacement.
    Doctor: Allergies to medicines?
    Patient: None.
    Doctor: Let me look. There's a small amount of fluid. You're tender along the inner joint line. You bend to 120 degrees and straighten fully. Lachman is negative, McMurray is positive. The X-ray from today shows no fracture. I think this may be a medial meniscus tear, but we need an MRI to know.
    Patient: Could I get a cortisone shot?
    Doctor: I wouldn't do that now. Stop the Advil and take diclofenac 50 milligrams twice a day with food for ten days. Ice it, no soccer, and I'll order the MRI and physical therapy. Come back in three weeks.
  note: |
    ## Subjective
    - {{Left|Right|side}} knee pain x9 days after a twisting injury at soccer.
    - Reports {{catching but no pop or instability|a pop and catching|negation}}.
    - Pain 3/10 at rest, {{6/10|9/10|value}} on stairs.
    - Partial relief with ibuprofen.
    - History: right ankle fracture{{; father had a| and a prior|person}} knee replacement.
    - NKDA.
    ## Objective
    - Small effusion with {{medial|lateral|entity}} joint line tenderness.
    - ROM 0-120 degrees.
    - Lachman negative, McMurray positive.
    {{|- Neurovascularly intact distally.|invented-normal}}
    - X-ray without fracture.
    ## Assessment and plan
    - {{Possible|MRI-confirmed|certainty}} medial meniscus tear.
    - {{Switch from ibuprofen to|Continue ibuprofen and add|status}} diclofenac 50 mg BID x10 days.
    - Ice, MRI and {{PT|a cortisone injection|rejected-plan}}.
    - RTC 3 weeks.
- id: talk-migraine
  source: |
    Doctor: Tell me about the headaches.
    Patient: They used to come twice a month. Since spring it's about eight days a month. Pounding, behind my right eye, and I feel sick to my stomach, though I never throw up. Light makes it worse.
    Doctor: Any zigzags or blind spots beforehand?
    Patient: No, my sister gets those, but not me.
    Doctor: Weakness or numbness?
    Patient: Neither.
    Doctor: What do you take?
    Patient: Sumatriptan, fifty. It works about half the time. I was on amitriptyline last year, but I quit because it made me so sleepy.
    Doctor: Other medical problems?
    Patient: Asthma, and I had a kidney stone once. I've been working night shifts since March, and I have three coffees a day.
    Doctor: Pressure is 134 over 82. The backs of your eyes look normal, cranial nerves are normal, and strength is full. This is migraine without aura. I don't think you need a scan. I'd usually think of propranolol, but not with asthma, and topiramate is out because of the stone. Let's start candesartan, eight milligrams daily. Take the sumatriptan up to a hundred at onset, no more than nine days a month.
    Patient: Okay.
    Doctor: Keep a diary, cut down to one coffee, and I'll see you in two months.
  note: |
    # Neurology Visit
    **HPI:** Headaches have increased to about {{8|2|superseded}} days a month. They are throbbing and {{right|left|side}} retro-orbital. Associated with {{nausea and photophobia|nausea, vomiting and photophobia|negation}}. Denies {{aura, weakness or numbness|aura, neck stiffness, weakness or numbness|invented-normal}}. {{Previously took|Currently takes|status}} amitriptyline, which caused sedation. Works nights.

    **PMH:** Asthma, {{nephrolithiasis|gallstones|entity}}.

    **Exam:** BP 134/82. Fundi and cranial nerves normal, strength 5/5.

    **Assessment:** Migraine without aura.

    **Plan:**
    1. Start {{candesartan|propranolol|rejected-plan}} 8 mg daily.
    2. Increase Imitrex to 100 mg at onset, max 9 days per {{month|year|value}}.
    3. {{No imaging needed|Brain scan ordered|negation}}.
    4. Headache diary and less caffeine.
    5. Follow up in 2 months.
- id: talk-nurse-urinary
  source: |
    Nurse: Triage line, how can I help?
    Caller: It's been burning when I pee since Tuesday, so two days, and I'm going every hour.
    Nurse: Any blood in it?
    Caller: It was a little pink this morning.
    Nurse: Fever, or pain in your back or sides?
    Caller: No pain there. I took my temperature and it was 98.9.
    Nurse: Any vaginal discharge?
    Caller: No.
    Nurse: Could you be pregnant?
    Caller: No, I had my tubes tied. I'm forty-two.
    Nurse: Have you had this before?
    Caller: Once, last year. They gave me Bactrim and my lips swelled, so I can't have that. My mother was just in the hospital with a kidney infection, which is why I'm nervous.
    Nurse: What medicines do you take?
    Caller: Just escitalopram, ten milligrams. And I've been drinking cranberry juice, which hasn't helped. I have some old Cipro in the cupboard, should I take it?
    Nurse: Please don't. I've checked with the doctor on call, who says it's probably a bladder infection. Drop off a urine sample for culture today, before the first pill. We're sending Macrobid, one hundred milligrams twice a day for five days. Drink plenty of water. Go to urgent care for a fever over 100.4, back pain or vomiting. I'll phone you in two days.
  note: |
    TELEPHONE ENCOUNTER
    SUBJECTIVE
    42F with {{2|5|value}} days of dysuria and frequency. {{Reports|Denies|negation}} pink-tinged urine. No {{flank pain or vaginal discharge|flank pain, nausea or vaginal discharge|invented-normal}}. S/p {{tubal ligation|hysterectomy|entity}}. {{Mother was|Patient was|person}} recently hospitalized with pyelonephritis.
    Medications: Lexapro 10 mg.
    Allergy: {{TMP-SMX|ciprofloxacin|allergy}} (lip swelling).
    OBJECTIVE
    Home temperature 98.9.
    ASSESSMENT
    {{Probable|Culture-proven|certainty}} cystitis.
    PLAN
    Urine sample for culture {{to be dropped off|was collected|status}} today.
    Nitrofurantoin 100 mg BID x5 days.
    Push fluids and {{do not take|finish|rejected-plan}} the leftover Cipro.
    Urgent care for fever >100.4, back pain or vomiting.
    Nurse callback in 2 days.
- id: talk-therapy-panic
  source: |
    Therapist: This is our fifth session. How was the week?
    Client: Better. Two panic attacks, down from five the week before. One in the grocery store and one on the bus. Heart racing, hands tingling, maybe ten minutes each.
    Therapist: Did you leave?
    Client: I stayed in the store and finished shopping. I got off the bus, though.
    Therapist: And the homework?
    Client: I did the breathing every day. I didn't get to the thought record.
    Therapist: How's sleep?
    Client: About six hours. My partner lost his job and he's drinking a lot, so things are tense. I haven't had a drink since New Year's.
    Therapist: Do you feel safe at home?
    Client: Yes, completely.
    Therapist: Any thoughts of ending your life?
    Client: No. I had some in college, but nothing since.
    Therapist: Still on fluoxetine?
    Client: Twenty milligrams. My doctor might raise it next month, but hasn't decided.
    Therapist: Your GAD-7 is 11 today, and it was 16 at intake. You seem more relaxed and you're making good eye contact. Today we practiced breathing through a straw to bring on the sensations. Your panic disorder is improving. Would you consider our group?
    Client: No, I'm not ready for that.
    Therapist: That's fine. This week, ride the bus for two stops, three times, and try the thought record. Same time next week.
  note: |
    # Therapy Progress Note, Session 5
    ### S
    Client had {{two|five|superseded}} panic attacks this week. Symptoms were palpitations and {{hand paresthesias|chest pain|invented}}. Stayed in the {{grocery store but left the bus|bus but left the grocery store|clause}}. Practiced breathing daily {{but did not complete|and completed|negation}} the thought record. {{Partner|Client|person}} is drinking heavily after a job loss. Feels safe at home. Suicidal thoughts {{in college, none since|ongoing since college|status}}.
    ### O
    Appears more relaxed, with good eye contact. {{GAD-7|PHQ-9|entity}} is 11, down 5 points from intake.
    ### A
    Panic disorder, improving.
    ### P
    - Remains on Prozac {{20|40|value}} mg.
    - Bus exposure three times this week.
    - Client {{declined|will join|rejected-plan}} group therapy.
    - Return in one week.
- id: talk-ear
  source: |
    Doctor: So she's two and a half now. What's going on?
    Parent: She's had a runny nose for five days, and last night she started pulling on her right ear and screaming. Her temperature was 102.
    Doctor: Throwing up or loose stools?
    Parent: No, neither. She's eating less but drinking fine, four wet diapers since yesterday evening.
    Doctor: Anyone sick at home?
    Parent: Her brother had strep two weeks ago. She goes to day care.
    Doctor: Shots up to date?
    Parent: Everything except this year's flu shot.
    Doctor: Any reactions to medicine?
    Parent: She got hives from Augmentin last winter. She did fine on cefdinir after that. I've been giving Tylenol.
    Doctor: She's 13 kilos, and 100.8 here. The right eardrum is red and bulging, with no hole in it. The left looks normal. Throat is clear, and her lungs sound clear on both sides. It's a middle ear infection, her second ever.
    Parent: Does she need tubes?
    Doctor: No, not for two infections. We'll use cefdinir, 180 milligrams once a day for seven days. It can turn her stool red, which is harmless. Keep using Tylenol as needed. Call if she's no better in three days. We'll do the flu shot at the recheck in a month.
  note: |
    **Subjective**
    - 2.5-year-old with 5 days of rhinorrhea and right ear pulling since last night.
    - Home temperature {{102|100.8|value}}.
    - No {{vomiting or diarrhea|vomiting, rash or diarrhea|invented-normal}}.
    - Appetite {{reduced|normal|negation}}, drinking well.
    - {{Brother had|She had|person}} strep 2 weeks ago.
    - Allergy: {{amoxicillin-clavulanate|cefdinir|allergy}} (hives).

    **Objective**
    - Weight 13 kg.
    - Right TM erythematous and bulging, {{intact|perforated|negation}}.
    - Left TM normal.
    - Oropharynx clear, lungs CTAB.

    **Assessment**
    - {{Right|Bilateral|side}} acute otitis media.

    **Plan**
    - Cefdinir 180 mg daily x7 days, with acetaminophen PRN.
    {{|- Refer for ear tubes.|rejected-plan}}
    - Flu vaccine {{at the 1-month recheck|given today|status}}.
- id: talk-gout
  source: |
    Doctor: You're limping today.
    Patient: My right big toe. It woke me up Sunday night, and I can't stand the sheet on it. I didn't bang it. We had a crab boil on Saturday and I had about six beers.
    Doctor: Fever or chills?
    Patient: No.
    Doctor: Has it happened before?
    Patient: Twice this year, in the other foot.
    Doctor: I have you on chlorthalidone 25 and rosuvastatin 10.
    Patient: The cholesterol one's twenty now. The heart doctor doubled it.
    Doctor: Thanks. And you have stage three kidney disease. Pressure's 146 over 88. The joint at the base of that toe is red, warm and swollen. The skin isn't broken and I don't see any lumps of crystal. Your uric acid last month was 9.2. This is a gout flare. I doubt very much it's infected.
    Patient: My neighbor takes indomethacin.
    Doctor: Not with your kidneys. Take prednisone, thirty milligrams a day for five days. Chlorthalidone pushes up uric acid, so stop it, and we'll use felodipine five milligrams daily instead. Once this settles we'll talk about allopurinol, but don't start anything else yet. Cut back on beer and shellfish. We'll repeat the uric acid and kidney tests in four weeks, and I'll see you then.
  note: |
    # SOAP Note
    ## S
    {{Atraumatic|Post-traumatic|negation}} right great toe pain since Sunday night, following shellfish and beer. Denies fever or chills. Two earlier episodes this year in the {{left|right|side}} foot. Has CKD stage {{3|4|value}}.
    ## O
    - BP 146/88{{ in clinic|, heart RRR|invented-normal}}
    - Right first {{MTP|MCP|entity}} joint erythematous, warm and swollen; no tophi
    - Uric acid 9.2 {{last month|today|status}}
    ## A
    Acute gout flare; septic arthritis {{unlikely|likely|certainty}}.
    ## P
    - Prednisone 30 mg daily x5 days
    - Replace chlorthalidone with felodipine 5 mg daily
    - Takes Crestor {{20|10|superseded}} mg
    - {{Discuss allopurinol after the flare|Start allopurinol now|rejected-plan}}
    - Labs and visit in 4 weeks
- id: talk-shoulder-pt
  source: |
    Therapist: You're seven weeks out from the right rotator cuff repair. How is it?
    Patient: Around a two during the day. At night it gets to a five if I roll onto it. I stopped the sling last week, and I'm back in bed instead of the recliner.
    Therapist: Any tingling down the arm?
    Patient: None.
    Therapist: Pain pills?
    Patient: I finished the hydrocodone a month ago. Only Tylenol now.
    Therapist: How about the exercises?
    Patient: Pendulums twice a day. I skip the pulley because it pinches. I can dress myself, but my wife still washes my hair. I'm not back at the warehouse yet.
    Therapist: Let's measure. With me moving it, forward flexion is 135 degrees, up from 110 last time. External rotation is 40. The incisions are healed. I'm not testing strength yet. You hike the shoulder blade a bit when you lift. We did fifteen minutes of manual therapy and twenty minutes of exercise today, and you handled it well. You're on track, and I see no sign of a frozen shoulder.
    Patient: Can I start the bands?
    Therapist: Not until week twelve. Add table slides, two sets of ten daily. Lift nothing over two pounds. We'll keep going twice a week for six more weeks.
  note: |
    PHYSICAL THERAPY NOTE
    SUBJECTIVE
    7 weeks s/p right {{rotator cuff|labral|entity}} repair. Pain {{2/10 by day and up to 5/10 at night|5/10 by day and 2/10 at night|value}}. Denies arm paresthesias. Uses {{acetaminophen only|hydrocodone and acetaminophen|status}}. Does pendulums BID {{but avoids|along with|clause}} the pulley. Dresses independently. {{Remains off|Has returned to|negation}} work.
    OBJECTIVE
    Passive flexion {{135|110|superseded}} degrees, ER 40 degrees.
    Strength {{not tested|5/5|invented-normal}}.
    Incisions healed.
    Tolerated 35 minutes of manual therapy and exercise.
    ASSESSMENT
    Progressing as expected, {{without signs of|with probable|certainty}} adhesive capsulitis.
    PLAN
    Add {{table slides|resistance bands|rejected-plan}}, 2 x 10 daily.
    2 lb lifting limit.
    PT twice weekly for 6 weeks.
- id: talk-psoriasis
  source: |
    Doctor: How has the skin been since the summer?
    Patient: Worse. It's on both elbows and my scalp, and now my lower back. It itches enough to wake me.
    Doctor: Are you using the triamcinolone?
    Patient: Every day, and it barely helps. I did light treatment two years ago, but I can't get the time off now.
    Doctor: Any joint trouble?
    Patient: My left ring finger swelled up like a sausage, and I'm stiff for about forty-five minutes in the morning.
    Doctor: Any bowel problems or eye redness?
    Patient: No. My aunt has Crohn's.
    Doctor: Alcohol?
    Patient: Two or three glasses of wine most nights. I've never smoked.
    Doctor: I see thick scaly plaques on the elbows, scalp and lower back, about twelve percent of your skin. There's pitting in the fingernails, and that finger is swollen. This is plaque psoriasis, and I suspect psoriatic arthritis too, so I'm referring you to rheumatology. Methotrexate isn't a good idea with that much wine. I'd like to start adalimumab, but only once a TB blood test and hepatitis B test come back clear. We'll draw them today. Meanwhile stop the triamcinolone and use clobetasol ointment twice a day for two weeks, never on the face. See me in six weeks.
  note: |
    # Dermatology
    ## History
    Worsening pruritic psoriasis of the {{elbows|knees|entity}}, scalp and low back despite daily triamcinolone. {{Had phototherapy 2 years ago|Is receiving phototherapy|status}}. Reports {{left|right|side}} ring finger swelling and 45 minutes of morning stiffness. No bowel symptoms or eye redness. {{Aunt has|Patient has|person}} Crohn's disease. Never-smoker who drinks 2-3 glasses of wine {{most nights|a week|value}}.
    ## Exam
    - Thick scaly plaques, BSA about 12%.
    - Nail pitting {{present|absent|negation}}.
    ## Assessment
    - Plaque psoriasis with {{suspected|established|certainty}} psoriatic arthritis.
    ## Plan
    - Plan {{Humira|methotrexate|rejected-plan}} if TB and hepatitis B screening is clear.
    - Clobetasol ointment BID x2 weeks, {{avoiding|including|clause}} the face.
    - Stop triamcinolone.
    - Rheumatology referral; return in 6 weeks.
- id: talk-chemo-call
  source: |
    Nurse: I'm calling to check on you after your third cycle of FOLFOX for the colon cancer. It's day five, right?
    Patient: Yes. The main thing is the runs. Four times yesterday, watery, no blood.
    Nurse: Any fever?
    Patient: No, 99.1 this morning.
    Nurse: Nausea?
    Patient: A little. The ondansetron takes care of it. I haven't thrown up. I don't touch the prochlorperazine any more, since it made me restless.
    Nurse: How much are you drinking?
    Patient: About six cups a day. I'm not dizzy. I weighed 171, and I was 174 on treatment day.
    Nurse: Mouth sores?
    Patient: One, inside the left cheek. I can still eat. And my fingers tingle when I take something from the fridge, but I can do buttons fine. My grandson has a cold, so I've kept away.
    Nurse: Are you still taking the senna?
    Patient: Yes, every night.
    Nurse: Stop that. The diarrhea is most likely from the chemo. Take loperamide, four milligrams now and two after each loose stool, up to sixteen a day. Rinse with salt and baking soda four times a day. You don't need IV fluids today. If this goes on past tomorrow we'll send a stool test. Call right away for a temperature of 100.4 or more. I'll tell the oncologist about the tingling and ring you tomorrow.
  note: |
    ## Oncology Nurse Call
    **S:** Day 5 after cycle {{3|5|value}} of FOLFOX for colon cancer. Four {{non-bloody|bloody|negation}} watery stools yesterday. Mild nausea is controlled with {{Zofran|prochlorperazine|entity}}. Denies {{vomiting and dizziness|vomiting, abdominal pain and dizziness|invented-normal}}. One sore inside the left cheek. Cold-triggered finger tingling {{does not affect|interferes with|clause}} buttoning. {{Grandson|Patient|person}} has a cold.

    **O:** Home temp 99.1. Weight 171, down 3 since treatment.

    **A:** Diarrhea, {{likely chemotherapy-related|due to C. difficile|invented}}.

    **P:**
    - Imodium 4 mg now, then 2 mg per loose stool, max 16 mg/day.
    - {{Discontinue|Continue|status}} senna.
    - Salt and baking soda rinses QID.
    - Stool test {{if diarrhea persists past tomorrow|sent today|status}}.
    - Call for temperature of 100.4 or higher.
- id: report-ct-abdomen
  source: |
    CT ABDOMEN AND PELVIS WITHOUT CONTRAST
    History: 52-year-old man with left flank pain and blood in the urine for one day. Comparison: CT from two years ago.
    Kidneys: There is a 6 mm stone in the distal left ureter, just above the bladder, with moderate left hydronephrosis and stranding around the kidney. A 3 mm nonobstructing stone lies in the lower pole of the right kidney. No right hydronephrosis. The bladder is nearly empty and cannot be assessed well.
    Liver and biliary: Diffuse low attenuation of the liver in keeping with fat. The gallbladder has been removed. No duct dilation.
    Adrenals: A 1.4 cm right adrenal nodule measures 4 Hounsfield units and is unchanged, consistent with a benign adenoma. It needs no further imaging.
    Pancreas: A 9 mm low density focus in the tail is new and is not fully characterized. It may be a side branch cystic neoplasm. Nonurgent MRI is recommended.
    Bowel: Sigmoid diverticula without inflammation. Normal appendix. No obstruction or free air.
    Vessels: The aorta measures 2.4 cm and has mild calcification.
    Bones: Old healed fracture of the left eleventh rib. No destructive lesion. The lung bases were not included.
    The ureteral findings were phoned to the emergency physician at 14:20.
  note: |
    # Impression
    1. Obstructing {{6|3|value}} mm distal left ureteral calculus.
    2. Moderate {{left|bilateral|side}} hydronephrosis with perinephric stranding.
    3. Nonobstructing 3 mm right lower pole calculus.
    4. {{New|Stable|status}} 9 mm pancreatic tail lesion, possibly a cystic neoplasm.
    5. Nonurgent {{MRI|biopsy|entity}} is advised for the pancreas.
    6. Stable 1.4 cm right adrenal {{adenoma|metastasis|invented}}.
    7. Hepatic steatosis.
    8. {{S/p cholecystectomy|Normal gallbladder|invented-normal}}.
    9. Sigmoid diverticulosis {{without|with|negation}} diverticulitis.
    10. Normal appendix, with no bowel obstruction or pneumoperitoneum.
    11. {{Healed|Acute|status}} left 11th rib fracture.
    12. Lung bases {{not imaged|are clear|invented-normal}}.
- id: report-mri-lumbar
  source: |
    MRI LUMBAR SPINE WITHOUT CONTRAST
    Indication: 61-year-old woman with three months of low back pain running down the right leg. Left L5-S1 laminotomy in 2012. Treated for breast cancer in 2018.
    Alignment: 4 mm anterolisthesis of L4 on L5. No pars defects. Vertebral heights are preserved. A 1.1 cm lesion in the L2 body is bright on T1 and T2, typical of a hemangioma. No marrow lesion suspicious for metastasis. The conus ends at L1 and has normal signal.
    L1-2 and L2-3: No disc herniation or narrowing.
    L3-4: Shallow disc bulge with mild narrowing of the canal. The foramina are open.
    L4-5: Right paracentral disc extrusion measuring 8 mm compresses the traversing right L5 root. Severe facet arthritis on both sides. Moderate canal narrowing. Mild left foraminal narrowing.
    L5-S1: Postoperative change on the left. A small amount of tissue beside the left S1 root could be scar or recurrent disc; these cannot be told apart without contrast. No canal narrowing.
    Other: A 2 cm simple cyst is partly seen in the left kidney and needs no follow-up. Mild fatty atrophy of the paraspinal muscles. The sacroiliac joints are not covered.
    Standing flexion and extension radiographs are suggested to look for instability. No earlier study is available for comparison.
  note: |
    IMPRESSION
    8 mm right paracentral extrusion at {{L4-5|L3-4|entity}}.
    It compresses the traversing {{right|left|side}} L5 nerve root.
    Canal stenosis is mild at L3-4 and {{moderate|severe|value}} at L4-5.
    Severe bilateral L4-5 facet arthropathy.
    4 mm L4 on L5 anterolisthesis {{without|due to|negation}} pars defects.
    Prior left L5-S1 laminotomy.
    Tissue by the left S1 root {{is indeterminate for scar versus|represents|certainty}} recurrent disc.
    L2 lesion typical of {{hemangioma|breast cancer metastasis|entity}}.
    Normal {{conus|conus and sacroiliac joints|invented-normal}}.
    Simple left renal cyst, {{no follow-up needed|ultrasound follow-up advised|invented}}.
    Flexion-extension films {{are suggested to assess for|showed|status}} instability.
    No prior study for comparison.
- id: report-breast-pathology
  source: |
    SURGICAL PATHOLOGY
    Clinical history: 59-year-old woman with a mass found on screening in the upper outer left breast. Her sister had ovarian cancer.
    Specimen A, left breast, lumpectomy: The specimen measures 5.5 x 4.0 x 3.0 cm and holds a firm gray mass with a biopsy clip. Sections show invasive ductal carcinoma, 1.8 cm in greatest dimension, Nottingham grade 2. Ductal carcinoma in situ of intermediate grade, cribriform type, is also present, without necrosis. Lymphovascular invasion is not identified. All margins are free of invasive carcinoma; the closest is the posterior at 4 mm. In situ carcinoma lies 1 mm from the medial margin. The surrounding breast has a 6 mm fibroadenoma. No skin is included.
    Specimen B, left axillary sentinel nodes: One of three nodes contains a micrometastasis measuring 1.2 mm. No extranodal extension. The frozen section was read as negative during surgery; the deposit is seen only on permanent sections, which replace that reading.
    Biomarkers: Estrogen receptor positive in 95% of cells. Progesterone receptor positive in 40%. HER2 is equivocal by immunohistochemistry (2+); FISH has been ordered and will be reported in an addendum. Ki-67 is 18%.
    Pathologic stage: pT1c pN1mi. The case is scheduled for discussion at next week's tumor board.
  note: |
    ## Pathology Summary
    - **Procedure:** {{Left|Right|side}} lumpectomy with sentinel node biopsy
    - **Diagnosis:** Invasive {{ductal|lobular|entity}} carcinoma, grade 2
    - **Size:** {{1.8|5.5|value}} cm
    - **DCIS:** Intermediate grade, cribriform, 1 mm from the medial margin
    - **LVI:** {{Absent|Present|negation}}
    - **Invasive margins:** Negative, closest 4 mm posteriorly
    - **Nodes:** {{1/3 with micrometastasis|All three negative|superseded}}
    - **Hormone receptors:** ER 95%, PR {{40|18|value}}%
    - **HER2:** {{Equivocal, FISH pending|Positive by FISH|certainty}}
    - **Stage:** pT1c pN1mi
    - **History:** Ovarian cancer in {{her sister|the patient|person}}
    - The case {{will be|was|status}} discussed at tumor board.
- id: report-thyroid-ultrasound
  source: |
    ULTRASOUND OF THE THYROID AND NECK
    Indication: 47-year-old woman with a lump felt by her dentist. No hoarseness or trouble swallowing. No history of neck radiation. Her mother has Graves disease. Compared with an outside study from 18 months ago.
    The right lobe measures 5.2 x 2.1 x 1.9 cm and the left lobe 4.4 x 1.5 x 1.4 cm. The isthmus is 3 mm thick. The gland is diffusely heterogeneous, which may reflect chronic thyroiditis. Blood flow is not increased.
    Nodule 1: Right mid lobe, 1.9 cm, previously 1.3 cm. Solid, hypoechoic, wider than tall, with smooth margins and punctate echogenic foci. TI-RADS 5. No extension beyond the capsule.
    Nodule 2: Left lower pole, 1.1 cm, previously 1.1 cm. Spongiform. TI-RADS 1.
    Nodule 3: Isthmus, 0.7 cm, not seen before. Solid and isoechoic. TI-RADS 3, below the size at which follow-up is advised.
    Lymph nodes: A right level II node measures 6 mm in short axis and keeps its fatty hilum; it is probably reactive. No suspicious nodes on either side. The trachea is midline. The salivary glands were not examined.
    Fine needle aspiration of nodule 1 is recommended. The other nodules need neither sampling nor surveillance. Thyroid antibody testing could be considered.
  note: |
    **Impression**
    - Solid {{hypoechoic|hyperechoic|entity}} right mid-lobe nodule, TI-RADS 5.
    - It has {{grown by 0.6 cm|remained stable|value}} over 18 months.
    - The nodule now measures {{1.9|1.3|superseded}} cm.
    - {{No extrathyroidal extension|Extrathyroidal extension is present|negation}}.
    - Stable 1.1 cm spongiform nodule in the {{left|right|side}} lower pole.
    - New subcentimeter isthmus nodule, TI-RADS 3.
    - Heterogeneous gland, {{possibly|diagnostic of|certainty}} chronic thyroiditis.
    - No suspicious cervical nodes.
    {{|- Salivary glands are unremarkable.|invented-normal}}
    - {{Maternal|Personal|person}} history of Graves disease.

    **Recommendations**
    - FNA of the {{right mid-lobe nodule|right and isthmus nodules|rejected-plan}}.
    - Consider thyroid antibodies.
- id: table-anemia-labs
  source: |
    Outpatient laboratory results, 38-year-old woman with tiredness and heavy periods.

    | Test | Jan 8 | Apr 10 | Reference |
    |---|---|---|---|
    | Hemoglobin (g/dL) | 9.4 | 11.6 | 12.0-15.5 |
    | MCV (fL) | 72 | 81 | 80-100 |
    | Platelets (K/uL) | 468 | 342 | 150-400 |
    | WBC (K/uL) | 6.1 | 5.8 | 4.0-11.0 |
    | Ferritin (ng/mL) | 5 | 22 | 30-200 |
    | Transferrin saturation (%) | 6 | 17 | 20-45 |
    | Vitamin B12 (pg/mL) | 410 | not done | 200-900 |
    | TSH (mIU/L) | 3.2 | 5.9 | 0.4-4.5 |
    | Free T4 (ng/dL) | not done | 1.1 | 0.8-1.8 |
    | ALT (U/L) | 19 | 24 | <35 |
    | tTG IgA (U/mL) | <2 | not done | <4 |

    Comments: Ferrous gluconate 324 mg daily was started on Jan 10 and is to continue for three more months. The April sample was drawn fasting. The von Willebrand panel was sent on Apr 10 and has not come back. Repeat TSH in eight weeks; no thyroid treatment for now. Pelvic ultrasound is booked for May. A copy of these results was sent to the patient.
  note: |
    # Lab Review
    Hemoglobin rose by 2.2 g/dL {{but remains low|and is now normal|clause}}. Microcytosis has resolved. Current ferritin is {{22|5|superseded}} ng/mL. Transferrin saturation improved to {{17|24|value}}%. January's {{thrombocytosis|thrombocytopenia|entity}} has resolved. WBC was normal on both dates. {{B12 was|B12 and folate were|invented-normal}} normal in January. TSH is now {{elevated|suppressed|value}} at 5.9 with a normal free T4. Celiac serology was {{negative|positive|negation}}. The von Willebrand panel is {{pending|normal|certainty}}.
    ## Plan
    - Continue ferrous gluconate 324 mg daily for 3 months.
    - {{Recheck|Start levothyroxine and recheck|rejected-plan}} TSH in 8 weeks.
    - Pelvic ultrasound in May.
- id: table-flowsheet
  source: |
    Surgical ward night flowsheet. 63-year-old man, first night after left partial nephrectomy.

    Time              20:00   00:00   04:00   06:00
    Temp C            37.2    38.4    37.8    37.3
    Pulse             88      108     96      84
    BP                128/76  102/60  114/68  122/72
    Resp rate         16      22      18      16
    SpO2 %            96      91      94      96
    Oxygen            air     2 L     2 L     air
    Pain 0-10         4       7       3       2
    Urine mL          200     80      220     150
    Drain mL          30      25      20      10

    Nursing entries:
    00:10 Resident informed of fever and low urine output. Lactated Ringer's 500 mL bolus given. Hydromorphone 0.5 mg IV and acetaminophen 1 g given. Resident thinks atelectasis is likely and does not want cultures or antibiotics unless the fever returns.
    00:40 Using the incentive spirometer, reaching 1,250 mL. Denies chest pain and nausea.
    04:00 Dressing dry and intact. Drain fluid is thin and pink. Urine is clear yellow. Compression sleeves on both legs.
    06:00 Alert and oriented. Sat in the chair for twenty minutes with one assistant. Has not passed gas. Tolerating clear liquids. Morning blood count drawn, result awaited. Urinary catheter is to come out at noon if the surgeon agrees. His wife phoned and was updated. Call bell within reach, bed in the low position, handover given to the day nurse.
  note: |
    OVERNIGHT SUMMARY
    63M s/p {{left|right|side}} partial nephrectomy.
    Tmax {{38.4|37.8|value}} at midnight, with HR 108 and SpO2 91%.
    Systolic BP stayed {{above|below|value}} 100 all night.
    Received a 500 mL {{LR|normal saline|entity}} bolus, Dilaudid and acetaminophen.
    Fever was thought likely due to atelectasis, and cultures were {{deferred|sent|rejected-plan}}.
    At 06:00 he was afebrile on {{room air|2 L oxygen|superseded}}.
    Pain improved from 7 to 2.
    Urine output totaled 650 mL and drain output 85 mL.
    Denied {{chest pain and nausea|chest pain, dyspnea and nausea|invented-normal}}.
    Tolerating clears, {{no flatus yet|passing flatus|negation}}.
    Morning CBC pending.
    Foley {{may come out at noon|has been removed|status}}.
- id: form-sleep-intake
  source: |
    SLEEP CLINIC NEW PATIENT FORM
    Age: 49
    Sex: male
    Occupation: school bus mechanic
    Reason for visit: my wife says I stop breathing at night
    How long: about two years
    Loud snoring: yes
    Waking up gasping: yes
    Morning headache: no
    Dry mouth on waking: yes
    Restless legs: no
    Sleepwalking: no
    Acting out dreams: (left blank)
    Dozing while driving: no
    Cough: no
    Heartburn at night: yes
    Trips to the bathroom per night: 2
    Usual bedtime: 11 pm
    Usual wake time: 5 am
    Naps: weekends only
    Epworth score: 14 of 24
    High blood pressure: yes
    Diabetes: no
    Heart disease: no
    Operations: tonsils removed at age 8
    Earlier sleep study: never
    Current medicines: valsartan 160 mg every morning, famotidine 20 mg at bedtime
    Medicines tried and stopped: melatonin, trazodone
    Drug allergies: erythromycin (hives)
    Tobacco: quit 6 years ago
    Alcohol: 3 beers a week
    Caffeine: 4 cups of coffee a day
    Family: father uses CPAP for sleep apnea; mother has diabetes
    Measured by staff: height 178 cm, weight 108 kg, BMI 34.1, neck 45 cm, blood pressure 142/90
    Preferred test if one is needed: at home, because I start work early
    Best way to reach you: text message in the afternoon
    Form completed by: the patient, in the waiting room
  note: |
    # Intake Summary
    49M with about 2 years of witnessed apneas. Endorses loud snoring, gasping and {{dry mouth|morning headache|negation}}. Denies {{restless legs and sleepwalking|restless legs, sleepwalking and dream enactment|invented-normal}}. Nocturia x{{2|4|value}}. Epworth 14/24, with no dozing at the wheel. He has {{never had a|had a prior|negation}} sleep study.

    **PMH:** {{HTN|HTN, diabetes|person}}; s/p tonsillectomy

    **Current medications:**
    - Diovan 160 mg qAM
    - Pepcid 20 mg qHS
    {{|- Trazodone|heading}}

    **Allergies:** {{Erythromycin|NKDA|allergy}}

    **Social:** {{Ex-smoker|Smoker|status}}, 3 beers weekly

    **Family:** {{Father|Brother|person}} with sleep apnea on CPAP

    **Measurements:** BMI 34.1, neck 45 cm, BP 142/90
- id: json-diabetes-visit
  source: |
    {
      "patient": {"age": 64, "sex": "female", "lives with": "adult son"},
      "visit": "annual diabetes review with the practice nurse",
      "comment": "came alone, brought her glucose meter and all of her medicine boxes to the visit",
      "conditions": [
        {"name": "type 2 diabetes", "status": "active", "since": 2011},
        {"name": "high blood pressure", "status": "active"},
        {"name": "ulcer of the left heel", "status": "healed in 2022"}
      ],
      "medications": [
        {"name": "semaglutide", "dose": "1 mg weekly", "status": "active", "comment": "raised from 0.5 mg in March"},
        {"name": "empagliflozin", "dose": "25 mg daily", "status": "active"},
        {"name": "irbesartan", "dose": "150 mg daily", "status": "active"},
        {"name": "pioglitazone", "dose": "30 mg daily", "status": "stopped", "reason": "ankle swelling"}
      ],
      "allergies": [{"substance": "captopril", "reaction": "swelling of the tongue"}],
      "symptoms": {"low sugar episodes": false, "blurred vision": false, "burning feet at night": true},
      "results": {"A1c percent": 7.4, "previous A1c percent": 8.6, "eGFR": 58, "urine albumin ratio mg/g": 84, "LDL mg/dL": 118},
      "foot exam": {"monofilament": "reduced on the right, normal on the left", "pulses": "present in both feet", "skin": "intact"},
      "eye exam": "overdue, referral sent today",
      "vaccines": {"influenza": "given today", "shingles": "offered and declined"},
      "plan": ["start ezetimibe 10 mg daily", "repeat the urine albumin test in three months", "refer to podiatry for footwear", "next review in six months"]
    }
  note: |
    ## Annual Diabetes Review
    64F with T2DM since 2011, HTN and a {{healed|nonhealing|status}} left heel ulcer. Reports nocturnal burning of the feet {{but no|and|negation}} hypoglycemia. A1c is {{7.4|8.6|superseded}}%. eGFR {{58|84|value}}, LDL 118. Monofilament sensation is reduced on the {{right|left|side}}. Pedal pulses present bilaterally. Eye exam is {{overdue|normal|invented-normal}}.
    ### Active medications
    - Ozempic 1 mg weekly
    - Jardiance 25 mg daily
    - Irbesartan 150 mg daily
    {{|- Pioglitazone 30 mg daily|heading}}
    ### Allergies
    - {{Captopril|Irbesartan|allergy}}: tongue swelling
    ### Plan
    - Start Zetia 10 mg daily and refer to podiatry.
    - {{Flu vaccine|Flu and shingles vaccines|rejected-plan}} given today.
- id: referral-cardiology
  source: |
    Dear colleague,
    Please see this 77-year-old retired teacher urgently. Over four months he has become breathless after one flight of stairs, and last week he nearly fainted while carrying shopping uphill. He did not lose consciousness. He has had no chest pain and sleeps flat. He has hypertension and had prostate cancer treated with radiotherapy in 2016, now in remission. His brother had a bicuspid aortic valve replaced at 60.
    He takes lercanidipine 10 mg daily and finasteride 5 mg daily. I stopped his doxazosin after last week's episode. Iodinated contrast gave him a widespread rash in the past. He has never smoked and is the main carer for his wife, who has dementia.
    His pulse is 72 and regular and his blood pressure 126/84. There is a harsh ejection systolic murmur that radiates to both carotids. His chest is clear and there is no ankle swelling. The ECG shows sinus rhythm with left ventricular hypertrophy. NT-proBNP is 1,140 and haemoglobin 138. I suspect significant aortic stenosis, but he has not yet had an echocardiogram, and I would be grateful if you would arrange one. I thought about a diuretic and decided against it. I have advised him not to drive or lift heavy loads until you have seen him.
    Yours faithfully,
    General practitioner
  note: |
    # Referral Summary
    **Reason:** Urgent assessment of {{suspected|echo-confirmed|certainty}} aortic stenosis.

    77M with 4 months of exertional dyspnoea and one episode of {{presyncope|syncope|entity}}. No {{chest pain or orthopnoea|chest pain, palpitations or orthopnoea|invented-normal}}. History of HTN and prostate cancer {{in remission|on radiotherapy|status}}. {{His wife|He|person}} has dementia.

    **Current medication:**
    - Lercanidipine {{10|5|value}} mg daily
    - Finasteride 5 mg daily
    {{|- Doxazosin|heading}}

    **Allergy:** {{Iodinated contrast|Doxazosin|allergy}} (rash)

    **Findings:**
    - Harsh ejection systolic murmur radiating to the carotids.
    - Chest clear, {{no|mild|negation}} ankle oedema.
    - ECG: sinus rhythm, LVH.
    - NT-proBNP 1,140.

    Advised to avoid driving and heavy lifting.
- id: referral-glaucoma
  source: |
    To the glaucoma service:
    I am referring a 69-year-old woman whose eye pressures remain high despite drops. I first saw her in February, when pressures were 28 in the right eye and 24 in the left, and began latanoprost at bedtime in both eyes. Brimonidine was added in May but withdrawn in July because of allergic conjunctivitis. She now uses latanoprost and dorzolamide twice daily, and admits to missing the morning dorzolamide about twice a week. I have avoided timolol because she has a slow heart rate.
    Today the pressures are 23 on the right and 17 on the left. Corrected acuity is 20/40 right and 20/25 left. The angles are open. The cup to disc ratio is 0.8 on the right, with a disc hemorrhage, and 0.5 on the left. Field testing shows a superior arcuate defect in the right eye that has worsened since February; the left field is full. She has early cataracts in both eyes and has had no eye surgery. She reports no eye pain or halos. Her mother went blind from glaucoma.
    My diagnosis is primary open angle glaucoma, progressing in the right eye. Please consider laser trabeculoplasty, which I have described to her. I would appreciate an appointment within four weeks.
    Sincerely,
    Referring optometrist
  note: |
    REASON FOR REFERRAL
    69F with primary {{open angle|angle closure|entity}} glaucoma, progressing OD.
    HISTORY
    Denies {{eye pain and halos|eye pain, floaters and halos|invented-normal}}. Misses morning dorzolamide about twice a {{week|month|value}}. Allergic conjunctivitis with {{brimonidine|latanoprost|allergy}}. Her {{mother|sister|person}} lost her sight to glaucoma.
    CURRENT DROPS
    Latanoprost qHS OU
    Dorzolamide BID
    {{|Timolol BID|rejected-plan}}
    EXAM
    IOP today {{23 OD and 17 OS|28 OD and 24 OS|superseded}}.
    VA 20/40 OD, 20/25 OS.
    Disc hemorrhage {{OD|OS|side}}.
    Worsening superior arcuate defect OD; full field OS.
    REQUEST
    {{Consideration of|Follow-up after completed|status}} laser trabeculoplasty, within 4 weeks.
- id: question-antibiotic
  question: Which antibiotic is the patient going home on, and when does it end?
  source: |
    Infectious diseases consultation, final note.
    A 45-year-old man on hemodialysis was admitted on May 3 with fever and shaking chills during a dialysis run. There was pus at the exit site of his tunneled right chest catheter. He was given vancomycin and cefepime on arrival. Blood cultures from May 3 and May 4 grew methicillin-susceptible Staphylococcus aureus, and both drugs were replaced by nafcillin. The catheter was removed on May 4. Cultures from May 6 onward have been sterile.
    A transesophageal echocardiogram on May 8 showed no vegetation. He had some back pain, but MRI of the spine showed only wear and no infection. A new catheter was placed on the left on May 10. His liver enzymes rose on nafcillin, so on May 11 it was changed to cefazolin, and the enzymes have since come down. Daptomycin was considered and is not needed.
    He will go home today on cefazolin 2 g intravenously after each dialysis session, on Mondays, Wednesdays and Fridays, for four weeks from the first negative culture, ending June 3. No separate line is required. The dialysis unit will send a blood count and liver panel weekly. We will see him in clinic on May 28, and vascular surgery will assess him for a fistula after treatment.
  note: |
    He is going home on {{cefazolin|nafcillin|superseded}} 2 g IV after each dialysis session for MSSA bacteremia. The course ends on {{June 3|May 28|question}}.
- id: question-seizure
  question: Has the patient had any seizures since the last visit?
  source: |
    Epilepsy clinic follow-up.
    This 26-year-old woman has focal epilepsy arising from the left temporal lobe and was last seen six months ago. Since then she has had two focal seizures with impaired awareness, both in the same week of September, when she had a stomach bug and could not keep her tablets down. Her partner saw her stare and smack her lips for about a minute each time. She was not injured and did not go to hospital. She has had no convulsions; her last one was three years ago.
    She takes lamotrigine 150 mg twice daily. Levetiracetam was stopped two years ago because of irritability. She also takes folic acid 1 mg daily and has a copper IUD. She denies rash, double vision and low mood. She sleeps about seven hours and rarely drinks. Her cousin had febrile seizures as a child.
    On examination there is no nystagmus and her gait is steady. The lamotrigine level last week was 5.1. Because the seizures were provoked by missed doses, we will leave the dose as it is. We talked about adding lacosamide and agreed to hold that in reserve. She must not drive until she has gone six months without a seizure. Return in four months.
  note: |
    {{Yes, she had two focal impaired-awareness seizures in September|No, her last seizure was three years ago|question}}. She was unable to keep her tablets down during a stomach illness that week. Her lamotrigine {{stays at|was increased to|status}} 150 mg BID.
- id: question-colonoscopy
  question: What did the colonoscopy find, and when is the next one due?
  source: |
    Endoscopy record with pathology addendum.
    A 55-year-old man came for his first colonoscopy after a positive stool screening test. He has had no visible bleeding, weight loss or change in bowel habit. His father had colon polyps in his seventies. He takes no blood thinners. Sedation was with propofol and he tolerated the procedure well. The preparation was good and the scope reached the cecum. Withdrawal took fourteen minutes.
    Three polyps were found and completely removed: a 12 mm stalked polyp in the sigmoid colon by hot snare, a 5 mm polyp in the ascending colon by cold snare, and a 3 mm polyp in the rectum by forceps. One clip was placed at the sigmoid site as a precaution. Small internal hemorrhoids were seen on retroflexion. There were no diverticula. He was told on the day that the next examination would probably be in five years, depending on the pathology.
    Addendum, one week later: The sigmoid polyp is a tubulovillous adenoma, the ascending polyp a tubular adenoma, and the rectal polyp hyperplastic. There is no high-grade dysplasia or cancer. Given the size and type of the sigmoid polyp, the interval is revised to three years. The patient was told by telephone and has had no bleeding or pain since.
  note: |
    Three polyps were removed, two of them adenomas, the largest a 12 mm tubulovillous adenoma in the {{sigmoid|ascending|entity}} colon. There was no high-grade dysplasia or malignancy. The next colonoscopy is due in {{3|5|superseded}} years.
- id: question-anesthesia
  question: Does the patient have any allergies or past problems with anesthesia?
  source: |
    Preoperative assessment.
    A 51-year-old woman is scheduled for laparoscopic removal of the gallbladder next Thursday after three attacks of biliary colic. She has hypothyroidism and reflux. She can climb two flights of stairs without stopping and has no chest pain or breathlessness. She does not smoke.
    She had a general anesthetic for a hysterectomy in 2017 and vomited for a full day afterward, needing an extra night in hospital. The record shows an easy intubation. She also gets carsick. Her maternal uncle had malignant hyperthermia during an operation; she has never had such a reaction herself and has not been tested. Chlorhexidine gave her hives and wheezing before a dental procedure. She has used latex gloves and taken cefuroxime without trouble. Her daughter is allergic to peanuts.
    Her medicines are levothyroxine 100 mcg and esomeprazole 20 mg, both to be taken on the morning of surgery. Her airway is Mallampati class II with full neck movement and a crown on an upper front tooth. Heart and lungs sound normal.
    The plan is total intravenous anesthesia, avoiding volatile agents and succinylcholine, as the first case of the day. She will have a scopolamine patch, dexamethasone and ondansetron. Povidone-iodine will be used for skin preparation.
  note: |
    She is allergic to {{chlorhexidine|chlorhexidine and latex|allergy}}, with hives and wheezing. She had prolonged postoperative vomiting after a 2017 hysterectomy. {{Her maternal uncle|She also|person}} had malignant hyperthermia, so TIVA is planned.
