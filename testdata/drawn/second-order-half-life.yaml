statement: A second-order reaction has the rate constant {{k}}. Find its half-life at a concentration of {{c}}.
quantities:
  k: {about: 'has the rate constant …', unit: 'L/(mol·s)'}
  c: {about: the concentration, unit: M}
  t: {about: the time, unit: s}
given:
  k: '5.0*10^(-6) L/(mol·s)'
  c: 0.25 M
find: t
formulas:
  f1: t = 1/(k*c)
