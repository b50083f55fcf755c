title: {en: Inside a battery, ru: Внутреннее сопротивление}
topic: electricity
statement:
  en: A battery drives a current $I_1 = {{I_1}}$ through a rheostat set to $R_1 = {{R_1}}$. At $R_2 = {{R_2}}$ the current is $I_2 = {{I_2}}$. Find the battery's emf $E$ and internal resistance $r$.
  ru: К батарее подключён реостат. При его сопротивлении $R_1 = {{R_1}}$ сила тока $I_1 = {{I_1}}$, а при $R_2 = {{R_2}}$ она равна $I_2 = {{I_2}}$. Найдите ЭДС батареи $E$ и её внутреннее сопротивление $r$.
picture:
  file: internal-resistance.svg
  alt: {en: "A battery with its internal resistance, an ammeter and a rheostat in one loop", ru: "Батарея с внутренним сопротивлением, амперметр и реостат, соединённые последовательно"}
quantities:
  R_1: {about: {en: the first resistance, ru: первое сопротивление реостата}, unit: Ω}
  R_2: {about: {en: the second resistance, ru: второе сопротивление реостата}, unit: Ω}
  I_1: {about: {en: the first current, ru: сила тока в первом опыте}, unit: A}
  I_2: {about: {en: the second current, ru: сила тока во втором опыте}, unit: A}
  E: {about: {en: the emf, ru: ЭДС}, unit: V, aliases: [epsilon]}
  r: {about: {en: the internal resistance, ru: внутреннее сопротивление}, unit: Ω}
given:
  R_1: {one_of: [4, 4.5]}
  R_2: {one_of: [11, 12]}
  I_1: {one_of: [750 mA, 800 mA]}
  I_2: {one_of: [350 mA, 360 mA]}
find: [E, r]
formulas:
  first:
    formula: I_1 = E/(R_1 + r)
    about: {en: Ohm's law for the first circuit, ru: закон Ома для полной цепи в первом опыте}
    hints: [{en: The current flows through the battery as well as the rheostat., ru: "Ток идёт не только через реостат, но и через саму батарею."}]
  second:
    formula: I_2 = E/(R_2 + r)
    about: {en: Ohm's law for the second circuit, ru: закон Ома для полной цепи во втором опыте}
    hints: [{en: Two unknowns need two equations. What stays the same in both trials?, ru: Для двух неизвестных нужны два уравнения. Что в обоих опытах одинаково?}]
mistakes:
  - instead_of: first
    formula: E = I_1*R_1
    message: {en: That is the voltage across the rheostat. Some more is lost inside the battery., ru: Это напряжение на реостате. Часть напряжения падает ещё и внутри батареи.}
tests:
  - name: by equating the emfs
    steps: |
      0.75(4.5 + r) = 0.35(11 + r)   => correct first second progress=1
      0.4r = 0.475                   => correct
      r = 1.19 Ω                     => correct unsolved
      E = 0.75(4.5 + 1.19) = 4.27 V  => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      r = (I_2 R_2 - I_1 R_1)/(I_1 - I_2)  => correct first second
      E = I_1 R_1                          => incorrect code=mistake
      E = 750(4.5 + r)                     => incorrect
      E = 750 mA*(4.5 Ω + r)               => correct first
