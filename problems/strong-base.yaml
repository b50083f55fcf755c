title: {en: The pH of an alkali, ru: pH раствора щёлочи}
topic: chemistry
statement:
  en: Barium hydroxide, $\mathrm{Ba(OH)_2}$, splits into ions completely. Find the pH of a solution of concentration $c = {{c}}$ at 25 °C.
  ru: Гидроксид бария $\mathrm{Ba(OH)_2}$ диссоциирует полностью. Найдите pH его раствора с концентрацией $c = {{c}}$ при 25 °C.
quantities:
  c: {about: {en: the concentration of the hydroxide, ru: концентрация гидроксида бария}, unit: mol/L}
  '[OH-]': {about: {en: the concentration of hydroxide ions, ru: концентрация гидроксид-ионов}, unit: mol/L, latex: '[\mathrm{OH^-}]'}
  '[H+]': {about: {en: the concentration of hydrogen ions, ru: концентрация ионов водорода}, unit: mol/L, latex: '[\mathrm{H^+}]'}
  pOH: {en: the measure of alkalinity, ru: гидроксильный показатель}
  pH: {en: the measure of acidity, ru: водородный показатель}
given:
  c: {one_of: [0.0015, 0.0035, 0.006, 0.012]}
find: pH
formulas:
  hydroxide:
    formula: '[OH-] = 2c'
    about: {en: complete dissociation, ru: полная диссоциация}
    hints: [{en: How many hydroxide ions does one formula unit give?, ru: Сколько гидроксид-ионов даёт одна формульная единица?}]
  poh:
    formula: pOH = -lg([OH-])
    about: {en: the definition of pOH, ru: определение pOH}
    hints: [{en: It is to hydroxide ions what pH is to hydrogen ions., ru: "Для гидроксид-ионов это то же, что pH для ионов водорода."}]
  sum:
    law: water-ions
    hints: [{en: What do pH and pOH add up to in water?, ru: Чему равна сумма pH и pOH в воде?}]
  product:
    formula: '[H+]*[OH-] = 1e-14'
    about: {en: the ionic product of water, ru: ионное произведение воды}
    hints: [{en: "The more of one ion there is, the less of the other.", ru: "Чем больше одних ионов, тем меньше других."}]
  ph:
    formula: pH = -lg([H+])
    about: {en: the definition of pH, ru: определение pH}
    hints: [{en: Ten times fewer hydrogen ions raise the pH by one., ru: "Когда ионов водорода в десять раз меньше, pH на единицу больше."}]
mistakes:
  - instead_of: hydroxide
    formula: '[OH-] = c'
    message: {en: Each formula unit gives two hydroxide ions., ru: Каждая формульная единица даёт два гидроксид-иона.}
tests:
  - name: first steps
    each: true
    steps: |
      [OH⁻] = 2c           => correct hydroxide
      pH = -log[H_3O^+]    => correct ph
      pH = 14 + lg(2c)     => correct progress=1
      [OH^-] = c           => incorrect code=mistake
