# These notes are model-written and model-labelled, about no real patient.
- id: progress-chest-pain
  source: |
    ED, 02:10. 58M, 2 h of chest tightness. ECG: sinus, no ST change. First troponin 9 (ref <14); repeat due 05:00. D-dimer sent. Given ASA 300 mg. GTN offered, pt declined as pain had gone. Cardiology paged, no call back yet. If second troponin is flat, home with a stress test within 2 weeks.
  note: |
    {{The first troponin was normal.|Serial troponins were normal.|progress}}
    {{Myocardial infarction has not yet been excluded.|Myocardial infarction has been ruled out.|progress}}
    {{A D-dimer is awaited.|D-dimer was negative.|progress}}
    He received {{aspirin|aspirin and nitroglycerin|progress}}.
    {{Cardiology has been paged.|Cardiology has seen him.|progress}}
    {{He may go home if the repeat troponin is unchanged.|He was discharged home.|progress}}
    {{A stress test would follow within two weeks.|A stress test was done two weeks ago.|progress}}
- id: progress-meningitis
  source: |
    19F, fever, headache, stiff neck. CT head clear. LP tried twice at the bedside, dry taps; radiology to do it under fluoro tomorrow. Blood cultures drawn, nothing at 12 h. On ceftriaxone, vanc and dex. Aciclovir to be added if she becomes confused. Public health not yet told. Flatmates will need prophylaxis if meningococcus is confirmed.
  note: |
    Lumbar puncture was {{unsuccessful|unremarkable|progress}}.
    {{Meningitis remains possible.|Meningitis was excluded by CT.|progress}}
    Blood cultures {{show no growth so far|are finalised as negative|progress}}.
    She is receiving ceftriaxone, vancomycin and {{dexamethasone|aciclovir|progress}}.
    Public health {{has yet to be|has been|progress}} notified.
    {{Her contacts may need prophylaxis.|Her contacts received prophylaxis.|progress}}
    {{|Meningococcal infection is confirmed.|progress}}
- id: progress-flutter
  source: |
    Came in with SVT at 190. Valsalva no effect. Adenosine 6 mg no effect, 12 mg broke it to sinus 84. Pads were on but not needed. TSH added on. Discussed ablation; she wants to think about it. Script written for diltiazem 120 mg daily, to begin tomorrow. Echo to be booked as an outpatient.
  note: |
    Sinus rhythm was restored {{with adenosine|by electrical cardioversion|means}}.
    Vagal manoeuvres {{failed|terminated the tachycardia|progress}}.
    The rhythm converted after {{12|6|value}} mg of adenosine.
    Thyroid function {{is being checked|is normal|progress}}.
    She {{is considering|has agreed to|progress}} ablation.
    She {{will start|has been taking|progress}} diltiazem 120 mg daily.
    An echocardiogram {{will be arranged|was performed|progress}}.
- id: progress-gallbladder
  source: |
    Op note. Lap chole begun; dense adhesions at Calot's, so converted to open through a subcostal incision. Cholangiogram was planned but the duct could not be cannulated. Gallbladder removed whole and sent to histology. 19 Fr drain left, to come out when under 30 ml a day. Two units cross-matched, none given. Skin closed with staples, out on day 10.
  note: |
    The gallbladder was removed {{by open surgery|laparoscopically|means}}.
    A cholangiogram {{could not be done|showed no stones|progress}}.
    Histology {{is awaited|showed chronic cholecystitis|progress}}.
    A drain {{is in place|was removed|progress}}.
    {{No blood was transfused.|Two units of blood were transfused.|progress}}
    The skin was closed with {{staples|sutures|means}}.
    Staples {{are to be|were|progress}} removed on day 10.
- id: progress-labour
  source: |
    G2P1, 39+4. Booked for induction on Friday but came in Wednesday contracting. Membranes went on their own at 14:20. Asked for an epidural; anaesthetist was in theatre, so managed on gas and air. Ventouse was got ready, but she pushed the baby out herself at 16:05. Small graze, no stitches. Placenta sent for culture. Anti-D depends on the cord blood group, not back.
  note: |
    Labour {{began spontaneously|was induced|means}}.
    The membranes {{ruptured spontaneously|were ruptured artificially|means}} at 14:20.
    She had {{Entonox|an epidural|progress}} for pain.
    Delivery was {{unassisted|by ventouse|means}} at 16:05.
    The perineal graze {{needed no repair|was sutured|progress}}.
    Anti-D {{awaits the cord blood result|was given|progress}}.
    {{|Placental culture was negative.|progress}}
- id: progress-lung-mass
  source: |
    MDT 4 March. 3.1 cm RUL mass, PET avid, one avid station 4R node. EBUS done 2 March, cytology not reported yet. Brain MRI requested. PFTs next Monday. If node negative and fit, lobectomy; otherwise chemoradiation. Patient has not been told the PET result; clinic on the 9th. Stop clopidogrel 5 days before any operation.
  note: |
    EBUS {{has been done, and cytology is awaited|confirmed nodal spread|progress}}.
    {{Brain imaging is outstanding.|There are no brain metastases.|progress}}
    Lung function {{will be tested on Monday|is adequate for surgery|progress}}.
    {{Treatment depends on the node and on fitness.|The decision is for lobectomy.|progress}}
    The patient {{will be told|is aware of|progress}} the PET result.
    Clopidogrel should be stopped five days {{before|after|timing}} surgery.
    {{|The diagnosis is adenocarcinoma.|progress}}
- id: progress-dvt
  source: |
    Doctor: The calf is three centimetres bigger, so I have to think about a clot. Ultrasound is shut until the morning.
    Patient: So what do I do tonight?
    Doctor: The nurse will give you one injection of enoxaparin before you leave. Scan at nine. If it shows a clot you go on tablets for three months. If it's clear we scan again a week later.
    Patient: I fly to Spain in ten days.
    Doctor: Don't cancel yet. Let's see the scan.
  note: |
    Deep vein thrombosis is {{suspected|confirmed|progress}}.
    Ultrasound {{is booked for the morning|showed a clot|progress}}.
    {{One dose of enoxaparin tonight.|Enoxaparin for three months.|timing}}
    {{Oral anticoagulation if the scan is positive.|Oral anticoagulation was started.|progress}}
    Repeat the scan in a week if it is {{negative|positive|progress}}.
    The patient {{plans to fly to Spain in ten days|flew to Spain ten days ago|timing}}.
    {{|The flight has been cancelled.|progress}}
- id: progress-shoulder
  source: |
    24M, anterior dislocation L shoulder at rugby. First go with Entonox and external rotation failed. Then propofol 80 mg, traction-countertraction, reduced. Ortho had offered theatre if that failed. Axillary nerve sensation intact before; to be rechecked when awake. Post-reduction film requested. Sling 2 weeks, physio starts after that. No contact sport for 3 months.
  note: |
    The shoulder was reduced under {{propofol sedation|general anaesthetic in theatre|means}}.
    Reduction succeeded at the {{second|first|progress}} attempt.
    Axillary nerve sensation was intact {{before|after|timing}} reduction.
    A post-reduction X-ray {{has been requested|confirms the position|progress}}.
    Physiotherapy starts {{after|during|timing}} two weeks in a sling.
    He {{should avoid contact sport for three months|may return to contact sport in two weeks|timing}}.
- id: progress-discharge
  source: |
    SW note. 86F, medically fit since Tuesday. Applied to Elm Court and Riverside; Elm Court has no bed, Riverside assessing Thursday. Son is applying for power of attorney. Capacity assessment started, abandoned as she was drowsy. Hospital bed ordered for home in case placement fails. DNACPR raised with son, he wants to talk to his sister first. Flu jab due, not in stock.
  note: |
    {{Riverside will assess her on Thursday.|She has been accepted by Riverside.|progress}}
    Her son {{is seeking|holds|progress}} power of attorney.
    {{Her capacity has not been established.|She was found to lack capacity.|progress}}
    A hospital bed has been {{ordered|delivered|progress}}.
    {{No resuscitation decision has been made.|A DNACPR order is in place.|progress}}
    Influenza vaccine {{is outstanding|was given|progress}}.
    She is medically fit for discharge.
- id: progress-anaemia
  source: |
    Doctor: Your iron is low and I want to know why. I've sent the coeliac test today. You'll do the stool kit at home and post it.
    Patient: And the camera?
    Doctor: I've referred you, they'll write. Start the iron tablets now, but stop them a week before the camera. Blood count four weeks after you start. If the tablets upset you we can do a drip instead.
    Patient: My last doctor wanted a camera too, but I never went.
  note: |
    Coeliac serology was {{sent|negative|progress}}.
    {{A stool test is to be done at home.|The stool test showed no blood.|progress}}
    {{Referred for|Underwent|progress}} endoscopy.
    Stop iron {{a week before endoscopy|in a week|timing}}.
    Blood count {{after four weeks of iron|four weeks after endoscopy|timing}}.
    {{Intravenous iron is an option if tablets are not tolerated.|Intravenous iron is arranged as tablets were not tolerated.|progress}}
    {{A previous endoscopy was advised but not attended.|The patient has had a previous endoscopy.|progress}}
- id: progress-ventilator
  source: |
    Day 6 vent. SBT this am failed at 20 min (RR 38). Retry tomorrow. Trach discussed with wife if not off by day 10. Sputum: GNRs on stain, ID and sensitivities to follow. Pip-tazo day 2. C diff sent for loose stool, isolating meanwhile. Renal says no dialysis today, will review if K >6. NG feed restarting at noon. Art line resited to L radial after two failed goes on R.
  note: |
    He {{remains intubated|was extubated this morning|progress}}.
    A tracheostomy {{has been discussed|is scheduled for tomorrow|progress}}.
    Sputum shows {{Gram-negative rods|Pseudomonas sensitive to piperacillin|progress}}.
    He is isolated for {{possible|confirmed|progress}} C. difficile infection.
    Dialysis {{is not needed today|was started for hyperkalaemia|progress}}.
    The arterial line is in the {{left|right|side}} radial artery.
    {{|C. difficile has been ruled out.|progress}}
- id: progress-overdose
  source: |
    17F, 20 paracetamol tablets at about 21:00, arrived 22:30. Too late for charcoal. Level to be taken at 01:00. NAC drawn up, hold until level known. LFTs and INR normal on arrival. Urine hCG not done yet, can't void. Psych liaison will see once medically cleared. Mother phoned, no answer, message left. 1:1 requested, none available, in view of the desk.
  note: |
    Activated charcoal was {{not given|given|progress}}.
    The paracetamol level {{is due at 01:00|is below the treatment line|progress}}.
    Acetylcysteine {{awaits the level|is running|progress}}.
    A pregnancy test is {{outstanding|negative|progress}}.
    She {{will be seen|has been cleared|progress}} by psychiatry.
    Her mother {{could not be reached|has been spoken to|progress}}.
    She is {{observed from the desk|on one-to-one observation|progress}}.
    Liver tests were normal on arrival.
- id: progress-biologic
  source: |
    Rheum clinic. RA still active on MTX 20 mg weekly. Plan adalimumab once screening is back: Quantiferon and hep B taken today, CXR today clear. Insurer's approval requested. She should have the pneumococcal vaccine at least 2 weeks before the first dose. Offered IM steroid as a bridge; had it in clinic. Review 12 weeks after starting.
  note: |
    She {{is to start|has started|progress}} adalimumab.
    {{Her chest X-ray is clear.|Latent tuberculosis has been excluded.|progress}}
    Hepatitis B serology {{was taken|is negative|progress}}.
    Insurance approval has been {{sought|granted|progress}}.
    Pneumococcal vaccine is advised two weeks {{before|after|timing}} the first dose.
    She {{received|declined|progress}} an intramuscular steroid.
    Review {{12 weeks into treatment|in 2 weeks|timing}}.
- id: progress-retention
  source: |
    78M, retention, 900 ml on scan. Urethral catheter would not pass x3, coude also failed. Urology put in a suprapubic under ultrasound, 1.1 L drained. Tamsulosin prescribed, first dose tonight. PSA deferred 6 weeks as it would be falsely high now. Renal US tomorrow to look for hydronephrosis. TURP likely in the long run. Urine dip nitrite neg, culture sent anyway.
  note: |
    The bladder was drained by a {{suprapubic|urethral|means}} catheter.
    Tamsulosin {{starts tonight|has improved his flow|progress}}.
    PSA {{will be checked in six weeks|is high|progress}}.
    {{Ultrasound will look for hydronephrosis.|Ultrasound shows no hydronephrosis.|progress}}
    He {{will probably need|is listed for|progress}} a TURP.
    Urine {{dipstick|culture|progress}} was negative.
- id: progress-stroke
  source: |
    Onset 07:40, R arm weakness and aphasia, NIHSS 14. CT no bleed. Lysis considered but INR 2.4. CTA: L M1 occlusion. Accepted for thrombectomy at the regional centre, ambulance ETA 20 min. BP 196/104, labetalol ready if over 220. Swallow not screened, keep NBM. Wife on her way in. MRI and echo can wait.
  note: |
    {{Thrombolysis was withheld because of his INR.|He was thrombolysed.|progress}}
    He {{has been accepted for|underwent|progress}} thrombectomy.
    He {{awaits transfer|was transferred|progress}} to the regional centre.
    {{Labetalol is reserved for a pressure above 220.|His pressure was treated with labetalol.|progress}}
    He is nil by mouth {{until his swallow is screened|after failing a swallow screen|progress}}.
    Haemorrhage was excluded by {{CT|MRI|means}}.
    {{|His wife is at the bedside.|progress}}
- id: progress-mole
  source: |
    Doctor: I took the whole mole off with a small margin. It goes to the lab, and that takes about two weeks.
    Patient: Is it cancer?
    Doctor: I can't say until it's back. If it is, we'd take a wider piece and maybe test a gland. The rough spot on your ear I froze, no need to cut that. Stitches out in ten days. Keep it dry for the first two. The cream for your scalp, start that once the ear has healed, and use it for four weeks.
  note: |
    The mole was {{excised|frozen|means}}.
    {{Melanoma has not been excluded.|The lesion is benign.|progress}}
    {{Wider excision would follow a malignant result.|Wider excision is scheduled.|progress}}
    The ear lesion was treated by {{cryotherapy|excision|means}}.
    Keep the wound dry for {{two|ten|timing}} days.
    Start the scalp cream {{when the ear has healed|in four weeks|timing}}.
    {{|The margins are clear.|progress}}
- id: progress-newborn
  source: |
    Baby boy, 30 h old. Bili 210, 20 below the light line; repeat in 6 h. DAT sent. Hearing screen: L pass, R refer, redo before home. Heel prick due day 5. Vit K: parents refused the injection, took oral. Hep B vaccine consented, not yet given. Breech, so hip US at 6 weeks. Has passed urine; no meconium seen yet. Tongue tie noted, feeding team to assess.
  note: |
    He is jaundiced and {{below the threshold for|receiving|progress}} phototherapy.
    The antiglobulin test is {{awaited|negative|progress}}.
    {{The hearing screen needs repeating.|He passed his hearing screen.|progress}}
    Vitamin K was given {{by mouth|by injection|means}}.
    Hepatitis B vaccine {{is still to be|was|progress}} given.
    Hip ultrasound {{is due at six weeks|was normal|progress}}.
    He has passed {{urine|urine and meconium|progress}}.
    {{|The tongue tie was divided.|progress}}
- id: progress-bleed
  source: |
    OGD: 12 mm duodenal ulcer with visible vessel. Adrenaline injected, still oozing; two clips, dry. IR embolisation is the fallback if he rebleeds. CLO test taken, read at 24 h. 1st of 2 units running; Hb after the second. PPI infusion for 72 h then oral. Aspirin to restart 3 days after endoscopy if no rebleed. Sips from tonight.
  note: |
    Bleeding was stopped with {{clips|embolisation|means}}.
    H. pylori testing is {{awaited|positive|progress}}.
    He {{is receiving the first of|has received|progress}} two units of blood.
    {{Haemoglobin will be checked after transfusion.|Haemoglobin rose after transfusion.|progress}}
    He is on {{intravenous|oral|means}} proton pump inhibitor.
    Aspirin {{may restart in three days|was restarted|progress}}.
    {{|He rebled after endoscopy.|progress}}
- id: progress-transplant
  source: |
    Kidney transplant work-up. Done: echo (EF 60), dental clearance, mammogram normal. Outstanding: colonoscopy, stress test (cancelled twice, machine fault). Sister has come forward as a donor, blood group matches, crossmatch not run. Goes to the listing committee when all is in. Fistula made 3 weeks ago, not ready to needle; dialysing through the tunnelled line. Needs BMI under 35, now 36.
  note: |
    Her {{echocardiogram|stress test|progress}} was satisfactory.
    Colonoscopy is {{still needed|complete|progress}}.
    Her sister {{has offered to be|has been approved as|progress}} a donor.
    {{The crossmatch has not been done.|The crossmatch is compatible.|progress}}
    She is {{being assessed for|on the waiting list for|progress}} a transplant.
    She dialyses through a {{tunnelled line|fistula|means}}.
    She {{has yet to reach|has reached|progress}} the target BMI.
- id: progress-seizure
  source: |
    4yo, fitting 8 min at home with fever. Crew had buccal midazolam out but it stopped by itself. Now sleepy, rousable. Glucose 5.8. Red R eardrum. Urine bag on. Viral swab sent. No LP unless he fails to wake fully by 2 h. Paracetamol suppository given, spat out the ibuprofen. EEG only if it happens again. Parents to get the advice sheet before leaving.
  note: |
    The seizure stopped {{spontaneously|with buccal midazolam|means}}.
    {{A urine sample is being collected.|Urinary infection was ruled out.|progress}}
    A viral swab was {{taken|positive|progress}}.
    Lumbar puncture {{is held in reserve|was performed at two hours|progress}}.
    Paracetamol was given {{rectally|orally|means}}.
    {{An EEG is not planned unless it recurs.|An EEG has been arranged.|progress}}
    The parents {{will be|were|progress}} given written advice.
- id: progress-fertility
  source: |
    Nurse: Your scan shows nine follicles, so we're nearly there. Take the trigger shot on Wednesday at ten at night, and we collect the eggs thirty-six hours after.
    Patient: And the progesterone?
    Nurse: That starts the day after collection. Nothing to eat from midnight the night before. The test is two weeks after the transfer, please don't do it early.
    Patient: My husband's sample from Monday?
    Nurse: The lab hasn't reported it.
  note: |
    {{Nine follicles were seen.|Nine eggs were collected.|progress}}
    The trigger injection {{is due|was given|progress}} on Wednesday at 10 pm.
    Egg collection is 36 hours {{after|before|timing}} the trigger.
    Progesterone starts the day {{after|before|timing}} collection.
    Pregnancy test {{two weeks after transfer|in two weeks|timing}}.
    The semen analysis is {{not back|normal|progress}}.
- id: progress-foot
  source: |
    Diabetic foot round. Ulcer R hallux probes to bone. XR equivocal; MRI ordered to r/o osteomyelitis. Deep swab taken before abx. Debrided at the bedside with a scalpel, no theatre so far. Pulses not felt, duplex this pm, vascular to see after. Amputation of the toe mentioned as a possibility, he is against it. Offloading boot measured, arrives Friday. HbA1c added to this morning's blood.
  note: |
    {{MRI has been ordered for possible osteomyelitis.|MRI ruled out osteomyelitis.|progress}}
    A swab was taken {{before|after|timing}} antibiotics.
    The ulcer was debrided {{at the bedside|in theatre|means}}.
    {{Arterial duplex is due this afternoon.|Duplex shows arterial disease.|progress}}
    He {{does not want|has consented to|progress}} amputation.
    He {{has been measured for|is wearing|progress}} an offloading boot.
    {{|He has osteomyelitis of the hallux.|progress}}
- id: progress-done-pneumonia
  source: |
    Mon: CTPA ordered to r/o PE. Legionella antigen sent. Plan to switch to oral abx when afebrile 24 h. PT referral made.
    Tue: CTPA no embolus, RLL consolidation. Legionella neg.
    Wed: afebrile since Mon night, changed to PO doxycycline. Walked 50 m with PT. Sputum culture still cooking. CXR 6 weeks after discharge.
  note: |
    Pulmonary embolism {{was ruled out|has not been ruled out|progress}}.
    Legionella antigen is {{negative|pending|progress}}.
    She {{has been switched|is waiting to switch|progress}} to oral antibiotics.
    Physiotherapy {{has seen|has yet to see|progress}} her.
    Sputum culture is {{pending|negative|progress}}.
    Chest X-ray six weeks after {{discharge|admission|timing}}.
- id: progress-done-hip
  source: |
    08:00 NOF fracture, for hemiarthroplasty today if INR <1.5. Vit K given. Echo requested for murmur. Block to be done in ED.
    11:30 INR 1.3. Echo: mild AS only. Fascia iliaca block in, good relief.
    18:00 Back from theatre, cemented hemi under spinal, GA not needed. Check film and Hb tomorrow. Mobilise day 1.
  note: |
    She {{underwent|is awaiting|progress}} hemiarthroplasty.
    Severe aortic stenosis {{was excluded|is yet to be excluded|progress}}.
    A nerve block {{relieved her pain|is planned|progress}}.
    Surgery was under {{spinal|general|means}} anaesthesia.
    Her INR was {{corrected before|still too high for|progress}} surgery.
    A check X-ray {{is due tomorrow|was satisfactory|progress}}.
    {{|She has mobilised.|progress}}
