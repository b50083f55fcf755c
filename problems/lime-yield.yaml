title: {en: The yield of quicklime, ru: Выход негашёной извести}
topic: chemistry
statement:
  en: 'Heating $m_1 = {{m_1}}$ of calcium carbonate gives $m = {{m}}$ of quicklime: $\mathrm{CaCO_3 \to CaO + CO_2}$. Find the percentage yield $\eta$. The molar masses are $M_1 = {{M_1}}$ for the carbonate and $M_2 = {{M_2}}$ for the oxide.'
  ru: 'При обжиге карбоната кальция массой $m_1 = {{m_1}}$ получили негашёную известь массой $m = {{m}}$: $\mathrm{CaCO_3 \to CaO + CO_2}$. Найдите выход продукта $\eta$ в процентах. Молярная масса карбоната $M_1 = {{M_1}}$, оксида $M_2 = {{M_2}}$.'
quantities:
  m_1: {about: {en: the mass of carbonate, ru: масса карбоната}, unit: g}
  m: {about: {en: the mass of lime obtained, ru: масса полученной извести}, unit: g}
  M_1: {about: {en: the molar mass of the carbonate, ru: молярная масса карбоната}, unit: g/mol}
  M_2: {about: {en: the molar mass of the oxide, ru: молярная масса оксида}, unit: g/mol}
  n_1: {about: {en: the amount of carbonate, ru: количество вещества карбоната}, unit: mol}
  m_2: {about: {en: the theoretical mass of lime, ru: теоретическая масса извести}, unit: g}
  n: {about: {en: the amount of lime obtained, ru: количество вещества полученной извести}, unit: mol}
  eta: {about: {en: the yield, ru: выход продукта}, unit: '%'}
given:
  m_1: {one_of: [240, 250, 260, 275]}
  m: {from: 105, to: 125, step: 4}
  M_1: 100
  M_2: 56
find: eta
formulas:
  carbonate:
    formula: n_1 = m_1/M_1
    about: {en: the moles of carbonate, ru: количество карбоната по его массе}
    hints: [{en: How many moles went into the kiln?, ru: Сколько молей карбоната взяли для обжига?}]
  theory:
    formula: m_2 = n_1*M_2
    about: {en: the mass by the equation, ru: масса по уравнению реакции}
    hints: [{en: How much lime would there be with no losses?, ru: Сколько извести получилось бы без потерь?}]
  by_mass:
    formula: eta = m/m_2
    about: {en: the yield by mass, ru: выход по массе}
    hints: [{en: Compare what was made with what could have been., ru: "Сравните полученное с тем, что можно было получить."}]
  lime:
    formula: n = m/M_2
    about: {en: the moles of lime, ru: количество извести по её массе}
    hints: [{en: How many moles came out of the kiln?, ru: Сколько молей извести получили на самом деле?}]
  by_amount:
    formula: eta = n/n_1
    about: {en: the yield by amount, ru: выход по количеству вещества}
    hints: [{en: Each mole of carbonate could give one mole of lime., ru: Из каждого моля карбоната мог бы получиться моль извести.}]
mistakes:
  - instead_of: by_mass
    formula: eta = m/m_1
    message: {en: "Even with no losses the lime weighs less than the carbonate, since gas escapes.", ru: "Даже без потерь известь легче карбоната: углекислый газ улетучивается."}
tests:
  - name: by mass
    steps: |
      n_1 = 250/100 = 2.5 mol   => correct carbonate
      m_2 = 2.5*56 = 140 g      => correct theory
      η = 125/140*100% = 89.3%  => correct by_mass progress=1 solved
  - name: by amount
    steps: |
      n = 125/56 = 2,23 моль  => correct lime
      η = 2,23/2,5 = 0,892    => correct carbonate by_amount progress=1 solved
  - name: first steps, right and wrong
    each: true
    steps: |
      η = m M_1/(m_1 M_2)  => correct progress=1
      η = m/m_1            => incorrect code=mistake
      η = 89%              => unsupported
