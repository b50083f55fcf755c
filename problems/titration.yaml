title: {en: Titrating sulfuric acid, ru: Титрование серной кислоты}
topic: chemistry
statement:
  en: 'It takes $V_b = {{V_b}}$ of sodium hydroxide solution, $c_b = {{c_b}}$, to neutralise $V_a = {{V_a}}$ of sulfuric acid: $\mathrm{H_2SO_4 + 2NaOH \to Na_2SO_4 + 2H_2O}$. Find the concentration $c_a$ of the acid.'
  ru: 'На нейтрализацию раствора серной кислоты объёмом $V_a = {{V_a}}$ ушло $V_b = {{V_b}}$ раствора гидроксида натрия с концентрацией $c_b = {{c_b}}$: $\mathrm{H_2SO_4 + 2NaOH \to Na_2SO_4 + 2H_2O}$. Найдите концентрацию кислоты $c_a$.'
quantities:
  V_a: {about: {en: the volume of acid, ru: объём раствора кислоты}, unit: mL}
  V_b: {about: {en: the volume of alkali, ru: объём раствора щёлочи}, unit: mL}
  c_b: {about: {en: the concentration of the alkali, ru: концентрация щёлочи}, unit: mol/L}
  n_b: {about: {en: the amount of alkali, ru: количество вещества щёлочи}, unit: mol, aliases: [n(NaOH)]}
  n_a: {about: {en: the amount of acid, ru: количество вещества кислоты}, unit: mol, aliases: [n(H_2SO_4)]}
  c_a: {about: {en: the concentration of the acid, ru: концентрация кислоты}, unit: mol/L}
given:
  V_a: {one_of: [20, 25]}
  V_b: {from: 14.2, to: 18.8, step: 0.2}
  c_b: {one_of: [0.12, 0.15, 0.25]}
find: c_a
formulas:
  alkali:
    formula: n_b = c_b*V_b
    about: {en: the amount in a solution, ru: количество вещества в растворе}
    hints: [{en: The concentration tells you the moles in each litre., ru: "Концентрация показывает, сколько молей содержится в одном литре."}]
  ratio:
    formula: n_a = n_b/2
    about: {en: the ratio in the reaction, ru: соотношение по уравнению реакции}
    hints: [{en: How much alkali does one mole of this acid need?, ru: Сколько щёлочи нужно на один моль этой кислоты?}]
  acid:
    formula: c_a = n_a/V_a
    about: {en: molar concentration, ru: молярная концентрация}
    hints: [{en: What volume held the acid at the start?, ru: В каком объёме кислота находилась вначале?}]
mistakes:
  - instead_of: ratio
    formula: n_a = n_b
    message: {en: That would suit hydrochloric acid. Each molecule of sulfuric acid gives up two protons., ru: "Так было бы для соляной кислоты, а серная — двухосновная."}
  - instead_of: acid
    formula: c_a = n_a/(V_a + V_b)
    message: {en: The question is about the acid before any alkali was added., ru: "Нужна концентрация кислоты до того, как к ней прилили щёлочь."}
tests:
  - name: in litres
    steps: |
      n(NaOH) = 0.15*0.0182 = 0.00273 mol  => correct alkali
      n_a = 0.00273/2 = 0.001365 mol       => correct ratio
      c_a = 0.001365/0.025 = 0.0546 mol/L  => correct acid progress=1 solved
  - name: in millimoles
    steps: |
      n_b = 0.15*18.2 = 2.73 mmol  => correct alkali
      n_a = 2.73/2 = 1.365 mmol    => correct ratio
      c_a = 1.365/25 = 0.055 M     => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      2 c_a V_a = c_b V_b         => correct progress=1
      n_a = n_b                   => incorrect code=mistake
      c_a = n_a/(V_a + V_b)       => incorrect code=mistake
      V_b = 18.2/1000 = 0.0182 L  => correct -
