"""The words that the segmenter knows. A change here needs a new SEGMENTER_VERSION."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Something always follows these, so they never end a sentence.
LEADING_ABBREVIATIONS = words("""
    dr drs mr mrs prof st sr sra srta dra fr mt gen gov sen rep rev lt col sgt capt vs v cf e.g i.e viz approx
    ca fig figs eq ref z.b bzw ggf d.h p.ej u.a
""")

# In capitals these are conditions, measures and forms of a drug, not titles.
CAPITALISED_TERMS = words("MS MR CF CA ST SR MT LT V")

# These end a sentence only before a common sentence opener.
ABBREVIATIONS = words("""
    ms jr inc ltd co corp dept univ al etc pt pts m.d d.o r.n p.a n.p ph.d u.s u.k u.n d.c a.m p.m jan feb mar apr
    jun jul aug sep sept oct nov dec y.o y.o.m y.o.f s.p h.o c.o w.o b.p h.r i.v i.m s.c s.q p.o p.r s.l usw evtl pat
""")

# These end a sentence before any capitalised word, and never before a lower-case word or a number.
DOSING_ABBREVIATIONS = words("""
    b.i.d t.i.d q.i.d q.d q.o.d q.h.s h.s p.r.n q.a.m q.p.m a.c p.c n.p.o o.d o.s o.u q q.h mg mcg ml cc kg lb lbs oz
    cm mm tab tabs cap caps min mins sec hr hrs wk wks mo mos yr yrs hx dx tx rx sx fx wt ht temp resp abd ext neg pos
    max disp sig inj susp sol tsp tbsp gtt gtts bilat lat ant sp spp
""")

# These do not end a sentence before a number: "No. 4".
COUNTING_ABBREVIATIONS = words("no nos nr vol p pp")

SENTENCE_OPENERS = words("""
    the a an he she it they we i you his her their our my this that these those there no not patient but and however
    if in on at for when what how do does did is are was were will continue start stop follow return denies reports
    please also okay yes so then after she's he's it's i'm el la los las der die das er sie es
""")

# A single letter after one of these is a name, not an initial: "vitamin D. Calcium is normal."
LETTERED_NOUNS = words("vitamin hepatitis hep type group grade class stage factor protein influenza strep part plan")

# A line that ends in one of these goes on in the next.
DANGLING_WORDS = words("the a an of and or with without to in on at for from by is are was were has have had than that")

# A line made of these words alone is a heading, even without a colon.
SECTION_WORDS = words("""
    chief complaint complaints history present presenting illness review systems system physical exam examination
    assessment plan plans results result vitals vital signs medications medication meds current allergies social
    family medical surgical past instructions impression impressions findings indication indications comparison
    technique conclusion conclusions summary diagnosis diagnoses procedure procedures subjective objective hospital
    course discharge disposition recommendation recommendations labs laboratory imaging data background methods
    discussion abstract introduction clinical note notes key points follow up followup reason visit interval
    hpi cc ros pmh psh patient information education agreements final report treatment symptoms overview
    birth reviewed general constitutional respiratory cardiovascular gastrointestinal genitourinary musculoskeletal
    neurological neurologic psychiatric skin heent neck eyes of and for the
""")
