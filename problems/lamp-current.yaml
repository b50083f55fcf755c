title: {en: The current in a lamp, ru: Ток в лампе}
topic: electricity
statement:
  en: A lamp of resistance $R = {{R}}$ is connected to a voltage $U = {{U}}$. Find the current $I$ and the power $P$.
  ru: Лампа сопротивлением $R = {{R}}$ подключена к напряжению $U = {{U}}$. Найдите силу тока $I$ и мощность $P$.
quantities:
  R: {about: {en: the resistance, ru: сопротивление}, unit: ohm}
  U: {about: {en: the voltage, ru: напряжение}, unit: V, aliases: [V]}
  I: {about: {en: the current, ru: сила тока}, unit: A}
  P: {about: {en: the power, ru: мощность}, unit: W}
given:
  R: {one_of: [15, 20, 40, 50]}
  U: {one_of: [6, 9, 12, 24]}
find: [I, P]
formulas:
  ohm:
    formula: I = U/R
    about: {en: Ohm's law, ru: закон Ома}
    hints: [{en: "The voltage drives the current, and the resistance holds it back.", ru: "Напряжение создаёт ток, а сопротивление его ограничивает."}]
  power:
    formula: P = U*I
    about: {en: electric power, ru: мощность тока}
    hints: [{en: Each coulomb gives up as many joules as there are volts., ru: "Каждый кулон отдаёт столько джоулей, сколько вольт на лампе."}]
mistakes:
  - instead_of: ohm
    formula: I = U*R
    message: {en: More resistance means less current., ru: "Чем больше сопротивление, тем меньше ток."}
tests:
  - name: step by step
    steps: |
      I = U/R = 6/20 = 0.3 A  => correct ohm
      P = 6*0.3 = 1.8 W       => correct power solved
  - name: first steps, right and wrong
    each: true
    steps: |
      P = U^2/R  => correct
      I = U R    => incorrect
