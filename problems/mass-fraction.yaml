title: {en: Nitrogen in a fertiliser, ru: Азот в удобрении}
topic: chemistry
statement:
  en: Find the molar mass $M$ of ammonium sulfate, $\mathrm{(NH_4)_2SO_4}$, and the mass $m_N$ of nitrogen in $m = {{m}}$ of it.
  ru: Найдите молярную массу $M$ сульфата аммония $\mathrm{(NH_4)_2SO_4}$ и массу азота $m_N$ в его порции массой $m = {{m}}$.
quantities:
  m: {about: {en: the mass of the fertiliser, ru: масса удобрения}, unit: g}
  M: {about: {en: the molar mass, ru: молярная масса}, unit: g/mol}
  w: {about: {en: the mass fraction of nitrogen, ru: массовая доля азота}, unit: '%'}
  m_N: {about: {en: the mass of nitrogen, ru: масса азота}, unit: g}
given:
  m: {from: 350, to: 850, step: 50}
find: [M, m_N]
formulas:
  molar:
    formula: M = M((NH4)2SO4)
    about: {en: the molar mass, ru: молярная масса}
    hints: [{en: Add up the atomic masses. The 2 doubles all that is in the brackets., ru: "Сложите атомные массы. Индекс 2 удваивает всё, что стоит в скобках."}]
  fraction:
    formula: w = 2*M(N)/M
    about: {en: the mass fraction of an element, ru: массовая доля элемента}
    hints: [{en: How many grams of each mole are nitrogen?, ru: Сколько граммов в одном моле приходится на азот?}]
  mass:
    formula: m_N = w*m
    about: {en: a share of the mass, ru: масса по массовой доле}
    hints: [{en: Any portion has the same share of nitrogen., ru: Доля азота в любой порции одна и та же.}]
mistakes:
  - instead_of: fraction
    formula: w = M(N)/M
    message: {en: The formula has two atoms of nitrogen., ru: В формуле два атома азота.}
tests:
  - name: with a school's masses
    steps: |
      M = (14 + 4)*2 + 32 + 4*16 = 132 g/mol  => correct molar
      w = 28/132 = 21.2%                      => correct fraction
      w = 14/132                              => incorrect code=mistake
