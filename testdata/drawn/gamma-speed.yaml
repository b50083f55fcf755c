statement: At what speed is γ = {{γ}}? Take $c = {{c}}$.
quantities:
  γ: {about: the number}
  v: {about: the speed, unit: m/s, where: v > 0}
  c: {about: the speed of light, unit: m/s}
given:
  γ: 3.00
  c: 3.00e8 m/s
find: v
formulas:
  lorentz-factor: {formula: γ = 1/sqrt(1 - v^2/c^2), about: the Lorentz factor}
