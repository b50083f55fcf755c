statement: A radio band runs from {{f_1}} to {{f_2}}. Find its range of wavelengths. Take $c = {{c}}$.
quantities:
  f_1: {about: the frequency, unit: kHz}
  f_2: {about: the frequency, unit: kHz}
  lambda_1: {about: the wavelength, unit: m}
  lambda_2: {about: the wavelength, unit: m}
  c: {about: the speed of light, unit: m/s}
given:
  f_1: 150 kHz
  f_2: 280 kHz
  c: 3.00e8 m/s
parts:
  - {ask: 'Find $\lambda_{1}$.', find: lambda_1}
  - {ask: 'Find $\lambda_{2}$.', find: lambda_2}
formulas:
  light-wave: {formula: lambda_1 = c/f_1, about: the wavelength of light}
  f1: {formula: lambda_2 = c/f_2, about: the wavelength of light}
