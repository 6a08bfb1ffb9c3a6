# Clinical shorthand, US and UK. A term with two common meanings belongs under `in_context`, or nowhere.

# No ordinary word is spelled like these, so letter case does not matter.
any_case: {
  hx: history, h/o: history of, pmh: past medical history, pmhx: past medical history, pshx: past surgical history,
  psh: past surgical history, fhx: family history, shx: social history, dhx: medication history,
  hpi: history of present illness, hpc: history of presenting complaint, dx: diagnosis, ddx: differential diagnosis,
  tx: treatment, sx: symptoms, fx: fracture, bx: biopsy, mx: management, ix: investigations, abx: antibiotics,
  s/p: status post, c/o: complains of, ℅: complains of, w/: with, w/o: without, r/o: need to rule out,
  f/u: follow-up, r/v: review, d/w: discussed with, s/b: seen by, o/e: on examination, b/l: bilateral,
  c/w: consistent with, d/t: due to, w/u: workup, a/w: associated with, p/w: presents with, b/c: because,
  s/e: side effects, s/s: signs and symptoms, n/v: nausea and vomiting, n&v: nausea and vomiting,
  n+v: nausea and vomiting, n/v/d: "nausea, vomiting and diarrhea", d&v: diarrhea and vomiting,
  d+v: diarrhea and vomiting, d/v: diarrhea and vomiting, f/c: fever and chills, e+d: eating and drinking,
  e&d: eating and drinking, si/hi: suicidal or homicidal thoughts, m/r/g: "murmurs, rubs or gallops",
  w/r/r: "wheezes, rales or rhonchi", c/c/e: "clubbing, cyanosis or edema", c/d/i: "clean, dry and intact",
  nt/nd: non-tender and non-distended, ntnd: non-tender and non-distended, nc/at: normocephalic and atraumatic,
  ncat: normocephalic and atraumatic, a&o: alert and oriented, a/p: assessment and plan, a&p: assessment and plan,
  a&e: the emergency department, i&d: incision and drainage, d&c: dilation and curettage, h&p: history and physical,
  u&e: urea and electrolytes, u+e: urea and electrolytes, h&h: hemoglobin and hematocrit, u/s: ultrasound,
  +ve: positive, -ve: negative, +/-: with or without, neg: negative, pt: patient, pts: patients, meds: medications,
  appt: appointment, abd: abdominal, abdo: abdominal, bilat: bilateral, approx: approximately, resp: respiratory,
  hr: hour, hrs: hours, wk: week, wks: weeks, yr: year, yrs: years, mins: minutes, mth: month, mths: months,
  wt: weight, ht: height, etoh: alcohol, cigs: cigarettes, sats: oxygen saturation, spo2: oxygen saturation,
  nkda: no known drug allergies, nka: no known allergies, nkfa: no known food allergies, wnl: within normal limits,
  ctab: clear to auscultation bilaterally, rrr: regular rate and rhythm, eomi: extraocular movements intact,
  perrla: "pupils equal, round and reactive to light and accommodation", vss: vital signs stable,
  perrl: "pupils equal, round and reactive to light", heent: "head, eyes, ears, nose and throat",
  b.i.d.: twice daily, t.i.d.: three times daily, q.i.d.: four times daily, q.d.: once daily, p.o.: by mouth,
  p.r.n.: as needed, q.h.s.: at bedtime, o.d.: once daily, b.d.: twice daily, t.d.s.: three times daily,
  tid: three times daily, tds: three times daily, qid: four times daily, qds: four times daily, bd: twice daily,
  qd: once daily, qod: every other day, qhs: at bedtime, qam: every morning, qpm: every evening, prn: as needed,
  nocte: at night, npo: nothing by mouth, nbm: nothing by mouth, otc: over-the-counter, subq: subcutaneous,
  subcut: subcutaneous, gtts: drops, neb: nebulizer, nebs: nebulizers, htn: hypertension, hld: hyperlipidemia,
  t2dm: type 2 diabetes, t1dm: type 1 diabetes, dm2: type 2 diabetes, dm1: type 1 diabetes, dmii: type 2 diabetes,
  t2d: type 2 diabetes, t1d: type 1 diabetes, iddm: insulin-dependent diabetes, afib: atrial fibrillation,
  niddm: non-insulin-dependent diabetes, a-fib: atrial fibrillation, uti: urinary tract infection,
  urti: upper respiratory tract infection, lrti: lower respiratory tract infection, chf: congestive heart failure,
  copd: chronic obstructive pulmonary disease, gerd: gastroesophageal reflux disease, ckd: chronic kidney disease,
  dvt: deep vein thrombosis, soboe: shortness of breath on exertion, sobar: shortness of breath at rest,
  ecg: electrocardiogram, ekg: electrocardiogram, cxr: chest x-ray, axr: abdominal x-ray, cbc: complete blood count,
  fbc: complete blood count, lft: liver function test, tft: thyroid function test, hba1c: hemoglobin A1c,
  hgb: hemoglobin, hb: hemoglobin, hct: hematocrit, plt: platelets, bp: blood pressure, lmp: last menstrual period,
  nsaid: nonsteroidal anti-inflammatory drug, hctz: hydrochlorothiazide, apap: acetaminophen, physio: physiotherapy,
  hfref: heart failure with reduced ejection fraction, hfpef: heart failure with preserved ejection fraction,
  bcx: blood cultures, ucx: urine culture, mrsa: methicillin-resistant Staphylococcus aureus,
  mssa: methicillin-sensitive Staphylococcus aureus, vanc: vancomycin, vanco: vancomycin, norepi: norepinephrine,
  norad: norepinephrine, pressor: vasopressor, pressors: vasopressors, hfnc: high-flow nasal cannula oxygen,
  nrb: non-rebreather mask, crrt: continuous dialysis, prbc: packed red blood cells, prbcs: packed red blood cells,
  ffp: fresh frozen plasma, ngt: nasogastric tube, tpn: total parenteral nutrition, ppx: prophylaxis,
  ebl: estimated blood loss, uop: urine output, trop: troponin, trops: troponins, creat: creatinine, plts: platelets,
  lmwh: low molecular weight heparin, dapt: dual antiplatelet therapy, eval: evaluation, inpt: inpatient,
  outpt: outpatient, hcpoa: health care power of attorney,
}

# Only in this letter case.
exact: {
  SOB: shortness of breath, SoB: shortness of breath, BID: twice daily, PO: by mouth, IV: intravenous, ROS: review of systems,
  MVA: motor vehicle accident, MVC: motor vehicle collision, RTC: return to clinic, LBP: low back pain,
  DOE: shortness of breath on exertion, CAD: coronary artery disease, IHD: ischemic heart disease, DM: diabetes,
  CHD: coronary heart disease, CCF: congestive heart failure, HF: heart failure, AF: atrial fibrillation,
  MI: myocardial infarction, STEMI: ST-elevation myocardial infarction, ACS: acute coronary syndrome,
  NSTEMI: non-ST-elevation myocardial infarction, SVT: supraventricular tachycardia, CVD: cardiovascular disease,
  PVD: peripheral vascular disease, PAD: peripheral artery disease, AAA: abdominal aortic aneurysm,
  LVH: left ventricular hypertrophy, LBBB: left bundle branch block, RBBB: right bundle branch block,
  NSR: normal sinus rhythm, EF: ejection fraction, LVEF: left ventricular ejection fraction,
  JVD: jugular venous distension, JVP: jugular venous pressure, CABG: coronary artery bypass graft,
  PCI: percutaneous coronary intervention, TIA: transient ischemic attack, VTE: venous thromboembolism,
  OSA: obstructive sleep apnea, URI: upper respiratory infection, PNA: pneumonia, TB: tuberculosis,
  ARDS: acute respiratory distress syndrome, ILD: interstitial lung disease, PTX: pneumothorax,
  GORD: gastroesophageal reflux disease, IBS: irritable bowel syndrome, IBD: inflammatory bowel disease,
  PUD: peptic ulcer disease, SBO: small bowel obstruction, GIB: gastrointestinal bleed, GI: gastrointestinal,
  NAFLD: non-alcoholic fatty liver disease, BRBPR: bright red blood per rectum, GU: genitourinary,
  AKI: acute kidney injury, ESRD: end-stage renal disease, BPH: benign prostatic hyperplasia,
  LUTS: lower urinary tract symptoms, STI: sexually transmitted infection, STD: sexually transmitted disease,
  PID: pelvic inflammatory disease, PCOS: polycystic ovary syndrome, GDM: gestational diabetes,
  DKA: diabetic ketoacidosis, OA: osteoarthritis, DJD: degenerative joint disease, DDD: degenerative disc disease,
  SLE: systemic lupus erythematosus, PMR: polymyalgia rheumatica, GCA: giant cell arteritis,
  TBI: traumatic brain injury, SAH: subarachnoid hemorrhage, SDH: subdural hematoma, AMS: altered mental status,
  BPPV: benign paroxysmal positional vertigo, MDD: major depressive disorder, GAD: generalized anxiety disorder,
  PTSD: post-traumatic stress disorder, OCD: obsessive-compulsive disorder, DSH: deliberate self-harm,
  ADHD: attention deficit hyperactivity disorder, AVH: auditory or visual hallucinations, AOM: acute otitis media,
  CBT: cognitive behavioral therapy, IVDU: intravenous drug use, IDA: iron deficiency anemia,
  BCC: basal cell carcinoma, SCC: squamous cell carcinoma, NSCLC: non-small cell lung cancer,
  CLL: chronic lymphocytic leukemia, AML: acute myeloid leukemia, HCV: hepatitis C, HBV: hepatitis B,
  RUQ: right upper quadrant, LUQ: left upper quadrant, RLQ: right lower quadrant, LLQ: left lower quadrant,
  RIF: right iliac fossa, LIF: left iliac fossa, RUL: right upper lobe, RML: right middle lobe, RLL: right lower lobe,
  LUL: left upper lobe, LLL: left lower lobe, RUE: right upper extremity, LUE: left upper extremity,
  RLE: right lower extremity, LLE: left lower extremity, BLE: both lower extremities, BUE: both upper extremities,
  ACL: anterior cruciate ligament, PCL: posterior cruciate ligament, MCL: medial collateral ligament,
  LCL: lateral collateral ligament, TMJ: temporomandibular joint, MSK: musculoskeletal, CVS: cardiovascular system,
  CNS: central nervous system, ENT: "ear, nose and throat", ROM: range of motion, AROM: active range of motion,
  DTR: deep tendon reflex, SLR: straight leg raise, SNT: soft and non-tender, NVI: neurovascularly intact,
  HSM: hepatosplenomegaly, NABS: normal bowel sounds, NWB: non-weight-bearing, WBAT: weight bearing as tolerated,
  ADL: activities of daily living, ADLs: activities of daily living, HR: heart rate, RR: respiratory rate,
  SBP: systolic blood pressure, DBP: diastolic blood pressure, BMI: body mass index, GCS: Glasgow Coma Scale,
  O2: oxygen, WBC: white blood cell count, WCC: white blood cell count, RBC: red blood cell, UA: urinalysis,
  BMP: basic metabolic panel, CMP: comprehensive metabolic panel, BUN: blood urea nitrogen, Cr: creatinine,
  CRP: C-reactive protein, ESR: erythrocyte sedimentation rate, TSH: thyroid-stimulating hormone,
  PSA: prostate-specific antigen, ABG: arterial blood gas, MSU: midstream urine sample, CSF: cerebrospinal fluid,
  USS: ultrasound scan, CTPA: CT pulmonary angiogram, TTE: transthoracic echocardiogram, EEG: electroencephalogram,
  EMG: electromyography, PFT: pulmonary function test, PEFR: peak expiratory flow rate, EGD: upper endoscopy,
  OGD: upper endoscopy, DRE: digital rectal examination, TKA: total knee replacement, TKR: total knee replacement,
  THA: total hip replacement, THR: total hip replacement, ORIF: open reduction and internal fixation,
  TAH: total abdominal hysterectomy, BSO: bilateral salpingo-oophorectomy, LSCS: cesarean section,
  TURP: transurethral resection of the prostate, CPR: cardiopulmonary resuscitation, DNR: do not resuscitate,
  DNACPR: do not resuscitate, DNI: do not intubate, ICU: intensive care unit, ITU: intensive care unit,
  SNF: skilled nursing facility, PCP: primary care provider, GP: general practitioner, OT: occupational therapy,
  OOH: out of hours, TCI: to come in, NOK: next of kin, DOB: date of birth, PPI: proton pump inhibitor,
  ACEi: ACE inhibitor, ACEI: ACE inhibitor, ARB: angiotensin receptor blocker, CCB: calcium channel blocker,
  SSRI: selective serotonin reuptake inhibitor, DOAC: direct oral anticoagulant, OCP: oral contraceptive pill,
  COCP: combined oral contraceptive pill, HRT: hormone replacement therapy, IUD: intrauterine device,
  MDI: metered-dose inhaler, GTN: nitroglycerin, NTG: nitroglycerin, MTX: methotrexate, SL: sublingual,
  FH: family history, Fh: family history, SH: social history, DH: medication history, CP: chest pain, HA: headache,
  NAD: nothing abnormal detected, LOC: loss of consciousness, Rx: prescription,
  TEE: transesophageal echocardiogram, CVC: central line, IJ: internal jugular,
  RVR: rapid ventricular response, DCCV: electrical cardioversion, VRE: vancomycin-resistant enterococcus,
  NIV: non-invasive ventilation,
}

# Only before a colon, at the start of a line or a sentence.
headings: {
  imp: impression, pc: presenting complaint, cc: chief complaint, ex: examination, pe: physical examination,
  cv: cardiovascular, rs: respiratory system, vs: vital signs, ice: "ideas, concerns and expectations",
  fh: family history, sh: social history, dh: medication history, ros: review of systems, cvs: cardiovascular system,
}

# Tried first, in order. `after` must match the words just before the term, or `before` those just after it.
# A reading without `means` leaves the term as it is.
in_context:
  - {terms: [OD, OS, OU], after: '(drops?|gtts?|acuity|vision|20/\d+|IOP|eye)\b[^.\n]*'}
  - {terms: [OD, od], means: once daily, after: &dose '\d ?(mg|mcg|g|ml|units?|tabs?|tablets?|puffs?)( po)?'}
  - {terms: [bid], means: twice daily, after: '\d ?(mg|mcg|g|ml|units?|tabs?|tablets?|puffs?)( po| iv)?|\bpo'}
  - {terms: [po], means: by mouth, after: *dose, before: 'bid|tid|qid|qd|daily|prn|q\d+h|intake'}
  - {terms: [PO], before: 'box'}
  - {terms: [IM], means: intramuscular, after: *dose, before: 'injection'}
  - {terms: [SC, SQ, sc], means: subcutaneous, after: *dose, before: 'injection|heparin|insulin'}
  - {terms: [mane, OM], means: in the morning, after: *dose}
  - {terms: [HS, hs], means: at bedtime, after: *dose}
  - {terms: [IV], after: '\b(stage|grade|class|type|nerves?|CN|NYHA|factor|axis|level|phase|DSM|III|Mallampati),?'}
  - {terms: [nil], means: nothing, before: 'by mouth|else|of note|significant|acute|abnormal|relevant'}
  - {terms: [nil], means: "no", before: '(?!since|known|at|in|on|now)[a-z]+'}
  - {terms: [nil], means: none, before: ''}
  - {terms: [sob], means: shortness of breath, after: '\b(no|nil|denies|with|c/o)', before: 'on exertion|at rest'}
  - {terms: [SI], means: suicidal thoughts, after: '\b(denies|no|passive|active|endorses)(?! SI j)', before: 'or HI|and HI'}
  - {terms: [HI], means: homicidal thoughts, after: '\b(denies|no|SI or|SI and|SI,)'}
  - {terms: [RA], means: room air, after: '(%|\d\d)( on)?'}
  - {terms: [RA], means: rheumatoid arthritis, after: 'sero(posi|nega)tive', before: 'flare|on methotrexate'}
  - {terms: [MS], means: multiple sclerosis, after: 'remitting|progressive', before: 'relapse|flare'}
  - {terms: [PT], means: physical therapy, after: '\b(refer(red|ral)? (to|for)|outpatient|home|attends?)', before: 'sessions?|exercises|referral|and OT'}
  - {terms: [PT, PTS, TX, MX, IX, Rx], before: 'INR|\d+'}
  - {terms: [PT, PTS, TX, IX], before: ''}
  - {terms: [pt, pts], after: '\d'}
  - {terms: [PE], means: pulmonary embolism, after: '\b(DVT (or|and)|r/o|rule out|bilateral|saddle|suspected|segmental)|DVT/|\?', before: 'or DVT|and DVT'}
  - {terms: [CVA], means: costovertebral angle, before: 'tender(ness)?'}
  - {terms: [CVA], means: stroke, before: ''}
  - {terms: [ER, XR, XL, SR, CR], means: extended release, before: '[\d.]+ ?mg'}
  - {terms: [IR], means: immediate release, before: '[\d.]+ ?mg'}
  - {terms: [AS], means: aortic stenosis, after: &graded '(?-i:\b([Mm]ild|[Mm]oderate|[Ss]evere|[Cc]ritical|[Tt]race|[Tt]rivial))'}
  - {terms: [AR], means: aortic regurgitation, after: *graded}
  - {terms: [MR], means: mitral regurgitation, after: *graded}
  - {terms: [TR], means: tricuspid regurgitation, after: *graded}
  - {terms: [ED, ER], means: emergency department, after: '\b(the|(presented|go|went|sent|came) to|attend(ed)?)', before: 'visits?'}
  - {terms: [NAD], means: no acute distress, after: '\b(in|gen(eral)?:|appearing,?|alert,?)'}
  - {terms: [RTA, RTC], means: road traffic accident, after: '\b(an?|following|after|post)'}
  - {terms: [LOC], after: '\b(altered|decreased|reduced)'}
  - {terms: [HR], after: '\b(in|works? for|adjusted)', before: 'department|manager|positive|\d\.\d+'}
  - {terms: [HR], means: heart rate, before: ''}
  - {terms: [RR], before: '\d\.\d+'}
  - {terms: [MI, GA, SC], after: '(?-i:\b(Detroit|Arbor|Rapids|Lansing)),'}
  - {terms: [CVS], before: 'pharmacy', after: '\b(to|at|from)'}
  - {terms: [PCP], before: 'pneumonia|prophylaxis|use'}
  - {terms: [PAD], after: '\b(HEATING|HEAT|FAT|A)'}
  - {terms: [DOE], after: '\b(john|jane)'}
  - {terms: [2/2], means: secondary to, after: '\b(likely|probably|presumed|pain|AKI|anemia)'}
  - {terms: [d/c, dc'd, d/c'd], means: discharged, before: 'home|to|from'}
  - {terms: [R, Rt, (R)], means: right, before: &part 'sided?|IJ|knee|hip|arm|leg|hand|foot|ankle|wrist|elbow|shoulder|eye|ear|breast|flank|calf|thigh|lower|upper'}
  - {terms: [L], after: '\d'}
  - {terms: [L, Lt, (L)], means: left, before: *part}
  - {terms: [ppd, PPD], means: packs per day, after: '\d'}
  - {terms: [Ca, CA], means: cancer, after: '\b(breast|lung|bowel|colon|prostate|stomach|ovarian|skin|pancreatic)'}
  - {terms: [K, K+], means: potassium, before: '[2-7]\.\d'}
  - {terms: [Na, Na+], means: sodium, before: '1[0-6]\d'}
  - {terms: [T, Temp, temp], means: temperature, before: '(3[4-9]|4[0-2]|9[5-9]|10[0-6])'}
  - {terms: [NC], means: nasal cannula, after: '\d ?(L|lpm|lit(er|re)s)(/min)?( via| by| on)?'}
  - {terms: [Foley, foley], after: '\b(Dr|Mrs?|Ms|Miss|Nurse)\.?', before: 'catheter'}
  - {terms: [Foley, foley], means: urinary catheter, before: '(is |was )?(out|in|removed|placed|inserted|draining|remains)'}
  - {terms: [r/o, R/O], means: rule out, after: '\bto'}
  - {terms: [held], after: '\b(meetings?|discussions?|conference|conversation|session|breath|pressure|hand)( was| were| is)?[ -]?', before: 'an?|his|her|my|off|up|down|back|onto|on to|with|steady|stable|still|tight'}
  - {terms: [held], means: withheld, before: ''}
  - {terms: [CSF], after: '\bGM?-'}
