# Words that show the language of a text too short for CLD2. The other languages' lists hold no word that is common
# in English or in its clinical shorthand ("die", "pain", "des", "mal", "las", "na").
english: >
  the and of to with without for from is are has have had were not he she his her it they you this that at by on or
  be been will denies reports takes daily twice history normal fever cough left right blood day days week weeks year
  years old seen saw name pt hx nil mild severe stop continue yes what how any
german: >
  der das und ist sind nicht kein keine keinen keiner ohne mit für bei eine einen einer ein wird wurde seit auf nach
  vom zum zur oder hatte sich patientin fieber husten schmerzen kopfschmerzen bauchschmerzen übelkeit erbrechen atemnot
  täglich zweimal morgens abends unauffällig befund blutdruck arterielle hypertonie allergien bekannt rechts verneint
  nichtraucher raucher lunge herz frei weich absetzen penicillinallergie
spanish: >
  el los una con sin por que tiene niega está hay es paciente fiebre dolor tos cabeza alergia alergias alérgico
  alérgica días día cada horas años refiere presenta toma hipertensión náuseas vómitos disnea fuma fumador izquierda
  derecha sangre ninguna suspender
french: >
  les une est pas sans avec pour dans sur aux du elle il aucun aucune fièvre fievre douleur douleurs toux depuis jours
  jour fois patiente allergie allergique antécédents nausées vomissements gauche droite connue apyrétique fumeur
  céphalées arrêter
dutch: >
  het een geen niet heeft zijn voor zonder bij ook naar patiënt patiënte koorts pijn hoest hoofdpijn klachten dagen
  sinds dagelijks allergisch misselijkheid bloeddruk rookt
italian: nessuna nessun senza paziente febbre dolore tosse giorni giorno nega della che è
portuguese: não sem uma febre dor dias tem há
polish: brak nie jest bez pacjent pacjentka gorączki ból kaszel
nordic: ingen inte ikke och og har feber smerter patienten
turkish: yok hasta hastanın ateş ateşi ağrı ağrısı
