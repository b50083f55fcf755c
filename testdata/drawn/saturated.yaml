statement: BaF2 has Ksp = {{Ksp}}. Find the concentrations of its ions in a saturated solution.
quantities:
  Ksp: {about: 'baF2 has Ksp = …'}
  '[Ba2+]': {about: the concentration, unit: M}
  '[F-]': {about: the concentration}
given:
  Ksp: 2.4*10^(-5)
parts:
  - {ask: 'Find $[\mathrm{Ba}2+]$.', find: '[Ba2+]'}
  - {ask: 'Find $[F-]$.', find: '[F-]'}
formulas:
  f1: '[F-] = 2*[Ba2+]'
  f2: 'Ksp = [Ba2+]*[F-]^2'
