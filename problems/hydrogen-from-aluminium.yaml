title: {en: Hydrogen from aluminium, ru: Водород из алюминия}
topic: chemistry
statement:
  en: 'Aluminium of mass $m = {{m}}$ dissolves in excess acid: $\mathrm{2Al + 6HCl \to 2AlCl_3 + 3H_2}$. What volume $V$ does the hydrogen fill at $T = {{T}}$ and $p = {{p}}$? For aluminium $M = {{M}}$, and the gas constant is $R = {{R}}$.'
  ru: 'Алюминий массой $m = {{m}}$ растворили в избытке кислоты: $\mathrm{2Al + 6HCl \to 2AlCl_3 + 3H_2}$. Какой объём $V$ займёт водород при $T = {{T}}$ и $p = {{p}}$? Молярная масса алюминия $M = {{M}}$, газовая постоянная $R = {{R}}$.'
quantities:
  m: {about: {en: the mass of aluminium, ru: масса алюминия}, unit: g}
  M: {about: {en: the molar mass of aluminium, ru: молярная масса алюминия}, unit: g/mol}
  T: {about: {en: the temperature, ru: температура}, unit: K}
  p: {about: {en: the pressure, ru: давление}, unit: atm, aliases: [P]}
  R: {about: {en: the gas constant, ru: газовая постоянная}, unit: J/(mol*K)}
  n_1: {about: {en: the amount of aluminium, ru: количество вещества алюминия}, unit: mol, aliases: [n(Al)]}
  n_2: {about: {en: the amount of hydrogen, ru: количество вещества водорода}, unit: mol, aliases: [n(H_2)]}
  V: {about: {en: the volume of hydrogen, ru: объём водорода}, unit: L}
given:
  m: {one_of: [1.8, 3.6, 5.4, 8.1]}
  T: {one_of: [18 °C, 20 °C, 22 °C, 25 °C]}
  p: {one_of: [0.95, 1.05, 1.1]}
  M: 27
  R: 8.31
find: V
formulas:
  amount:
    formula: n_1 = m/M
    about: {en: amount from mass, ru: количество вещества через массу}
    hints: [{en: "An equation counts moles, not grams.", ru: "Уравнение реакции связывает моли, а не граммы."}]
  ratio:
    formula: n_2 = 3*n_1/2
    about: {en: the ratio in the reaction, ru: соотношение по уравнению реакции}
    hints: [{en: Compare the coefficients of aluminium and hydrogen., ru: Сравните коэффициенты перед алюминием и водородом.}]
  gas:
    formula: p*V = n_2*R*T
    about: {en: the ideal gas law, ru: уравнение Менделеева — Клапейрона}
    hints: [{en: Treat hydrogen as an ideal gas. Mind the units of pressure and temperature., ru: Считайте водород идеальным газом. Следите за единицами давления и температуры.}]
mistakes:
  - instead_of: ratio
    formula: n_2 = n_1
    message: {en: The coefficients of aluminium and hydrogen are not equal., ru: Коэффициенты перед алюминием и водородом не равны.}
  - instead_of: ratio
    formula: n_2 = 2*n_1/3
    message: {en: The ratio is upside down. There are more moles of hydrogen than of aluminium., ru: "Отношение перевёрнуто: водорода получается больше молей, чем взято алюминия."}
tests:
  - name: in SI
    steps: |
      n(Al) = 3.6/27 = 0.133 mol                    => correct amount
      n(H2) = 1.5*0.133 = 0.2 mol                   => correct ratio
      V = 0.2*8.31*291/(1.05*101325) = 0.00455 m^3  => correct gas progress=1
      V = 4.55 L                                    => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      3.6/54 = n_2/3          => correct amount ratio
      V = 3mRT/(2Mp)          => correct progress=1
      n_2 = n_1               => incorrect code=mistake
      V = 0.2*8.31*18/106391  => incorrect
