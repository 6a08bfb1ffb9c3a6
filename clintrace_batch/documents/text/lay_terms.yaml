# Clinical terms, each with the everyday words that mean it. The first wording is the one that a verifier is given.
abdomen: belly, tummy, stomach
abdominal: belly, tummy, stomach
adenopathy: swollen glands, lymph nodes
afebrile: without fever, temperature
alcohol: drinking, beer, wine
alopecia: hair loss
ambulate: walk
ambulating: walking
ambulation: walking
amenorrhea: missed periods
amenorrhoea: missed periods
analgesia: painkillers, pain relief
analgesics: painkillers
anhedonia: loss of enjoyment, interest, pleasure
anorexia: loss of appetite, eating, hungry
anosmia: loss of smell
anticoagulant: blood thinner
anticoagulation: blood thinner
antiemetic: anti-sickness medicine, nausea
aphasia: trouble finding words, speech
apnea: pauses in breathing
apneas: pauses in breathing
appendectomy: appendix removal
appendicectomy: appendix removal
arrhythmia: irregular heartbeat, rhythm
arthralgia: joint pain
arthralgias: joint pains
arthroplasty: joint replacement
arthroscopy: keyhole surgery, keyhole, scope
ataxia: unsteadiness, balance, clumsy
auscultation: listening
axilla: armpit
bilateral: on both sides
bilaterally: on both sides
bradycardia: slow heart rate, pulse
bradycardic: slow heart rate, pulse
calculus: stone
cardiac: heart
cardiomegaly: enlarged heart
cephalgia: headache
cervical: neck
cholecystectomy: gallbladder removal
cholecystitis: inflamed gallbladder, gallbladder infection
cholelithiasis: gallstones
claudication: leg pain on walking, calf
colectomy: bowel removed, colon removed
colonoscopy: camera test of the bowel, camera, scope
colostomy: stoma, bag
colposcopy: close look at the cervix
congestion: stuffy, blocked
constipation: hard stools, bowels, poo
contusion: bruise
coryza: runny nose, cold
coryzal: runny nose, cold
crepitus: grinding, crunching
cyanosis: blue skin, lips
cystitis: bladder infection
dermatitis: skin inflammation, eczema, rash
diaphoresis: sweating
diaphoretic: sweaty
diarrhea: loose stools, watery, runny, diarrhoea
diarrhoea: loose stools, watery, runny, diarrhea
diplopia: double vision
distension: bloating, swollen
diuretic: water pill, tablet
dorsal: back, top
dysarthria: slurred speech
dysmenorrhea: painful periods
dysmenorrhoea: painful periods
dyspareunia: pain during sex, intercourse
dyspepsia: indigestion, heartburn
dysphagia: difficulty swallowing, swallow
dysphonia: hoarse voice
dyspnea: shortness of breath, breathless, breathing, winded
dyspnoea: shortness of breath, breathless, breathing
dysuria: pain on passing urine, burning, stinging, pee, wee, urinate, urination
ecchymosis: bruising
edema: swelling, swollen, puffy
effusion: fluid, swelling
emesis: vomiting, throwing up
epigastric: upper belly, stomach, tummy
epistaxis: nosebleed, nose bleeding
erythema: redness, red
erythematous: red
exertion: activity, exercise, walking, stairs
exertional: with activity, exercise, walking, stairs
extremities: arms or legs
extremity: arm or leg
exudate: pus, white patches
fatigue: tiredness, tired, energy, exhausted
febrile: feverish, fever, temperature
femur: thigh bone
fever: high temperature, feverish, hot
fevers: high temperatures, feverish, hot
flatus: passing gas, wind
fracture: break, broken, broke
gait: walking
gastrostomy: feeding tube
haematemesis: vomiting blood
haematuria: blood in the urine, pee, wee
haemoptysis: coughing up blood
haemorrhage: bleeding
hematemesis: vomiting blood, throwing up
hematochezia: blood in the stool, poo
hematoma: bruise, collection of blood
hematuria: blood in the urine, pee
hemoptysis: coughing up blood
hemorrhage: bleeding
hepatic: liver
hepatomegaly: enlarged liver
humerus: upper arm bone
hypercholesterolaemia: high cholesterol
hypercholesterolemia: high cholesterol
hyperglycemia: high blood sugar, glucose
hyperkalemia: high potassium
hyperlipidemia: high cholesterol
hypertension: high blood pressure
hypertensive: with high blood pressure
hyperthyroidism: overactive thyroid
hypoglycaemia: low blood sugar, glucose
hypoglycemia: low blood sugar, glucose
hypokalemia: low potassium
hyponatremia: low sodium
hypotension: low blood pressure
hypothyroidism: underactive thyroid
hypoxia: low oxygen, saturation
hysterectomy: removal of the womb, uterus
hysteroscopy: camera test of the womb, camera
ileostomy: stoma, bag
incontinence: leaking, accidents, bladder control
inguinal: groin
insomnia: trouble sleeping, sleep
intermenstrual: between periods
intermittent: on and off, comes and goes
jaundice: yellow skin, eyes
laceration: cut
lateral: outer, outside
lethargic: tired, energy, weak
lethargy: tiredness, tired, energy, weak
leukocytosis: high white cell count
lumbar: lower back
lumpectomy: lump removed
lymphadenopathy: swollen glands, lymph nodes, lumps
malaise: feeling unwell, rough
malignancy: cancer
mandible: lower jaw, jaw
mastectomy: breast removed
medial: inner, inside
medication: medicine, tablets, pills, meds
medications: medicines, tablets, pills, meds
melaena: black stools, poo
melena: black stools
menorrhagia: heavy periods
menses: periods
menstrual: period
micturition: passing urine, pee, wee
myalgia: muscle aches, aching
myalgias: muscle aches, aching
nasal: nose
nausea: feeling sick, nauseous, queasy
nephrectomy: kidney removal
nephrolithiasis: kidney stones
nocturia: passing urine at night, bathroom, toilet, pee, wee
nocturnal: at night
nonsmoker: not smoking, cigarettes
odynophagia: pain on swallowing
oedema: swelling, swollen, puffy
oliguria: passing little urine
orthopnea: shortness of breath lying flat, pillows
orthopnoea: shortness of breath lying flat, pillows
osteopenia: thinning bones, thin bones
osteoporosis: brittle bones, thin bones
otalgia: ear pain, earache
otitis: ear infection
otorrhea: ear discharge
otorrhoea: ear discharge
pallor: paleness, pale
palpation: pressing, press, push, touch
palpitations: heart racing, pounding, fluttering, skipping
paraesthesia: tingling, pins and needles
paresthesia: tingling, pins and needles
paresthesias: tingling, pins and needles
patella: kneecap
pharyngeal: throat
pharyngitis: sore throat
pharynx: throat
phonophobia: sensitivity to sound, noise
photophobia: sensitivity to light, light, bright
pleuritic: worse on breathing in, deep breath
pneumothorax: collapsed lung, air around the lung
polydipsia: excessive thirst, thirsty
polyuria: passing a lot of urine, pee, wee
postcoital: after sex, intercourse
postprandial: after eating, meals
presyncope: feeling faint, lightheaded
productive: bringing up phlegm, mucus, sputum
pruritic: itchy
pruritus: itching, itchy
pulmonary: lung
purulent: with pus
pyelonephritis: kidney infection
pyrexia: fever, temperature
radiates: spreads, travels, moves, shoots
radiating: spreading, travels, moves, shoots
radiation: spreading, spread, travel, move, anywhere else
rales: crackles
renal: kidney
rhinorrhea: runny nose
rhinorrhoea: runny nose
rigors: shaking chills, shivering
smoker: smoking, cigarettes
somnolence: sleepiness, drowsy
splenomegaly: enlarged spleen
sputum: phlegm, mucus
steatosis: fat, fatty
suicidal: thinking of ending life, killing, harming, hurting
suprapubic: lower belly, tummy, bladder
surgeries: operations
surgery: operation
surgical: operation, surgery
syncope: fainting, passing out, passed, blackout
tachycardia: fast heart rate, pulse
tachycardic: fast heart rate, pulse
tachypnea: fast breathing
tenderness: pain on pressing, tender, hurt, sore
thrombocytopenia: low platelets
thrombocytosis: high platelets
tibia: shin bone, shin
tinnitus: ringing in the ears, ringing
tobacco: smoking, cigarettes
tonsillectomy: tonsil removal
trauma: injury, fall, accident, hit
tremor: shaking
tympanic: eardrum
umbilicus: belly button, navel
urticaria: hives
vertigo: spinning dizziness, dizzy
visual: vision, eyesight, seeing, eyes
vomiting: throwing up, sick, threw
