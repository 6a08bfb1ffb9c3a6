# Model-written. `names`, `low`, `normal` and `high` are patterns: what a measure is called, and the words for its levels.
# `told` is a symptom or diagnosis that a word for a level may stand for, whatever the value of the day.
# A scale is one unit's [least plausible, low below, normal from, normal to, high from, most plausible], for adults
# unless `any_age`. Laboratories and guidelines differ, so a value between two levels has none.
- {names: 'temperature|temp|tmax', group: vital signs, any_age: true, low: 'hypothermi[ac]', normal: 'afebrile|apyrexial|normothermic', high: 'febrile|pyrexial', told: 'fever\w*|pyrexia', scales: [[30, 35, 36, 37.5, 38, 44], [86, 95, 96.8, 99.5, 100.4, 111]]}
- {names: 'heart rate|pulse(?: rate)?', group: vital signs, low: 'bradycardi[ac]', high: 'tachycardi[ac]', scales: [[20, 56, 60, 99, 101, 260]]}
- {names: 'resp(?:iratory)? rate|respirations', group: vital signs, low: 'bradypno?e(?:a|ic)', high: 'tachypno?e(?:a|ic)', scales: [[4, 10, 12, 20, 22, 70]]}
- {names: '(?:oxygen )?(?:saturations?|sats?)|pulse ox(?:imetry)?', group: vital signs, any_age: true, low: 'hypox(?:a?em)?i[ac]', scales: [[50, 92, 94, 100, 101, 100]]}
- {names: 'blood pressure', group: vital signs, low: 'hypotensi(?:ve|on)', normal: 'normotensive', high: 'hypertensive', told: 'hypertension|high blood pressure', scales: [[50, 90, 100, 129, 140, 280]], second: [20, 0, 55, 84, 90, 170]}
- {names: 'sodium|na', group: electrolytes, any_age: true, low: 'hyponatra?emi[ac]', high: 'hypernatra?emi[ac]', scales: [[100, 134, 135, 145, 147, 185]]}
- {names: 'potassium|(?<!vitamin )(?-i:K)', group: electrolytes, low: 'hypokala?emi[ac]', high: 'hyperkala?emi[ac]', scales: [[1.5, 3.4, 3.5, 5, 5.4, 9]]}
- {names: 'calcium|ca', group: electrolytes, low: 'hypocalca?emi[ac]', high: 'hypercalca?emi[ac]', scales: [[1.5, 2.05, 2.2, 2.55, 2.7, 4.4], [6, 8.2, 8.6, 10.2, 10.7, 18]]}
- {names: 'magnesium|(?-i:Mg)', group: electrolytes, low: 'hypomagnesa?emi[ac]', high: 'hypermagnesa?emi[ac]'}
- {names: 'phosphate|phosphorus', group: electrolytes, low: 'hypophosphata?emi[ac]', high: 'hyperphosphata?emi[ac]'}
- {names: 'glucose|blood sugar|bg', low: 'hypoglyca?emi[ac]', normal: '(?:eu|normo)glyca?emic', high: 'hyperglyca?emi[ac]', scales: [[0.5, 3.6, 4, 6, 10, 35], [20, 65, 72, 108, 180, 1500]]}
- {names: 'ha?emoglobin(?! A1c)', low: 'ana?emi[ac]', scales: [[3, 11, 13.5, 15.5, 18, 22], [30, 110, 135, 155, 180, 220]]}
- {names: 'white (?:blood )?(?:cells?|count)', low: 'leu[ck]openi[ac]', high: 'leu[ck]ocytosis', scales: [[0.1, 3.5, 4.5, 10.5, 11.5, 300], [500, 3500, 4500, 10500, 11500, 300000]]}
- {names: 'neutrophils?', low: 'neutropa?eni[ac]', high: 'neutrophilia'}
- {names: 'platelets?', any_age: true, low: 'thrombocytopa?eni[ac]', high: 'thrombocytosis', scales: [[1, 140, 150, 400, 500, 1500], [2000, 140000, 150000, 400000, 500000, 1500000]]}
- {names: 'creatinine(?! clearance| kinase| ratio)', scales: [[0.2, 0, 0.6, 1.1, 1.5, 19], [25, 0, 55, 97, 133, 1800]]}
- {names: 'troponin(?: [it])?'}
- {names: 'c-reactive protein'}
- {names: 'lactate(?! dehydrogenase)'}
- {names: 'inr'}
- {names: 'albumin', low: 'hypoalbumina?emi[ac]'}
- {names: 'bilirubin', high: 'hyperbilirubina?emi[ac]'}
- {names: 'bmi|body mass index', low: 'underweight', high: 'obes(?:e|ity)', scales: [[10, 18.5, 18.5, 24.9, 30, 90]]}
