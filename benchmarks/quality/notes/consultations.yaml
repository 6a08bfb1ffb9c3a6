# Model-written and model-labelled notes on PriMock57's consultations
# (Papadopoulos Korfiatis et al., CC BY 4.0), which are not included.
# Errors are marked inline: right text, wrong text and kind, in double braces.
- id: written-day3_consultation08
  set: primock57
  source_id: day3_consultation08
  note: |
    {{5/7|2/7|superseded}} hx of cough and coryza.
    Cough {{dry, hacking|productive of phlegm|negation}}.
    Myalgia, occasional headache and chills.
    {{No SOB|SOB on exertion|negation}}.
    No wheeze{{ or rattling|, rattling or chest pain|invented-normal}}.
    Has been taking {{paracetamol|ibuprofen|entity}}.
    {{PMH|FH|heading}}: diabetes, HTN.
    Diabetic for 5-6 yrs.
    Home sugars {{as usual|running high since unwell|invented}}.
    Checked own BP this morning, {{normal but cannot recall figure|128/78|invented}}.
    DH: metformin, {{lisinopril|ramipril|entity}}.
    {{|NKDA.|allergy}}
    O/E mild pharyngeal erythema.
    Tonsils not enlarged.
    No neck glands felt by pt.
    {{|Chest clear on auscultation.|invented-normal}}
    Imp: viral URTI.
    Plan:
    Day Nurse / Night Nurse, {{fine with|to be taken in place of|clause}} his regular meds.
    No Rx needed.
    To get in touch if SOB, wheezy or more unwell.
    Also to call if sx persist beyond {{3/52|3/7|value}}.
    Chest exam {{not needed at present|to be booked now|rejected-plan}}.
- id: written-day5_consultation05
  set: primock57
  source_id: day5_consultation05
  note: |
    ## Subjective
    - Two days of {{lower|upper|entity}} abdominal pain, with no similar episodes before.
    - She feels hot and sweaty.
    - Mild nausea {{without|with|negation}} vomiting.
    - {{Was constipated last week, now resolved|Has ongoing constipation since last week|status}}.
    - Last opened her bowels about two hours ago, and this was normal.
    - Has noticed slight blood in the {{urine|stool|entity}}.
    - {{Denies|Reports|negation}} dysuria.
    - Slightly increased urinary frequency, and more thirsty than usual.
    - No vaginal discharge, reflux or {{back pain|weight loss|invented-normal}}.
    - Periods are regular, with no intermenstrual or postcoital bleeding.
    - No recent foreign travel.

    **Past history:** {{Nothing significant|Breast cancer, treated early|person}}.
    **Family history:** Mother had breast cancer.
    **{{Allergies|Current medications|heading}}:** Amoxicillin.
    **Social:** Lives with her {{parents|partner|entity}}.
    Non-smoker who has a beer about four times a week.

    ## Objective
    - Home temperature around {{37|38|value}} °C an hour before the call.
    {{|- Urine dipstick positive for blood and nitrites.|invented}}

    ## Assessment
    {{Possible|Confirmed|certainty}} urinary tract infection.

    ## Plan
    1. Antibiotics twice daily for {{three|seven|value}} days, sent to her pharmacy.
    2. Start the course as soon as it is collected.
    3. Make contact again if the pain worsens or she develops fever, back pain or new symptoms, as a face-to-face examination may be needed.
- id: written-day4_consultation04
  set: primock57
  source_id: day4_consultation04
  note: |
    40F, wheezy for {{2/7|2/52|value}}.
    Onset approx 1 hr after cleaning house, lots of dust from carpet.
    Worse {{at night|in the mornings|entity}}.
    Mild SOB, {{at times unable|always able|negation}} to finish sentences.
    No pleuritic pain.
    No dizziness{{| or palpitations|invented-normal}}.
    {{Nothing taken for it so far|Has tried her inhaler for it with no relief|invented}}.
    Drinking 4-5 glasses/day.
    {{|No fever or cough.|invented-normal}}
    PMH: childhood asthma, summer hay fever.
    Asthma can still flare on long runs, uses inhaler then.
    {{Previous|Currently on|status}} steroids for asthma.
    {{Not under|Under|negation}} regular asthma review.
    No meds for hay fever.
    Allergies: {{none known, though suspects dust|confirmed house dust allergy|certainty}}.
    {{|FH: mother has asthma.|invented}}
    Imp: ?asthma ?allergic reaction to dust.
    Plan:
    F2F in clinic for further tests.
    O2 sats {{to be checked there|checked, normal|status}}.
    Take an antihistamine meanwhile, {{can buy OTC on the way|has a supply at home|clause}}.
    {{May need steroids depending on tests|Start steroids now, ahead of tests|rejected-plan}}.
    Letter for GP, to be sent via app.
- id: written-day2_consultation09
  set: primock57
  source_id: day2_consultation09
  note: |
    Jack was assessed by {{telephone|video|entity}}. He woke about {{an hour|four hours|value}} ago unable to move his left arm. The limb is {{painless|painful|negation}}, and the hand is neither cold nor discoloured. This has never happened before, and he did not sleep awkwardly. He has had tingling of the {{left|right|side}} side of the face since waking. His left leg is {{unaffected|also weak|negation}}. He has not noticed facial asymmetry{{|, headache or visual loss|invented-normal}}. He had some difficulty swallowing a drink earlier. His speech is slower and more effortful, and he felt it was {{getting harder|improving|clause}} during the call.

    He has type 2 diabetes and {{hypertension|heart disease|person}}. He takes metformin, {{losartan|lisinopril|entity}} and amlodipine. He is allergic to {{penicillin|no medicines|allergy}}. His father has heart disease. He lives alone and nobody is with him now. He is {{an ex-smoker|a current smoker|status}}. He drinks a few pints at weekends and perhaps a couple in the week.

    The picture is {{concerning for|that of a confirmed ischaemic|certainty}} stroke. He was told this needs emergency hospital care. A colleague called an ambulance to his home. He was asked to unlock the front door and sit in the hallway.
    {{|He was advised to take aspirin 300 mg while waiting.|invented}}
    He will probably be taken to the local A&E for assessment by the stroke doctor. The GP will stay on the line until the crew arrives.
- id: written-day4_consultation03
  set: primock57
  source_id: day4_consultation03
  note: |
    PC: SOB for {{1 hr|1 day|value}}, came on at rest watching TV.
    No previous episodes.
    {{Dry|Productive|negation}} cough since yesterday.
    {{4/52|4/12|value}} post C-section.
    Baby well, {{no cough or cold|but has a cough and cold|person}}.
    Aware of heart racing, feels stressed.
    Chest sore on deep inspiration.
    Scar {{tender|red and discharging|invented}}.
    {{|No calf pain or swelling.|invented-normal}}
    PMH: {{nil else|previous clots in legs|person}}.
    DH: codeine post-op, {{none for about 1/52|still taking regularly|status}}.
    {{Allergies|DH|heading}}: ibuprofen.
    Reaction to ibuprofen {{not known|is a rash|allergy}}.
    FH: mother had leg clots.
    SH: at home with baby, partner at work.
    Pt counted own radial pulse during call.
    HR slightly {{fast|slow|negation}}.
    Imp: {{?PE|confirmed PE|certainty}} following recent surgery.
    Plan:
    Needs prompt hospital assessment.
    {{Offered ambulance, prefers to make own way|Ambulance called to take her in|rejected-plan}}.
    Take things for baby.
    Hold codeine for now.
    Explained that a clot can be treated if found.
- id: written-day3_consultation02
  set: primock57
  source_id: day3_consultation02
  note: |
    ### Subjective
    **Presenting complaint:** Severe headache for {{four|ten|value}} days.
    - Feels feverish {{but has not measured his temperature|with a measured temperature of 38.5|invented}}.
    - The headache began {{before|after|clause}} the fever.
    - Paracetamol and ibuprofen have given {{little|good|negation}} relief.
    - Generalised myalgia, not particularly in the neck.
    - Denies photophobia and {{vomiting|diarrhoea|invented-normal}}.
    - No cough, coryza or earache.
    - No paraesthesia or focal weakness.
    - Feels cold {{but has no|and has|negation}} rigors.
    - Widespread red, itchy rash, with no bleeding.
    - Was in {{Thailand|Vietnam|entity}} about a week ago and had mosquito bites.
    - His {{friend|brother|person}} has also been unwell.
    {{|- He took malaria prophylaxis while away.|invented}}

    **History:** No medical or surgical problems.
    **Medications:** Nothing regular.
    **Allergies:** {{None|Ibuprofen|allergy}}.

    ### Objective
    - By his report the rash is {{blanching|non-blanching|negation}} on the glass test.

    ### Assessment
    - {{Possible travel-related viral illness, with dengue considered|Dengue fever, acquired abroad|certainty}}.
    - Early meningitis still needs to be excluded.

    ### Plan
    - Urgent in-person examination at a hub, ideally within the next few {{hours|days|value}}.
    - He may need to go to hospital depending on the findings.
    - Blood tests {{may be required|have been taken|status}}.
- id: written-day3_consultation04
  set: primock57
  source_id: day3_consultation04
  note: |
    {{2-3/7|2-3/52|value}} SOB, first noticed running with a friend.
    Now also on brisk walking.
    Wheeze + cough.
    {{No sputum|Green sputum|negation}}.
    Blue inhaler {{not helping|helping well|negation}}.
    {{|No chest pain or fever.|invented-normal}}
    PMH: asthma, hay fever, ?eczema.
    Last attack 3-4 yrs ago.
    {{Never admitted|Admitted once|invented}} with asthma.
    No previous oral steroids.
    Last asthma review approx {{2 yrs|2 months|value}} ago.
    Usual PEFR about 380, {{not checked since sx began|now down to 300|invented}}.
    DH: salbutamol PRN, {{Clenil|Seretide|entity}} BD, Cetraben, hydrocortisone.
    {{NKDA|Allergic to hydrocortisone|allergy}}.
    FH: {{brother asthma, sister eczema|sister asthma, brother eczema|person}}.
    Imp: likely mild asthma exacerbation.
    Plan:
    Increase Clenil to {{4|2|value}} puffs BD.
    Salbutamol PRN, max 2-4 hrly.
    F2F GP in next few days for chest exam and PEFR.
    Abx and steroids {{may be needed depending on findings|prescribed today|status}}.
    If breathing worsens, {{go to A&E without waiting for appt|wait for appt rather than going to A&E|rejected-plan}}.
- id: written-day1_consultation12
  set: primock57
  source_id: day1_consultation12
  note: |
    ## Subjective
    Robert, 48, has had three days of watery diarrhoea, opening his bowels {{five to six|ten to twelve|value}} times a day. He vomited a couple of times at the onset, {{which has since stopped|and is still vomiting|status}}. He has seen no blood{{| or mucus|invented-normal}} in the stool. He {{denies|reports|negation}} abdominal pain. He feels weak and dehydrated, and his appetite is poor. He may have had a slight temperature at first. There is no headache or myalgia. He recalls {{no takeaway or suspect food|a takeaway the night before onset|invented}} and knows of no sick contacts.
    {{|There has been no recent foreign travel.|invented-normal}}

    - **Past history:** Asthma{{| and type 2 diabetes|person}}.
    - **Medication:** {{Salbutamol|Beclometasone|entity}} inhaler, used infrequently.
    - **Allergies:** No known drug allergies.
    - **Family history:** Father was hypertensive and died of {{bowel|stomach|entity}} cancer about ten years ago.
    - Mother has type 2 diabetes.
    - **Social:** Software engineer who lives alone and {{has been off work for three days|has kept working throughout|clause}}.
    - Non-smoker, occasional social alcohol.

    ## Assessment
    {{Probable|Stool culture-proven|certainty}} gastroenteritis, which usually settles in three to five days.

    ## Plan
    - Plenty of oral fluids.
    - {{Dioralyte|Loperamide|entity}} from the pharmacy.
    - Paracetamol if feverish.
    - Stay off work until free of diarrhoea for {{24-48 hours|five days|value}}.
    - Review next week if no better.
- id: written-day1_consultation08
  set: primock57
  source_id: day1_consultation08
  note: |
    26 y/o, few days of dry, itchy, red skin.
    Mainly arms and {{hands|legs|entity}}.
    {{First episode|Has had it before|negation}}.
    Started after swimming, {{has swum before|her first time ever|clause}}.
    Coconut butter {{no help|eased the itch|negation}}.
    No spots, fever or sweats.
    Tired, stressed at work with long hours.
    E+D normally.
    Bowels and PU normal.
    No vomiting{{ or loose stools|, loose stools or joint pains|invented-normal}}.
    PMH: {{no eczema or dermatitis|childhood eczema|invented}}.
    {{Thinks she may be|Diagnosed as|certainty}} lactose intolerant.
    DH: {{Microgynon|nil, no contraception|superseded}}.
    {{FH|PMH|heading}}: asthma, hay fever.
    SH: primary school teacher, lives alone.
    Non-smoker, no recreational drugs.
    {{|O/E excoriated patches in both elbow flexures.|invented}}
    Imp: ?dermatitis.
    Plan: {{steroid|antifungal|entity}} cream + emollients.
    Can try OTC antihistamine for itch, e.g. Piriton or loratadine.
    {{Painkillers unlikely to help|Regular paracetamol advised|rejected-plan}}.
    PIL offered.
    R/v {{next week|in 6/52|value}} if not improving.
- id: written-day5_consultation07
  set: primock57
  source_id: day5_consultation07
  note: |
    **Subjective**
    - About five days of dry cough and constant rhinorrhoea.
    - Nasal discharge is {{green, without blood|blood-stained|negation}}.
    - Coughs every {{20-30|2-3|value}} minutes.
    - No sputum, haemoptysis, chest pain or {{dyspnoea|palpitations|invented-normal}}.
    - Feels alternately hot and chilly, with aching muscles.
    - {{Had diarrhoea around the onset, now settled|Has had diarrhoea since the onset, still ongoing|status}}.
    - Eating, drinking and passing urine normally.
    - {{No rash or headache|Has a headache but no rash|negation}}.
    - Two or three Lemsips a day seem to help.
    - {{Medical|Family|heading}} history: diabetes and hypertension.
    - Takes {{metformin|gliclazide|entity}} and lisinopril.
    - Diabetes bloods about three {{weeks|months|value}} ago were normal.
    - Occasional hay fever; {{no known drug allergies|allergic to penicillin|allergy}}.
    - Office manager, living with her partner and dog.

    **Objective**
    - Temperature {{has not been measured|was 38 at home|invented}}.
    - Reported weight 65 kg, height 5 ft 5 in.

    **Assessment**
    - Probable respiratory infection, most likely {{viral|bacterial|certainty}}.
    - Diabetes puts her at somewhat higher risk of bacterial infection.

    **Plan**
    1. Get a thermometer and monitor temperature.
    2. Continue Lemsip, {{avoiding other|together with regular|clause}} paracetamol products.
    3. Cough syrup {{only at night if unable to sleep|regularly through the daytime|rejected-plan}}.
    4. Call back for persistent fever, worsening cough, haemoptysis, breathlessness or chest pain, when antibiotics may be considered.
    5. Keep up routine diabetes and blood pressure checks.
- id: written-day4_consultation02
  set: primock57
  source_id: day4_consultation02
  note: |
    35M, intermittent headaches since changing jobs.
    Mostly {{frontal|occipital|entity}}, no radiation.
    Come on {{at work, in meetings or at laptop|mainly on his commute|clause}}.
    Slight nausea with them.
    {{|No photophobia or visual disturbance.|invented-normal}}
    Tingling {{both hands|L hand only|side}}, legs spared.
    Palpitations approx once a {{day|week|value}}, maybe more.
    SOB sitting at desk, {{not|and also|negation}} on exercise.
    Sx occur one at a time.
    Appetite down, {{unintentional|intentional|negation}} wt loss of 5 lb.
    Reduced libido over same period.
    Stress {{7-8|3-4|value}}/10.
    {{PMH|FH|heading}}: thyroid disease.
    DH: thyroxine, {{compliant|often forgets doses|negation}}.
    SH: lawyer, works in London.
    Couple of glasses of wine once a week.
    Non-smoker.
    {{No recreational drugs|Occasional cocaine and marijuana|negation}}.
    Plan:
    F2F in clinic to examine heart and chest.
    {{Will probably need TFTs|TFTs done, awaiting result|status}}.
    {{No new meds until seen|Start propranolol until seen|invented}}.
    Pt to book via app.
- id: written-day5_consultation08
  set: primock57
  source_id: day5_consultation08
  note: |
    # Consultation note
    ## History
    The patient reports wheeze and breathlessness for two to three {{days|weeks|value}}. There is a frequent cough with no sputum or haemoptysis. {{Chest pain is denied|Chest pain is present|negation}}. Symptoms {{do not disturb sleep|cause waking at night|negation}}. They can no longer walk to work and sometimes struggle to finish sentences. They manage stairs and are {{comfortable|breathless|clause}} at rest.

    ## Background
    - Childhood asthma with some hospital visits {{but no ICU stay|and one ICU stay|invented}}.
    - Hay fever and a history of eczema.
    - Normally uses salbutamol every few weeks{{|, plus a daily steroid inhaler|invented}}.
    - No drug allergies.
    - {{Non-smoker|Ex-smoker|status}}.
    - A glass of {{wine|whisky|entity}} every two or three days.
    - Engineer, lives with partner.
    {{|- No pets at home.|invented-normal}}

    ## Observations
    - Self-measured temperature {{37|39|value}} °C.

    ## Impression
    Likely asthma flare, {{possibly triggered by pollen or a virus|caused by a confirmed viral infection|certainty}}.

    ## Plan
    - Increase the reliever to 2-4 puffs every four hours.
    - {{Prescribe a|Continue with the existing|status}} spacer and peak flow meter, which the pharmacist can demonstrate.
    - Record peak flow on waking and in the evening for a week.
    - Take a regular {{antihistamine|decongestant|entity}}.
    - Call back straight away for high fever or worsening wheeze.
    - Review in about a week to decide whether another inhaler is needed.
- id: written-day2_consultation07
  set: primock57
  source_id: day2_consultation07
  note: |
    Central chest pressure, onset approx 2 hrs ago while {{gardening|running|entity}}.
    {{Still present|Now resolved|status}}.
    Radiates to {{L|R|side}} arm and shoulder.
    Sweaty, SOB.
    Nausea, {{no vomiting|vomited once|negation}}.
    Heart feels a bit fast, puts this down to stress.
    First episode.
    {{|No dizziness or syncope.|invented-normal}}
    PMH: HTN, {{not diabetic|diabetic|negation}}.
    Cholesterol {{never checked|known to be high|certainty}}.
    Overweight, sedentary.
    Allergy: {{aspirin|penicillin|allergy}} (mild swelling).
    FH: {{father|mother|person}} died of MI aged about 60.
    Mother had heart problems.
    SH: smokes {{10/day for 15 yrs|15/day for 10 yrs|value}}.
    7-8 pints beer/wk.
    Lives alone, owns a sushi restaurant.
    Imp: ?MI, needs excluding urgently.
    Plan: ambulance arranged via colleague.
    {{Crew to do ECG|ECG done by crew|status}}, which will guide choice of hospital.
    Wait in hallway with front door open.
    {{To tell hospital about his reaction, as aspirin may still be considered|Told to take aspirin now despite his reaction|rejected-plan}}.
    Will stay on line and hand over to crew.
- id: written-day2_consultation03
  set: primock57
  source_id: day2_consultation03
  note: |
    ## S
    - 40-year-old with about three weeks of reduced hearing on the {{left|right|side}}.
    - Near-constant numbness around the left ear and along the {{jawline|forehead|entity}}.
    - Occasional tinnitus, {{sometimes with|never with|negation}} dizziness.
    - No weakness or numbness elsewhere.
    - No dysphagia, speech difficulty or {{visual problems|headache|invented-normal}}.
    - {{No otalgia or otorrhoea|Otalgia but no otorrhoea|negation}}.
    - Denies fever and does not use cotton buds.
    - Anxious about a serious cause after reading online.

    **PMH:** Nasal polyps and {{possible labyrinthitis long ago|ongoing labyrinthitis|status}}.
    **Medications:** {{A nasal spray whose name she cannot recall|Mometasone nasal spray|invented}} and Rennies, both as needed.
    **Allergies:** {{Latex|None|allergy}}.
    **Family history:** {{Brother|Father|person}} is thought to have had neurofibromatosis.
    **Social:** Works as a jockey and has {{cut back on|kept up full|clause}} training since the symptoms began.
    Lives with her partner, no pets.

    ## O
    - Assessment limited by video.
    {{|- Tympanic membranes are normal bilaterally.|invented-normal}}

    ## A
    - {{Possible|Confirmed|certainty}} Bell's palsy.
    - Provisionally reassured that this does not seem life-threatening.

    ## P
    - Face-to-face GP appointment {{today|within two weeks|value}}.
    - Neurological examination and otoscopy at that visit.
    - Admin team to be messaged about booking.
    - She will ring the support team after five minutes for a slot.
- id: written-day4_consultation05
  set: primock57
  source_id: day4_consultation05
  note: |
    3/7 diarrhoea, {{no better or worse|getting steadily worse|clause}}.
    Very frequent, has to stay near toilet, unable to go to work.
    No PR blood{{| or mucus|invented-normal}}.
    Central abdo pain {{below|above|entity}} umbilicus.
    {{Non-radiating|Radiates to back|negation}}, eases a bit after BO.
    Last vomited {{this morning|2 days ago|value}}.
    {{No haematemesis|Blood in vomit|superseded}}.
    {{Had some fruit for breakfast|Had no breakfast|superseded}}.
    Probably not drinking enough.
    Slightly sweaty, unsure about fever.
    No chest pain, breathing at baseline.
    PMH: asthma{{|, bowel ca|person}}.
    DH: inhaler, recently changed brand.
    NKDA.
    FH: father died of bowel ca approx {{10|2|value}} yrs ago, pt worried re own risk.
    Abdo {{mildly tender|non-tender|negation}} on self-palpation.
    Imp: likely gastroenteritis, ?food related.
    New inhaler {{very unlikely to be|felt to be|certainty}} the cause.
    Plan: push fluids, watch for fever.
    Stay home until improving.
    {{Abx not advised|Course of abx advised|rejected-plan}}.
    {{|Stool sample to be sent for culture.|invented}}
    See GP F2F for abdo exam if much worse.
- id: written-day1_consultation04
  set: primock57
  source_id: day1_consultation04
  note: |
    He has felt unwell for four days, starting with a sore throat and runny nose. The sore throat is {{now settling|still getting worse|status}}, though swallowing was painful for a day or two. A {{colleague|flatmate|person}} had been sneezing next to him. He is congested and has had a constant {{dry|productive|negation}} cough since about yesterday. He {{reports|denies|negation}} night sweats. An initial fever is subsiding with paracetamol and {{ibuprofen|aspirin|entity}}. He is a little breathless on exertion but not at rest, and has {{no chest pain|stopped going to work|clause}}. He has intermittent generalised headaches without visual change{{ or photophobia|, photophobia or neck stiffness|invented-normal}}. There is no earache, nausea, vomiting or rash. Aches began in the past couple of days. He is eating slightly less and drinking more.

    He is otherwise well and {{takes no regular medication|is being treated for eczema|person}}. He has no drug allergies. His {{grandmother|brother|superseded}} has diabetes, thought to be type 2. He is an accountant and lives alone. He {{smokes the occasional cigar at parties|has never smoked|negation}} and drinks only occasionally.
    {{|His throat is red with white spots on the tonsils.|certainty}}

    The impression is a probable viral upper respiratory tract infection or early influenza. He was advised to rest, keep well hydrated and take {{a day or two|two weeks|value}} off work. He should continue regular paracetamol and ibuprofen.
    {{|A delayed antibiotic prescription was issued.|invented}}
    He is to return next week if no better, or sooner with high fever, laboured breathing or chest pain.
