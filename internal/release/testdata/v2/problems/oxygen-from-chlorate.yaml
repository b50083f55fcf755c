title: {en: Oxygen from a chlorate, ru: Кислород из бертолетовой соли}
topic: chemistry
statement:
  en: Potassium chlorate gives off oxygen when it is heated.
  ru: При нагревании хлорат калия разлагается с выделением кислорода.
quantities:
  m(KClO3): {about: {en: the mass of chlorate, ru: масса хлората}, unit: g, latex: 'm(\mathrm{KClO_3})'}
  n(KClO3): {about: {en: the amount of chlorate, ru: количество вещества хлората}, unit: mol, latex: 'n(\mathrm{KClO_3})'}
  n(O2): {about: {en: the amount of oxygen, ru: количество вещества кислорода}, unit: mol, latex: 'n(\mathrm{O_2})'}
  m(O2): {about: {en: the mass of oxygen, ru: масса кислорода}, unit: g, latex: 'm(\mathrm{O_2})'}
given:
  m(KClO3): {one_of: [18.4, 29.4, 36.8, 44.1]}
parts:
  - task: balance KClO3 -> KCl + O2
  - find: m(O2)
    ask: {en: 'What mass of oxygen comes from {{m(KClO3)}} of the chlorate?', ru: 'Какая масса кислорода получится из {{m(KClO3)}} хлората?'}
    marks: 2
formulas:
  chlorate:
    formula: n(KClO3) = m(KClO3)/M(KClO3)
    about: {en: amount from mass, ru: количество вещества через массу}
    hints: [{en: "An equation counts moles, not grams.", ru: "Уравнение реакции связывает моли, а не граммы."}]
  ratio:
    formula: n(O2) = 3*n(KClO3)/2
    about: {en: the ratio in the reaction, ru: соотношение по уравнению реакции}
    hints: [{en: Compare the coefficients of the chlorate and of oxygen., ru: Сравните коэффициенты перед хлоратом и кислородом.}]
  oxygen:
    formula: m(O2) = n(O2)*M(O2)
    about: {en: mass from amount, ru: масса через количество вещества}
    hints: [{en: A molecule of oxygen has two atoms., ru: В молекуле кислорода два атома.}]
mistakes:
  - instead_of: ratio
    formula: n(O2) = n(KClO3)
    message: {en: Use the coefficients of the balanced equation., ru: Возьмите коэффициенты из уравнения реакции.}
  - instead_of: oxygen
    formula: m(O2) = n(O2)*M(O)
    message: {en: That is the mass of single atoms. The gas is made of pairs., ru: "Это масса отдельных атомов, а молекула кислорода двухатомная."}
tests:
  - name: both parts
    steps: |
      2KClO3 -> 2KCl + 3O2                  => correct
      M(KClO3) = 39 + 35.5 + 3*16 = 122.5   => correct
      n(KClO₃) = m(KClO₃)/122.5             => correct chlorate
      n(O2) = n(KClO3)                      => incorrect code=mistake
