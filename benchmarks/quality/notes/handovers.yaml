# These notes are model-written and model-labelled, about no real patient. Nothing is fitted or chosen on them.
- id: handovers-ectopic
  source: |
    Bay 3, 27F, 6 weeks by dates, spotting and R pelvic pain. hCG 1,400. TVUS: empty uterus, adnexa not well seen. Repeat hCG in 48 h. Group and save in the lab. Gynae reg reviewed and is happy for home if pain settles. Methotrexate only mentioned as one of the options. Had codeine 30 mg at 15:00.
  note: |
    Ectopic pregnancy {{cannot be excluded|has been excluded|progress}}.
    The hCG {{will be repeated in 48 hours|doubled in 48 hours|progress}}.
    {{Her blood group is being checked.|She is rhesus positive.|progress}}
    Gynaecology {{has reviewed|has yet to review|progress}} her.
    Methotrexate was {{discussed|administered|progress}}.
    She had codeine for pain.
    The scan was {{transvaginal|transabdominal|means}}.
- id: handovers-pneumothorax
  source: |
    Tall 22M, L pneumothorax 4 cm. Needle aspiration got 2.5 L, lung still down, so 12 Fr Seldinger drain in at 19:00, swinging and bubbling. Film after the drain shows it nearly up. Suction not started; resp will decide on the round. Surgeons to be asked about VATS if still leaking on day 4. No flying until a week after it has fully resolved. Patches offered for smoking, he took them.
  note: |
    The lung re-expanded with {{a chest drain|needle aspiration|means}}.
    The drain is {{not yet on|on|progress}} suction.
    {{VATS will be considered if the leak persists.|He is booked for VATS on day 4.|progress}}
    He may fly {{a week after resolution|in a week|timing}}.
    He {{accepted|refused|progress}} nicotine patches.
    The air leak {{continues|has stopped|progress}}.
    The pneumothorax is on the left.
- id: handovers-arteritis
  source: |
    Doctor: With the jaw ache and that blood result I'm treating this as inflamed arteries until we know otherwise. You had the first sixty of prednisolone here an hour ago.
    Patient: And the biopsy?
    Doctor: Thursday. The eye doctors saw you this morning and the backs of the eyes are fine. I've asked for a bone scan. Take the bone tablet once a week, half an hour before breakfast. We start lowering the steroid two weeks after the headache has gone.
  note: |
    Giant cell arteritis is {{suspected|proven on biopsy|progress}}.
    Prednisolone 60 mg {{has been started|will start on Thursday|progress}}.
    Eye examination {{was normal|is awaited|progress}}.
    A bone density scan {{was requested|shows osteoporosis|progress}}.
    The weekly bone tablet is taken 30 minutes {{before|after|timing}} breakfast.
    Taper the steroid {{two weeks after the headache resolves|in two weeks|timing}}.
- id: handovers-obstruction
  source: |
    Bed 12, adhesional SBO, day 2. NG on free drainage, 600 ml overnight. Gastrografin given 06:00, film at 14:00. Consented for laparotomy in case contrast doesn't get through. No flatus. K 3.1, 40 mmol in the bag now running, recheck this evening. Dietitian suggests TPN if not eating by day 5. PICC team aware. Lactate was 1.1.
  note: |
    She is being managed {{conservatively|surgically|means}}.
    {{An X-ray is due at 14:00.|Contrast has reached the colon.|progress}}
    She {{has consented to|had|progress}} a laparotomy.
    Her potassium {{is being replaced|has been corrected|progress}}.
    Parenteral nutrition {{may be needed|has been started|progress}}.
    {{|A PICC line was inserted.|progress}}
    Lactate {{was normal|is pending|progress}}.
- id: handovers-needlestick
  source: |
    Occ health. Porter, needlestick from a bin bag at 10:15, source unknown. Washed at once. Baseline HIV, HBV and HCV stored, not tested. Had 2 of 3 hep B doses last year; booster given today. PEP talked through, risk low, not recommended, he agrees. Tetanus up to date. Bloods at 6 and 12 weeks from the injury. Manager to fill in the incident form.
  note: |
    Baseline blood was {{stored|negative for HIV|progress}}.
    His hepatitis B course was {{incomplete|complete|progress}}.
    A hepatitis B booster {{was given|is to be arranged|progress}}.
    HIV prophylaxis was {{discussed|started|progress}}.
    Follow-up tests are {{due|negative|progress}} at 6 and 12 weeks.
    An incident form {{is to be|has been|progress}} completed.
    The source is unknown.
- id: handovers-heart-block
  source: |
    CCU. 83F, syncope, complete heart block at 32. Atropine x2 did nothing. Isoprenaline brought her to 55 and she is holding, so no temp wire. Bisoprolol stopped yesterday. Permanent pacemaker on tomorrow's list if still blocked after washout. Lyme serology away to the reference lab. Head CT after the fall: no bleed. Teicoplanin is written up for an hour before the procedure.
  note: |
    Her rate improved with {{isoprenaline|temporary pacing|means}}.
    Atropine {{was ineffective|restored her rate|progress}}.
    A permanent pacemaker {{may be implanted tomorrow|has been implanted|progress}}.
    Lyme disease {{is being tested for|has been ruled out|progress}}.
    Intracranial bleeding {{has been ruled out|has not been assessed|progress}}.
    Teicoplanin is due {{an hour before the procedure|in an hour|timing}}.
    Bisoprolol was stopped.
- id: handovers-joint
  source: |
    Hot R knee, 66M. Tapped on the ward, 40 ml cloudy. Gram stain no organisms, crystals and culture to follow. Fluclox started after the tap. Ortho will wash out tonight only if the count is over 50,000. Urate in process. Steroid injection is off the table until the culture is clear. Tried to weigh him, couldn't stand.
  note: |
    The knee was {{aspirated on the ward|washed out in theatre|means}}.
    The {{Gram stain|culture|progress}} showed no organisms.
    Septic arthritis {{remains possible|is ruled out|progress}}.
    Flucloxacillin was started {{after|before|timing}} aspiration.
    {{Crystal analysis is awaited.|Urate crystals were seen.|progress}}
    A steroid injection is {{deferred|booked for tonight|progress}}.
- id: handovers-clozapine
  source: |
    Ward review. Two antipsychotics have failed. Clozapine explained; he has the leaflet and will tell us Monday. Baseline FBC and ECG done, both fine. Registration form half filled in. Olanzapine continues until then. Tribunal applied for, no date. Escorted leave went well twice; unescorted to be considered next week. Housing referral sent back for more detail.
  note: |
    He {{is deciding about|has commenced|progress}} clozapine.
    His baseline ECG {{is normal|is outstanding|progress}}.
    {{Registration is incomplete.|He is registered with the monitoring service.|progress}}
    Olanzapine {{continues|was stopped on Monday|progress}}.
    A tribunal {{has been requested|upheld his detention|progress}}.
    He has had {{escorted|unescorted|means}} leave.
    {{|Housing has been secured.|progress}}
- id: handovers-cataract
  source: |
    Nurse: The right eye was done this morning, all under drops, you didn't need the injection. The left will be six weeks after your check-up.
    Patient: When's the check-up?
    Nurse: In a fortnight. Shield on at night for a week. Start the steroid drops tomorrow, four times a day. Don't get new glasses until a month after the second eye. The pressure check, we'll do that before you go.
  note: |
    {{Right|Bilateral|progress}} cataract surgery was performed.
    Anaesthesia was {{topical|by injection|means}}.
    The left eye is planned {{six weeks after the review|in six weeks|timing}}.
    Review in two weeks.
    Steroid drops {{begin tomorrow|were begun today|timing}}.
    New glasses {{a month after the second operation|in a month|timing}}.
    Eye pressure {{will be checked before discharge|was normal before discharge|progress}}.
- id: handovers-neutropenia
  source: |
    Day 9 after cycle 2. T 38.6, neuts 0.2. Cultures from port and arm, then meropenem within the hour. Port flushes but it stays in unless the cultures grow staph or yeast. Flu and covid PCR both back negative. CXR taken, nobody has looked at it. Plt 18, transfuse below 10. G-CSF is the consultant's call in the morning. Cycle 3 may have to slip a week.
  note: |
    Meropenem was given {{after|before|timing}} cultures.
    The port {{remains in place|was removed for infection|progress}}.
    Influenza {{has been excluded|testing is pending|progress}}.
    The chest X-ray {{has not been reviewed|is clear|progress}}.
    {{Platelets are 18.|Platelets were transfused.|progress}}
    G-CSF {{will be decided in the morning|was given in the morning|progress}}.
    Cycle 3 {{may be|has been|progress}} delayed.
