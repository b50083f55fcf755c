statement: Light of {{lambda}} has its first minimum at {{theta_1}} behind a single slit.
quantities:
  lambda: {about: the wavelength, unit: nm}
  theta_1: {about: the angle of incidence, unit: '°'}
  a: {about: the length, unit: µm}
  theta_2: {about: the angle of refraction, unit: '°', where: theta_2 < 90°}
given:
  lambda: 590 nm
  theta_1: 24.0°
parts:
  - {ask: 'How wide is the slit?', find: a}
  - {ask: 'At what angle is the second minimum?', find: theta_2}
formulas:
  f1: a*sin(theta_1) = lambda
  f2: a*sin(theta_2) = 2*lambda
