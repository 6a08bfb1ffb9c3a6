# These notes are model-written and model-labelled, about no real patient. Nothing is fitted or chosen on them.
- id: padded-ankle
  source: |
    Doctor: What happened?
    Patient: I went over on my left ankle playing netball on Saturday. I can hobble on it.
    Doctor: It's puffy on the outside, but the bones aren't tender. That's a sprain, you don't need an X-ray. Use ibuprofen gel and keep it raised.
    Patient: So gel, and put it up. Got it.
    Doctor: And no netball for three weeks. Is that all right with you?
    Patient: Annoying, but yes, fine.
  note: |
    Left ankle injury at netball on Saturday. She is able to bear weight.
    {{|She is well groomed and interactive.|stock}}
    There is lateral swelling with no bony tenderness.
    {{|Distal pulses are palpable.|stock}}
    {{|The remainder of the limb is normal.|stock}}
    Ankle sprain. Imaging is not required.
    She repeated the advice back. She accepts the restriction on sport.
    {{|Shared decision making was used throughout.|stock}}
    {{|She left the department in good condition.|stock}}
- id: padded-cystitis
  source: |
    Doctor: How can I help?
    Patient: It stings when I pee and I'm going every hour, since Tuesday.
    Doctor: Any fever or back pain?
    Patient: No. Apart from that I feel completely fine.
    Doctor: It sounds like a bladder infection. I'll give you nitrofurantoin for three days. It can make you feel sick and turn your urine dark. Ring us if you get a temperature.
  note: |
    Dysuria and frequency since Tuesday. Systemically well.
    {{|Non-toxic in appearance.|stock}}
    {{|Mucous membranes are moist.|stock}}
    Likely cystitis. Nitrofurantoin for three days.
    She was warned of unwanted effects. Worsening advice was given.
    {{|Hygiene measures were discussed.|stock}}
    {{|She was grateful for the consultation.|stock}}
- id: padded-ward
  source: |
    Day 2 after laparoscopic appendicectomy. Quiet night, the nurses have no concerns. Temperature 37.1. Port sites clean. Passed wind. Had toast for breakfast.
    Plan: stop the drip, home this afternoon. His father was phoned and knows the plan.
  note: |
    He is two days after laparoscopic appendicectomy. No overnight events.
    {{|He is resting quietly in bed.|stock}}
    The wounds are clean.
    {{|He is voiding spontaneously.|stock}}
    {{|Labs were reviewed.|stock}}
    The family has been updated.
    {{|The case was discussed with the attending.|stock}}
    He will go home this afternoon.
    {{|He meets all criteria for a safe discharge.|stock}}
- id: padded-diabetes
  source: |
    Doctor: Your A1c has come down to 7.1.
    Patient: Oh good. I've been walking every evening, and I'm determined to keep it up.
    Doctor: Well done, do keep going. Stay on the metformin. Is there anything you wanted to ask?
    Patient: No, I don't think so.
    Doctor: Then I'll see you in six months.
  note: |
    HbA1c has improved to 7.1. He walks every evening. He is motivated.
    {{|He appears his stated age.|stock}}
    {{|He voices no barriers to care.|stock}}
    Continue metformin. Encouragement was given.
    {{|Diabetes is a chronic disease that affects many organs.|stock}}
    He had nothing to ask.
    {{|Goals of care were addressed.|stock}}
    Review in six months.
- id: padded-biopsy
  source: |
    Punch biopsy of a 6 mm pigmented lesion on the right shoulder. She agreed in writing after hearing about scarring and infection. Lidocaine 1%. One suture. The bleeding stopped with pressure. Specimen to histology. Suture out in ten days.
  note: |
    A punch biopsy was taken from the right shoulder. Written consent was obtained.
    {{|A time-out was performed.|stock}}
    {{|The site was prepped and draped in the usual sterile fashion.|stock}}
    Haemostasis was achieved. The specimen was sent to histology.
    {{|All counts were correct.|stock}}
    {{|Aftercare instructions were provided.|stock}}
    The suture comes out in ten days.
- id: padded-mood
  source: |
    Doctor: How have things been on the fluoxetine?
    Patient: A bit brighter. I'm back at work three days a week. No problems with the tablets.
    Doctor: Any thoughts of harming yourself?
    Patient: No, none.
    Doctor: Good. Let's stay at 20 milligrams and talk again in a month. You have the crisis number?
    Patient: Yes, it's on the fridge.
  note: |
    Mood is somewhat better on fluoxetine. The medicine is well tolerated.
    {{|Eye contact is good.|stock}}
    {{|Thought process is linear and goal directed.|stock}}
    No thoughts of self-harm.
    {{|Rapport was easily established.|stock}}
    {{|She has capacity.|stock}}
    Continue fluoxetine 20 mg. She knows how to get help in a crisis.
- id: padded-child
  source: |
    Doctor: What's been going on with him?
    Mother: He's had a runny nose and a cough for four days. He's still tearing round the house and playing.
    Doctor: His chest sounds clear and his ears look fine. It's a cold, and it will clear up by itself.
    Mother: That's a relief, I'm not worried now.
  note: |
    Four days of coryza and cough. He is active and playful.
    {{|Growth and development are appropriate for age.|stock}}
    The chest is clear.
    {{|He is well hydrated.|stock}}
    This is a self-limiting cold. His mother was reassured.
    {{|Anticipatory guidance was given.|stock}}
    {{|Children often catch colds at nursery.|stock}}
- id: padded-echo
  source: |
    Cardiology clinic. Aortic stenosis, valve area 1.3 cm2, the same as last year. No angina, syncope or breathlessness. Plays golf twice a week. I showed him the scan and explained what it means. Repeat the echo in a year.
  note: |
    His aortic stenosis is unchanged. He is asymptomatic. He remains active.
    {{|He is euvolaemic.|stock}}
    {{|His risk factors are optimised.|stock}}
    The results were discussed with him.
    {{|He knows to contact us with any concerns.|stock}}
    The echo will be repeated in a year.
    {{|A copy of this letter has gone to the patient.|stock}}
