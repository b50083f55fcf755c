title: A law that the statement supplies
statement: A lamp of {{R}} is across {{U}}. Use $U = IR$ to find the current, and then the power.
quantities: {U: {unit: V}, R: {unit: kΩ}, I: {unit: mA}, P: {unit: W}}
given: {U: 230, R: 1.3}
find: [I, P]
formulas:
  ohm: U = I*R
  power: P = U*I
