# These notes are model-written and model-labelled, about no real patient. Nothing is fitted or chosen on them.
- id: histories-preop
  source: |
    Nurse: This is your check before the hernia repair. Have you been put to sleep before?
    Patient: For my tonsils, when I was nine.
    Nurse: Any trouble with the anaesthetic, you or your relatives?
    Patient: None that I've heard of.
    Nurse: Anything you react badly to?
    Patient: Sticking plasters bring me up in blisters. And erythromycin, my lips puffed up.
    Nurse: What do you get from the chemist?
    Patient: Nothing, I don't even take vitamins.
    Nurse: Cigarettes?
    Patient: Roll-ups, an ounce a week.
    Nurse: Can you manage two flights of stairs without getting puffed?
    Patient: Easily.
    Nurse: Heartburn?
    Patient: After a curry, most weeks.
    Nurse: Any caps or loose teeth?
    Patient: No, all my own and all sound.
  note: |
    Assessment before hernia repair.
    Previous surgery: {{tonsillectomy|none|denial}}
    Anaesthetic problems: {{none known|difficult intubation|invention}}
    Allergies: {{erythromycin and plasters|nil known|denial}}
    Regular medication: {{none|omeprazole|invention}}
    {{Current smoker|Never smoked|denial}}.
    {{No exertional breathlessness|Breathless on stairs|negation}}.
    {{Has heartburn most weeks|No reflux symptoms|denial}}.
    {{No loose teeth|He wears dentures|invention}}.
- id: histories-headache
  source: |
    Doctor: Tell me about these headaches.
    Patient: They're behind my right eye, about twice a month, and they last all day.
    Doctor: Are you ever sick with them?
    Patient: With the last one, yes, in the car park.
    Doctor: Anything odd with your sight?
    Patient: Zigzags, for twenty minutes beforehand.
    Doctor: Weakness, or pins and needles?
    Patient: Nothing like that.
    Doctor: Does anyone at home get them?
    Patient: Mum was a martyr to migraine.
    Doctor: Are you on anything, including contraception?
    Patient: Just the pill, Microgynon.
    Doctor: And is there any medicine you mustn't have?
    Patient: No, I'm fine with everything.
    Doctor: How much wine or beer?
    Patient: I'm teetotal.
  note: |
    Right-sided headaches twice a month.
    {{She vomited with the last attack|There has been no vomiting|denial}}.
    {{She sees zigzags beforehand|No visual disturbance|denial}}.
    {{No weakness or paraesthesia|She has tingling in the arm|negation}}.

    FAMILY HISTORY
    {{Mother has migraine|Noncontributory|denial}}.

    CURRENT MEDICATIONS
    {{Microgynon|None|denial}}.

    ALLERGIES
    {{None known|Aspirin|invention}}.

    SOCIAL HISTORY
    {{No alcohol intake|She drinks socially|negation}}.
- id: histories-cough
  source: |
    [doctor] so this cough , how long now ?
    [patient] five weeks or so .
    [doctor] bringing anything up ?
    [patient] a teaspoon of yellow stuff in the mornings .
    [doctor] ever any red in it ?
    [patient] never .
    [doctor] are your clothes fitting the same ?
    [patient] i've gone down two belt holes , and i'm not dieting .
    [doctor] sweating at night ?
    [patient] my wife changed the sheets twice last week .
    [doctor] been abroad ?
    [patient] not for years .
    [doctor] ever been in the hospital for anything ?
    [patient] no , never had a thing wrong with me .
    [doctor] and tobacco ?
    [patient] i quit in the spring , it was a pack a day before that .
  note: |
    Five weeks of cough.
    {{The cough is productive|He has no sputum|denial}}.
    {{He denies hemoptysis|He reports hemoptysis|negation}}.
    {{He has lost weight|He denies weight loss|denial}}.
    {{He has night sweats|He denies night sweats|denial}}.
    {{No recent foreign travel|He recently travelled abroad|negation}}.

    PAST MEDICAL HISTORY
    {{Negative|Asthma|invention}}.

    SOCIAL HISTORY
    {{Former smoker|No history of tobacco use|denial}}.
- id: histories-child
  source: |
    Doctor: When did Maya's rash come up?
    Father: Yesterday after lunch.
    Doctor: Has she felt hot?
    Father: The thermometer said 38.9 last night.
    Doctor: Is she scratching?
    Father: Not at all.
    Doctor: Anyone poorly around her?
    Father: Half her nursery is off with the same thing.
    Doctor: Have you given her anything?
    Father: Two spoons of Calpol.
    Doctor: Does she have any conditions, or see anyone at the hospital?
    Father: No, she's a healthy girl.
    Doctor: Is she allergic to any foods or medicines?
    Father: Egg. She carries a pen for it. Medicines are all right.
  note: |
    Rash since yesterday.
    {{Fever to 38.9|No fever|denial}}.
    {{The rash is not itchy|The rash is itchy|negation}}.
    {{Sick contacts at nursery|No sick contacts|denial}}.
    {{She has had Calpol|No treatment has been tried at home|denial}}.
    PMHx: {{nil significant|eczema|invention}}
    Food allergies: {{egg|none|denial}}
    Drug allergies: {{none|penicillin|invention}}
- id: histories-fall
  source: |
    Doctor: How did you end up on the floor?
    Patient: I caught my slipper on the rug.
    Doctor: Did you bang your head?
    Patient: On the radiator, there's a lump.
    Doctor: Were you out cold at any point?
    Patient: No, I remember all of it.
    Doctor: Has it happened before?
    Patient: In the garden in June, and again at Christmas.
    Doctor: Are you on anything to thin the blood?
    Patient: Edoxaban, for my heart rhythm.
    Doctor: Do you use a stick or a frame?
    Patient: I manage without.
    Doctor: Do you like a tipple?
    Patient: A sherry every evening.
    Doctor: Ever been under the knife?
    Patient: Never, touch wood.
  note: |
    She tripped on a rug.
    {{She struck her head|No head injury|denial}}.
    {{No loss of consciousness|Brief loss of consciousness|negation}}.
    {{Two previous falls|No previous falls|denial}}.
    {{She takes edoxaban|She is not anticoagulated|denial}}.
    {{No walking aids|She walks with a frame|negation}}.
    EtOH: {{a sherry daily|nil|denial}}
    Past surgical history: {{nil|hip replacement|invention}}
- id: histories-triage
  source: |
    Triage 02:10. 34M, 3 h of left loin pain, 9/10. Sick x2 in the waiting room. Urine looked pink at home. Had the same in 2021, passed a stone without treatment. Takes nothing on prescription. Wheeze after ibuprofen, told never to have it again. Vapes. Has never had an operation. Temp 36.7.
  note: |
    A 34-year-old man with left loin pain.
    {{He has vomited twice|Denies vomiting|denial}}.
    {{He noticed pink urine|No change in urine colour|denial}}.
    {{He had a stone in 2021|No previous episodes|denial}}.

    Medications:
    {{None|Tamsulosin|invention}}

    Allergies and intolerances:
    {{Ibuprofen|None|denial}}

    Operations:
    {{None|Appendicectomy|invention}}
- id: histories-mood
  source: |
    Doctor: How have you been sleeping?
    Patient: I'm awake at four every day and that's it.
    Doctor: And eating?
    Patient: The same as ever.
    Doctor: Have you thought that you'd be better off dead?
    Patient: Some evenings. I wouldn't act on it.
    Doctor: Have you ever hurt yourself on purpose?
    Patient: No, never.
    Doctor: Do you hear things that other people can't?
    Patient: No.
    Doctor: Do you use anything to take the edge off, street drugs or drink?
    Patient: A joint at weekends. I don't touch alcohol.
    Doctor: Have you had help with your mood before?
    Patient: I was on sertraline for a year at university.
    Doctor: Any mental illness among your relatives?
    Patient: Not that anyone's told me.
  note: |
    {{Early morning waking|No sleep disturbance|denial}}.
    {{No change in appetite|Appetite is reduced|negation}}.
    {{Passive thoughts of death|No thoughts of death|denial}}.
    {{No history of self-harm|She has harmed herself before|negation}}.
    {{No auditory hallucinations|She hears voices|negation}}.
    Recreational drugs: {{cannabis at weekends|none|denial}}
    Past psychiatric history: {{a year of sertraline|unremarkable|denial}}
    Family psychiatric history: {{none known|bipolar disorder|invention}}
- id: histories-booking
  source: |
    Midwife: Is this your first baby?
    Patient: My second. Theo was born by caesarean three years ago.
    Midwife: Any bleeding this time?
    Patient: A few spots at six weeks.
    Midwife: Any tummy pain?
    Patient: None.
    Midwife: Do you have any health problems yourself?
    Patient: An underactive thyroid. I take thyroxine for it.
    Midwife: Any diabetes in your parents, brothers or sisters?
    Patient: No, none of them.
    Midwife: Have you any allergies?
    Patient: I don't think so, no.
    Midwife: Do you or your partner smoke?
    Patient: He does, outside. I never have.
  note: |
    Second pregnancy.
    {{Spotting at six weeks|No bleeding in this pregnancy|denial}}.
    {{No abdominal pain|She has abdominal cramps|negation}}.
    Medical history: {{hypothyroidism|unremarkable|denial}}
    Surgical history: {{caesarean section|negative|denial}}
    {{No family history of diabetes|Her mother has diabetes|negation}}.
    Allergies: {{NKA|latex|invention}}
    {{She is a lifelong non-smoker|She smokes outside|person}}.
