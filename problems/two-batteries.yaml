title: {en: Two batteries and a load, ru: Два источника и нагрузка}
topic: electricity
statement:
  en: Two batteries of emf $E_1 = {{E_1}}$ and $E_2 = {{E_2}}$ feed a load $R_3 = {{R_3}}$ through resistors $R_1 = {{R_1}}$ and $R_2 = {{R_2}}$. Find the three currents, counted along the arrows. Neglect the batteries' own resistance.
  ru: Два источника с ЭДС $E_1 = {{E_1}}$ и $E_2 = {{E_2}}$ питают нагрузку $R_3 = {{R_3}}$ через резисторы $R_1 = {{R_1}}$ и $R_2 = {{R_2}}$. Найдите все три тока, считая положительными направления стрелок. Внутренним сопротивлением источников пренебрегите.
picture:
  file: two-batteries.svg
  alt:
    en: Two loops share R3. I1 flows from the plus of E1 through R1, I2 from the plus of E2 through R2, and I3 returns through R3
    ru: Два контура с общим резистором R3. Ток I1 идёт от плюса E1 через R1, ток I2 — от плюса E2 через R2, ток I3 возвращается через R3
quantities:
  E_1: {about: {en: the first emf, ru: ЭДС первого источника}, unit: V}
  E_2: {about: {en: the second emf, ru: ЭДС второго источника}, unit: V}
  R_1: {about: {en: the left resistance, ru: сопротивление левой ветви}, unit: Ω}
  R_2: {about: {en: the right resistance, ru: сопротивление правой ветви}, unit: Ω}
  R_3: {about: {en: the resistance of the load, ru: сопротивление нагрузки}, unit: Ω}
  I_1: {about: {en: the current in the left branch, ru: ток в левой ветви}, unit: A}
  I_2: {about: {en: the current in the right branch, ru: ток в правой ветви}, unit: A}
  I_3: {about: {en: the current in the load, ru: ток в нагрузке}, unit: A}
given:
  E_1: {one_of: [12, 14, 15]}
  E_2: {one_of: [6, 9]}
  R_1: {one_of: [2, 4]}
  R_2: {one_of: [3, 5]}
  R_3: {one_of: [8, 10, 20]}
find: [I_1, I_2, I_3]
formulas:
  junction:
    formula: I_1 + I_2 = I_3
    about: {en: the junction rule, ru: первое правило Кирхгофа}
    hints: [{en: Charge does not pile up where the wires meet., ru: Заряд в узле не накапливается.}]
  left:
    formula: E_1 = I_1*R_1 + I_3*R_3
    about: {en: the loop rule for the left loop, ru: второе правило Кирхгофа для левого контура}
    hints: [{en: Go round the left loop. Where does the potential rise and where does it fall?, ru: "Обойдите левый контур. Где потенциал растёт, а где падает?"}]
  right:
    formula: E_2 = I_2*R_2 + I_3*R_3
    about: {en: the loop rule for the right loop, ru: второе правило Кирхгофа для правого контура}
    hints: [{en: Follow the arrows round the right loop. A current may turn out negative., ru: Обойдите правый контур по стрелкам. Ток может получиться отрицательным.}]
  outer:
    formula: E_1 - E_2 = I_1*R_1 - I_2*R_2
    about: {en: the loop rule for the outer loop, ru: второе правило Кирхгофа для внешнего контура}
    hints: [{en: On the outer loop you go against one of the arrows., ru: При обходе внешнего контура одна из стрелок направлена навстречу.}]
mistakes:
  - instead_of: left
    formula: E_1 = I_1*(R_1 + R_3)
    message: {en: "The load carries a current of its own, since both branches join it.", ru: "Через нагрузку идёт другой ток: к ней подходят обе ветви."}
  - instead_of: outer
    formula: E_1 + E_2 = I_1*R_1 + I_2*R_2
    message: {en: Round the outer loop the batteries push opposite ways., ru: Во внешнем контуре источники включены навстречу друг другу.}
tests:
  - name: by substitution
    steps: |
      I_3 = I_1 + I_2                        => correct junction
      12 = 2I_1 + 20I_3                      => correct left
      9 = 3I_2 + 20I_3                       => correct right progress=1
      22I_1 + 20I_2 = 12; 20I_1 + 23I_2 = 9  => correct
      I_1 = 96/106 = 0.906 A                 => correct
      I_2 = (12 - 22*0.906)/20 = -0.397 A    => correct
      I_3 = 0.906 - 0.397 = 0.509 A          => correct solved
  - name: by the voltage across the load
    steps: |
      let U = I_3 R_3                 => correct
      (12 - U)/2 + (9 - U)/3 = U/20   => correct progress=1
      U = 10.19 V                     => correct
      I_1 = (12 - 10.19)/2 = 0.905 A  => correct
      I_2 = (9 - 10.19)/3 = -0.397 A  => correct
      I_3 = 10.19/20 = 0.51 A         => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      E_1 - I_1 R_1 + I_2 R_2 - E_2 = 0  => correct outer
      E_1 = I_1 (R_1 + R_3)              => incorrect code=mistake
      I_2 = 0.396 A                      => incorrect
