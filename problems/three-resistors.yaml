title: {en: Three resistors, ru: Три резистора}
topic: electricity
statement:
  en: A resistor $R_1 = {{R_1}}$ is in series with a parallel pair, $R_2 = {{R_2}}$ and $R_3 = {{R_3}}$. The supply voltage is $U = {{U}}$.
  ru: Резистор $R_1 = {{R_1}}$ включён последовательно с двумя резисторами $R_2 = {{R_2}}$ и $R_3 = {{R_3}}$, соединёнными параллельно. Напряжение источника $U = {{U}}$.
picture:
  file: three-resistors.svg
  alt: {en: "A battery feeds R1, followed by R2 and R3 in parallel", ru: "К источнику подключён R1, а за ним — параллельные R2 и R3"}
quantities:
  U: {about: {en: the supply voltage, ru: напряжение источника}, unit: V, aliases: [V]}
  R_1: {about: {en: the first resistance, ru: сопротивление первого резистора}, unit: Ω}
  R_2: {about: {en: the second resistance, ru: сопротивление второго резистора}, unit: Ω}
  R_3: {about: {en: the third resistance, ru: сопротивление третьего резистора}, unit: Ω}
  R_23: {about: {en: the resistance of the pair, ru: сопротивление параллельного участка}, unit: Ω}
  R: {about: {en: the total resistance, ru: общее сопротивление}, unit: Ω}
  I: {about: {en: the supply current, ru: сила тока через источник}, unit: A, aliases: [I_1]}
  U_2: {about: {en: the voltage across the pair, ru: напряжение на параллельном участке}, unit: V, aliases: [U_23, V_2]}
  I_2: {about: {en: the current in the second resistor, ru: сила тока во втором резисторе}, unit: A}
given:
  U: {one_of: [9, 12, 24]}
  R_1: {one_of: [10, 15, 22]}
  R_2: {one_of: [33, 39, 47]}
  R_3: {one_of: [56, 68, 82]}
parts:
  - ask: {en: Find the supply current $I$., ru: Найдите силу тока $I$ через источник.}
    find: I
  - ask: {en: Find the current $I_2$ in $R_2$., ru: Найдите силу тока $I_2$ в резисторе $R_2$.}
    find: I_2
formulas:
  parallel:
    formula: 1/R_23 = 1/R_2 + 1/R_3
    about: {en: resistors in parallel, ru: параллельное соединение}
    hints: [{en: Replace the pair with one resistor. Two paths conduct better than either alone., ru: "Замените пару одним резистором. Две ветви проводят ток лучше, чем каждая по отдельности."}]
  series:
    formula: R = R_1 + R_23
    about: {en: resistors in series, ru: последовательное соединение}
    hints: [{en: "The whole current goes through the first resistor, then through the pair.", ru: "Весь ток проходит сначала через первый резистор, а затем через пару."}]
  ohm:
    formula: I = U/R
    about: {en: Ohm's law for the whole circuit, ru: закон Ома для всей цепи}
    hints: [{en: To the supply the circuit is a single resistor., ru: Для источника вся цепь — это один резистор.}]
  pair:
    formula: U_2 = I*R_23
    about: {en: Ohm's law for the pair, ru: закон Ома для параллельного участка}
    hints: [{en: What current does the pair carry as a whole?, ru: Какой ток идёт через весь параллельный участок?}]
  loop:
    formula: U = I*R_1 + U_2
    about: {en: voltages in series, ru: напряжения при последовательном соединении}
    hints: [{en: The first resistor takes its share of the voltage., ru: Часть напряжения приходится на первый резистор.}]
  branch:
    formula: I_2 = U_2/R_2
    about: {en: Ohm's law for one branch, ru: закон Ома для одной ветви}
    hints: [{en: Both branches have the same voltage across them., ru: Напряжение на обеих ветвях одинаково.}]
mistakes:
  - instead_of: parallel
    formula: R_23 = R_2 + R_3
    message: {en: Resistances add in series. These two are in parallel., ru: "Сопротивления складываются при последовательном соединении, а здесь оно параллельное."}
  - instead_of: branch
    formula: I_2 = U/R_2
    message: {en: Only part of the supply voltage reaches this resistor., ru: На этот резистор приходится лишь часть напряжения источника.}
tests:
  - name: by the resistance of the pair
    steps: |
      R_23 = 39*82/(39 + 82) = 26.4 Ω  => correct parallel
      I = 9/(22 + 26.4) = 0.186 A      => correct series ohm
      U_2 = 0.186*26.4 = 4.91 V        => correct pair
      I_2 = 4.91/39 = 126 mA           => correct branch progress=1 solved
  - name: first steps, right and wrong
    each: true
    steps: |
      I_2 = I R_3/(R_2 + R_3)  => correct parallel pair branch
      R_23 = R_2 + R_3         => incorrect code=mistake
      I_2 = U/R_2              => incorrect code=mistake
