title: {en: An electron gun, ru: Электронная пушка}
topic: electricity
statement:
  en: An electron starts from rest and is accelerated through a voltage $U = {{U}}$. Its mass is $m = {{m}}$, and the size of its charge is $e = {{e}}$.
  ru: Электрон разгоняется из состояния покоя напряжением $U = {{U}}$. Его масса $m = {{m}}$, модуль заряда $e = {{e}}$.
picture:
  file: electron-gun.svg
  alt: {en: An electron flies from a negative plate through a hole in a positive one, ru: Электрон летит от отрицательной пластины сквозь отверстие в положительной}
quantities:
  U: {about: {en: the accelerating voltage, ru: ускоряющее напряжение}, unit: V, aliases: [V]}
  e: {about: {en: the elementary charge, ru: элементарный заряд}, unit: C, aliases: [q]}
  m: {about: {en: the mass of the electron, ru: масса электрона}, unit: kg, aliases: [m_e]}
  E: {about: {en: the kinetic energy, ru: кинетическая энергия}, unit: eV, aliases: [E_k]}
  v: {about: {en: the final speed, ru: конечная скорость}, unit: m/s, where: v > 0}
given:
  U: {from: 150, to: 900, step: 50}
  e: 1.602e-19
  m: 9.11e-31
parts:
  - ask: {en: Find its kinetic energy $E$ in electronvolts., ru: Найдите его кинетическую энергию $E$ в электронвольтах.}
    find: E
  - ask: {en: Find its speed $v$., ru: Найдите его скорость $v$.}
    find: v
    marks: 2
formulas:
  work:
    formula: E = e*U
    about: {en: the work of the field, ru: работа электрического поля}
    hints: [{en: Voltage is the work that the field does on each unit of charge., ru: "Напряжение показывает, какую работу поле совершает над единичным зарядом."}]
  kinetic:
    formula: E = m*v^2/2
    about: {en: kinetic energy, ru: кинетическая энергия}
    hints: [{en: How does this energy depend on speed? You will need it in joules., ru: Как эта энергия зависит от скорости? Её понадобится выразить в джоулях.}]
mistakes:
  - instead_of: kinetic
    formula: E = m*v^2
    message: {en: Nearly. Recall the numerical factor in kinetic energy., ru: Почти верно. Вспомните числовой множитель в формуле кинетической энергии.}
tests:
  - name: through joules
    steps: |
      E = eU = 200 eV                            => correct work
      E = 200*1.6e-19 = 3.2e-17 J                => correct
      v = sqrt(2*3.2e-17/9.11e-31) = 8.38e6 m/s  => correct kinetic progress=1 solved
  - name: first steps, right and wrong
    each: true
    steps: |
      eU = mv^2/2               => correct work kinetic
      E = mv^2                  => incorrect code=mistake
      v = sqrt(2*200/9.11e-31)  => incorrect
      E = 3.2e-19 J             => incorrect
