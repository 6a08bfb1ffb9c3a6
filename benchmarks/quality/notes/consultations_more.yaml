# Model-written and model-labelled notes on PriMock57's consultations
# (Papadopoulos Korfiatis et al., CC BY 4.0), which are not included.
# Errors are marked inline: right text, wrong text and kind, in double braces.
- id: written-day1_consultation05
  set: primock57
  source_id: day1_consultation05
  note: |
    {{2/7|1/52|value}} hx of lower abdo pain, below umbilicus.
    {{Gradual|Sudden|negation}} onset, getting worse.
    Burning in nature, {{constant|comes and goes|negation}}.
    No radiation.
    Hot and sweaty, has not checked temp.
    Bit constipated last wk, BO normally now.
    Urine pinkish, {{unsure if blood|definite frank haematuria|certainty}}.
    PU more often but also drinking more.
    No {{dysuria|dysuria or PV discharge|invented-normal}}.
    Slight nausea, not been sick.
    {{No SOB, cough or palpitations.|No back or loin pain.|invented-normal}}
    LMP {{2/52|3/52|superseded}} ago.
    Regular partner, last STI screen normal {{6/12|a year|value}} ago.
    PMH: no previous operations.
    DH: Implanon only.
    {{|NKDA.|allergy}}
    SH: accountant, lives with {{2 housemates|partner|entity}}.
    Non smoker, social EtOH.
    Imp: ?UTI, ddx gut or pregnancy related.
    Plan: trimethoprim bd for {{3/7|7/7|value}}.
    Pregnancy test {{advised|done, negative|status}}.
    Paracetamol, push fluids, can try cranberry juice.
    Review in a few days if no better or if worse.
- id: written-day1_consultation06
  set: primock57
  source_id: day1_consultation06
  note: |
    Increasing SOB over {{2/52|2/12|value}}, worse last few days.
    Has to sit and rest on way to shops, now SOBOE around house.
    {{Mild dry cough|Cough with white sputum|negation}}.
    {{Bilateral|Left|side}} ankle swelling for a few days.
    No chest pain{{ or palpitations|, orthopnoea or PND|invented-normal}}.
    No fever.
    Feels run down, {{E+D ok|off his food|negation}}.
    {{Passes a lot of urine since on meds.|Has put on weight recently.|invented}}
    PMH: heart failure, {{small MI|angina|entity}} approx 5 yrs ago.
    DH: furosemide, aspirin, {{bisoprolol|metoprolol|superseded}}.
    NKDA.
    FH: father died of MI in early 60s.
    {{Mother has|Pt has|person}} hx of osteoporosis.
    SH: lives alone with 2 cats.
    Part time lorry driver, {{day shifts only|does a lot of night driving|negation}}.
    Ex smoker, {{20/day for 25 yrs|quit 25 yrs ago|value}}.
    Teetotal.
    O/E chest, sats and BP ok.
    Imp: likely exacerbation of HF.
    Plan: increase {{furosemide|bisoprolol|entity}} to one tab bd.
    Bloods incl FBC and renal function.
    Echo {{to be arranged|shows heart not pumping well|status}}.
    R/v 1/52, call sooner if more SOB, CP, palpitations or dizzy.
- id: written-day1_consultation14
  set: primock57
  source_id: day1_consultation14
  note: |
    50F, 5-6/7 of dry cough and runny nose.
    Coughs all day, {{disturbing sleep|settles at night|negation}}.
    Throat irritated from {{coughing|vomiting|entity}}.
    No ear sx.
    No {{chest pain|chest pain or haemoptysis|invented-normal}}.
    Shivery in bed, {{temp not measured|temp 38 at home|invented}}.
    Tired with generalised myalgia.
    Diarrhoea at onset, {{since settled|still ongoing|status}}.
    No N+V.
    Appetite maintained, PU normally.
    {{Partner is well|Partner has also had diarrhoea|person}}.
    PMH: T2DM, HTN.
    DH: {{metformin for DM, lisinopril for BP|lisinopril for DM, metformin for BP|clause}}.
    No known allergies.
    FH: {{father|mother|person}} T2DM.
    SH: developer, lives with partner.
    Stopped smoking {{6/12|6 yrs|value}} ago.
    Wine 2-3 glasses up to 3 nights/wk, advised to cut down.
    {{|No recent travel.|invented-normal}}
    Imp: viral illness.
    Plan: rest, fluids, regular {{paracetamol|ibuprofen|entity}}.
    Suggested 1-2 days off work.
    Return in 2-3/7 if not improving, earlier if breathing worse.
    {{May consider abx if fever and cough persist|Abx given for chest as fever and cough persist|status}}.
- id: written-day2_consultation04
  set: primock57
  source_id: day2_consultation04
  note: |
    45F c/o SOB.
    Pleuritic pain {{R|L|side}} side of back since today.
    Haemoptysis {{x2|x4|value}}.
    Feels slightly feverish.
    Aware of heartbeat.
    {{Tiredness|Cough and fever|clause}} for approx 2/52, exercise more difficult.
    {{No recent long haul flights|Recent long haul flight|negation}}.
    No personal or family hx of {{DVT/PE|lung cancer|entity}}.
    {{|No calf pain or swelling.|invented-normal}}
    Worried about lung ca.
    PMH: SLE.
    DH: methotrexate, last dose {{this morning|2/52 ago|value}}.
    NKDA.
    SH: {{non smoker|smoker|negation}}, desk job.
    Lives alone in flat, has a cat.
    O/E self counted pulse approx 66-74.
    No cervical nodes on self palpation.
    {{Does not seem acutely unstable.|BP and temp within normal limits.|invented-normal}}
    Imp: {{?chest infection, pneumonia to be excluded|confirmed pneumonia|certainty}}.
    Plan: F2F today for chest exam, BP, pulse and temp.
    {{No Rx until examined|Start antibiotics now, before being examined|rejected-plan}}.
    Pt to ring support team to book.
    CXR {{may be needed if not settling|requested today|status}}.
- id: written-day2_consultation05
  set: primock57
  source_id: day2_consultation05
  note: |
    32M, episodes of tingling and numbness {{R hand|both hands|side}}.
    Started approx {{6-8 wks|6-8 months|value}} ago.
    Arm and leg feel weak at the same time.
    {{Colleague|Wife|person}} noticed change in gait.
    Walks normally between episodes.
    More frequent, now {{twice a day or so|once a month|value}}.
    Last 2/7 unable to hold coffee cup during attacks.
    Sensation of something in throat with episodes.
    {{Speech unaffected|Speech slurred during episodes|negation}}.
    No {{visual sx|visual sx, headache or facial droop|invented-normal}}.
    Tired, occasional nausea.
    Asymptomatic at present.
    PMH: {{nil|asthma|invented}}.
    Previous cholesterol, BP and diabetes checks all ok.
    FH: father had neck surgery {{to lower stroke risk|after two strokes|invented}}.
    DH: aspirin 75mg od, {{self started|started by GP|clause}}.
    Allergic to {{penicillin|aspirin|allergy}}.
    SH: doctor in plastic surgery, lives with wife.
    Does not smoke.
    Imp: ?TIAs.
    Plan: urgent TIA clinic referral, expect to be seen in {{1-2 days|1-2 wks|value}}.
    Carotid USS {{and possibly brain scan at clinic|and brain scan were normal|status}}.
    A&E if sx recur and are prolonged.
    Contact us if any delay with appt.
- id: written-day2_consultation06
  set: primock57
  source_id: day2_consultation06
  note: |
    27M stung on {{arm|lip|entity}} a few mins ago.
    {{Unsure if bee or wasp|Definitely a bee|certainty}}.
    Blotchy red rash at site with puncture mark.
    Felt some DIB, anxious it may worsen.
    Lip feels swollen on {{R|L|side}} side, tongue feels odd.
    {{|No dizziness or vomiting.|invented-normal}}
    {{Not taken anything yet|Has taken an antihistamine|status}}.
    No known hx of anaphylaxis.
    {{Never had an EpiPen|Carries an EpiPen|negation}}.
    PMH: {{eczema|asthma|entity}}.
    Occasional anxiety/panic, {{never medicated|previously on medication|negation}}.
    Penicillin allergy.
    No known food or pet allergies.
    SH: computer scientist, lives alone with cat.
    {{|Non smoker.|invented-normal}}
    O/E {{no visible|mild visible|negation}} lip swelling.
    Breathing appears normal, no stridor.
    Imp: localised reaction to sting, not life threatening.
    Plan: OTC chlorphenamine {{4mg up to 6x/day|6mg up to 4x/day|value}}, or a once daily antihistamine.
    May need abx if redness spreads or arm hot.
    Allergy testing {{not needed at present|to be arranged|rejected-plan}}.
    Straight to A&E if rapidly deteriorating.
    Link to anaphylaxis info to be left in notes.
- id: written-day2_consultation08
  set: primock57
  source_id: day2_consultation08
  note: |
    {{1/52|4/52|value}} hx of fever and sweats.
    Hot and cold, {{no pattern|every third day|invented}}.
    Generalised myalgia, fatigue.
    {{Nauseous|Vomiting|entity}}, poor oral intake.
    Paracetamol and ibuprofen help only slightly.
    No cough, coryza{{ or sore throat|, SOB or chest pain|invented-normal}}.
    No otalgia or diarrhoea.
    {{No neck stiffness, no rash|Neck stiffness but no rash|negation}}.
    No dysuria or frequency.
    Longstanding headaches, no worse than usual.
    Back from Vietnam {{4/52|7/7|value}} ago, trekked and cycled in rural areas.
    {{Took antimalarials, name not recalled|Took Malarone as prophylaxis|invented}}.
    {{|Had several mosquito bites while away.|invented}}
    PMH: postural back pain under physio, hay fever.
    DH: {{Seroxat|sertraline|entity}}.
    NKDA.
    FH: father died of {{MI|stroke|entity}} aged 68.
    SH: nurse, non smoker, moderate alcohol.
    Imms UTD incl hep B.
    Imp: fever with no clear focus, {{?malaria or other tropical infection|due to malaria|certainty}}.
    Plan: F2F exam in clinic today.
    Thick and thin films and inflammatory markers {{to follow|have been taken|status}}.
    {{Stay off work|Can continue working|negation}} until sorted.
- id: written-day2_consultation10
  set: primock57
  source_id: day2_consultation10
  note: |
    {{L sided|R sided|side}} headache since this morning, still present.
    Woke him at approx {{5.30|7|value}}am.
    Previous headaches {{frontal and milder|also one sided and as severe|clause}}.
    Mild photophobia.
    No {{fever or neck stiffness|fever, neck stiffness or visual aura|invented-normal}}.
    Dizzy on getting up, {{now resolved|persisting|status}}.
    No nausea.
    Eases overall on lying down.
    Paracetamol {{ineffective|gave good relief|negation}}.
    Work stress and late nights for {{2/12|2 yrs|value}}.
    No thoughts of DSH.
    PMH: anxiety.
    {{Never had BP checked|BP normal when last checked|invented-normal}}.
    DH: sertraline.
    NKDA.
    FH: mother has {{anxiety|migraines|entity}}.
    SH: lives with partner, non smoker, runs 3x/wk.
    Imp: tension headache vs migraine.
    Plan: start {{ibuprofen|sumatriptan|entity}}, can continue paracetamol.
    Consider a week off work, {{self cert|sick note issued|status}}.
    Self refer for counselling.
    7-8 hrs sleep, 1.5-2L fluids daily {{excluding|including|negation}} tea and coffee.
    F/u 1/52, may need bloods if no better.
- id: written-day4_consultation07
  set: primock57
  source_id: day4_consultation07
  note: |
    1/52 sore throat and cough.
    {{Throat started first, cough|Cough started first, sore throat|clause}} 1-2 days later.
    Non productive, {{same day and night|worse at night|negation}}.
    {{SOB on walking for 3-4/7|No SOB|superseded}}.
    Still able to exercise.
    A bit wheezy.
    Feverish for first 3 days, {{now settled|still spiking|status}}.
    Headaches on and off.
    No nasal congestion.
    {{Appetite down but no weight loss|Appetite down with weight loss|negation}}.
    No {{rash|rash or ear pain|invented-normal}}.
    Has had to miss work.
    Concerned re TB and cancer after googling.
    Recent travel to {{Europe only|the US|entity}}.
    PMH: nil, no asthma.
    No regular meds.
    NKDA, allergic to {{peanuts|pollen|allergy}}.
    FH: {{mother|father|person}} had lung ca.
    Non smoker, {{asbestos exposure unknown|previous asbestos exposure|certainty}}.
    No neck lumps felt by pt.
    {{|Throat red, no exudate.|invented}}
    Plan: reassured, should improve in {{4-5 days|4-5 wks|value}}.
    Paracetamol, fluids, rest.
    Sick note for a few more days.
    See GP in person if more breathless.
- id: written-day4_consultation08
  set: primock57
  source_id: day4_consultation08
  note: |
    Low energy for approx {{2/12|2/52|superseded}}.
    Onset around time of {{starting new job|father's death|clause}}.
    Struggles to get up in the mornings.
    {{Poor sleep|Early morning waking|negation}}.
    Eating less{{ than usual| and has lost weight|invented}}.
    Distracted, poor concentration.
    Mood a bit low.
    Libido {{reduced|unchanged|negation}} over last few months.
    No change in morning erections.
    Denies thoughts of harm to self or others.
    SOB {{when playing sport|at rest|entity}}, new in last couple of months.
    No {{visual change|visual change or headaches|invented-normal}}.
    Wants to get back to his normal self.
    PMH: {{hypothyroidism|hyperthyroidism|superseded}}.
    DH: thyroxine{{, still taking| 100mcg od|invented}}.
    NKDA.
    FH: father died by suicide {{15|5|value}} yrs ago.
    {{Mother well|Mother has depression|negation}}.
    Only child.
    SH: married.
    {{|No alcohol or recreational drugs.|invented-normal}}
    Plan: book F2F with GP in next few days for examination.
    Bloods {{likely to be needed|taken today|status}}.
- id: written-day4_consultation09
  set: primock57
  source_id: day4_consultation09
  note: |
    26M, tight chest for {{3 hrs|3/7|value}}.
    Wheezy with {{dry|productive|negation}} cough, slightly worse at night.
    URTI last wk, coryza improving.
    SOB on stairs, {{not at rest|and at rest|negation}}.
    No {{chest pain|chest pain or fever|invented-normal}}.
    Ran out of {{both inhalers|Clenil but still has Ventolin|clause}} approx 1/52 ago.
    {{No peak flow meter to hand|Peak flow reduced today|invented}}.
    PMH: asthma, hay fever, dust allergy.
    {{Childhood|Current|status}} eczema and milk protein allergy.
    {{Admitted and intubated for asthma aged 16-17|No previous admissions for asthma|negation}}.
    DH: salbutamol, {{Clenil|Seretide|entity}}.
    NKDA.
    FH: {{mum eczema, dad asthma|mum asthma, dad eczema|person}}.
    {{|Non smoker.|invented-normal}}
    Imp: asthma exacerbation following a cold.
    Plan: re-issue inhalers.
    Oral steroids 2 tabs mane for {{5/7|7/7|value}}.
    Steroid SEs discussed incl mood change and raised sugars.
    New spacer to be sent, technique explained.
    Seek help if using Ventolin more than {{3|6|value}} hrly.
    Rest, can self certify for first 7 days.
    Seek medical attention if worsening SOB, chest pain or lightheaded.
- id: written-day5_consultation11
  set: primock57
  source_id: day5_consultation11
  note: |
    2/52 hx of {{R|bilateral|superseded}} knee pain and clicking.
    Marathon training for about a month, runs up to 7-8 miles.
    Pain starts approx {{20 mins|7 miles|value}} into run.
    {{Had to stop last run|Always able to run through it|negation}}, feels it is worsening.
    Swelling after first run, {{resolved with ice|persists despite ice|status}}.
    {{No locking|Locks after sitting|negation}}.
    Walking and stairs fine.
    Can fully flex and extend.
    One episode of tingling in {{R toes|R fingers|entity}} after a run.
    No calf pain.
    Fell playing ice hockey a few months ago, {{large bruise|X-ray normal|invented}}.
    Worried about ACL.
    PMH: Lasik, {{severe UTI|kidney stones|certainty}}.
    No asthma, dyspepsia{{ or reflux| or kidney disease|invented-normal}}.
    DH: ibuprofen prn, vit D, melatonin.
    Occasional Xanax for {{sleep|cramps|clause}}.
    {{|NKDA.|allergy}}
    SH: occasional cannabis.
    Plan: continue ice, ease off running.
    Stronger NSAID with food, {{instead of|alongside|clause}} ibuprofen.
    Refer physio for assessment.
    {{Decide on imaging after this|MRI knee requested|status}}.
    Urgent r/v if persistent swelling, heat, redness, fever or locked knee.
