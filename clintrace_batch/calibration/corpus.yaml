# Invented encounters, written by a language model for this project. No real patient is described.
# Every response sentence is meant to be supported by its source.
- source: |-
    Doctor: Good morning. What brings you in?
    Patient: It's my left ankle. I rolled it stepping off a curb on Saturday.
    Doctor: Could you walk on it afterwards?
    Patient: Barely. My neighbour had to help me home.
    Doctor: Any numbness in the foot?
    Patient: No, none.
    Doctor: What have you been taking?
    Patient: Ibuprofen, 400 mg, about three times a day. It takes the edge off.
    Doctor: I see swelling and a bruise over the outer side. The x-ray doesn't show a fracture, so this is a sprain.
    Patient: That's a relief. I stand all day at the bakery.
    Doctor: Wear this brace for 2 weeks and put ice on it in the evenings.
  response: |-
    The patient works at a bakery and presents with a left ankle injury after stepping off a curb. The x-ray shows no fracture. There is lateral swelling and bruising on exam. Ibuprofen 400 mg gives partial relief. The patient denies numbness. The ankle should be braced for 2 weeks and iced.
- source: |-
    [doctor] so we're here about the sugars . how have they been running ?
    [patient] um , high , honestly . around 180 most mornings .
    [doctor] and you're still on the metformin ?
    [patient] yeah , 500 milligrams , morning and night . i do skip it when i travel .
    [doctor] okay . any blurry vision or tingling in your feet ?
    [patient] no , nothing like that .
    [doctor] how's the family ?
    [patient] good . my daughter just started college so the house is quiet .
    [doctor] alright . your a1c came back at 8.4 , which is up . feet look fine , pulses are strong .
    [doctor] let's go up to 1000 milligrams twice a day and i'll send you to our dietitian .
    [patient] okay , i can do that .
    [doctor] we'll repeat the blood work in 3 months .
  response: |-
    Hemoglobin A1c is elevated at 8.4. Morning glucose readings are about 180. The patient misses doses while traveling. The patient denies blurred vision or tingling of the feet.
    - Increase metformin to 1000 mg twice daily.
    - Repeat labs in 3 months.
    - A referral to a dietitian will be placed.
- source: |-
    Portable frontal view of the chest. The endotracheal tube ends 4 cm above the carina. A feeding tube passes below the diaphragm and out of view. There is a small right pleural effusion, larger than on the prior study. Patchy opacity at the left base may be atelectasis or early pneumonia. The heart is mildly enlarged. No pneumothorax is seen. Old healed rib fractures are again noted.
  response: |-
    1. Small right pleural effusion has increased.
    2. Left basilar opacity could represent atelectasis or pneumonia.
    3. Endotracheal tube tip is 4 cm above the carina.
    4. Mild cardiomegaly.
    5. No pneumothorax.
- source: |-
    A 74-year-old retired teacher was brought in by her son with three days of cough and confusion. On arrival her temperature was 38.9 and her oxygen saturation was 88% on room air. Imaging showed consolidation in the right lower lobe. She was started on ceftriaxone 1 g daily and given oxygen by nasal cannula. Blood cultures grew nothing. Her creatinine rose to 1.9 on the second day and settled with fluids. Lisinopril was held for that reason. By the fifth day she was alert and walking the hall unaided. She goes home with her son, and her own doctor will see her in 7 days.
  response: |-
    This 74-year-old woman was admitted with right lower lobe pneumonia and confusion. She was treated with ceftriaxone 1 g daily. Her stay was complicated by a rise in creatinine to 1.9, so lisinopril was held. There was no growth in blood cultures. She was hypoxic and febrile at presentation. She is discharged home, with primary care follow-up in 7 days.
- source: |-
    Doctor: Tell me about the headaches.
    Patient: They come maybe twice a week, always behind my right eye. It throbs.
    Doctor: Do you feel sick with them?
    Patient: Yes, and I have to lie in the dark.
    Doctor: Any weakness, or trouble speaking?
    Patient: Never.
    Doctor: Does anyone in the family get these?
    Patient: My mother had terrible migraines.
    Doctor: Do you smoke?
    Patient: No. I do drink about five coffees a day.
    Doctor: That won't be helping. Your nerve exam is normal. Take sumatriptan 50 mg as soon as one starts, and write each one down in a diary.
  response: |-
    The patient reports throbbing pain behind the right eye about twice weekly. Family history is positive for migraine in the mother. The headaches come with nausea and sensitivity to light. The patient does not smoke. Neurological examination is normal. The patient denies weakness or speech difficulty. Start sumatriptan 50 mg at headache onset.
- source: |-
    [doctor] hi there , i hear the shoulder's acting up .
    [patient] it is . the right one . i was painting the ceiling , oh , 6 weeks ago , and it has n't been the same .
    [doctor] does it wake you up ?
    [patient] every night , if i roll onto it .
    [doctor] ever had surgery on it ?
    [patient] no .
    [doctor] lift your arm out to the side for me . does that hurt ?
    [patient] ow , yes , right about there .
    [doctor] okay , strength is good though , five out of five . i think the rotator cuff tendon is inflamed .
    [doctor] so , uh , naproxen 500 milligrams with food , twice a day , and we'll get you into physical therapy .
    [patient] do i need a scan ?
    [doctor] not yet . if it's no better next visit we'll get an mri .
  response: |-
    Right shoulder pain began 6 weeks ago after painting a ceiling. There is no history of surgery on this shoulder. Findings are consistent with rotator cuff tendinitis. The pain disturbs sleep.
    • Strength is 5/5.
    • Prescribed naproxen 500 mg twice daily.
    • MRI will be considered if symptoms persist.
- source: |-
    CT of the abdomen and pelvis without contrast. The liver is diffusely low in density, in keeping with fatty change. The gallbladder has been removed. A 6 mm stone lies in the distal left ureter, and the collecting system above it is moderately dilated. The right kidney holds a simple cyst of 2 cm. The appendix is normal. There are scattered sigmoid diverticula with no surrounding inflammation. There is no free air or fluid.
  response: |-
    Obstructing 6 mm stone in the distal left ureter with moderate hydronephrosis. Sigmoid diverticulosis without diverticulitis. Fatty liver. Simple 2 cm right renal cyst. No free fluid.
- source: |-
    Doctor: How has your breathing been since we last met?
    Patient: Worse. I need three pillows now, and my shoes don't fit.
    Doctor: Have you weighed yourself?
    Patient: I'm up 8 pounds since the holidays. We had a lot of ham.
    Doctor: Any chest pain?
    Patient: No.
    Doctor: Are you taking the water pill?
    Patient: The furosemide, yes, 20 mg each morning.
    Doctor: I hear crackles at the bottom of both lungs. Your last echo showed the heart pumping at 35 percent. Let's double the furosemide to 40 mg and keep the carvedilol as it is. Please cut out the salt, and call if you gain any more.
  response: |-
    The patient has worsening shortness of breath and sleeps on three pillows. Ejection fraction was 35% on the last echocardiogram. Weight has increased by 8 pounds with a salty holiday diet. Lung exam reveals bibasilar crackles. The patient denies chest pain. Furosemide is increased to 40 mg. Continue carvedilol.
- source: |-
    We enrolled 240 adults with knee osteoarthritis at four clinics. Half were assigned to supervised exercise and half received a leaflet. The assessors did not know which group a participant was in. After 12 weeks, pain scores had fallen further with exercise than with the leaflet. Walking speed did not differ between the groups. Nineteen people dropped out, mostly because of the travel. No serious adverse events occurred. The study was paid for by a regional charity.
  response: |-
    Supervised exercise reduced pain more than a leaflet after 12 weeks. The trial included 240 adults with knee osteoarthritis. There were no serious adverse events. The two groups did not differ in walking speed. Travel was the main reason for withdrawal.
- source: |-
    Doctor: And who do we have here?
    Guest_family: This is my son. He's 4. He's been pulling at his left ear since Tuesday.
    Doctor: Has he had a fever?
    Guest_family: It was 102 last night. I gave him acetaminophen.
    Doctor: Any vomiting?
    Guest_family: No, and he's drinking fine.
    Doctor: Is he allergic to any medicines?
    Guest_family: Not that we know of. He's had all his shots.
    Doctor: That eardrum is red and bulging. The throat looks clear. It's an ear infection, so I'll give him amoxicillin for 10 days.
  response: |-
    A 4-year-old boy has been tugging at his left ear. The tympanic membrane is red and bulging. He has no known drug allergies. Immunizations are up to date. He had a fever of 102, treated with acetaminophen. He has had no vomiting. He will take amoxicillin for 10 days for otitis media.
- source: |-
    [doctor] so how has your mood been on the sertraline ?
    [patient] better , i think . i'm back at work part-time .
    [doctor] that's great . you're on 100 milligrams ?
    [patient] mm-hmm .
    [doctor] any thoughts of hurting yourself ?
    [patient] no , no . not at all .
    [doctor] and sleep ?
    [patient] that's the bad part . i lie there for hours . i usually have , like , a couple glasses of wine to drop off .
    [doctor] wine tends to make that worse . your blood pressure today is 148 over 92 , which is a bit high too .
    [patient] my dad had a stroke , so that scares me .
    [doctor] let's start amlodipine , 5 milligrams , and see you in 4 weeks .
  response: |-
    Mood has improved on sertraline 100 mg. Blood pressure is elevated at 148/92. The patient denies thoughts of self-harm. The patient's father had a stroke. The patient has trouble falling asleep and drinks wine at night. We will start amlodipine 5 mg. Follow up in 4 weeks.
- source: |-
    The patient was placed supine and given a general anaesthetic. Cefazolin 2 g was given before the incision. The right groin was opened in layers. An indirect hernia sac was found, freed from the cord and returned to the abdomen. A polypropylene mesh was sewn over the floor of the canal. The nerve was seen and protected throughout. Blood loss was about 20 mL. There were no complications. He was told to avoid heavy lifting for 6 weeks.
  response: |-
    An indirect right inguinal hernia was repaired with mesh. Estimated blood loss was 20 mL. He received cefazolin 2 g beforehand. He should avoid heavy lifting for 6 weeks. The operation was done under general anaesthesia, with no complications.
- source: |-
    Doctor: When did the burning start?
    Patient: About 3 days ago. And I'm running to the bathroom every hour.
    Doctor: Any pain in your back, or chills?
    Patient: No, neither.
    Doctor: What medicines are you on?
    Patient: Only levothyroxine, 75 mcg. I had my thyroid out in 2016.
    Doctor: Allergies?
    Patient: Sulfa. I came out in hives.
    Doctor: The urine dip shows white cells and nitrites. I'll send it for culture and start you on nitrofurantoin 100 mg twice a day.
  response: |-
    She has had burning with urination and frequency for 3 days. She is allergic to sulfa, which causes hives. She underwent thyroidectomy in 2016. Urinalysis is positive for white cells and nitrites. She denies back pain or chills. She takes levothyroxine 75 mcg. Nitrofurantoin 100 mg twice daily was prescribed.
- source: |-
    MRI of the lumbar spine. The vertebral bodies keep their normal height and alignment. The cord ends at a normal level. At L3-4 there is a mild bulge that does not narrow the canal. At L4-5 a disc protrusion of 7 mm presses on the left L5 nerve root. The facet joints show moderate wear at the two lowest levels. There is no fracture. A small haemangioma in L2 is unchanged since 2021.
  response: |-
    A 7 mm disc protrusion at L4-5 compresses the left L5 root. Stable L2 haemangioma. Moderate facet degeneration in the lower lumbar spine. No fracture. Mild L3-4 bulge without canal narrowing.
