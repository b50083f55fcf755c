statement: Visible light reaches to {{lambda}}. How many lines per centimetre can a grating have and still give a whole first order?
quantities:
  lambda: {about: the wavelength, unit: nm}
  N: {about: the power of the lens, unit: 1/cm}
  d: {about: the length}
given:
  lambda: 750 nm
find: N
formulas:
  f1: d*sin(90°) = lambda
  f2: N = 1/d
