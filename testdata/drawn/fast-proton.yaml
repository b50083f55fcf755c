statement: A proton of mass {{m}} has a momentum of {{p}}. Find γ and its speed. Take $c = {{c}}$.
quantities:
  m: {about: the mass, unit: kg}
  p: {about: the momentum, unit: 'kg·m/s'}
  gamma: {about: the number, unit: 1}
  v: {about: the speed}
  c: {about: the speed of light, unit: m/s}
given:
  m: 1.67*10^(-27) kg
  p: '2.00*10^(-18) kg·m/s'
  c: 3.00e8 m/s
parts:
  - {ask: 'Find $\gamma$.', find: gamma}
  - {ask: 'Find $v$.', find: v}
formulas:
  f1: p = gamma*m*v
  lorentz-factor: {formula: gamma = 1/sqrt(1 - v^2/c^2), about: the Lorentz factor}
