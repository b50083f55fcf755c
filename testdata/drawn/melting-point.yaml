statement: Iron melts at {{C}} °C. Give that in degrees Fahrenheit and in kelvin.
quantities:
  C: {about: 'iron melts at … °C'}
  F:
  K:
given:
  C: 1538
parts:
  - {ask: 'Find $F$.', find: F}
  - {ask: 'Find $K$.', find: K}
formulas:
  f1: F = 9/5*C + 32
  f2: K = C + 273.15
